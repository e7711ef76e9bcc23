// Turn English or Italian into terms: stems, and the meanings that a game's synonyms share.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

const LONGEST_PHRASE = 4;

/** Split a text into words, in lower case and without accents. */
export function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const whole = plain
    .replace(/(\bcan|\bwon|n)['’]t\b/g, " not")
    .replace(/['’](s|re|ve|ll|d|m)\b/g, "");
  return whole.match(/\p{L}+|\d+/gu) ?? [];
}

const ENDINGS = [
  [/(?<=..)i(es|ed)$/, "y"],
  [/(?<=..[^su])s$/, ""],
  [/(?<=...[aei]r)(mi|si|l[aeio]|ne)$/, "e"],
  [/(?<=...)(ing|ed|[aei]re|at[aio]|it[aio]|[ao]no|iamo)$|(?<=....)[aeio]$|(?<=...)e$/, ""],
  [/(?<=.)([^ls])\1$/, "$1"],
];

/** Drop the commonest endings of both languages, since a question does not say which it is in. */
const stem = (word) => ENDINGS.reduce((rest, [ending, put]) => rest.replace(ending, put), word);

const undouble = (word) => word.replace(/(.)\1+/g, "$1");

/** Finds the known words that an unknown one may be a slip for, or the start of. */
export class Speller {
  #index = new MiniSearch({ fields: ["id"] });
  #undoubled;

  constructor(words) {
    this.#undoubled = new Map(words.map((word) => [undouble(word), word]));
    this.#index.addAll([...new Set(words)].map((id) => ({ id })));
  }
  complete(start) {
    const found = this.#index.search(start, { prefix: true });
    return found.slice(0, 3).map(({ id }) => id);
  }
  mend(word) {
    if (this.#undoubled.has(undouble(word))) return [this.#undoubled.get(undouble(word))];
    if (word.length < 4) return [];
    for (let at = 1; at < word.length; at++) {
      const swapped = word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1);
      if (this.#index.has(swapped)) return [swapped];
    }
    // A short word is one letter from too many others, so it may only have lost one.
    const isLikely = ({ id }) => id[0] === word[0] && (word.length > 4 || id.length > 4);
    const found = this.#index.search(word, { fuzzy: word.length > 8 ? 2 : 1 }).filter(isLikely);
    return found.slice(0, 2).map(({ id }) => id);
  }
}

/** One game's words. */
export class Language {
  #meanings = new Map();
  #fillers;
  #stems;
  #speller;

  constructor({ fillers, common, faint, synonyms }, texts) {
    this.#fillers = new Set(fillers);
    [...faint, ...synonyms].forEach((group, at) => {
      for (const phrase of group.split(",")) {
        const key = wordsOf(phrase).map(stem).join(" ");
        const meaning = `${at < faint.length ? "~" : "="}${at}`;
        this.#meanings.set(key, new Set(this.#meanings.get(key)).add(meaning));
      }
    });
    const words = [...fillers, ...faint, ...synonyms, ...texts].flatMap(wordsOf);
    this.#stems = new Set([...words, ...common.flatMap(wordsOf)].map(stem));
    this.#speller = new Speller(words);
  }

  knows(word) {
    return this.#stems.has(stem(word));
  }

  /** Read some words as ideas. Each has the `terms` that would match it, and may be `faint`. */
  ideas(words) {
    const stems = words.map(stem);
    const ideas = [];
    for (let at = 0; at < words.length; ) {
      let size = Math.min(LONGEST_PHRASE, words.length - at);
      const key = () => stems.slice(at, at + size).join(" ");
      while (size > 1 && !this.#meanings.has(key())) size--;
      const meanings = [...(this.#meanings.get(key()) ?? [])];
      if (size > 1 || !this.#fillers.has(words[at])) {
        const terms = meanings.length ? meanings : [key()];
        const faint = terms.every((term) => term.startsWith("~"));
        ideas.push({ terms, faint, said: key().replaceAll(" ", "_") });
      }
      at += size;
    }
    return ideas;
  }

  /** Put the likeliest known word for each unknown one. The last may be unfinished. */
  mend(words, isOpen) {
    return words.flatMap((word, at) => {
      if (this.knows(word) || /\d/.test(word)) return word;
      const isBegun = isOpen && at === words.length - 1;
      if (isBegun && word.length < 3) return [];
      const begun = isBegun ? this.#speller.complete(word) : [];
      return begun[0] ?? this.#speller.mend(word)[0] ?? word;
    });
  }
}
