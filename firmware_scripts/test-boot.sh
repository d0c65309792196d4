#!/usr/bin/env bash
# Installs the kiosk into a Debian Trixie root, and boots that twice on an emulated x86-64 PC.
# Usage, as root: test-boot.sh [DIRECTORY]. The root is kept there, with the logs and screenshots.
set -euo pipefail
work_directory=$(realpath -m "${1:-build/boot}")
cd "$(dirname "${BASH_SOURCE[0]}")/.."
python=${PYTHON:-.venv/bin/python}
root=$work_directory/root

run_in_chroot() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; exec chroot "$0" env -u TMPDIR "$@"' "$root" "$@"
}

install_kiosk() {
    local bundle release
    bundle=$(firmware_scripts/bundle.sh x86_64 "$work_directory")
    rm -rf "$root"/{opt/dermakiosk,root/dermakiosk,boot/firmware} "$work_directory/drive"
    mkdir -p "$root/boot/firmware" "$work_directory/drive"
    tar -xf "$bundle" -C "$root/root"
    release=$(cut -d'"' -f4 "$root/root/dermakiosk/release.json")
    "$python" -m tests.appliance.machine.prepare_drive "$work_directory/drive" \
        "/opt/dermakiosk/releases/$release/lib/python3.13/site-packages"
    cp "$work_directory/minisign.pub" "$root/root"
    echo dtoverlay=vc4-kms-v3d >"$root/boot/firmware/config.txt"
    echo console=tty1 >"$root/boot/firmware/cmdline.txt"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"

    run_in_chroot /root/dermakiosk/install.sh --key /root/minisign.pub \
        --rtc --power-meter ina219:100
    list_installed_files >"$work_directory/first-run"
    run_in_chroot /root/dermakiosk/install.sh
    list_installed_files | diff "$work_directory/first-run" -
    echo "PASSED a second run of the installer changes nothing"
    rm -r "$root/root/dermakiosk"
}

list_installed_files() {
    find "$root"/{etc,boot/firmware} -type f -print0 | sort -z | xargs -0 md5sum
    find "$root"/{etc,opt} -type l -printf '%p %l\n' | sort
}

add_acceptance_test() {
    mkdir -p "$root/usr/local/lib/acceptance"
    cp tests/appliance/machine/*.py "$root/usr/local/lib/acceptance"
    printf '%s\n' '[Unit]' Before=dermakiosk.service '[Service]' Type=notify NotifyAccess=all \
        'ExecStart=python3 /usr/local/lib/acceptance/acceptance.py' StandardOutput=journal+console \
        '[Install]' WantedBy=multi-user.target >"$root/etc/systemd/system/acceptance.service"
    run_in_chroot systemctl --quiet enable acceptance.service
    printf '%s\n' '/dev/vda2 / ext4 defaults 0 0' '/dev/vda1 /boot/firmware vfat defaults 0 0' \
        >"$root/etc/fstab"
    sed -i 's/^name =/name = Room 3/' "$root/boot/firmware/dermakiosk.txt"
}

make_initramfs() {
    local module initramfs_directory=$work_directory/initramfs kernel
    kernel=$(ls "$root/lib/modules")
    rm -rf "$initramfs_directory"
    mkdir -p "$initramfs_directory"/{dev,root}
    cp "$root/usr/bin/busybox" "$initramfs_directory"
    {
        echo '#!/busybox sh'
        for module in $(run_in_chroot modprobe -S "$kernel" \
            -aD virtio_pci virtio_blk crc32c_generic ext4 |
            awk '$1 == "insmod" && !visited[$2]++ { print $2 }'); do
            xz -dc "$root$module" >"$initramfs_directory/${module##*/}.ko"
            echo "/busybox insmod /${module##*/}.ko"
        done
        echo '/busybox mount -t devtmpfs dev /dev && /busybox mount -t ext4 /dev/vda2 /root'
        echo 'exec /busybox switch_root /root /sbin/init'
    } | install /dev/stdin "$initramfs_directory/init"
    (cd "$initramfs_directory" && find . | cpio --quiet -o -H newc) >"$work_directory/initramfs.img"
}

make_disks() {
    rm -f "$work_directory"/{card,drive}.img
    # The root partition leaves half of the card empty, as a flashed image does.
    truncate -s 6G "$work_directory/card.img"
    printf '%s\n' 1M,63M,c 64M,3G,83 | sfdisk --quiet "$work_directory/card.img"
    mformat -i "$work_directory/card.img@@1M" -T 129024 -h 64 -s 32 ::
    mcopy -s -i "$work_directory/card.img@@1M" "$root"/boot/firmware/* ::
    mke2fs -q -F -t ext4 -E offset=$((64 << 20)),nodiscard -d "$root" "$work_directory/card.img" 3G
    mformat -i "$work_directory/drive.img" -C -T 65536 -h 64 -s 32 -v 'MY DRIVE' ::
    mcopy -i "$work_directory/drive.img" "$work_directory"/drive/* ::
}

# The guest's clock counts instructions, so the unit's real time limits hold on a slow host.
boot_machine() {
    local line machine
    rm -f "$work_directory"/{monitor.in,monitor.out,console}
    mkfifo "$work_directory"/{monitor.in,monitor.out,console}
    cat "$work_directory/monitor.out" >/dev/null &
    timeout 3600 qemu-system-x86_64 -accel tcg -icount shift=0 -cpu Nehalem -smp 1 -m 2G \
        -nodefaults -nic none -display none -no-reboot -pidfile "$work_directory/machine.pid" \
        -monitor "pipe:$work_directory/monitor" -serial "file:$work_directory/console" \
        -serial "unix:$work_directory/shell,server,nowait" \
        -kernel "$root"/boot/vmlinuz-* -initrd "$work_directory/initramfs.img" \
        -append 'console=ttyS0 quiet mitigations=off panic=-1 systemd.debug_shell=ttyS1' \
        -drive "file=$work_directory/card.img,format=raw,if=virtio" \
        -device virtio-gpu-pci,xres=480,yres=800 -device qemu-xhci \
        -drive "file=$work_directory/drive.img,format=raw,if=none,id=drive" \
        -device usb-storage,drive=drive,removable=on &
    disown # Cutting its power is no error. The monitor's reader ends when it does.
    while read -r line; do
        line=${line%$'\r'}
        echo "$line" >>"$work_directory/console.log"
        case $line in
            *PASSED* | *FAILED* | *'exposure level'*) echo "${line#*: }" ;;
            *SCREENSHOT*)
                echo "screendump $work_directory/${line##* }.png -f png" \
                    >"$work_directory/monitor.in" ;;
            *'CUT THE POWER'* | *FINISHED*)
                read -r machine <"$work_directory/machine.pid" && kill -9 "$machine" ;;
        esac
    done <"$work_directory/console"
    wait
}

main() {
    scripts/system-packages.sh cpio debootstrap e2fsprogs fdisk minisign mtools qemu-system-x86 xz-utils
    if [[ ! -f $work_directory/root.ready ]]; then
        rm -rf "$root"
        firmware_scripts/trixie-root.sh "$root"
        touch "$work_directory/root.ready"
    fi
    install_kiosk
    add_acceptance_test
    make_initramfs
    make_disks
    : >"$work_directory/console.log"
    boot_machine
    boot_machine
    if grep -q FAILED "$work_directory/console.log" ||
        ! grep -q 'reboot: Power down' "$work_directory/console.log"; then
        echo "The acceptance test failed; see $work_directory/console.log" >&2
        exit 1
    fi
    echo "PASSED shuts down"
}

[[ ${BASH_SOURCE[0]} != "$0" ]] || main
