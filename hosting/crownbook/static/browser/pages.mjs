// Open each page in a new Python, by the worker's own code, and note what it fetches and what fails.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, answers] = process.argv.slice(2);
const { archives, jobs } = JSON.parse(readFileSync(0, "utf8"));
const here = `${pathToFileURL(folder).href}/`;
const answer = (content) => appendFileSync(answers, `${JSON.stringify(content)}\n`);
let job;
let fetched;

function read(url) {
  const name = String(url).slice(here.length);
  const [, file] = name.split("../../");
  if (file) return readFileSync(join(job.root, decodeURIComponent(file)));
  if (name.endsWith(".zip") && !job.parts?.includes(name)) fetched.add(name);
  return readFileSync(archives[name] ?? join(folder, name));
}

// Node needs telling that `.js` files are modules, and Pyodide looks for a library it will not use.
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
writeFileSync(join(folder, "python_stdlib.zip"), "");
globalThis.fetch = async (url) => new Response(read(url));
globalThis.XMLHttpRequest = class {
  status = 200;
  open(_method, url) {
    this.response = new Uint8Array(read(url)).buffer;
  }
  send() {}
};

try {
  const { startPython } = await import(`${here}python.js`);
  const { fetchArchives, openPage } = await import(`${here}opening.js`);
  for (job of jobs) {
    fetched = new Set();
    const python = await startPython(job.parts ?? [], undefined, folder);
    const { pyodide, page } = python;
    page.starting = (cell) => answer({ running: cell });
    // Under Node, Pyodide can reach the network and run programs, as no page can.
    pyodide.runPython("import sys; sys.addaudithook(loader.refuse_the_outside)");
    const { failures } = await openPage(python, job.plan, await fetchArchives(job.plan.archives));
    if (job.script) {
      await pyodide.runPythonAsync(`${job.script}\nawait precompile(page)`);
      writeFileSync(job.result, pyodide.FS.readFile("/result"));
    }
    answer({ archives: [...fetched], failures });
  }
} catch (error) {
  console.error(error.message);
}
process.exit(); // a task that a cell started may never end
