// Find the entries that answer a question, best first. This touches no page, so Node can measure it.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

export const LONGEST_QUESTION = 300;
const MOST_ANSWERS = 5;
const BOOSTS = { title: 1.5, names: 1, text: 1, asked: 1.5 };
/** What an idea counts for when it is faint, and the reader's very word beside its meaning. */
const WEIGHTS = { faint: 0.5, said: 0.25, pair: 0.35, unknown: 3.5, likeness: 1.5 };
/** The best answer must cover this share of the question, and the rest score this share of it. */
const LEAST = { cover: 0.42, score: 0.3 };

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const pairsOf = (ideas) =>
  ideas.slice(1).flatMap(({ terms }, at) => ideas[at].terms.map((one) => `${one}+${terms[0]}`));

/** One game's entries, indexed. */
class Rules {
  #index;
  #rarity = new Map();
  /** For each entry, the ideas of its title, and of each of its names and questions. */
  #wordings;

  constructor(data) {
    this.data = data;
    const documents = data.entries.map(({ title, names, asked, body }, id) => {
      return { id, title, names, asked, text: body.replace(/<[^>]*>|&\w+;/g, " ") };
    });
    const texts = (document) => Object.keys(BOOSTS).map((field) => document[field]);
    this.language = new Language(data, documents.flatMap(texts));
    const read = (text, marks) => text.split(marks).map((s) => this.language.ideas(wordsOf(s)));
    const tokenize = (text) =>
      read(text, /[?.;]/).flatMap((ideas) => [
        ...ideas.flatMap(({ terms, said }) => [...terms, `"${said}`]),
        ...pairsOf(ideas),
      ]);
    this.#index = new MiniSearch({ fields: Object.keys(BOOSTS), tokenize });
    this.#index.addAll(documents);
    this.#wordings = documents.map(({ title, names, asked }) =>
      read(`${title}?${names.replaceAll(",", "?")}?${asked}`, "?").filter((ideas) => ideas.length),
    );
  }

  #search(term) {
    return this.#index.search(term, { tokenize: (text) => [text], boost: BOOSTS });
  }

  /** The rarer an idea is among the entries, the more it says. */
  #weight({ terms, faint }) {
    for (const term of terms) {
      if (!this.#rarity.has(term)) this.#rarity.set(term, this.#search(term).length);
    }
    const found = Math.max(...terms.map((term) => this.#rarity.get(term)));
    const rarity = found ? Math.log(1 + this.data.entries.length / found) : WEIGHTS.unknown;
    return rarity * (faint ? WEIGHTS.faint : 1);
  }

  /** Give the share of some ideas, by weight, that others match. */
  #share(ideas, others) {
    const terms = new Set(others.flatMap((idea) => idea.terms));
    const met = ideas.filter((idea) => idea.terms.some((term) => terms.has(term)));
    const weigh = (some) => sum(some.map((idea) => this.#weight(idea)));
    return weigh(met) / weigh(ideas);
  }

  /** Find the entries whose ids the words hold, as in `COU-13`, `cou13`, `rule 13` or `R7`. */
  named(words) {
    const prefix = wordsOf(this.data.entries[0].label)[0];
    const kinds = { [prefix]: prefix, rule: prefix, regola: prefix, r: "r", ruling: "r" };
    const ids = words.map((word, at) => {
      const kind = words.length === 1 ? prefix : kinds[words[at - 1]];
      return `${kind} ${Number(word)}`;
    });
    const find = (id) => this.data.entries.filter(({ label }) => wordsOf(label).join(" ") === id);
    return [...new Set(ids.flatMap(find))];
  }

  /** Score every entry that matches some words, and say how much of them it covers. */
  matches(words, isOpen) {
    const mended = this.language.mend(words, isOpen);
    const ideas = this.language.ideas(mended);
    const found = new Map();
    const add = (terms, weight, idea) => {
      const best = new Map();
      for (const { id, score } of terms.flatMap((term) => this.#search(term))) {
        best.set(id, Math.max(score, best.get(id) ?? 0));
      }
      for (const [id, score] of best) {
        if (!found.has(id)) found.set(id, { id, score: 0, met: [] });
        found.get(id).score += score * weight;
        if (idea) found.get(id).met.push(idea);
      }
    };
    for (const idea of new Map(ideas.map((idea) => [idea.terms.join(), idea])).values()) {
      const weight = idea.faint ? WEIGHTS.faint : 1;
      add(idea.terms, weight, idea);
      add([`"${idea.said}`], weight * WEIGHTS.said);
    }
    for (const pair of new Set(pairsOf(ideas))) add([pair], WEIGHTS.pair);
    const trust = 0.8 ** words.filter((word, at) => word !== mended[at]).length;
    return [...found.values()].flatMap(({ id, score, met }) => {
      const alike = this.#wordings[id].map((w) => this.#share(ideas, w) * this.#share(w, ideas));
      const likeness = Math.max(0, ...alike);
      // Faint words alone must make up a question that the entry is known to answer.
      if (met.every(({ faint }) => faint) && likeness < 0.6) return [];
      const cover = this.#share(ideas, met);
      const [entry, name] = [this.data.entries[id], mended.join(" ")];
      const isCalled = [entry.title, ...entry.names.split(",")].some(
        (each) => wordsOf(each).join(" ") === name,
      );
      const lift = (1 + WEIGHTS.likeness * likeness) * (isCalled ? 2 : 1);
      return { entry, game: this.data, cover, score: score * cover * trust * lift };
    });
  }
}

/** Answers questions about one game, or about several. */
export class Finder {
  #games;
  #titles;
  #speller;

  constructor(games) {
    this.#games = games.map((data) => new Rules(data));
    const titles = (game) => game.data.titles.map((title) => [game, wordsOf(title)]);
    this.#titles = this.#games.flatMap(titles).sort(([, a], [, b]) => b.length - a.length);
    this.#speller = new Speller(this.#titles.flatMap(([, words]) => words));
  }

  /** Find the game that some words name, if any, and the words that are left. */
  #scope(words) {
    const isKnown = (word) => this.#games.some(({ language }) => language.knows(word));
    const mended = words.map((word) => (isKnown(word) ? word : this.#speller.mend(word)[0]));
    for (const [game, title] of this.#titles) {
      const isAt = (at) =>
        title.every((word, n) => [words, mended].some((w) => w[at + n] === word));
      const at = words.findIndex((_, at) => isAt(at));
      if (at >= 0) return [[game], [...words.slice(0, at), ...words.slice(at + title.length)]];
    }
    return [this.#games, words];
  }

  /** Give the `answers`, each an `entry` of a `game`, and say whether they were asked for `byId`. */
  ask(question) {
    if (question.length > LONGEST_QUESTION) return { answers: [], isTooLong: true };
    const all = wordsOf(question);
    const [games, words] = this.#scope(all);
    const of = (game, entries) => entries.map((entry) => ({ entry, game: game.data }));
    const named = games.flatMap((game) => of(game, game.named(words)));
    if (named.length) return { answers: named.slice(0, MOST_ANSWERS), byId: true };
    const [first] = games;
    const isTitle = all !== words && first.language.ideas(words).every(({ faint }) => faint);
    const isOpen = /\p{L}$/u.test(question) && words.at(-1) === all.at(-1);
    const found = games.flatMap((game) => game.matches(words, isOpen));
    found.sort((a, b) => b.score - a.score);
    const best = found.slice(0, MOST_ANSWERS);
    if (best.slice(0, 3).some(({ cover }) => cover >= LEAST.cover)) {
      return { answers: best.filter(({ score }) => score >= best[0].score * LEAST.score) };
    }
    // A game's title alone is answered with how it begins.
    return { answers: isTitle ? of(first, first.data.entries.slice(0, MOST_ANSWERS)) : [] };
  }
}
