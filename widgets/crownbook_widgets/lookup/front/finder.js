// Find the entries that answer a question, best first. This touches no page, so Node can measure it.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

export const LONGEST_QUESTION = 300;
const MOST_ANSWERS = 5;
const BOOSTS = { title: 1.5, names: 1, text: 1, asked: 2.5 };
const BM25 = { k: 2.5, b: 0.7, d: 0.5 };
/** Beside an idea's 1: a faint one, the reader's very word, and two ideas in the same order. */
const WEIGHTS = { faint: 0.8, said: 0.25, pair: 0.35 };
/** For an entry that has this very question, is called this, or is of a case not asked about. */
const FACTORS = { alike: 2.5, called: 2, aside: 0.6, slip: 0.8 };
/** A good answer covers this share of the question. Any other scores this share of the best. */
const LEAST = { cover: 0.5, score: 0.1 };
/** A word that the game does not know is as rare as can be. */
const UNKNOWN = 3.5;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const pairsOf = (ideas) =>
  ideas.slice(1).flatMap(({ terms }, at) => ideas[at].terms.map((one) => `${one}+${terms[0]}`));

/** One game's entries, indexed. */
class Rules {
  #index;
  #counts = new Map();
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
        // One word of a phrase finds it too, as "lights" does "Lights Out".
        ...ideas.flatMap(({ said }) => (said.includes("_") ? said.split("_") : [])),
        ...pairsOf(ideas),
      ]);
    this.#index = new MiniSearch({ fields: Object.keys(BOOSTS), tokenize });
    this.#index.addAll(documents);
    this.#wordings = documents.map(({ title, names, asked }) =>
      read(`${title}?${names.replaceAll(",", "?")}?${asked}`, "?").filter((ideas) => ideas.length),
    );
  }

  #search(term) {
    return this.#index.search(term, { tokenize: (text) => [text], boost: BOOSTS, bm25: BM25 });
  }

  /** Count the entries that have an idea. */
  #count({ terms }) {
    for (const term of terms) {
      if (!this.#counts.has(term)) this.#counts.set(term, this.#search(term).length);
    }
    return Math.max(...terms.map((term) => this.#counts.get(term)));
  }

  /** The rarer an idea is among the entries, the more it says. */
  #weight(idea) {
    const found = this.#count(idea);
    const rarity = found ? Math.log(1 + this.data.entries.length / found) : UNKNOWN;
    return rarity * (idea.faint ? WEIGHTS.faint : 1);
  }

  /** Tell whether most of a question is in the game's own words. A `slip` may have been another. */
  #isOnTopic(words, ideas, slips) {
    const known = ideas.filter((idea) => !idea.faint && this.#count(idea)).length;
    const foreign = words.filter((word) => !/\d/.test(word) && !this.language.knows(word)).length;
    return !foreign || known - slips / 2 > foreign || (known - slips >= 2 && known === foreign);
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

  /** Add up what each entry scores for some ideas, and note which of them it has `met`. */
  #scores(ideas) {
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
    return [...found.values()];
  }

  /** Score every entry that matches some words, and say how much of them it covers. */
  matches(words, isOpen) {
    const mended = this.language.mend(words, isOpen);
    const slips = mended.filter((word, at) => word !== words[at]).length;
    const ideas = this.language.ideas(mended);
    if (!this.#isOnTopic(mended, ideas, slips)) return [];
    const known = ideas.filter((idea) => this.#count(idea));
    return this.#scores(ideas).flatMap(({ id, score, met }) => {
      const alike = (all) =>
        this.#wordings[id].map((w) => this.#share(all, w) * this.#share(w, all));
      if (!met.length) return [];
      // Faint words alone must make up a question that the entry is known to answer.
      if (met.every(({ faint }) => faint) && Math.max(0, ...alike(ideas)) < 0.4) return [];
      const entry = this.data.entries[id];
      const names = [entry.title, ...entry.names.split(",")];
      const isCalled = names.some((name) => wordsOf(name).join() === mended.join());
      // A title such as "Solo: turns" is of a special case.
      const aside = this.language.ideas(wordsOf(entry.title.match(/^\w+:/)?.[0] ?? ""));
      const factors = [
        this.#share(known, met),
        1 + (FACTORS.alike - 1) * Math.max(0, ...alike(known)),
        FACTORS.slip ** slips,
        isCalled ? FACTORS.called : 1,
        aside.length && !this.#share(aside, ideas) ? FACTORS.aside : 1,
      ];
      const cover = this.#share(ideas, met);
      return { entry, game: this.data, cover, score: factors.reduce((a, b) => a * b, score) };
    });
  }
}

function bestOf(found) {
  const best = found.sort((a, b) => b.score - a.score).slice(0, MOST_ANSWERS);
  return best.filter(({ score }) => score >= best[0].score * LEAST.score);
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

  /**
   * Give the `answers`, each an `entry` of a `game`. Say whether they were asked for `byId`, and
   * whether even the best `isLoose`.
   */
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
    const answers = bestOf(games.flatMap((game) => game.matches(words, isOpen)));
    // A game's title alone is answered with how it begins.
    if (isTitle && !answers.length)
      return { answers: of(first, first.data.entries.slice(0, MOST_ANSWERS)) };
    return { answers, isLoose: answers.slice(0, 3).every(({ cover }) => cover < LEAST.cover) };
  }
}
