// The book's frame under Voila: the reader's cookie, the theme, the menu and the current page.

// The server knows this browser's kernels and seats by this cookie.
if (!/(^|; )_xsrf=/.test(document.cookie)) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `_xsrf=${token}; path=/; SameSite=Strict`;
}

// The widget manager waits two seconds for a model, and gives up without a last look. On a busy
// server the model can come in that last moment, and the table would never be drawn.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app, writable: true });
    const manager = app.widgetManager;
    dispatchEvent(new CustomEvent("crownbook-started", { detail: manager?.kernel }));
    if (!manager) return;
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) =>
      find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});

function linkedElement() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null; // a damaged link, which the widgets explain
  }
}

function remembered(theme) {
  try {
    if (theme) localStorage.setItem("theme", theme);
    return localStorage.getItem("theme");
  } catch {
    return theme;
  }
}

const page = document.documentElement;
page.dataset.theme =
  remembered() ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

document.addEventListener("click", ({ target }) => {
  if (target.id !== "cb-theme") return;
  page.dataset.theme = remembered(page.dataset.theme === "dark" ? "light" : "dark");
});

// On a phone the contents lie in a drawer, which closes at Escape or a click outside it.
document.addEventListener("click", ({ target }) => {
  const menu = document.getElementById("cb-menu");
  if (!menu || target.closest(".cb-drawer")) return;
  menu.setAttribute(
    "aria-expanded",
    menu.contains(target) && menu.matches("[aria-expanded=false]"),
  );
});
document.addEventListener("keydown", ({ key }) => {
  const menu = key === "Escape" && document.querySelector("#cb-menu[aria-expanded=true]");
  if (!menu) return;
  menu.setAttribute("aria-expanded", false);
  menu.focus();
});

document.addEventListener("DOMContentLoaded", () => {
  for (const link of document.querySelectorAll(".cb-rail nav a")) {
    if (link.pathname !== location.pathname) continue;
    link.ariaCurrent = "page";
    link.closest("details").open = true;
  }
  // Links name headings in lower case, as the static site does.
  for (const heading of document.querySelectorAll("h2[id]")) heading.id = heading.id.toLowerCase();
  // Voila moves the page as it starts, which loses the place that a link pointed to.
  const anchor = linkedElement();
  if (anchor) {
    const follow = new ResizeObserver(() => anchor.scrollIntoView());
    follow.observe(document.getElementById("rendered_cells"));
    for (const input of ["wheel", "pointerdown", "keydown"]) {
      addEventListener(input, () => follow.disconnect(), { once: true, passive: true });
    }
  }
  const [title, next] = document.querySelectorAll(".jp-Cell");
  if (title?.querySelector("h1:only-child") && next?.matches(".jp-CodeCell")) {
    title.classList.add("cb-lone-title");
    next.style.marginTop = 0;
  }
  const heading = document.querySelector("h1")?.firstChild?.textContent;
  const book = document.querySelector(".cb-brand")?.textContent ?? "Crownbook";
  document.title = heading ? `${heading} — ${book}` : book;
});
