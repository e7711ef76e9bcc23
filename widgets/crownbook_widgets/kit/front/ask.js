// The boxes that ask the rules. The look-up itself is fetched at first need, and runs in the page.
// A static page also runs this before its widgets exist.

window.crownbookAsking ??= { loads: new Map(), dialogs: new Map(), typed: new Map() };
const asking = window.crownbookAsking;
const NOT_LOADED = "The rules could not be loaded. Check the connection, and type again.";

/** A built site says where the look-up's files are, and which pages it has for each game. */
const askSite = () => document.querySelector("meta[name=crownbook-lookup]");

function loadOnce(name, load) {
  if (!asking.loads.has(name)) {
    const forget = (error) => {
      asking.loads.delete(name);
      throw error;
    };
    asking.loads.set(name, load().catch(forget));
  }
  return asking.loads.get(name);
}

async function askForFile(name, model) {
  if (askSite()) {
    const response = await fetch(`${askSite().content}/${name}`);
    if (!response.ok) throw new Error(`${name} did not load: ${response.status}`);
    return response.text();
  }
  return new Promise((resolve, reject) => {
    model.on("msg:custom", function hear(message, buffers) {
      if (message.lookup !== name) return;
      model.off("msg:custom", hear);
      if (buffers?.length) resolve(new Blob(buffers).text());
      else reject(new Error(`The kernel has no ${name}`));
    });
    model.send({ lookup: name });
  });
}

async function loadAnswering(box, model, target) {
  const games = box.dataset.ask.split(" ");
  const load = (name, read) => loadOnce(name, () => askForFile(name, model).then(read));
  const run = (text) => import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  const [{ answering }, ...data] = await Promise.all([
    load("lookup.js", run),
    ...games.map((game) => load(`lookup-${game}.json`, JSON.parse)),
  ]);
  const beside = { rules: target ? "rules.ipynb" : "", learn: "learn.ipynb" };
  const own = box.dataset.alone ? {} : { [games[0]]: beside };
  const pages = askSite() ? JSON.parse(askSite().dataset.pages) : own;
  return answering(box, data, { pages, target });
}

/** Answer what is typed in a box's `input`, now and as it changes. */
function watchBox(box, input, model, target = "") {
  let ready;
  let isReady = false;
  const status = box.querySelector("[role=status]");
  async function answer() {
    if (!isReady && input.value) status.textContent = "Opening the rules…";
    ready ??= loadAnswering(box, model, target);
    try {
      (await ready)(input.value);
      isReady = true;
    } catch {
      ready = undefined;
      status.textContent = input.value && NOT_LOADED;
    }
  }
  input.addEventListener("input", answer);
  input.addEventListener("keydown", ({ key }) => {
    // On a phone the keyboard lies over the answers.
    if (key === "Enter" && matchMedia("(pointer: coarse)").matches) input.blur();
  });
  answer();
}

/** Open a game's box over the page. It keeps its last question, and the table is not touched. */
function openAsking(button, model) {
  const { askOver: game, alone } = button.dataset;
  if (!asking.dialogs.has(game)) {
    const dialog = Object.assign(document.createElement("dialog"), { className: "cb cb-asking" });
    dialog.ariaLabel = "Ask the rules";
    dialog.dataset.lmSuppressShortcuts = "true";
    dialog.append(button.nextElementSibling.content.cloneNode(true));
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || target.closest(".cb-close")) dialog.close();
    });
    dialog.addEventListener("keydown", (event) => {
      // The theme turns the page at an arrow, and a search field would only clear at Escape.
      event.stopPropagation();
      if (event.key !== "Escape") return;
      event.preventDefault();
      dialog.close();
    });
    const box = dialog.querySelector("[data-ask]");
    if (alone) box.dataset.alone = alone;
    asking.dialogs.set(game, document.body.appendChild(dialog));
    // A link opens a new tab, to keep the game.
    watchBox(box, box.querySelector("input"), model, "_blank");
  }
  const dialog = asking.dialogs.get(game);
  dialog.showModal();
  dialog.querySelector("input").focus();
  dialog.querySelector("input").select();
}

/** Bring the boxes under `root` alive. They open with what was typed, or with the page's `?q=`. */
export function watchBoxes(root, model) {
  for (const box of root.querySelectorAll("[data-ask]:not(dialog *)")) {
    if (box.isWatched) continue;
    box.isWatched = true;
    const { ask, field } = box.dataset;
    const input = field ? document.querySelector(field) : box.querySelector("input");
    input.value ||= asking.typed.get(ask) ?? new URLSearchParams(location.search).get("q") ?? "";
    input.addEventListener("input", () => asking.typed.set(ask, input.value));
    // In JupyterLab a link in the same tab would leave the whole workspace.
    const isLab = !askSite() && !document.body.dataset.voila;
    watchBox(box, input, model, isLab ? "_blank" : "");
  }
}

/** Follow a click, if it is on a table's Rules button. */
export function takeAsk({ target }, model) {
  const button = target.closest?.("[data-ask-over]");
  if (button) openAsking(button, model);
}
