"""A fork while another thread is making the first call, which builds shared tables."""

import os
import subprocess
import sys

import pytest

# The parent forks again and again for as long as the thread is in its call, so the test does not
# depend on hitting one moment. A child that hangs is ended by its alarm.
PROGRAM = """
import os, signal, sys, threading, warnings
import showdown
warnings.simplefilter("ignore", DeprecationWarning)
sys.setswitchinterval(1e-5)
call = lambda: eval(sys.argv[1], vars(showdown))
thread, children = threading.Thread(target=call), []
thread.start()
while not children or thread.is_alive() and len(children) < 8:
    if (child := os.fork()) == 0:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(30)
        call()
        os._exit(0)
    children.append(child)
raise SystemExit(any([os.waitpid(child, 0)[1] for child in children]))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
@pytest.mark.parametrize(
    "call",
    [
        "equity(['AsAd', 'KhKs'])",
        "equity(deal(2000, 'holdem')[0], threads=1)",
        "best_five(['As Ks Qs Js 9d'], game='deuce-to-seven')",
        "repr(judge(['AsAd', 'KhKs'], '2c7d9hJs3c'))",
        "ranges(['QQ+', 'AK'])",
    ],
)
def test_the_child_can_make_the_same_call(call):
    assert subprocess.run([sys.executable, "-c", PROGRAM, call], timeout=100).returncode == 0
