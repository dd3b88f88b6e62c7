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
unset SHOWDOWN_TEST_RUNNER SHOWDOWN_TEST_KERNEL

# The unit tests, and those of the command. The rest of tests/ has no code of its own for any kernel
# or system, except for tests/sigbus.rs.
suites=(--lib --bins --test cli)

# run_x86_tests RUNNER [CARGO_ARGS...]
# All x86-64 Linux platforms share the ordinary build of `cargo test`.
run_x86_tests() {
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER=$1 cargo test --locked "${@:2}"
}

# run_foreign_tests TARGET RUNNER [CARGO_ARGS...]
# The target's standard library is built from source.
run_foreign_tests() {
    local name=${1//-/_} sysroot
    sysroot=$("$here/sysroot.sh")
    env "CARGO_TARGET_${name^^}_RUNNER=$2" PATH="$sysroot/bin:$PATH" RUSTC_BOOTSTRAP=1 \
        cargo test --locked -Zbuild-std --target "$1" --target-dir "$cache/build" "${@:3}"
}

# run_qemu_x86_tests CPU KERNEL
# These runs show that the right kernel is picked, and that it uses no instruction which the CPU
# lacks. The exhaustive tests would add nothing, since they try the same kernels natively.
run_qemu_x86_tests() {
    need qemu-x86_64:qemu-user
    export SHOWDOWN_TEST_RUNNER="qemu-x86_64 -cpu $1" SHOWDOWN_TEST_KERNEL=$2
    # qemu 7.2 enters x86-64 signal handlers with a misaligned stack, on which compiled code may
    # fault. So tests/sigbus.rs is left out, and so is the command's test that raises SIGBUS.
    run_x86_tests "$SHOWDOWN_TEST_RUNNER" "${suites[@]}" -- --skip exhaustive --skip footprint:: \
        --skip a_file_truncated_mid_run
}

case ${1:-} in
aarch64)
    need qemu-aarch64:qemu-user aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu \
        /usr/aarch64-linux-gnu/lib/libc.so:libc6-dev-arm64-cross
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export SHOWDOWN_TEST_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" SHOWDOWN_TEST_KERNEL=neon
    run_foreign_tests aarch64-unknown-linux-gnu "$SHOWDOWN_TEST_RUNNER" "${suites[@]}" \
        --test sigbus -- --skip exhaustive --skip footprint::
    # NEON runs nowhere else, so it also gets the exhaustive tests of the code in vector lanes.
    run_foreign_tests aarch64-unknown-linux-gnu "$SHOWDOWN_TEST_RUNNER" --lib -- \
        ranking::tests::exhaustive exhaustive_five_card_hands exhaustive_long_runs_of_matchups
    ;;
windows)
    need wine:wine /usr/lib/wine/wine64:wine64 x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32
    # The overrides stop Wine from offering to download Mono and Gecko.
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
    trap 'wineserver -k || true' EXIT # this prefix's server only
    shim=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $shim ]] || wineboot -i
    [[ -e $shim ]] || x86_64-w64-mingw32-gcc -shared -o "$shim" "$here/bcryptprimitives.c"
    run_foreign_tests x86_64-pc-windows-gnu wine "${suites[@]}" -- --skip exhaustive
    # These two are about threads and ways of reading a file, which depend on the system.
    run_foreign_tests x86_64-pc-windows-gnu wine --lib -- bulk::tests::exhaustive
    ;;
haswell)
    # Without the features that qemu cannot emulate and would warn of on stderr.
    run_qemu_x86_tests Haswell,-pcid,-x2apic,-tsc-deadline,-hle,-invpcid,-rtm avx2
    ;;
nehalem)
    run_qemu_x86_tests Nehalem portable
    ;;
avx512)
    export SHOWDOWN_TEST_KERNEL=avx512
    if grep -qw avx512_vbmi2 /proc/cpuinfo; then
        run_x86_tests env "${suites[@]}" -- --skip exhaustive
    else
        # Cargo splits the runner at spaces; a relative path has none.
        run_x86_tests scripts/cross/bochs.sh --lib -- --skip exhaustive
    fi
    ;;
*) die "unknown platform '${1:-}'" ;;
esac
