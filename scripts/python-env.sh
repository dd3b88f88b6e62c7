#!/usr/bin/env bash
# Makes a virtual environment in target/venv with the tools that the Python tests need, if it is not
# there yet, and prints the folder of its programs.
set -euo pipefail
cd "$(dirname "$0")/.."

venv=$PWD/target/venv
[[ -d $venv ]] || python3 -m venv "$venv" >&2
bin=$venv/bin
[[ -d $bin ]] || bin=$venv/Scripts
if ! cmp --silent python/requirements-dev.txt "$venv/requirements.txt"; then
    "$bin/python" -m pip install --quiet --requirement python/requirements-dev.txt >&2
    cp python/requirements-dev.txt "$venv/requirements.txt"
fi
echo "$bin"
