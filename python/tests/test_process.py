"""Threads, forks and Ctrl-C."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import showdown

posix_only = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork and signals")


def test_threads_change_no_result():
    hands, board = showdown.deal(300_000, "holdem", players=3)

    def shares(threads):
        return showdown.judge(hands, board, threads=threads).shares.tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(shares, [1, 2, 5, None] * 2))) == 1


@posix_only
def test_a_forked_child_can_use_threads():
    program = """
import os, showdown
hands, _ = showdown.deal(500_000)
total = showdown.value(hands, threads=2).sum()
if os.fork():
    raise SystemExit(os.wait()[1] != 0)
assert showdown.value(hands, threads=2).sum() == total
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 0


@posix_only
def test_a_long_call_releases_the_gil_and_stops_at_ctrl_c():
    # The timer's thread can print only if the call, which would take an hour, lets go of the GIL.
    program = """
import signal, threading, showdown
signal.signal(signal.SIGINT, signal.default_int_handler)
hands, _ = showdown.deal(5_000_000, "omaha", players=4)
threading.Timer(0.5, lambda: print(flush=True)).start()
showdown.equity(hands)
"""
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], stdout=pipe, stderr=pipe) as child:
        try:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in child.communicate(timeout=60)[1]
        finally:
            child.kill()
