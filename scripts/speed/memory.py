"""Measuring showdown's peak resident memory."""

import ctypes
import os
import subprocess
import time

from .programs import Failure, check_status
from .rows import Memory
from .workspace import Workspace

THREADS = 2
PR_SET_CHILD_SUBREAPER = 36
# A slow reader takes this many bytes and then pauses, which makes at most about 250 MB a second.
READ_BYTES, PAUSE_SECONDS = 1 << 18, 0.001

# Linux counts the memory that a process had before exec in its peak, so a direct child would never
# show less than Python's own. This script forks the command from a small shell, prints its process
# id and exits. The command starts when standard input closes.
LAUNCHER = 'exec 3<&0; (read -r _ <&3; exec "$@") & echo $!'


def measure(row: Memory, workspace: Workspace) -> dict[str, str]:
    command = [workspace.showdown, *row.options.split(), "-j", str(THREADS)]
    size = ""
    if row.script:
        amount = workspace.scaled(row.amount)
        path = workspace.file(row.script.replace("AMOUNT", str(amount)), amount * row.bytes_each)
        command += ["-f", path]
        size = describe_size(os.path.getsize(path))
    mebibytes = peak_kibibytes(command, row.status, row.slow_reader) / 1024
    return {"job": row.job, "input": size, "MiB": f"{mebibytes:.1f}"}


def describe_size(size: int) -> str:
    for unit, name in (10**9, "GB"), (10**6, "MB"), (10**3, "KB"):
        if size >= 0.9995 * unit:
            return f"{size / unit:.3g} {name}"
    return f"{size} bytes"


def peak_kibibytes(command: list[str], status: int, slow_reader: bool) -> int:
    # A subreaper inherits the command when the launcher exits, and so can wait for it.
    if ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0))):
        raise Failure("this system does not let a process wait for its grandchildren")
    script = LAUNCHER if slow_reader else LAUNCHER.replace('"$@"', f'"$@" >{os.devnull}')
    pipe = subprocess.PIPE
    with subprocess.Popen(
        ["sh", "-c", script, "sh", *command], stdin=pipe, stdout=pipe, stderr=pipe
    ) as launcher:
        assert launcher.stdin and launcher.stdout and launcher.stderr
        if launcher.wait():
            raise Failure("sh could not start the command")
        process_id = int(launcher.stdout.readline())
        launcher.stdin.close()
        while launcher.stdout.read(READ_BYTES):
            time.sleep(PAUSE_SECONDS)
        messages = launcher.stderr.read().decode(errors="replace")
        _, wait_status, usage = os.wait4(process_id, 0)
    check_status(command, os.waitstatus_to_exitcode(wait_status), status, messages)
    return usage.ru_maxrss
