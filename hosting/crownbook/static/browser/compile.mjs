// Make the archives and the snapshot in Pyodide, as both must come from the Python that loads them.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [modules, scripts, source, scratch, target] = process.argv.slice(2);
const script = (name) => readFileSync(join(scripts, name), "utf8");
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
// Outside a package, Node would not take a `.js` file for a module.
const { toggleStaticData } = await import(
  `data:text/javascript,${encodeURIComponent(script("snapshot.js"))}`
);

// Tracebacks keep their lines and lose their columns, which are a large part of all bytecode.
const env = { PYTHONNODEBUGRANGES: "1" };

async function sortModules() {
  const pyodide = await loadPyodide({ env });
  pyodide.mountNodeFS("/source", source);
  pyodide.mountNodeFS("/target", scratch);
  pyodide.runPython(script("compile.py"));
  for (const name of readdirSync(scratch)) {
    if (name.endsWith(".zip") && name !== "core.zip") {
      copyFileSync(join(scratch, name), join(target, name));
    }
  }
}

/** Wipe the memory that Python has freed, by asking for all of it back. Zeros cost no download. */
function wipeFreeMemory(module) {
  // The first block is larger than the gaps, so it marks the heap's end.
  const largest = 2 ** 18;
  const taken = [module._malloc(largest)];
  const [end] = taken;
  for (let size = largest; size > 0; size -= size > 1024 ? size >> 3 : 4) {
    let block = module._malloc(size);
    for (; block < end; block = module._malloc(size)) {
      module.HEAPU8.fill(0, block, block + size);
      taken.push(block);
    }
    module._free(block);
  }
  for (const block of taken) module._free(block);
}

async function takeSnapshot() {
  const stdLibURL = join(scratch, "core.zip");
  const pyodide = await loadPyodide({ env, stdLibURL, _makeSnapshot: true });
  const home = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.mountNodeFS(home, join(scratch, "core"));
  pyodide.mountNodeFS("/target", scratch);
  pyodide.runPython(`
import sys; sys.path_importer_cache.clear()
import bridge, loader, random
page = bridge.Bridge()
fetcher = loader.prepare("/target/homes.json")`);
  wipeFreeMemory(pyodide._module);
  const wasm = readFileSync(join(modules, "pyodide/pyodide.asm.wasm"));
  const snapshot = toggleStaticData(pyodide.makeMemorySnapshot(), wasm);
  writeFileSync(join(target, "snapshot.bin"), gzipSync(snapshot, { level: 8 }));
}

try {
  await sortModules();
  await takeSnapshot();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
