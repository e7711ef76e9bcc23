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

async function sortModules() {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/source", source);
  pyodide.mountNodeFS("/target", scratch);
  pyodide.runPython(script("compile.py"));
  for (const name of readdirSync(scratch)) {
    if (name.endsWith(".zip") && name !== "core.zip") {
      copyFileSync(join(scratch, name), join(target, name));
    }
  }
}

async function takeSnapshot() {
  const pyodide = await loadPyodide({ stdLibURL: join(scratch, "core.zip"), _makeSnapshot: true });
  const home = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.mountNodeFS(home, join(scratch, "core"));
  pyodide.mountNodeFS("/target", scratch);
  pyodide.runPython(`
import importlib; importlib.invalidate_caches()
import bridge, loader, random
page = bridge.Bridge()
fetcher = loader.prepare("/target/homes.json")`);
  const wasm = readFileSync(join(modules, "pyodide/pyodide.asm.wasm"));
  const snapshot = toggleStaticData(pyodide.makeMemorySnapshot(), wasm);
  writeFileSync(join(target, "snapshot.bin"), gzipSync(snapshot, { level: 7 }));
}

try {
  await sortModules();
  await takeSnapshot();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
