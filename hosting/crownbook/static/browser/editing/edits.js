// The reader's edits to one page, as the browser keeps them. docs/formats.md gives the format.

const VERSION = 1;
const LONGEST = 200_000;
const UNSAVED = "This browser is not keeping your edits";

const isEdit = (edit) =>
  [edit?.original, edit?.source].every((text) => typeof text === "string") &&
  [edit.cell, edit.twin].every(Number.isInteger);
/** An edit belongs to the code that it was made from, wherever the author has moved that. */
export const isSame = (one, other) => one.original === other.original && one.twin === other.twin;

function parse(text) {
  if (!text) return [];
  let kept;
  try {
    kept = JSON.parse(text);
  } catch {}
  if (kept?.version > VERSION) throw new Error("come from a newer version of the book");
  const isWhole = kept?.version === VERSION && Array.isArray(kept.edits);
  if (!isWhole || !kept.edits.every(isEdit)) throw new Error("are damaged");
  return kept.edits;
}

/** Name each cell by its code, and by how many cells before it have the very same. */
export const identify = (sources) =>
  sources.map((original, cell) => {
    const twin = sources.slice(0, cell).filter((other) => other === original).length;
    return { cell, original, twin };
  });

/** Find the cell that an edit's own has most likely become: it shares most words, and a half. */
export function heirOf(edit, cells) {
  const words = (text) => new Set(text.match(/[\p{L}\d_]+/gu));
  const old = words(edit.original);
  const scored = cells.map((cell) => {
    const now = words(cell.original);
    const shared = [...old].filter((word) => now.has(word)).length;
    return { cell, score: (2 * shared) / (old.size + now.size) };
  });
  const distance = ({ cell }) => Math.abs(cell.cell - edit.cell);
  const likely = scored.filter(({ score }) => score >= 0.5);
  return likely.sort((a, b) => b.score - a.score || distance(a) - distance(b))[0]?.cell;
}

export class Edits {
  #key;
  #stored = [];
  /** Changes that the browser has yet to accept. They last as long as the page. */
  #unsaved = [];
  #refusal = "";
  /** Why what is stored cannot be read, if so. Nothing is written over it. */
  unreadable = "";

  constructor(key) {
    this.#key = key;
    this.read();
  }

  get all() {
    const stands = (edit) => !this.#unsaved.some((change) => isSame(change, edit));
    const changed = this.#unsaved.filter(({ source, original }) => source !== original);
    return [...this.#stored.filter(stands), ...changed];
  }

  /** Say why the latest changes are not kept, if they are not. */
  get warning() {
    return this.#unsaved.length ? `${UNSAVED}: ${this.#refusal}. Download the page instead.` : "";
  }

  read() {
    let text;
    try {
      text = localStorage.getItem(this.#key);
    } catch {} // writing will fail too, and say so
    try {
      [this.#stored, this.unreadable] = [parse(text), ""];
    } catch ({ message }) {
      [this.#stored, this.unreadable] = [[], message];
    }
  }

  /** Keep a cell's source, beside whatever another tab has kept. Its original is no edit. */
  set({ cell, original, twin }, source) {
    const change = { cell, original, twin, source };
    this.#unsaved = [...this.#unsaved.filter((other) => !isSame(other, change)), change];
    this.read();
    this.#write();
  }

  discardUnreadable() {
    this.read();
    this.unreadable = "";
    this.#write();
  }

  #write() {
    const edits = this.all;
    const text = JSON.stringify({ version: VERSION, edits });
    if (this.unreadable) this.#refusal = `those that it holds ${this.unreadable}`;
    else if (text.length > LONGEST) this.#refusal = "they are too long";
    else {
      try {
        if (edits.length) localStorage.setItem(this.#key, text);
        else localStorage.removeItem(this.#key);
        [this.#stored, this.#unsaved] = [edits, []];
      } catch {
        this.#refusal = "its storage is blocked or full";
      }
    }
  }
}
