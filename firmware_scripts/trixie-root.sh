#!/usr/bin/env bash
# Makes a small, bootable Debian Trixie root for test-boot.sh. It knows nothing of the kiosk.
set -euo pipefail
root=${1:?usage: trixie-root.sh DIRECTORY}

mkdir -p "$root/etc/dpkg/dpkg.cfg.d"
printf '%s\n' force-unsafe-io 'path-exclude=/usr/share/'{doc,man,locale}'/*' \
    >"$root/etc/dpkg/dpkg.cfg.d/small"
debootstrap --variant=minbase --include=systemd-sysv,udev trixie "$root"

# The kernel is only unpacked: its package would spend minutes on an initramfs of every driver.
# shellcheck disable=SC2016
chroot "$root" sh -ec '
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends busybox-static kmod
    cd /tmp
    apt-get download $(apt-cache depends linux-image-amd64 | sed -n "s/.*Depends: //p")
    dpkg-deb --fsys-tarfile linux-image-*.deb | tar -x --keep-directory-symlink -C /
    rm linux-image-*.deb
    depmod "$(ls /lib/modules)"'
