#!/usr/bin/env bash
# Builds dist/dermakiosk-VERSION.img.xz with rpi-image-gen, for Raspberry Pi Imager.
# Usage: image.sh minisign.pub [--rtc] [--power-meter CHIP:N]
# RPI_IMAGE_GEN is a clone of rpi-image-gen. BASE_URL is where the image will be published.
set -euo pipefail
script_directory=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
generator_version=v2.10.0
generator_directory=${RPI_IMAGE_GEN:-$(dirname "$(realpath "$(command -v rpi-image-gen || echo .)")")}
build_directory=$(realpath -m build/image)
min_free_gb=15

# Prints one line for each unmet requirement.
list_host_errors() {
    local command
    for command in git xz; do
        command -v "$command" >/dev/null || echo "The command $command is not installed."
    done
    if [[ ! -x $generator_directory/rpi-image-gen ]]; then
        echo "Clone raspberrypi/rpi-image-gen from GitHub at $generator_version," \
            "and set RPI_IMAGE_GEN to its directory."
    elif ! git -C "$generator_directory" tag --points-at HEAD | grep -qxF "$generator_version"; then
        echo "Run: git -C $generator_directory checkout $generator_version"
    else
        bash -c 'source "$0/lib/dependencies.sh" && dependencies_check "$0/depends"' \
            "$generator_directory" || echo "Run: sudo $generator_directory/install_deps.sh"
    fi
    if [[ $(uname -m) != aarch64 ]] && ! grep -qsx enabled /proc/sys/fs/binfmt_misc/qemu-aarch64; then
        echo "This host cannot run arm64 programs. Install qemu-user-static and binfmt-support."
    fi
    if (($(df --block-size=1GB --output=avail "$build_directory" | tail -n 1) < min_free_gb)); then
        echo "$build_directory needs $min_free_gb GB of free space."
    fi
}

# Writes rpi-image-gen's source directory. Arguments: DIRECTORY KEY BUNDLE [OPTION...]
write_inputs() {
    local inputs=$1
    rm -rf "$inputs"
    mkdir -p "$inputs"
    cp "$2" "$inputs/minisign.pub"
    cp "$3" "$inputs/bundle.tar"
    echo "${*:4}" >"$inputs/options"
    cp -r "$script_directory"/image/{config,layer} "$inputs"
    sed -n 's/^[^#]/    - &/p' "$script_directory"/packages*.txt >>"$inputs/layer/dermakiosk.yaml"
    install -D -m 644 "$script_directory/kernel-arguments.txt" \
        "$inputs/layer/dermakiosk.d/for/linux-base/cmdline.d/90-dermakiosk"
}

build_bundle() {
    "$script_directory/bundle.sh"
}

main() {
    local bundle errors key=${1:?usage: image.sh minisign.pub [--rtc] [--power-meter CHIP:N]}
    local inputs=$build_directory/inputs output_directory=$build_directory/output
    shift
    bash -c 'source "$1" && parse_arguments "${@:2}"' image.sh \
        "$script_directory/install.sh" --key "$key" "$@"
    mkdir -p "$build_directory/work"
    errors=$(list_host_errors)
    if [[ -n $errors ]]; then
        printf 'This host cannot build the image yet:\n%s\n' "$errors" >&2
        exit 1
    fi
    bundle=$(build_bundle)
    write_inputs "$inputs" "$key" "$bundle" "$@"
    "$generator_directory/rpi-image-gen" build -S "$inputs" -B "$build_directory/work" \
        -c dermakiosk.yaml -- \
        IGconf_dermakiosk_inputs="$inputs" IGconf_image_outputdir="$output_directory"
    python3 "$script_directory/package_image.py" "$output_directory/dermakiosk.img" \
        "${bundle%-aarch64.tar}.img.xz" ${BASE_URL:+--base-url "$BASE_URL"}
}

[[ ${BASH_SOURCE[0]} != "$0" ]] || main "$@"
