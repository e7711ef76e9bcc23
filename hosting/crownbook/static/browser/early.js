// Inlined in each page's head, so that Python starts at once and no early click is lost.
// biome-ignore-all lint/correctness/noUndeclaredVariables: it follows some of the widgets' modules
window.crownbookStart = () => {
  const address = document.querySelector("meta[name=crownbook-worker]").content;
  const worker = new Worker(address, { type: "module" });
  const broken = new Promise((resolve) => worker.addEventListener("error", resolve));
  return { worker, broken };
};
window.crownbookPython = window.crownbookStart();
window.crownbookClicks = [];
// This comes as the page is parsed, while DOMContentLoaded would wait for every module to load.
document.addEventListener("readystatechange", onParsed, { once: true });
function onParsed() {
  watchPageBox(document);
  // The theme loads Sphinx's search on every page, and it would take a rules page's `?q=` as its own.
  if (typeof Search === "object") document.removeEventListener("DOMContentLoaded", Search.init);
}
document.addEventListener("click", (event) => {
  if (event.target.closest?.(".cb-first")) takeAsk(event);
  const button = event.target.closest?.(".cb-first [data-action]");
  if (!button) return;
  const id = button.closest("[data-model]").dataset.model;
  window.crownbookClicks.push({ id, ...takeTap(event).message });
});
// A first picture is covered as soon as it is parsed, if the reader's own game will replace it.
const parsing = new MutationObserver(() => {
  for (const picture of document.querySelectorAll("[data-shelves]")) {
    const { shelves, address } = picture.dataset;
    picture.classList.toggle("cb-opening", hasOwnStart(shelves.match(/\S+/g) ?? [], address));
    delete picture.dataset.shelves;
  }
});
parsing.observe(document.documentElement, { childList: true, subtree: true });
document.addEventListener("DOMContentLoaded", () => setTimeout(() => parsing.disconnect()));
document.addEventListener("submit", (event) => {
  const id = event.target.closest(".cb-first [data-model]")?.dataset.model;
  if (!id) return;
  event.preventDefault();
  const text = event.target.querySelector("[data-value]").value;
  window.crownbookClicks.push({ id, action: event.target.dataset.submit, text });
});
// The scripts that report every other failure cannot report their own.
window.addEventListener(
  "error",
  ({ target }) => {
    if (target.id !== "crownbook-live") return;
    const slip = Object.assign(document.createElement("div"), { className: "cb-status" });
    slip.innerHTML =
      '<span role="alert">This page could not load its scripts.</span><button>Try again</button>';
    slip.lastChild.onclick = () => location.reload();
    document.body.append(slip);
  },
  true,
);
