// Run compile.py in Pyodide, because bytecode must come from the Python that will load it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, script, source, target] = process.argv.slice(2);
const archives = ["python_stdlib.zip", "packages.zip", "numpy.zip"];
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const pyodide = await loadPyodide();
try {
  pyodide.FS.mkdir("/source");
  pyodide.FS.mkdir("/target");
  for (const name of archives)
    pyodide.FS.writeFile(`/source/${name}`, readFileSync(join(source, name)));
  pyodide.runPython(readFileSync(script, "utf8"));
  for (const name of archives)
    writeFileSync(join(target, name), pyodide.FS.readFile(`/target/${name}`));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
