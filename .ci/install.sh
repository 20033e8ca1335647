# shellcheck shell=bash
# Functions that install what .ci/run needs beyond stable Rust, on Debian or Ubuntu.

install_programs() {
    local pair missing=() sudo=()
    for pair in shellcheck:shellcheck valgrind:valgrind node:nodejs python3:python3 \
        javac:default-jdk-headless g++:g++; do
        command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    if ((${#missing[@]})); then
        ((EUID == 0)) || sudo=(sudo)
        "${sudo[@]}" apt-get update -qq
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
    fi
    cargo fmt --version || rustup component add rustfmt
    cargo clippy --version || rustup component add clippy
}

# toolchain VERSION [TARGET...]: installs that Rust, with micromamba if it is there and else with
# rustup, and prints the folder that holds its rustc and cargo.
toolchain() {
    local version=$1 prefix=$PWD/target/toolchains/$1 target packages=() rustc
    shift
    if command -v micromamba >/dev/null; then
        for target in "$(rustc -vV | sed -n 's/^host: //p')" "$@"; do
            packages+=("rust-std-$target=$version")
        done
        if [[ ! -x $prefix/bin/rustc ]]; then
            micromamba create -q -y --no-deps -p "$prefix" -c conda-forge "rust=$version" "${packages[@]}" >&2 || return
        fi
        rustc=$prefix/bin/rustc
    else
        rustup toolchain install --profile minimal "$version" "${@/#/--target=}" >&2 || return
        rustc=$(rustup which --toolchain "$version" rustc) || return
    fi
    "$rustc" --version | grep -F "rustc $version" >&2 || return
    dirname "$rustc"
}
