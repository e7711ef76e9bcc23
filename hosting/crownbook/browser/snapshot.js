// What a snapshot of Python's memory needs to travel from the build to a browser.

const DATA_SECTION = 11;

/**
 * A snapshot holds a copy of the data in Pyodide's own WebAssembly file. Taking that copy out, by
 * exclusive or, saves its download; doing so again puts it back.
 */
export function toggleStaticData(snapshot, wasm) {
  const memory = snapshot.subarray(new Uint32Array(snapshot.buffer, snapshot.byteOffset, 2)[1]);
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = wasm[at] > 127;
      value |= (wasm[at++] & 127) << shift;
    }
    return value;
  };
  while (wasm[at++] !== DATA_SECTION) {
    const size = number();
    at += size;
    if (at >= wasm.length) throw new Error("Pyodide's WebAssembly file has no data section");
  }
  number();
  for (let segments = number(); segments > 0; segments--) {
    at += 2; // an active segment, at a constant address
    const address = number();
    at += 1;
    const size = number();
    for (let byte = 0; byte < size; byte++) memory[address + byte] ^= wasm[at++];
  }
  return snapshot;
}

/**
 * Python calls C functions through a trampoline, chosen at start-up to suit the JavaScript engine.
 * A snapshot holds the choice of the Node that made it, which may be slow here, or missing.
 */
export function keepOwnTrampoline(module) {
  const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  const at = (module.__PyRuntime + offset) / 4;
  const own = module.HEAP32[at];
  const restore = module.API.restoreSnapshot;
  module.API.restoreSnapshot = (snapshot) => {
    const settings = restore(snapshot);
    module.HEAP32[at] = own;
    return settings;
  };
  return module;
}
