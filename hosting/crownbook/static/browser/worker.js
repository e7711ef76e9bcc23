// The page's Python, off the main thread. It starts before the page has been read to its end.
import { weights } from "./contents.js";
import { download, startPython } from "./python.js";

const parts = new URL(location.href).searchParams.get("parts").split(",");
const starting = startPython(parts, (bytes) => postMessage({ type: "progress", ...bytes }));
starting.catch(() => {}); // reported by boot, once the page is listening

function fail(error, stopped = false) {
  const cause = error.message.trim().split("\n").pop();
  postMessage({ type: "failed", cause, unfit: error.unfit, stopped });
}

async function boot(cells) {
  const { page, unpack } = await starting;
  postMessage({ type: "live", models: JSON.parse(page.boot(JSON.stringify(cells))) });

  let asked = false;
  let numpy;
  const fetchNumpy = () => {
    const total = weights["numpy.zip"];
    const report = (received) => asked && postMessage({ type: "extra", received, total });
    numpy ??= download("numpy.zip", report).catch((error) => {
      numpy = undefined;
      throw error;
    });
    return numpy;
  };
  const installNumpy = async () => {
    asked = true;
    postMessage({ type: "extra" });
    unpack(await fetchNumpy());
    postMessage({ type: "extra", done: true });
  };
  // Plotly only passes through, into the browser's cache.
  const fetchAhead = async () => {
    if (navigator.connection?.saveData) return;
    await fetchNumpy();
    await (await fetch("plotly.js", { priority: "low" })).blob();
  };
  return (message) => {
    if (message.type === "retry") asked = false;
    // A file that fails now is asked for again when it is wanted.
    if (message.type === "fetch ahead") fetchAhead().catch(() => {});
    if (message.type !== "comm") return;
    const replies = JSON.parse(page.deliver(JSON.stringify(message)));
    postMessage({ type: "replies", to: message.serial, replies });
    if (!asked && replies.some((reply) => reply.type === "wants_numpy")) installNumpy().catch(fail);
  };
}

let handle;
self.onmessage = async ({ data }) => {
  try {
    if (data.type === "boot") handle = await boot(data.cells);
    else handle(data);
  } catch (error) {
    console.error(error);
    fail(error, Boolean(handle));
  }
};
