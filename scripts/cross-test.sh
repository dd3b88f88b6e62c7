#!/usr/bin/env bash
# Runs the tests on other platforms, so that one x86-64 Debian machine can
# exercise every kernel. Working files are kept in target/cross/.
#
#   cross-test.sh [PLATFORM...]    (default: all)
#
#   aarch64   Linux with NEON, under qemu
#   windows   x86-64 Windows, under Wine
#   haswell   AVX2 but no AVX-512, under qemu
#   nehalem   no AVX2, under qemu
#   avx512    this CPU if it has AVX-512 with VBMI2, and otherwise Tiger Lake under Bochs
#
# docs/platforms.md says which tests run on each.
set -uo pipefail
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/cross/common.sh"

all=(aarch64 windows haswell nehalem avx512)
(($#)) || set -- "${all[@]}"
for platform; do
    [[ $platform != *" "* && " ${all[*]} " == *" $platform "* ]] ||
        die "unknown platform '$platform'; choose from: ${all[*]}"
done

# One failure does not stop the remaining platforms.
status=0 summary=()
for platform; do
    echo "== $platform"
    SECONDS=0 result=pass
    "$here/platform.sh" "$platform" || result=FAIL status=1
    summary+=("$(printf '%-8s %s %4d s' "$platform" $result $SECONDS)")
done
printf '%s\n' "" "${summary[@]}"
exit $status
