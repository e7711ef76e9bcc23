// Let a reader edit and run a page's cells. Nothing that they wrote runs until they ask.
import { shelfName } from "../shelves.js";
import { Cell } from "./cell.js";
import { Edits, heirOf, identify, isSame } from "./edits.js";
import { askFirst, button, element, voice } from "./elements.js";
import { downloadNotebook } from "./notebook.js";

const LONG_SILENCE = 2000;

/** A page with only folded cells fetches these styles when the reader first opens one. */
function loadStyles() {
  const href = new URL("editing.css", import.meta.url).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  return new Promise((done) => {
    const link = { rel: "stylesheet", href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

function isInView(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return top > 48 && bottom < innerHeight;
}

class Session {
  #page;
  #kernel;
  #edits;
  #cells;
  #watch;
  #line = voice("cb-said");
  #warning = voice("cb-warning");
  #leftOver = element("div", "");
  #busy = element("div", "cb-status cb-busy", element("span", "", "Python is still running."));

  constructor(page, kernel) {
    [this.#page, this.#kernel] = [page, kernel];
    const key = shelfName(`code-${page.name}`);
    this.#edits = new Edits(key);
    this.#cells = identify(page.plan.cells).flatMap((name) => {
      const outputs = document.querySelector(`[data-cell="${name.cell}"]`);
      const isShown = outputs?.closest(".cell").querySelector(".cell_input pre");
      return isShown && !page.plan.kept.includes(name.cell) ? [new Cell(name, outputs, this)] : [];
    });
    const tools = element(
      "div",
      "cb-tools",
      button("Run all", () => this.#runAll()),
      button("Download as a notebook", () => this.#download()),
      this.#line,
    );
    this.#busy.append(button("Stop", () => this.stop()));
    this.#busy.firstChild.setAttribute("role", "alert");
    const end = element("div", "cb-page-tools", this.#leftOver, tools);
    document.getElementById("crownbook-page").before(end);
    this.#follow();
    addEventListener("storage", (event) => [key, null].includes(event.key) && this.#follow());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#follow());
    addEventListener("beforeunload", (event) => this.#edits.warning && event.preventDefault());
  }

  keep(cell) {
    this.#edits.set(cell, cell.source);
    if (!this.#edits.warning) this.#warning.remove();
    else if (cell.tools.nextSibling !== this.#warning) cell.tools.after(this.#warning);
    this.#warning.say(this.#edits.warning);
  }

  async run(cell, source) {
    this.#watch ??= setInterval(() => this.#offerStop(), LONG_SILENCE / 4);
    try {
      return { failure: await window.crownbookRun(cell, source) };
    } catch (error) {
      return error.name === "AbortError" ? { isStopped: true } : { failure: error.message };
    }
  }

  async stop() {
    this.#busy.remove();
    for (const cell of this.#cells) cell.hold();
    const restarting = this.#kernel.stop();
    for (const cell of this.#cells) cell.restarted();
    await restarting;
    for (const cell of this.#cells) cell.letGo();
  }

  /** A button's function or a bot can loop too, and a cell's own Stop may be out of sight. */
  #offerStop() {
    const hasStop = this.#cells.some((cell) => cell.isRunning && isInView(cell.tools));
    if (hasStop || this.#kernel.silence < LONG_SILENCE) this.#busy.remove();
    else if (!this.#busy.isConnected) document.body.append(this.#busy);
  }

  async #runAll() {
    if (this.#cells.some((cell) => cell.isRunning)) return;
    this.#line.say("Running…");
    for (const cell of this.#cells) {
      if (await cell.run()) continue;
      this.#line.say(`Cell ${cell.cell + 1} did not finish, so the rest were not run.`);
      cell.tools.closest("details")?.setAttribute("open", "");
      return cell.tools.firstChild.focus();
    }
    this.#line.say("Every cell has run.");
  }

  async #download() {
    const sources = [...this.#page.plan.cells];
    for (const { cell, source } of this.#cells) sources[cell] = source;
    try {
      const name = await downloadNotebook(this.#page, sources, this.#strays());
      this.#line.say(`Downloaded ${name}. It needs Crownbook installed.`);
    } catch ({ message }) {
      this.#line.say(`The notebook was not downloaded: ${message}.`);
    }
  }

  /** List the edits whose cells the author has since changed or removed. */
  #strays() {
    return this.#edits.all.filter((edit) => !this.#cells.some((cell) => isSame(cell, edit)));
  }

  /** Show what the browser keeps now. */
  #follow() {
    const edits = this.#edits;
    edits.read();
    this.#leftOver.replaceChildren();
    for (const cell of this.#cells) {
      cell.show(edits.all.find((edit) => isSame(cell, edit))?.source ?? cell.original);
      cell.strays.replaceChildren();
    }
    for (const edit of this.#strays()) {
      const heir = heirOf(edit, this.#cells);
      (heir?.strays ?? this.#leftOver).append(this.#offerStray(edit, heir));
    }
    if (!edits.unreadable) return;
    const words = `The edits kept for this page ${edits.unreadable}. Nothing is saved over them.`;
    const discard = askFirst("Discard", () => {
      edits.discardUnreadable();
      this.#warning.remove();
      this.#follow();
    });
    const notice = element("div", "cb-stray", element("p", "", words), discard);
    (this.#cells[0]?.strays ?? this.#leftOver).append(notice);
  }

  #offerStray(edit, heir) {
    const settle = (source) => {
      this.#edits.set(edit, source);
      this.#follow();
      heir?.tools.firstChild.focus();
    };
    // If the new cell has an edit of its own, the two change places, so that neither is lost.
    const use = () => {
      const displaced = heir.source === heir.original ? edit.original : heir.source;
      heir.replace(edit.source);
      settle(displaced);
    };
    const words = heir
      ? "The author has changed this cell since you edited it. This is your version:"
      : "You edited a cell that is no longer on this page. This is your version:";
    const discard = askFirst("Discard", () => settle(edit.original));
    const tools = element("div", "cb-tools", heir ? button("Use mine", use) : "", discard);
    const code = element("pre", "cb-text", edit.source);
    return element("div", "cb-stray", element("p", "", words), code, tools);
  }
}

export async function offerEditing(page, kernel) {
  await loadStyles();
  return new Session(page, kernel);
}
