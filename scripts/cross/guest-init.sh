#!/busybox/sh
# shellcheck shell=dash
# Process 1 of the Bochs guest: runs /job and reports over the serial ports.
# ttyS0 is the kernel's console, 1 is stdout, 2 is stderr and 3 the exit status.

/busybox/busybox --install -s /busybox
export PATH=/busybox
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs dev /dev

# Pipes, so that the program does not believe it is talking to a terminal.
for port in 1 2 3; do
    mkfifo /pipe$port
    { stty raw 115200 <&1 && cat /pipe$port; } 1<>/dev/ttyS$port &
done

{
    if grep -qw avx512_vbmi2 /proc/cpuinfo; then
        sh /job
        echo $? >&3
    else
        echo "the guest's CPU lacks avx512_vbmi2" >&2
        echo 125 >&3
    fi
} </dev/null >/pipe1 2>/pipe2 3>/pipe3

wait # closing a port drains it
poweroff -f
