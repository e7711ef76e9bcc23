// The front end of every table, lesson and chart. It shows HTML and reports actions: no game logic.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

/** A stock slider leaves its handle without a name, so give each one its label's. */
function nameSliders() {
  const handles = document.getElementsByClassName("noUi-handle");
  const name = () => {
    for (const handle of handles) {
      handle.ariaLabel ||= handle.closest(".widget-slider")?.querySelector("label")?.textContent;
    }
  };
  const watcher = new MutationObserver(name);
  watcher.observe(document.body, { childList: true, subtree: true });
  name();
  return watcher;
}

/** Every kind of surface brings the shared sheets, and a later copy would undo a game's own. */
function dropRepeatedSheets() {
  const [mark, seen] = ["/* next sheet */", new Set()];
  for (const style of document.querySelectorAll("style[id^=crownbook]:not(#crownbook-styles)")) {
    const sheets = style.textContent.split(mark);
    const fresh = sheets.filter((sheet) => !seen.has(sheet) && seen.add(sheet));
    if (fresh.length < sheets.length) style.textContent = fresh.join(mark);
  }
}

/** Press the button that names an arrow key, unless a field or the browser has a use for it. */
function takeShortcut(root, event) {
  const isTaken = event.altKey || event.metaKey || event.target.matches("input, textarea");
  if (isTaken || !event.key?.startsWith("Arrow")) return;
  root.querySelector(`[aria-keyshortcuts="${event.key}"]`)?.click();
}

function initialize({ model }) {
  window.crownbookSliders ??= nameSliders();
  let timer;
  model.on("msg:custom", (message) => {
    if (message.fault) console.error(message.fault);
    if (message.edits) applyEdits(model, message);
    if (message.tick_in === undefined) return;
    clearTimeout(timer);
    timer = setTimeout(() => post(model, { tick: true }), message.tick_in);
  });
  return () => clearTimeout(timer);
}

function render({ model, el }) {
  dropRepeatedSheets();
  const picture = document.createElement("div");
  const voice = Object.assign(document.createElement("div"), { className: "cb-unseen" });
  voice.setAttribute("role", "status");
  el.classList.add("cb-surface");
  const layer = Object.assign(document.createElement("div"), {
    className: "cb cb-layer",
  });
  el.append(picture, voice, layer);

  const plot = plotter(picture, model);
  let near = false;
  let lastTap;
  let lastBeat;
  function show() {
    const html = model.get("html");
    const beat = html.match(/data-beat="(\d+)"/)?.[1];
    const isNew = beat && lastBeat && beat !== lastBeat;
    const mayMove = !matchMedia("(prefers-reduced-motion)").matches;
    const before = isNew && mayMove && survey(picture);
    const loose = !isNew && mayMove && gliders(picture);
    patch(picture, html);
    if (loose) glide(picture, loose);
    lastBeat = beat;
    if (lastTap) keepInView(picture);
    const { flights, sound: noise } = picture.querySelector("[data-beat]")?.dataset ?? {};
    if (before && flights) fly(picture, layer, before, JSON.parse(flights));
    if (isNew && noise) sound(noise);
    lastTap?.answered?.();
    lastTap = undefined;
    fillLinks(picture);
    if (near) plot();
  }
  show();
  model.on("change:html", show);
  model.on("change:announcement", () => {
    voice.textContent = model.get("announcement");
  });

  picture.addEventListener("click", (event) => {
    if (event.target.matches("[data-png]")) savePicture(event.target, model);
    takeAsk(event, model);
    lastTap = takeTap(event);
    if (lastTap) post(model, lastTap.message);
  });
  watchDrags(picture, layer, (button, action) => {
    post(model, { action: action || button.dataset.action, scene: sceneOf(button) });
  });
  watchFields(picture, model);
  watchPageBox(picture, model);
  const leaving = new AbortController();
  watchStorage(picture, model, leaving.signal);
  watchTransfer(picture, model, leaving.signal);
  picture.addEventListener("keydown", (event) => {
    if (event.key === "Escape") picture.querySelector(".is-open > * > .cb-close")?.click();
    takeShortcut(picture, event);
    if (event.key !== "Enter" && event.key !== " ") return;
    // JupyterLab takes these keys for its own commands unless they stop here.
    event.stopPropagation();
    if (event.repeat && event.target.matches("[data-action]")) event.preventDefault();
  });
  picture.dataset.lmSuppressShortcuts = "true";

  // Charts and first calculations wait until the reader comes near them.
  const approach = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      approach.disconnect();
      near = true;
      plot();
      post(model, { tick: true });
    },
    { rootMargin: "600px" },
  );
  approach.observe(picture);
  const resize = new ResizeObserver(() => near && plot());
  resize.observe(picture);
  return () => {
    leaving.abort();
    approach.disconnect();
    resize.disconnect();
  };
}

export default { initialize, render };
