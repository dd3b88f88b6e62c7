#!/usr/bin/env bash
# Runs the Python tests with the oldest versions that python/pyproject.toml allows, in a new virtual
# environment in target/venv-minimum. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

uv=$(scripts/python-env.sh)/uv
export VIRTUAL_ENV=$PWD/target/venv-minimum
# The oldest NumPy has no wheels for a later Python.
"$uv" venv --quiet --clear --python '>=3.10,<3.12' "$VIRTUAL_ENV"
"$uv" pip install --resolution lowest-direct --requirements python/pyproject.toml --all-extras
"$uv" pip freeze >"$VIRTUAL_ENV/minimum.txt"
# The tools of the tests may be of any version that goes with those.
"$uv" pip install --quiet --constraints "$VIRTUAL_ENV/minimum.txt" \
    --requirements python/requirements-dev.txt ./python
cd python
"$uv" run --no-project python -m pytest --quiet "$@"
