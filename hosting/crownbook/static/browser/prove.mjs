// Start Python from a copy of a finished runtime, by the page's own code, and run `cell.py` in it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// An optimiser that garbled the snapshot would garble it back here, and only here.
setFlagsFromString("--no-opt --no-maglev");
const folder = process.argv[2];
// Node needs telling that `.js` files are modules, and Pyodide looks for a library it will not use.
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
writeFileSync(join(folder, "python_stdlib.zip"), "");
globalThis.fetch = async (url) => new Response(readFileSync(new URL(url)));

try {
  const { startPython } = await import(pathToFileURL(join(folder, "python.js")));
  const parts = readdirSync(folder).filter((name) => name.startsWith("part-"));
  const { page, install } = await startPython(parts, undefined, folder);
  await install("numpy.zip");
  const cells = ["import numpy", readFileSync(join(folder, "cell.py"), "utf8")];
  const [failure] = Object.values(JSON.parse(page.boot(JSON.stringify({ cells }))).failures);
  if (failure) throw new Error(failure);
} catch (error) {
  console.error(`Error: ${error.message.trim().split("\n").pop()}`);
  process.exitCode = 1;
}
