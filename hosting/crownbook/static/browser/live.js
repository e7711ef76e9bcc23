// Bring a built page alive: start Python, and swap each first picture for its widget.
import "./signals.js";
import { showCell } from "./cells.js";
import { Kernel } from "./kernel.js";
import { isPlain, Plain } from "./plain.js";
import { Status } from "./status.js";

const here = new URL(".", import.meta.url).href;

function readPage() {
  const page = JSON.parse(document.getElementById("crownbook-page").textContent);
  for (const { state } of Object.values(page.models)) {
    for (const [key, value] of Object.entries(state)) {
      if (value?.$text !== undefined) state[key] = page.texts[value.$text];
    }
  }
  return page;
}

function loadScript(name) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: here + name });
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${name} could not be downloaded`));
    document.head.append(script);
  });
}

let drawing;

/** A page that the build saw no figure or formula on may yet come to show one. */
function loadDrawing() {
  drawing ??= window.crownbookTypeset ? Promise.resolve() : loadScript("../drawing.js");
  return drawing;
}

async function typeset(element) {
  if (!/[$\\]/.test(element.textContent) && !element.querySelector("cb-plot")) return;
  await loadDrawing();
  await window.crownbookTypeset(element);
}

async function loadManager() {
  if (!window.requirejs) await loadScript("require.js");
  window.requirejs.config({ baseUrl: here, waitSeconds: 0 });
  await loadScript("widgets.js");
  const amd = (name) =>
    new Promise((resolve, reject) =>
      window.requirejs([name], resolve, () => {
        window.requirejs.undef(name);
        reject(new Error(`${name} could not be downloaded`));
      }),
    );
  const { HTMLManager } = await amd("@jupyter-widgets/html-manager");
  await amd("anywidget");
  const manager = new HTMLManager({ loader: amd });
  // Labels look for a typesetter under one name, and outputs under the other.
  manager.renderMime.latexTypesetter = { typeset };
  manager._rendermime = manager.renderMime;
  return manager;
}

/** Draw a widget unseen beneath its first picture, and swap them when it is complete. */
async function mount(output, draw) {
  const first = output.querySelector(".cb-first");
  const view = Object.assign(document.createElement("div"), { className: "cb-view is-early" });
  output.append(view);
  await draw(output.dataset.root, view);
  const pictures = (root) => root.querySelectorAll(".cb:not(.cb-layer)").length;
  const swap = () => {
    if (pictures(view) < pictures(first)) return;
    watcher.disconnect();
    const focused = first.contains(document.activeElement) && document.activeElement.dataset.action;
    const [typed, fields] = [first, view].map((root) => [...root.querySelectorAll("[data-value]")]);
    const typing = typed.indexOf(document.activeElement);
    typed.forEach(({ value }, at) => {
      if (fields[at]) fields[at].value = value;
    });
    for (const { dataset } of first.querySelectorAll(".is-waiting")) {
      const same = `[data-action="${CSS.escape(dataset.action)}"]`;
      view.querySelector(same)?.classList.add("is-waiting");
    }
    first.remove();
    view.classList.remove("is-early");
    fields[typing]?.focus();
    if (focused) view.querySelector(`[data-action="${CSS.escape(focused)}"]`)?.focus();
  };
  const watcher = new MutationObserver(swap);
  watcher.observe(view, { childList: true, subtree: true });
  swap();
}

/** A widget that cannot be drawn leaves its first picture on show, which looks alive. */
function reportUndrawn(manager, status) {
  const report = (error) => status.undrawn(error);
  const create = manager.create_view.bind(manager);
  manager.create_view = async (...settings) => {
    const view = await create(...settings);
    // The manager catches what it can, and gives a view of the error instead.
    if (view.model.get("error") instanceof Error) report(view.model.get("error"));
    return view;
  };
  addEventListener("unhandledrejection", ({ reason }) => {
    if (document.querySelector(".cb-view.is-early")) report(reason);
  });
}

const outputs = (root = document) => [...root.querySelectorAll("[data-root]")];
/** Draws a widget that a cell has come to show. Until there is a manager, its arrival will. */
let drawLate = () => {};

/** Draw the widgets with the standard manager, in place of any that are drawn `plain`. */
async function drawWidgets(kernel, status, plain) {
  let manager;
  try {
    manager = await loadManager();
  } catch (error) {
    return status.failed(error.message, () => drawWidgets(kernel, status, plain));
  }
  if (plain) {
    plain.close();
    for (const view of document.querySelectorAll(".cb-view")) {
      view.replaceWith(Object.assign(view.cloneNode(true), { className: "cb-first" }));
    }
  }
  reportUndrawn(manager, status);
  kernel.onOpen = () => {
    for (const [comm, message] of kernel.opened.splice(0)) manager.handle_comm_open(comm, message);
  };
  kernel.onOpen();
  const draw = async (id, place) => {
    const view = await manager.create_view(await manager.get_model(id));
    // Python may have replaced the output meanwhile.
    return place.isConnected ? manager.display_view(view, place) : view.remove();
  };
  drawLate = (output) => mount(output, draw);
  outputs().forEach(drawLate);
}

/** Do without the manager, until Python makes something of the page that only it can draw. */
async function drawPlainly(kernel, status, states) {
  const plain = await Plain.load(states);
  let outgrown = false;
  for (const [comm, message] of kernel.opened) plain.open(comm, message);
  const outgrow = () => {
    if (!outgrown) drawWidgets(kernel, status, plain);
    outgrown = true;
  };
  const isBuilt = (output) => output.dataset.root in page.models;
  const draw = (id, view) => plain.draw(id, view);
  const built = outputs().filter(isBuilt);
  const mounted = built.map((output) => mount(output, draw));
  plain.follow(outgrow);
  drawLate = outgrow;
  if (!outputs().every(isBuilt)) outgrow();
  await Promise.all(mounted);
}

const status = new Status();
const page = readPage();
const kernel = new Kernel(page, status);
kernel.onCell = (cell, pieces) => {
  for (const piece of showCell(cell, pieces)) {
    if (piece.querySelector("[data-root]")) outputs(piece).forEach(drawLate);
    else typeset(piece);
  }
};
kernel.start();
window.crownbookRun = (cell, source) => loadDrawing().then(() => kernel.run(cell, source));
// The editor's scripts are fetched once any code is on show.
let isEditingOffered = false;
const offerEditing = () => {
  if (isEditingOffered) return;
  isEditingOffered = true;
  import("./editing/editing.js").then(
    (module) => module.offerEditing(page, kernel),
    () => status.failed("the editor could not be downloaded", () => location.reload()),
  );
};
const isFold = ({ target }) => target.matches(".cell > details[open]");
addEventListener("toggle", (event) => isFold(event) && offerEditing(), true);
if (document.querySelector(".cell > :is(.cell_input, details[open])")) offerEditing();
// early.js has been collecting the clicks on first pictures.
const forward = ({ id, ...content }) => kernel.send(id, { method: "custom", content });
window.crownbookClicks.forEach(forward);
window.crownbookClicks = { push: forward };
const models = Object.values(page.models);
if (models.every(isPlain)) {
  // Charts wait, so that what the first tap needs has the line to itself.
  window.crownbookLineFree = kernel.lineFree;
  const states = models.map(({ state }) => state);
  drawPlainly(kernel, status, states).catch((error) => status.undrawn(error));
} else drawWidgets(kernel, status);
