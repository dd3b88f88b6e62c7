#!/usr/bin/env bash
# Prints the path of a Rust toolchain that has the standard library's source,
# which -Zbuild-std needs. If the installed one has none, makes a private copy.
set -euo pipefail
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

installed=$(rustc --print sysroot)
if [[ -d $installed/lib/rustlib/src/rust/library ]]; then
    echo "$installed"
    exit
fi

version=$(rustc --version | cut -d' ' -f2)
private=$cache/sysroot-$version
if [[ ! -d $private ]]; then
    command -v micromamba >/dev/null ||
        die "no rust-src; run 'rustup component add rust-src', or install micromamba"
    # Assembled elsewhere, so that an interrupted run leaves no half toolchain.
    work=$(mktemp -d "$private.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    micromamba create -qy -p "$work/conda" -c conda-forge --no-deps "rust-src=$version" >&2
    # A copy, because rustc finds its sysroot by resolving links to itself.
    mkdir "$work/sysroot"
    cp -R "$installed"/{bin,lib} "$work/sysroot"
    cp -RL "$work/conda/lib/rustlib/src" "$work/sysroot/lib/rustlib"
    mv "$work/sysroot" "$private"
fi
echo "$private"
