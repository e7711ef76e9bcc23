// The boxes that ask the rules. The look-up itself is fetched at first need, and runs in the page.
// A static page also runs this before its widgets exist.

window.crownbookAsking ??= { loads: new Map(), dialogs: new Map() };
const asking = window.crownbookAsking;
const NOT_LOADED = "The rules could not be loaded. Check the connection, and type again.";

/** A built site says where the look-up's files are, and which pages it has for each game. */
const askSite = () => document.querySelector("meta[name=crownbook-lookup]");
const isInLab = () => !askSite() && !document.body.dataset.voila;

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
    model.on("msg:custom", function hear({ lookup, text }) {
      if (lookup !== name) return;
      model.off("msg:custom", hear);
      if (text) resolve(text);
      else reject(new Error(`The kernel has no ${name}`));
    });
    model.send({ lookup: name });
  });
}

async function loadAnswering(box, model) {
  const games = box.dataset.ask.split(" ");
  const load = (name, read) => loadOnce(name, () => askForFile(name, model).then(read));
  const run = (text) => import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  const [{ answering }, ...data] = await Promise.all([
    load("lookup.js", run),
    ...games.map((game) => load(`lookup-${game}.json`, JSON.parse)),
  ]);
  const isOver = Boolean(box.closest("dialog"));
  const beside = { rules: isOver ? "rules.ipynb" : "", learn: "learn.ipynb" };
  const own = box.dataset.alone ? {} : { [games[0]]: beside };
  const pages = askSite() ? JSON.parse(askSite().dataset.pages) : own;
  // A link in the same tab would leave the game, or JupyterLab's whole workspace.
  return answering(box, data, { pages, target: isOver || isInLab() ? "_blank" : "" });
}

/** Answer what is typed in a box's `input`, now and as it changes. */
export function watchBox(box, input, model) {
  let ready;
  let isReady = false;
  const status = box.querySelector("[role=status]");
  async function answer() {
    if (!isReady && input.value) status.textContent = "Opening the rules…";
    ready ??= loadAnswering(box, model);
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
  return answer();
}

function makeDialog(template, model) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "cb cb-asking" });
  dialog.ariaLabel = "Ask the rules";
  dialog.dataset.lmSuppressShortcuts = "true";
  dialog.append(template.content.cloneNode(true));
  // The second half of a double tap on the button lands outside the box, and must not close it.
  dialog.addEventListener("click", ({ target, detail }) => {
    if ((target === dialog && detail < 2) || target.closest(".cb-close")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    // The theme turns the page at an arrow, and a search field would only clear at Escape.
    event.stopPropagation();
    if (event.key !== "Escape") return;
    event.preventDefault();
    dialog.close();
  });
  document.body.append(dialog);
  watchBox(dialog.firstChild, dialog.querySelector("input"), model);
  return dialog;
}

/** At a click on a table's Rules button, open its box over the page, with its last question. */
export function takeAsk({ target }, model) {
  const template = target.closest?.("[data-ask-over]")?.nextElementSibling;
  if (!template) return;
  const key = template.innerHTML;
  if (!asking.dialogs.has(key)) asking.dialogs.set(key, makeDialog(template, model));
  const dialog = asking.dialogs.get(key);
  dialog.showModal();
  dialog.querySelector("input").focus();
  dialog.querySelector("input").select();
}

/** Keep a question in the page's address, to share and to come back to. */
function keepInAddress(question) {
  const address = new URL(location.href);
  if (question) address.searchParams.set("q", question);
  else address.searchParams.delete("q");
  if (!isInLab() && address.search.length < 2000) history.replaceState(history.state, "", address);
}

/** Scroll a box to the top of the screen, if its best answer is cut off. */
function showBest(box) {
  const best = box.querySelector("[data-answer]")?.getBoundingClientRect();
  if (best?.bottom > visualViewport.height) box.scrollIntoView({ behavior: "instant" });
}

/** Bring a page's own box alive, with the page's `?q=` or what was typed in its first picture. */
export function watchPageBox(root, model) {
  const box = root.querySelector("[data-ask]:not(dialog *)");
  if (!box || box.isWatched) return;
  box.isWatched = true;
  const input = box.querySelector("input");
  const typed = document.querySelector(".cb-first [data-ask] input")?.value;
  input.value ||= typed || new URLSearchParams(location.search).get("q") || "";
  input.addEventListener("change", () => keepInAddress(input.value));
  input.addEventListener("input", () => requestAnimationFrame(() => showBest(box)));
  watchBox(box, input, model).then(() => location.hash || showBest(box));
}
