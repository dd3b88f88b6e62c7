#!/usr/bin/env bash
# Runs all the tests: those of the Rust library and the command, and those of the Python package.
set -euo pipefail
cd "$(dirname "$0")/.."

# Cargo has no time limit for tests, so on Linux each test program runs under `timeout`.
cargo test --locked --config "target.'cfg(target_os = \"linux\")'.runner = 'timeout --foreground --verbose 20m'"
scripts/test-python.sh
