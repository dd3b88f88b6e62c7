#!/usr/bin/env bash
# Usage: wasm-cargo.sh SUBCOMMAND [ARGUMENT...]
# Runs cargo for wasm32-unknown-unknown. Unless that target is installed, its
# standard library is built from source.
set -euo pipefail

target=wasm32-unknown-unknown
if [[ -d $(rustc --print target-libdir --target $target) ]]; then
    exec cargo "$1" --target $target "${@:2}"
fi
sysroot=$("$(dirname "$0")/sysroot.sh")
PATH=$sysroot/bin:$PATH RUSTC_BOOTSTRAP=1 exec cargo "$1" -Zbuild-std=std,panic_abort --target $target "${@:2}"
