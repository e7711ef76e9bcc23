// Open a page in a Python that has started: give it its packages and files, and run its cells.
import { sizes } from "./contents.js";
import { download, downloadNow } from "./python.js";

const INPUT_OUTPUT_ERROR = 29;

/** Start to fetch some archives, given with their sizes. Each comes with its name. */
export function fetchArchives(archives = {}) {
  Object.assign(sizes, archives);
  const named = async (name) => [name, await download(name)];
  return Promise.all(Object.keys(archives).map(named));
}

export function installArchives({ pyodide, unpack }, archives) {
  for (const [name, bytes] of archives) {
    unpack(bytes);
    pyodide.globals.get("fetcher").installed.add(name);
  }
}

/** Lay out the files that the page may open. Each is fetched when it is first read. */
function layFiles({ FS }, files) {
  for (const [name, size] of Object.entries(files)) {
    const path = `/site/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, "");
    const address = `../../${name.split("/").map(encodeURIComponent).join("/")}`;
    let bytes;
    const { node } = FS.lookupPath(path);
    node.usedBytes = size;
    Object.defineProperty(node, "contents", {
      get() {
        try {
          bytes ??= new Uint8Array(downloadNow(address));
        } catch {
          throw new FS.ErrnoError(INPUT_OUTPUT_ERROR);
        }
        return bytes;
      },
      set(written) {
        bytes = written;
      },
    });
  }
}

/** Return the page's `models`, the `cells` that differ from the built ones, and any `failures`. */
export async function openPage(python, plan, archives) {
  const { pyodide, page } = python;
  installArchives(python, archives);
  layFiles(pyodide, plan.files ?? {});
  const homes = JSON.stringify(plan.homes ?? {});
  pyodide.globals.get("loader").enter(pyodide.globals.get("fetcher"), homes, plan.folder ?? "");
  return JSON.parse(await page.boot(JSON.stringify(plan)));
}
