#!/usr/bin/env bash
# Turns Raspberry Pi OS Lite (64-bit, Trixie) into the kiosk. It is safe to run again.
set -euo pipefail
umask 022

usage() {
    cat >&2 <<'END'
Unpack a bundle on the Pi, and run this from it:

  sudo dermakiosk/install.sh --key minisign.pub [OPTION...]

  --key FILE             the public key that updates must be signed with (needed the first time)
  --rtc                  a DS3231 clock module is fitted
  --power-meter CHIP:N   an ina219 or ina226 is fitted, with a shunt of N milliohms
  --keep-ssh             leave SSH as it is; otherwise it is off from the next start
  --image                only for `make image`, which writes config.txt and cmdline.txt afterwards
END
    exit 2
}

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

bundle=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
boot=/boot/firmware
installed_key=/etc/dermakiosk/minisign.pub
key='' rtc='' meter='' keep_ssh='' is_image=''

parse_arguments() {
    while (($#)); do
        case $1 in
            --key) key=${2:-} && shift ;;
            --power-meter) meter=${2:-none} && shift ;;
            --rtc) rtc=yes ;;
            --keep-ssh) keep_ssh=yes ;;
            --image) is_image=yes ;;
            *) usage ;;
        esac
        shift || usage
    done
    [[ -z $meter || $meter =~ ^ina2(19|26):[1-9][0-9]*$ ]] || usage
    [[ -n $key || -f $installed_key ]] || usage
    # minisign's public keys are 56 characters long, and its secret keys far longer.
    [[ -z $key ]] || grep -Eq '^RW[A-Za-z0-9+/]{54}\s*$' "$key" ||
        fail "$key is not a minisign public key. Make a pair with: minisign -G"
}

validate_environment() {
    [[ -f $bundle/release.json ]] || fail "Run this from an unpacked bundle; 'make bundle' makes one."
    grep -qx VERSION_CODENAME=trixie /etc/os-release || fail "This needs Raspberry Pi OS Trixie."
    grep -q "\"$(uname -m)\"" "$bundle/release.json" ||
        fail "The bundle is for another processor. Use the 64-bit Raspberry Pi OS."
    ((EUID == 0)) || fail "Run this with sudo."
}

validate_boot_partition() {
    local file
    for file in "$boot"/{config,cmdline}.txt; do
        [[ -n $is_image || -f $file ]] || fail "$file is missing. Is this a Raspberry Pi?"
    done
}

is_installed() {
    [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *"ok installed" ]]
}

add_line() {
    grep -qxF "$1" "$2" 2>/dev/null || echo "$1" >>"$2"
}

install_packages() {
    local required package missing=() lists=("$bundle/packages.txt")
    export DEBIAN_FRONTEND=noninteractive
    if [[ $(uname -m) == aarch64 ]]; then
        lists+=("$bundle/packages-pi.txt")
    fi
    mapfile -t required < <(grep -hv '^#' "${lists[@]}")
    for package in "${required[@]}"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]})); then
        apt-get update -qq
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
        apt-get clean
    fi
    # Both write memory, and so the key and records, to a file on the card.
    for package in rpi-swap dphys-swapfile; do
        if is_installed "$package"; then
            apt-get purge -y -qq "$package"
        fi
    done
}

add_user() {
    getent passwd dermakiosk >/dev/null ||
        useradd --system --user-group --home-dir /var/cache/dermakiosk --shell /usr/sbin/nologin \
            dermakiosk
    usermod --append --groups video,render,input,systemd-journal dermakiosk
    install -d -m 700 -o dermakiosk -g dermakiosk /var/lib/dermakiosk
}

install_release() {
    local wheels=("$bundle"/wheels/dermakiosk-*.whl)
    PYTHONPATH=${wheels[0]} python3 -P -m dermakiosk.appliance install "$bundle"
}

install_files() {
    local file
    while read -r file; do
        install -D -m "$([[ -x $bundle/files/$file ]] && echo 755 || echo 644)" \
            "$bundle/files/$file" "/$file"
    done < <(find "$bundle/files" -type f -printf '%P\n')
    install -m 644 -t /etc/systemd/system "$bundle"/systemd/*.service
    [[ -z $key || $key -ef $installed_key ]] || install -D -m 644 "$key" "$installed_key"
    [[ -f $boot/dermakiosk.txt ]] || sed 's/$/\r/' "$bundle/dermakiosk.txt" >"$boot/dermakiosk.txt"
    cp /opt/dermakiosk/current/LICENCES.txt "$boot/dermakiosk-licences.txt"
}

# In an image, fragments in rpi-image-gen's layers make the same changes.
edit_boot_configuration() {
    local argument hardware_config=$1
    grep -qx "include ${hardware_config##*/}" "$boot/config.txt" ||
        printf '\n[all]\ninclude %s\n' "${hardware_config##*/}" >>"$boot/config.txt"
    add_line display_auto_detect=1 "$hardware_config"
    add_line camera_auto_detect=1 "$hardware_config"
    grep -q '^dtoverlay=vc4-kms-v3d' "$boot/config.txt" ||
        add_line dtoverlay=vc4-kms-v3d "$hardware_config"
    # These keep the console's cursor and messages from drawing over the framebuffer display.
    for argument in $(<"$bundle/kernel-arguments.txt"); do
        grep -qwF "$argument" "$boot/cmdline.txt" || sed -i "1s/\s*$/ $argument/" "$boot/cmdline.txt"
    done
}

set_up_hardware() {
    local hardware_config=$boot/dermakiosk-hardware.txt
    touch "$hardware_config"
    [[ -n $is_image ]] || edit_boot_configuration "$hardware_config"
    if [[ -n $rtc ]]; then
        add_line dtoverlay=i2c-rtc,ds3231 "$hardware_config"
    fi
    if [[ -n $meter ]]; then
        mkdir -p "$boot/overlays"
        sed "s/CHIP/${meter%:*}/; s/MICRO_OHMS/${meter#*:}000/" "$bundle/power-meter.dts" |
            dtc -@ -I dts -O dtb -o "$boot/overlays/dermakiosk-power-meter.dtbo"
        add_line dtoverlay=dermakiosk-power-meter "$hardware_config"
    fi
}

set_up_services() {
    # Units that listen on or wait for a network, swap, or use the screen and keyboard.
    local masked_units=(
        avahi-daemon.{service,socket} bluetooth.service
        {NetworkManager,systemd-networkd}-wait-online.service systemd-time-wait-sync.service
        swap.target getty@tty1.service ctrl-alt-del.target
        userconfig.service systemd-firstboot.service
        apt-daily.timer apt-daily-upgrade.timer
    )
    if [[ -z $keep_ssh ]]; then
        masked_units+=(ssh.{service,socket} sshswitch.service)
    else
        systemctl --quiet unmask ssh.{service,socket} sshswitch.service
    fi
    systemctl --quiet mask --force "${masked_units[@]}"
    if [[ -d /etc/cloud ]]; then
        touch /etc/cloud/cloud-init.disabled
    fi
    systemctl --quiet set-default multi-user.target
    systemctl --quiet enable dermakiosk{,-grow,-wifi}.service
}

main() {
    parse_arguments "$@"
    validate_environment
    validate_boot_partition
    install_packages
    add_user
    install_release
    install_files
    set_up_hardware
    set_up_services
    sync --file-system /opt "$boot"
    echo "Installed. Check $boot/dermakiosk.txt, then restart the Pi."
}

[[ ${BASH_SOURCE[0]} != "$0" ]] || main "$@"
