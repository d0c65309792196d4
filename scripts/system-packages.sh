#!/usr/bin/env bash
# Installs whichever of the named Debian packages are missing.
set -euo pipefail

if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian. If the next step fails, install the equivalents of: $*" >&2
    exit 0
fi

missing=()
for package in "$@"; do
    # Trixie renamed some libraries with a t64 ending.
    status=$(dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null || true)
    if [[ $status != *"ok installed"* ]]; then
        missing+=("$package")
    fi
done
((${#missing[@]})) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"

# Debian starts Orthanc as a service. The tests start their own, on loopback.
if [[ " ${missing[*]} " == *" orthanc "* && -d /run/systemd/system ]]; then
    "${as_root[@]}" systemctl disable --now orthanc
fi
