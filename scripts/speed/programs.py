"""Building and running the programs that are measured."""

import os
import platform
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PEERS = ROOT / "target/yardstick/release"


class Failure(Exception):
    """Why a measurement could not be taken."""


def build_showdown() -> Path:
    build(ROOT, ROOT / "target", {})
    return ROOT / "target/release/showdown"


def build_peers() -> None:
    # The peers need a popcount instruction to be at their best. They are slower with
    # target-cpu=native, which turns their look-ups into gathers.
    flags = "-C target-cpu=x86-64-v2" if platform.machine() == "x86_64" else ""
    build(ROOT / "scripts/yardstick", PEERS.parent, {"RUSTFLAGS": flags})


def build(package: Path, target: Path, settings: dict[str, str]) -> None:
    command = ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", str(target)]
    if subprocess.run(command, cwd=package, env={**os.environ, **settings}).returncode:
        raise Failure(f"cargo could not build {package}")


def shell(script: str) -> str:
    """What a bash pipeline prints. Every command in it must succeed."""
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", script],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    check_status(script, done.returncode, 0, done.stderr)
    return done.stdout


def check_status(command: str | Sequence[str], status: int, expected: int, messages: str) -> None:
    if status != expected:
        shown = command if isinstance(command, str) else shlex.join(command)
        first_message = messages.strip().partition("\n")[0]
        raise Failure(f"exit status {status} from `{shown}`: {first_message}")
