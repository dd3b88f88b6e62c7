#!/usr/bin/env bash
# Runs all the tests: those of the Rust library and the command, and those of the Python package.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --locked
scripts/test-python.sh
