#!/usr/bin/env bash
# Builds the Python package into a virtual environment, checks its stubs against the module, and
# runs its tests. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

bin=$(scripts/python-env.sh)
PATH=$bin:$PATH "$bin/python" -m pip install --quiet --no-build-isolation --no-deps --force-reinstall ./python
cd python
"$bin/python" -m mypy.stubtest --mypy-config-file pyproject.toml --concise showdown._native
"$bin/python" -m pytest --quiet "$@"
