// Usage: node run.mjs MODULE.wasm
// The module imports nothing, so `ask` works unchanged in a browser.

import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const wasm = instance.exports;

// The module's buffer, resized to `length`. A view is not kept, since it is lost when memory grows.
function buffer(length) {
  const address = wasm.buffer(length);
  return new Uint8Array(wasm.memory.buffer, address, length);
}

function ask(answer, question) {
  const bytes = new TextEncoder().encode(question);
  buffer(bytes.length).set(bytes);
  return new TextDecoder().decode(buffer(answer()));
}

console.log(ask(wasm.judge, "2c7d9hJs3c AsAd KhQs"));
console.log(ask(wasm.equity, "9h5h2c KhQh KdQs"));
console.log(ask(wasm.range_equity, "Qs8d3c\nAKs\nQQ+,AK"));
console.log(ask(wasm.judge, "2c7d9hJs3c AsAd AsQs"));
