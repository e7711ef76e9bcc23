// The page's Python, off the main thread. It starts before the page has been read to its end.
import { weights } from "./contents.js";
import { fetchArchives, installArchives, openPage } from "./opening.js";
import { download, startPython } from "./python.js";

const parts = new URL(location.href).searchParams.get("parts").match(/[^,]+/g) ?? [];
let progress;
const starting = startPython(parts, (bytes) => {
  progress = { type: "progress", ...bytes };
  postMessage(progress);
});
starting.catch(() => {}); // reported by boot, once the page is listening

const lastLine = (error) => error.message.trim().split("\n").pop();

function fail(error, stopped = false) {
  postMessage({ type: "failed", cause: lastLine(error), unfit: error.unfit, stopped });
}

async function boot(plan) {
  if (progress) postMessage(progress); // until now, the page was not listening
  const [python, archives] = await Promise.all([starting, fetchArchives(plan.archives)]);
  const { page, unpack } = python;
  const { models, cells, failures } = await openPage(python, plan, archives);
  // IPython shows an error in its cell. A plain page has no such way, and was seen to run.
  const surprise = Object.keys(failures).find((cell) => !plan.kept.includes(Number(cell)));
  if (surprise && !plan.ipython) throw new Error(failures[surprise]);
  postMessage({ type: "live", models, cells });

  let hasShell = plan.ipython;
  const run = async ({ cell, source }) => {
    if (!hasShell) installArchives(python, await fetchArchives(plan.shell));
    hasShell = true;
    return JSON.parse(await page.run(cell, source));
  };
  let running = Promise.resolve();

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
  const watchForNumpy = (replies) => {
    if (!asked && replies.some((reply) => reply.type === "wants_numpy")) installNumpy().catch(fail);
  };
  let answering;
  page.post = (text) => {
    const replies = JSON.parse(text);
    postMessage({ type: "early", to: answering, replies });
    watchForNumpy(replies);
  };
  return (message) => {
    if (message.type === "retry") asked = false;
    // A file that fails now is asked for again when it is wanted.
    if (message.type === "fetch ahead") fetchAhead().catch(() => {});
    if (message.type === "run") {
      running = running
        .then(() => run(message))
        .catch((error) => ({ replies: [], failure: lastLine(error) }))
        .then((result) => postMessage({ type: "replies", to: message.serial, ...result }));
    }
    if (message.type !== "comm") return;
    answering = message.serial;
    const replies = JSON.parse(page.deliver(JSON.stringify(message)));
    answering = undefined;
    postMessage({ type: "replies", to: message.serial, replies });
    watchForNumpy(replies);
  };
}

let handle;
self.onmessage = async ({ data }) => {
  try {
    if (data.type === "boot") handle = await boot({ ...data.plan, era: data.era });
    else handle(data);
  } catch (error) {
    console.error(error);
    fail(error, Boolean(handle));
  }
};
