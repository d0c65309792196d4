# METABEGIN
# X-Env-Layer-Name: dermakiosk
# X-Env-Layer-Category: app
# X-Env-Layer-Desc: DermaKiosk on Trixie, with no SSH and no account to log in to.
# X-Env-Layer-Version: 1.0.0
# X-Env-Layer-Requires: debian-trixie-arm64-multi,
#  rpi-debian-trixie,
#  rpi-boot-firmware,
#  rpi-misc-utils,
#  rpi-essential-base,
#  rpi-misc-skel,
#  systemd-net-min,
#  wireless-regulatory,
#  iwd
#
# X-Env-VarRequires: IGconf_dermakiosk_inputs
# X-Env-VarRequires-Valid: string
# METAEND
---
mmdebstrap:
  customize-hooks:
    - |-
      set -eu
      work=/var/tmp/dermakiosk-install
      mkdir -p "$1$work"
      tar --extract --file "$IGconf_dermakiosk_inputs/bundle.tar" --directory "$1$work"
      cp "$IGconf_dermakiosk_inputs/minisign.pub" "$1$work"
      chroot "$1" env -u TMPDIR "$work/dermakiosk/install.sh" --image --key "$work/minisign.pub" \
        $(cat "$IGconf_dermakiosk_inputs/options")
      rm -r "$1$work"
    - |-
      set -eu
      chroot "$1" usermod --password '*' root
      # Fail the build if any account has a password, or if the licences were stripped.
      if grep -Eq '^[^:]+:[^*!]' "$1/etc/shadow"; then exit 1; fi
      test -f "$1/usr/share/doc/python3/copyright"
      test -f "$1/usr/share/common-licenses/LGPL-3"
  # image.sh lists them here, since apt may have no name server inside the hooks' chroot.
  packages:
