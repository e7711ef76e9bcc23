// The site's search: answers from the games' rules come first, and then the pages that Sphinx finds.
/* biome-ignore-all lint/correctness/noUndeclaredVariables: `Search` is Sphinx's */
import { watchBox } from "./ask.js";

const NOT_PROSE = ".cell_input, .cell > details, .cb-output, .cb-unseen, noscript";
const LONGEST_SEARCH = 300;

// An excerpt is of a page's prose, without its code or its widgets' buttons.
const toText = Search.htmlToText;
Search.htmlToText = (html, anchor) => {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of page.querySelectorAll(NOT_PROSE)) part.remove();
  for (const part of page.querySelectorAll("main :is(p, th, td, li, .cb-rule-id)"))
    part.append(" ");
  return toText(page.documentElement.outerHTML, anchor);
};

const results = document.getElementById("search-results");
const input = document.querySelector(".bd-search-container input[name=q]");
const asked = new URLSearchParams(location.search).get("q") ?? "";
const pages = JSON.parse(document.querySelector("meta[name=crownbook-lookup]").dataset.pages);
const games = Object.keys(pages).filter((game) => pages[game].rules);

if (games.length) {
  const box = Object.assign(document.createElement("div"), { className: "cb cb-site-answers" });
  box.innerHTML = '<p role="status"></p><div class="cb-answers"></div>';
  box.dataset.ask = games.join(" ");
  results.prepend(box);
  input.value = asked;
  // The answers follow each key, but the pages wait for Enter.
  input.addEventListener("input", () =>
    results.classList.toggle("is-stale", input.value !== asked),
  );
  watchBox(box, input);
  const search = Search.performSearch;
  Search.performSearch = (query) => query.length > LONGEST_SEARCH || search(query);
}
