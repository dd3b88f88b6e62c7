#!/usr/bin/env bash
# platform.sh PLATFORM
# Runs the tests on one of the platforms that cross-test.sh lists.
#
# The tests read two variables: SHOWDOWN_TEST_RUNNER, the words to put before
# the binary when starting it, and SHOWDOWN_TEST_KERNEL, the kernel that must be
# detected. The latter proves that the emulator offers what it is there for.
set -euo pipefail
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

cd "$crate"
export CARGO_TARGET_DIR=$cache/build
unset SHOWDOWN_TEST_RUNNER SHOWDOWN_TEST_KERNEL

# run_tests TARGET RUNNER [CARGO_ARGS...]
run_tests() {
    local name=${1//-/_}
    env "CARGO_TARGET_${name^^}_RUNNER=$2" cargo test --locked --target "$1" "${@:3}"
}

# The same for a foreign target, whose standard library is built from source.
run_foreign_tests() {
    local sysroot
    sysroot=$("$here/sysroot.sh")
    PATH=$sysroot/bin:$PATH RUSTC_BOOTSTRAP=1 run_tests "$1" "$2" -Zbuild-std "${@:3}"
}

# run_qemu_x86_tests CPU KERNEL
run_qemu_x86_tests() {
    need qemu-x86_64:qemu-user
    export SHOWDOWN_TEST_RUNNER="qemu-x86_64 -cpu $1" SHOWDOWN_TEST_KERNEL=$2
    # qemu 7.2 enters x86-64 signal handlers with a misaligned stack, on which compiled code faults.
    # So the tests of tests/sigbus.rs are skipped. They do not depend on the kernel.
    run_tests x86_64-unknown-linux-gnu "$SHOWDOWN_TEST_RUNNER" -- --skip footprint:: \
        --skip the_guard_ --skip kills_the_process
}

case ${1:-} in
aarch64)
    need qemu-aarch64:qemu-user aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu \
        /usr/aarch64-linux-gnu/lib/libc.so:libc6-dev-arm64-cross
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export SHOWDOWN_TEST_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" SHOWDOWN_TEST_KERNEL=neon
    run_foreign_tests aarch64-unknown-linux-gnu "$SHOWDOWN_TEST_RUNNER" -- --skip footprint::
    ;;
windows)
    need wine:wine /usr/lib/wine/wine64:wine64 x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32
    # The overrides stop Wine from offering to download Mono and Gecko.
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
    trap 'wineserver -k || true' EXIT # this prefix's server only
    shim=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $shim ]] || wineboot -i
    [[ -e $shim ]] || x86_64-w64-mingw32-gcc -shared -o "$shim" "$here/bcryptprimitives.c"
    run_foreign_tests x86_64-pc-windows-gnu wine
    ;;
haswell)
    # Without the features that qemu cannot emulate and would warn of on stderr.
    run_qemu_x86_tests Haswell,-pcid,-x2apic,-tsc-deadline,-hle,-invpcid,-rtm avx2
    ;;
nehalem)
    run_qemu_x86_tests Nehalem portable
    ;;
avx512)
    # Cargo splits the runner at spaces; a relative path has none.
    export SHOWDOWN_TEST_KERNEL=avx512
    run_tests x86_64-unknown-linux-gnu scripts/cross/bochs.sh --lib -- --skip exhaustive
    ;;
*) die "unknown platform '${1:-}'" ;;
esac
