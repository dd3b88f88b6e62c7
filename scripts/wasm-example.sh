#!/usr/bin/env bash
# Builds examples/wasm, runs it under Node, and checks and prints its answers.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/cross/wasm-cargo.sh build --locked --manifest-path examples/wasm/Cargo.toml --target-dir target
answers=$(node examples/wasm/run.mjs target/wasm32-unknown-unknown/debug/showdown_wasm_example.wasm)
echo "$answers"
diff - <(echo "$answers") <<'END'
Hand 1 wins: Pair beats High Card
68.18% 31.82%
30.00% 70.00%
error: duplicate card "As"
END
