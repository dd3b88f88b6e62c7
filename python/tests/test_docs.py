"""The examples in the docstrings and in the manual run, and print what they show."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import showdown
import showdown.dask

ROOT = Path(__file__).resolve().parents[2]
PUBLIC = [showdown, showdown.dask.read]
PUBLIC += [
    getattr(showdown, name) for name in showdown.__all__ if name not in ("__version__", "HANDS")
]


@pytest.mark.parametrize("item", PUBLIC, ids=lambda item: item.__name__)
def test_docstring(item, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert item.__doc__
    test = doctest.DocTestParser().get_doctest(
        item.__doc__, {"showdown": showdown}, item.__name__, None, None
    )
    assert doctest.DocTestRunner().run(test).failed == 0


@pytest.mark.parametrize("page", ["python.md", "pots.md", "solvers.md"])
def test_manual(page, tmp_path):
    """A page's programs run as one script. A block of text after one is what it prints."""
    blocks = re.findall(
        r"^```(python|text)\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"), re.M | re.S
    )
    script = tmp_path / "page.py"
    script.write_text("".join(text for kind, text in blocks if kind == "python"), "utf-8")
    (tmp_path / "data").symlink_to(ROOT / "data")
    done = subprocess.run(
        [sys.executable, script], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == "".join(text for kind, text in blocks if kind == "text").split()
