// The page's Python, off the main thread. It starts before the page has been read to its end.
import { startPython } from "./python.js";

const parts = new URL(location.href).searchParams.get("parts").split(",");
const starting = startPython(parts, (share) => postMessage({ type: "progress", share }));
starting.catch(() => {}); // reported by boot, once the page is listening

function fail(error, stopped = false) {
  const cause = error.message.trim().split("\n").pop();
  postMessage({ type: "failed", cause, unfit: error.unfit, stopped });
}

async function boot(cells) {
  const { page, install } = await starting;
  postMessage({ type: "live", models: JSON.parse(page.boot(JSON.stringify(cells))) });

  let asked = false;
  const fetchNumpy = async () => {
    asked = true;
    postMessage({ type: "extra", done: false });
    await install("numpy.zip");
    postMessage({ type: "extra", done: true });
  };
  return (message) => {
    if (message.type === "retry") asked = false;
    if (message.type !== "comm") return;
    const replies = JSON.parse(page.deliver(JSON.stringify(message)));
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
    fail(error, Boolean(handle));
  }
};
