// What a snapshot of Python's memory needs to travel from the build to a browser.

const DATA_SECTION = 11;

// The place in the file is an object's field. As a variable that a closure shares with the loop
// below, it is miscompiled by some versions of V8, which then garble the snapshot.
function readNumber(wasm, cursor) {
  let value = 0;
  for (let shift = 0, more = true; more; shift += 7) {
    const byte = wasm[cursor.at++];
    more = byte > 127;
    value |= (byte & 127) << shift;
  }
  return value;
}

/**
 * A snapshot holds a copy of the data in Pyodide's own WebAssembly file. Taking that copy out, by
 * exclusive or, saves its download; doing so again puts it back.
 */
export function toggleStaticData(snapshot, wasm) {
  const memory = snapshot.subarray(new Uint32Array(snapshot.buffer, snapshot.byteOffset, 2)[1]);
  const cursor = { at: 8 };
  while (wasm[cursor.at++] !== DATA_SECTION) {
    const size = readNumber(wasm, cursor);
    cursor.at += size;
    if (cursor.at >= wasm.length) throw new Error("Pyodide's WebAssembly file has no data section");
  }
  readNumber(wasm, cursor);
  for (let segments = readNumber(wasm, cursor); segments > 0; segments--) {
    cursor.at += 2; // an active segment, at a constant address
    const address = readNumber(wasm, cursor);
    cursor.at += 1;
    const size = readNumber(wasm, cursor);
    for (let byte = 0; byte < size; byte++) memory[address + byte] ^= wasm[cursor.at + byte];
    cursor.at += size;
  }
  return snapshot;
}
