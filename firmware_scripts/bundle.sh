#!/usr/bin/env bash
# Builds dist/dermakiosk-VERSION-aarch64.tar, which both installs a kiosk and updates one.
# Usage: bundle.sh [MACHINE [DIRECTORY]]. The tests use x86_64.
set -euo pipefail
machine=${1:-aarch64}
output_directory=$(realpath -m "${2:-dist}")
cd "$(dirname "$0")/.."
python=${PYTHON:-.venv/bin/python}
constraints=firmware_scripts/requirements.txt

work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
bundle=$work_directory/dermakiosk
mkdir -p "$bundle" "$output_directory"
cp -r systemd firmware_scripts/{install.sh,files,power-meter.dts} \
    firmware_scripts/{packages*,dermakiosk,kernel-arguments}.txt "$bundle"

# flyr and font-roboto are published only as source, and are pure Python.
"$python" -m pip wheel --quiet --no-deps --constraint "$constraints" \
    --wheel-dir "$work_directory/built" . flyr font-roboto
# Every glibc up to Trixie's.
platforms=(manylinux2014 manylinux_2_{17..41})
platforms=("${platforms[@]/#/--platform=}")
"$python" -m pip download --quiet --only-binary=:all: --python-version 3.13 --implementation cp \
    "${platforms[@]/%/_$machine}" --constraint "$constraints" \
    --find-links "$work_directory/built" --dest "$bundle/wheels" \
    "$work_directory"/built/dermakiosk-*.whl

for wheel in "$bundle"/wheels/*.whl; do
    IFS=- read -r name version _ <<<"${wheel##*/}"
    if [[ $name == dermakiosk ]]; then
        release=$version
    elif ! grep -qix "${name//_/[-_.]}==$version" "$constraints"; then
        echo "Add $name==$version to $constraints." >&2
        exit 1
    fi
done

digest=$(cd "$bundle/wheels" && sha256sum -- *.whl | sha256sum)
format=$("$python" -c 'from dermakiosk.records.schema import get_current_format as f; print(f())')
printf '{"id": "%s", "version": "%s", "format": %d, "machine": "%s"}\n' \
    "$release-${digest:0:8}" "$release" "$format" "$machine" >"$bundle/release.json"
archive=$output_directory/dermakiosk-$release-$machine.tar
tar --create --owner=0 --group=0 --sort=name --file "$archive" \
    --directory "$work_directory" dermakiosk
echo "$archive"
