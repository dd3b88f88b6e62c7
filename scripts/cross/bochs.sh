#!/usr/bin/env bash
# Runs an x86-64 Linux program on an emulated CPU with AVX-512, which qemu lacks.
#
#   bochs.sh PROGRAM [ARGS...]
#
#   BOCHS_FILES    more files, folders or programs for the guest, separated by ":"
#   BOCHS_TIMEOUT  time limit in seconds (default 3600)
#
# Files keep their absolute paths, and the program starts in the current folder
# with an empty stdin, the SHOWDOWN_* and RUST_* variables, and busybox on its
# PATH. Only stdout, stderr and the exit status come back. Status 124 means that
# time ran out, 125 that the guest failed.
#
# Bochs 2.7 gets these instructions wrong, so suspect it before the program:
#   vpcompressb, vpcompressw   store nothing when every bit of the mask is set
#   vpexpandb, vpexpandw       drop elements
#   vpshufbitqmb               loses bits of the result
set -euo pipefail
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

(($#)) || die "usage: bochs.sh PROGRAM [ARGS...]"
need bochs:bochs /usr/lib/x86_64-linux-gnu/bochs/plugins/libbx_term_gui.so:bochs-term \
    /usr/share/bochs/BIOS-bochs-latest:bochsbios /usr/share/vgabios/vgabios.bin:vgabios \
    /usr/lib/ISOLINUX/isolinux.bin:isolinux \
    /usr/lib/syslinux/modules/bios/ldlinux.c32:syslinux-common \
    busybox:busybox-static cpio:cpio xorriso:xorriso

run=$(mktemp -d "$cache/bochs-run.XXXXXX")
emulator=
# SIGALRM makes timeout act as if the time were up.
trap '[[ -z $emulator ]] || kill -ALRM "$emulator"; rm -rf "$run"' EXIT
"$here/guest-image.sh" "$run" "$@" || die "cannot make the guest's image"
cd "$run"
touch console stdout stderr status

# Debian's Bochs starts in its debugger, which also catches gentler signals.
limit=${BOCHS_TIMEOUT:-3600}
printf 'continue\nquit\n' >debugger
SECONDS=0
TERM=vt100 timeout --foreground -s KILL "$limit" \
    bochs -f "$here/bochsrc" -rc debugger </dev/null >log 2>&1 &
emulator=$!
tail -c +1 -s 0.1 -f --pid=$emulator stdout &
tail -c +1 -s 0.1 -f --pid=$emulator stderr >&2 &
wait
emulator=

[[ ! -s status ]] || exit "$(<status)"
if ((SECONDS >= limit)); then
    echo "bochs.sh: no result after $limit s; BOCHS_TIMEOUT sets the limit" >&2
    exit 124
fi
tail -n 20 log console >&2
die "the guest stopped without a result"
