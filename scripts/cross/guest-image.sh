#!/usr/bin/env bash
# guest-image.sh DIR PROGRAM [ARGS...]
# Makes DIR/boot.iso, a Linux that runs one command. See bochs.sh.
set -euo pipefail
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

root=$1/root iso=$1/iso image=$1/boot.iso
shift

# Unpacked rather than installed, to leave the host's boot loader alone.
kernel=$cache/vmlinuz
if [[ ! -e $kernel ]]; then (
    cd "${image%/*}"
    apt-cache depends linux-image-cloud-amd64 | awk '/Depends: linux-image/ { print $2 }' |
        xargs apt-get -qq download >&2 ||
        die "cannot download Debian's linux-image-cloud-amd64; run: apt-get update"
    dpkg-deb --fsys-tarfile linux-image-*.deb | tar -xO --wildcards './boot/vmlinuz-*' >vmlinuz
    mv vmlinuz "$kernel"
) fi

# Copies a file or folder into the guest, with any libraries it needs.
add() {
    local libraries
    [[ -e $1 ]] || die "no such file: $1"
    mapfile -t libraries < <(ldd "$1" 2>/dev/null | sed -n 's|^[^/]*\(/.*\) (0x.*|\1|p')
    cp -RL --parents "$(realpath -s "$1")" "${libraries[@]}" "$root"
}

mkdir -p "$iso" "$root"/{busybox,dev,proc,sys,tmp} "$root$PWD"
cp "$(command -v busybox)" "$root/busybox/"
ln -s busybox "$root/busybox/sh"
cp "$here/guest-init.sh" "$root/init"
[[ $1 != */* ]] || add "$1"
IFS=: read -ra files <<<"${BOCHS_FILES:-}"
for file in "${files[@]}"; do add "$file"; done

# Plain single quotes, which unlike printf %q mean the same to every shell.
quote() { printf "'%s' " "${@//\'/\'\\\'\'}"; }
{
    for name in "${!SHOWDOWN_@}" "${!RUST_@}"; do echo "export $(quote "$name=${!name}")"; done
    echo "cd $(quote "$PWD") && exec $(quote "$@")"
} >"$root/job"

# Not compressed: the emulated CPU would have to undo it.
(cd "$root" && find . | cpio --quiet -o -H newc) >"$iso/initrd"
cp "$kernel" /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 "$iso"
options=(
    "console=ttyS0,115200" quiet
    # A crash ends the run: reboot by triple fault, at which Bochs stops.
    panic=-1 reboot=triple
    # Features Bochs emulates only in part. Linux would give up AVX over a bad XSAVE layout.
    "clearcpuid=xsaves,xsavec,pku,fsrm,aperfmperf"
    # The clock's true rate, "ips" in bochsrc; the CPU model claims 2.4 GHz.
    tsc_early_khz=50000
    # The rest shortens the boot.
    mitigations=off nokaslr cryptomgr.notests init_on_alloc=0 audit=0 nowatchdog
)
echo "default /vmlinuz initrd=/initrd ${options[*]}" >"$iso/isolinux.cfg"
xorriso -as mkisofs -quiet -o "$image" -b isolinux.bin -no-emul-boot -boot-load-size 4 \
    -boot-info-table "$iso" 2>"$image.log" || die "$(<"$image.log")"
