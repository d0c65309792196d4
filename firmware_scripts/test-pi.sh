#!/usr/bin/env bash
# Runs the Pi's bundle on an emulated Cortex-A72, and compares its numbers with this machine's.
# Usage: test-pi.sh [DIRECTORY]. Trixie's arm64 libraries are kept there for the next run.
set -euo pipefail
work_directory=$(realpath -m "${1:-build/pi}")
cd "$(dirname "$0")/.."
python=${PYTHON:-.venv/bin/python}
root=$work_directory/root
scripts/system-packages.sh mmdebstrap qemu-user-static unzip

if [[ ! -f $work_directory/root.ready ]]; then
    rm -rf "$root"
    mkdir -p "$work_directory"
    libraries=python3,libstdc++6,libdbus-1-3,libegl1,libfontconfig1,libgl1,libglib2.0-0t64
    mmdebstrap --variant=extract --architectures=arm64 --skip=check/qemu \
        --include="$libraries,libxkbcommon0" trixie "$root"
    rm -r "${root:?}/dev"
    [[ -e $root/lib ]] || ln -s usr/lib "$root/lib"
    # LiteRT chooses its instructions by this file, and would read the host's.
    mkdir -p "$root/proc"
    for core in 0 1 2 3; do
        printf '%s\t: %s\n' processor "$core" Features 'fp asimd evtstrm crc32 cpuid' \
            'CPU implementer' 0x41 'CPU architecture' 8 'CPU variant' 0x0 'CPU part' 0xd08 \
            'CPU revision' 3
        echo
    done >"$root/proc/cpuinfo"
    touch "$work_directory/root.ready"
fi

bundle=$(firmware_scripts/bundle.sh aarch64 "$work_directory")
rm -rf "$work_directory"/{dermakiosk,site,photos}
mkdir "$work_directory/photos"
tar -xf "$bundle" -C "$work_directory"
unzip -qo "$work_directory/dermakiosk/wheels/*.whl" -d "$work_directory/site" 2>/dev/null

"$python" -m tests.appliance.cross_platform run "$work_directory/photos" \
    >"$work_directory/host.json"
# The test's drive must lie under a mount point, and the emulator's / is none.
TMPDIR=/dev/shm PYTHONPATH=$work_directory/site qemu-aarch64-static -cpu cortex-a72 -L "$root" \
    "$root/usr/bin/python3" -s -m tests.appliance.cross_platform run "$work_directory/photos" \
    >"$work_directory/pi.json"
"$python" -m tests.appliance.cross_platform compare "$work_directory"/{host,pi}.json
