#!/usr/bin/env bash
# Times showdown beside a tuned peer and `wc -l`, whole process against whole
# process, on all cores. Needs hyperfine, and 43 bytes of temporary disk a line.
#
#   compare-speed.sh [LINES]    (default: 50000000)
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v hyperfine >/dev/null; then
    echo "${0##*/}: needs hyperfine; run: cargo install hyperfine" >&2
    exit 2
fi

cargo build --quiet --release --locked --target-dir target
# The peer needs a popcount instruction to be at its best. It is slower with
# target-cpu=native, which turns its look-ups into gathers.
flags=
[[ $(uname -m) != x86_64 ]] || flags="-C target-cpu=x86-64-v2"
RUSTFLAGS=$flags cargo build --quiet --release --locked --bin yardstick \
    --manifest-path scripts/yardstick/Cargo.toml --target-dir target/yardstick
PATH=$PWD/target/release:$PWD/target/yardstick/release:$PATH

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
# Most programs write a file in small pieces. After the large writes of `generate`,
# the page cache would hold it in huge pages, which map faster.
showdown generate --lines "${1:-50000000}" | dd of=deals.txt bs=4096 status=none
sync

winners() { "$@" deals.txt 2>/dev/null | cut -c1-6 | cksum; }
if [[ $(winners showdown) != "$(winners yardstick)" ]]; then
    echo "${0##*/}: the two programs name different winners" >&2
    exit 1
fi

hyperfine --shell=none --warmup 1 --min-runs 7 \
    "showdown --engine compute deals.txt" \
    "showdown --engine table deals.txt" \
    "yardstick deals.txt" \
    "wc -l deals.txt"
