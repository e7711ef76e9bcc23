// The browser's side of saves and links. Python decides what any of it means.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

// One more than Python accepts, so that it can refuse a text without receiving all of it.
const LONGEST = { save: 200_001, link: 8_001 };
const PICTURE_FOLLOWS = 1500; // ms

/** What the browser has yet to accept, in order. It lasts as long as the page. */
window.crownbookUnsaved ??= new Map();
const unsaved = window.crownbookUnsaved;

const stored = (key) => (unsaved.has(key) ? unsaved.get(key) : readShelf(key));

/** The reader's own date, which neither the build nor a server knows. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Write some keys in order, and tell whether the browser took them all. */
function write(changes) {
  for (const [key, , edits] of changes) {
    const text = edits?.map((e) => (Array.isArray(e) ? stored(key).slice(...e) : e)).join("");
    unsaved.delete(key);
    unsaved.set(key, text ?? null);
  }
  try {
    for (const [key, text] of unsaved) {
      // An empty text, not a removal, so that format 1's key does not show through again.
      localStorage.setItem(shelfName(key), text ?? "");
      unsaved.delete(key);
    }
    return true;
  } catch {
    return false;
  }
}

/** Hand Python what is stored and the page's link, now and whenever either changes. */
export function watchStorage(root, model, signal) {
  const keys = model.get("shelves") ?? [];
  if (!keys.length && !model.get("address")) return;
  const found = () =>
    Object.fromEntries(keys.map((key) => [key, stored(key)?.slice(0, LONGEST.save) ?? null]));
  let day;
  function tell(more) {
    day = today();
    post(model, { found: found(), today: day, quiet: true, ...more });
  }
  const link = () =>
    location.hash.startsWith("#open=") ? location.hash.slice(0, LONGEST.link) : "";

  const scroll = () => (root.closest(".cb-lab") ?? root).scrollIntoView();
  // Python may be seconds away, and the reader should see meanwhile where the link leads.
  const comeIntoView = () => isLinkedTo(model.get("address")) && scroll();

  function store(changes) {
    const stands = ([key, over]) => (over ? stored(key)?.startsWith(over) : !stored(key));
    if (!changes.every(stands)) return tell();
    if (!write(changes)) model.send({ unsaved: true, quiet: true });
    // The browser tells only other tabs, and this page's other widgets need to know too.
    const detail = { keys: changes.map(([key]) => key), model };
    dispatchEvent(new CustomEvent("crownbook-stored", { detail }));
  }
  let linkedAt = -Infinity;
  // The picture follows the message. If it has grown, the browser holds on to what lies below it.
  function drawn() {
    if (performance.now() - linkedAt < PICTURE_FOLLOWS) scroll();
    linkedAt = -Infinity;
  }
  function hear(message) {
    if (message.store) store(message.store);
    if (message.opened) root.classList.remove("cb-opening");
    if (!message.linked) return;
    scroll();
    linkedAt = performance.now();
    // The save now holds what the link opened, so a reload must not open it again.
    if (message.spent) history.replaceState(null, "", location.pathname + location.search);
  }
  model.on("msg:custom", hear);
  model.on("change:html", drawn);
  signal.addEventListener("abort", () => {
    model.off("msg:custom", hear);
    model.off("change:html", drawn);
  });

  const listen = (type, handler) => addEventListener(type, handler, { signal });
  listen("hashchange", () => {
    if (link()) tell({ link: link() });
    comeIntoView();
  });
  for (const type of ["focus", "pointerdown", "keydown"]) {
    listen(type, () => day !== today() && tell());
  }
  listen("pageshow", ({ persisted }) => persisted && tell());
  listen("storage", ({ key }) => keys.some((own) => shelfName(own) === key) && tell());
  listen("crownbook-stored", ({ detail }) => {
    if (detail.model !== model && keys.some((key) => detail.keys.includes(key))) tell();
  });
  root.classList.toggle("cb-opening", hasOwnStart(keys, model.get("address")));
  tell({ link: link(), opening: true });
  comeIntoView();
}
