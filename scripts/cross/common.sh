# shellcheck shell=bash
# Shared by the cross-testing scripts, which source it.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
crate=${here%/scripts/cross}
cache=$crate/target/cross
mkdir -p "$cache"

die() {
    echo "${0##*/}: $*" >&2
    exit 125 # as in env and timeout: the wrapper failed, not the program
}

# need THING:PACKAGE... where THING is a command or an absolute path.
need() {
    local pair thing missing=()
    for pair; do
        thing=${pair%:*}
        [[ $thing == /* && -e $thing ]] || command -v "$thing" >/dev/null ||
            missing+=("${pair##*:}")
    done
    ((${#missing[@]} == 0)) ||
        die "missing Debian packages; run: apt-get install --no-install-recommends ${missing[*]}"
}
