// Start the page's Python, in a worker, from a snapshot in which its libraries are already imported.
import { lock, sizes, weights } from "./contents.js";
import { loadPyodide } from "./pyodide.js";
import { toggleStaticData } from "./snapshot.js";
import { checkBrowser, createModule } from "./wasm.js";

const here = new URL(".", import.meta.url).href;
const plainFetch = fetch.bind(globalThis);
const lost = (name) => new Error(`${name} could not be downloaded`);

/** Fetch a file of the runtime whole. `onBytes` hears how much of its compressed weight has come. */
export function download(name, onBytes = () => {}) {
  // What went wrong may lie in the browser's cache, which would give the same answer again.
  return downloadOnce(name, "default", onBytes).catch(() => downloadOnce(name, "reload", onBytes));
}

async function downloadOnce(name, cache, onBytes) {
  const response = await plainFetch(here + name, { cache }).catch(() => null);
  if (!response?.ok) throw lost(name);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      onBytes((received / sizes[name]) * weights[name]);
      stream.enqueue(chunk);
    },
  });
  let body = response.body.pipeThrough(counter);
  if (name === "snapshot.bin") body = body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(body).arrayBuffer().catch(() => null);
  if (!bytes || received !== sizes[name]) throw new Error(`${name} is damaged`);
  return new Uint8Array(bytes);
}

/** An import cannot wait for a promise, so an archive that no page was seen to need blocks. */
export function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", here + name, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw lost(name);
  return request.response;
}

/** Return Python's `page`, and a function that installs an archive. `parts` are installed already. */
export async function startPython(parts, onProgress = () => {}, indexURL = here) {
  checkBrowser();
  const names = ["pyodide.asm.wasm", "snapshot.bin", ...parts];
  const total = names.reduce((sum, name) => sum + weights[name], 0);
  const arrived = names.map(() => 0);
  const files = names.map((name, at) =>
    download(name, (bytes) => {
      arrived[at] = bytes;
      onProgress({ received: arrived.reduce((sum, each) => sum + each), total });
    }),
  );
  const [wasm, snapshot, ...archives] = files;
  // Pyodide can hang on a failed fetch, so it fetches nothing. Not every server knows this type.
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response(await wasm, { headers }) : new Response("");
  const options = {
    indexURL,
    createPyodideModule: createModule,
    lockFileContents: lock,
    _loadSnapshot: Promise.all([snapshot, wasm]).then((both) => toggleStaticData(...both)),
  };
  const [pyodide] = await Promise.all([loadPyodide(options), options._loadSnapshot, ...files]);
  globalThis.fetch = plainFetch;
  pyodide.runPython("random.seed()");
  pyodide.globals.get("fetcher").fetch = downloadNow;
  const unpack = pyodide.runPython("lambda archive: loader.install(archive.to_bytes())");
  for (const archive of archives) unpack(await archive);
  const install = async (name) => unpack(await download(name));
  return { pyodide, page: pyodide.globals.get("page"), install, unpack };
}
