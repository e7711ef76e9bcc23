// Show the answers beneath a box as the reader types. What is typed never becomes markup.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

const ON_SHOW = 3;

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

function drawAnswer({ entry, game }, { pages, target, hasManyGames }) {
  const { rules, learn } = pages[game.game] ?? {};
  const link = (text, href) => element("a", { href, target: href[0] === "#" ? "" : target }, text);
  const label = /^R\d/.test(entry.label) ? `Ruling ${entry.label}` : entry.label;
  const place = hasManyGames ? `${game.title} · ${label}` : label;
  const [taught, lesson] = entry.lesson ?? [];
  const invitation = taught === entry.label ? "Try it in a lesson" : `Try ${taught} in a lesson`;
  const answer = element(
    "li",
    {},
    element("b", {}, entry.title),
    // The book wrote this markup.
    element("div", { innerHTML: entry.body }),
    element(
      "div",
      { className: "cb-onward" },
      rules === undefined ? element("span", {}, place) : link(place, `${rules}#${entry.anchor}`),
      lesson && learn && link(invitation, learn + lesson),
    ),
  );
  answer.dataset.answer = entry.rules.join(" ");
  return answer;
}

function verdict({ answers, isTooLong, isLoose }) {
  if (isTooLong) return `That is too long: a question has at most ${LONGEST_QUESTION} characters.`;
  if (!answers.length) return "No good match in the rules. Try other words, or a card’s name.";
  const count = answers.length === 1 ? "One answer" : `${answers.length} answers, best first`;
  return [
    isLoose ? "No close match. Here is the nearest" : count,
    element("span", { className: "cb-unseen" }, `: ${answers[0].entry.title}`),
  ];
}

/**
 * Give a function that answers a question in a `box`. `pages` has the addresses of each game's
 * `rules` and `learn` pages, where the book has them, and links open in the `target`.
 */
export function answering(box, games, { pages, target }) {
  if (!document.getElementById("cb-answers-style")) {
    document.head.append(element("style", { id: "cb-answers-style" }, STYLE));
  }
  const finder = new Finder(games);
  const [status, place] = [box.querySelector("[role=status]"), box.querySelector(".cb-answers")];
  const list = (answers) => {
    const look = { pages, target, hasManyGames: games.length > 1 };
    return element("ol", {}, ...answers.map((answer) => drawAnswer(answer, look)));
  };
  return (question) => {
    const found = finder.ask(question);
    const words = found.isTooLong || question.trim() ? [verdict(found)].flat() : [];
    // A screen reader would say the same thing again at every key.
    const next = element("p", {}, ...words);
    if (next.textContent !== status.textContent) status.replaceChildren(...words);
    box.classList.toggle("is-by-id", Boolean(found.byId));
    const [best, rest] = [found.answers.slice(0, ON_SHOW), found.answers.slice(ON_SHOW)];
    const more = element("summary", {}, `${rest.length} more`);
    const fold = rest.length && element("details", { className: "cb-fold" }, more, list(rest));
    place.replaceChildren(...[best.length && list(best), fold].filter(Boolean));
  };
}
