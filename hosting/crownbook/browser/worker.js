// The page's Python: Pyodide and the bridge, off the main thread.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import sizes from "./sizes.js";

const here = new URL(".", import.meta.url).href;
const total = Object.values(sizes).reduce((sum, size) => sum + size);
const plainFetch = self.fetch.bind(self);
let received = 0;

function fail(error) {
  postMessage({ type: "failed", cause: error.message.trim().split("\n").pop() });
}

/** Fetch a file of the runtime whole, reporting progress. Pyodide can hang on a failed fetch. */
async function download(name) {
  const response = await plainFetch(here + name).catch(() => null);
  if (!response?.ok) throw new Error(`${name} could not be downloaded`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      if (name in sizes) postMessage({ type: "progress", share: received / total });
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (name in sizes && bytes.byteLength !== sizes[name]) throw new Error(`${name} is damaged`);
  return bytes;
}

async function boot(cells) {
  const files = Object.fromEntries(Object.keys(sizes).map((name) => [name, download(name)]));
  self.fetch = async (url, options) => {
    const file = files[String(url).split("/").pop()];
    // The type is set here because not every file server knows it.
    const headers = { "Content-Type": "application/wasm" };
    return file ? new Response(await file, { headers }) : plainFetch(url, options);
  };
  const [pyodide] = await Promise.all([
    loadPyodide({ indexURL: here, createPyodideModule }),
    ...Object.values(files),
  ]);
  self.fetch = plainFetch;
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const install = (bytes) => {
    pyodide.unpackArchive(bytes, "zip", { extractDir });
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  };
  install(await files["packages.zip"]);
  const bridge = pyodide.pyimport("bridge").Bridge();
  postMessage({ type: "live", models: JSON.parse(bridge.boot(JSON.stringify(cells))) });

  let asked = false;
  const fetchNumpy = async () => {
    asked = true;
    postMessage({ type: "extra", done: false });
    install(await download("numpy.zip"));
    postMessage({ type: "extra", done: true });
  };
  return (message) => {
    if (message.type === "retry") asked = false;
    if (message.type !== "comm") return;
    const replies = JSON.parse(bridge.deliver(JSON.stringify(message)));
    postMessage({ type: "replies", to: message.serial, replies });
    if (!asked && replies.some((reply) => reply.type === "wants_numpy")) fetchNumpy().catch(fail);
  };
}

let handle;
self.onmessage = async ({ data }) => {
  try {
    if (data.type === "boot") handle = await boot(data.cells);
    else handle(data);
  } catch (error) {
    console.error(error);
    fail(error);
  }
};
