#!/bin/sh
# `cargo judge verify`, from any directory. It stays in the caller's directory, so that relative
# paths in the arguments are the caller's.
set -eu

script=$0
while [ -L "$script" ]; do
    link=$(readlink "$script")
    case $link in
    /*) script=$link ;;
    *) script=$(dirname -- "$script")/$link ;;
    esac
done
scripts=$(CDPATH='' cd -P -- "$(dirname -- "$script")" && pwd)

if ! command -v cargo >/dev/null 2>&1; then
    echo "error: cargo is not on the PATH; install Rust from https://rustup.rs" >&2
    exit 2
fi
exec cargo run --quiet --release --offline --manifest-path "$scripts/Cargo.toml" -- verify "$@"
