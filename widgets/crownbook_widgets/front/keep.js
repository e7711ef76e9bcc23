// The browser's side of saves, links and text fields. Python decides what any of it means.

const SHELF = "crownbook:";
// One more than Python accepts, so that it can refuse a text without receiving all of it.
const LONGEST = { save: 200_001, link: 8_001, typed: 20_001 };

function readShelves(keys) {
  const read = (key) => {
    try {
      return localStorage.getItem(SHELF + key)?.slice(0, LONGEST.save) ?? null;
    } catch {
      return null;
    }
  };
  return Object.fromEntries(keys.map((key) => [key, read(key)]));
}

function writeShelf(model, key, text) {
  try {
    if (text === null) localStorage.removeItem(SHELF + key);
    else localStorage.setItem(SHELF + key, text);
  } catch {
    model.send({ unsaved: true, quiet: true });
  }
  // The browser tells only other tabs, and this page's other widgets need to know too.
  dispatchEvent(new CustomEvent("crownbook-stored", { detail: { key, text, model } }));
}

/** Hand Python what is stored and the page's link, now and whenever either changes. */
export function keep(root, model, signal) {
  const keys = model.get("shelves") ?? [];
  if (!keys.length && !model.get("address")) return;
  const tell = (found, link = "") => model.send({ found, link, quiet: true });
  const link = () =>
    location.hash.startsWith("#open=") ? location.hash.slice(0, LONGEST.link) : "";
  const hear = (message) => {
    if (message.store) writeShelf(model, message.store, message.text);
    if (!message.linked) return;
    root.scrollIntoView();
    // The save now holds what the link opened, so a reload must not open it again.
    if (message.spent) history.replaceState(null, "", location.pathname + location.search);
  };
  model.on("msg:custom", hear);
  signal.addEventListener("abort", () => model.off("msg:custom", hear));
  const listen = (type, handler) => addEventListener(type, handler, { signal });
  listen("hashchange", () => link() && tell({}, link()));
  listen("storage", ({ key }) => {
    if (keys.some((own) => SHELF + own === key)) tell(readShelves(keys));
  });
  listen("crownbook-stored", ({ detail }) => {
    if (detail.model !== model && keys.includes(detail.key)) tell({ [detail.key]: detail.text });
  });
  tell(readShelves(keys), link());
}

/** Complete each link with this page's address, which Python does not know. */
export function fillLinks(root) {
  for (const input of root.querySelectorAll("[data-link]")) {
    input.value = new URL(input.dataset.link, location.href);
  }
}

async function copyLink(button) {
  const input = button.parentElement.querySelector("[data-link]");
  input.select();
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  button.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
}

/** Send a field's text when its form is sent, or on leaving a field that has no button. */
export function watchFields(root, model) {
  const send = (form) => {
    const text = form.querySelector("[data-value]").value.slice(0, LONGEST.typed);
    model.send({ action: form.dataset.submit, text });
  };
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.querySelector("button")) send(event.target);
  });
  root.addEventListener("change", ({ target }) => {
    if (target.form && !target.form.querySelector("button")) send(target.form);
  });
  root.addEventListener("click", ({ target }) => {
    if (target.matches("[data-copy]")) copyLink(target);
  });
}
