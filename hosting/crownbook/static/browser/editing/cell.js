// One cell that a reader can edit and run: its code, its buttons and the line that says how it is.
import { button, element, voice } from "./elements.js";

const KEYS = "Shift+Enter runs it. Tab leaves it, and Ctrl+] or ⌘] indents.";
const SETTLING = 400;

let library;
let failures = 0;

/** A browser remembers an import that failed, so each new try has an address of its own. */
function loadEditor() {
  library ??= import(`./editor.js${failures ? `?try=${failures}` : ""}`).catch((error) => {
    [library, failures] = [undefined, failures + 1];
    throw error;
  });
  return library;
}

/** Count the characters of `code` that come before a point of the screen. */
function offsetAt(code, { clientX: x, clientY: y }) {
  const caret = document.caretPositionFromPoint?.(x, y) ?? document.caretRangeFromPoint?.(x, y);
  const node = caret?.offsetNode ?? caret?.startContainer;
  if (!code.contains(node ?? null)) return 0;
  const before = document.createRange();
  before.setStart(code, 0);
  before.setEnd(node, caret.offset ?? caret.startOffset);
  return before.toString().length;
}

export class Cell {
  #session;
  #outputs;
  #input;
  #listing;
  #editor;
  #buttons;
  #line = voice("cb-said");
  /** What Python last ran here, and what to say of it until the code changes. */
  #ran;
  #news = "";
  #beforeReset;
  #release;
  isRunning = false;
  tools;
  /** Where edits of this cell's earlier versions are offered. */
  strays = element("div", "");

  /** `name` is from `identify`. The `session` has `run`, `stop` and `keep`. */
  constructor(name, outputs, session) {
    Object.assign(this, name);
    this.source = this.#ran = this.original;
    this.#session = session;
    this.#outputs = outputs;
    this.#input = outputs.closest(".cell").querySelector(".cell_input");
    this.#listing = this.#input.querySelector("pre");
    this.#buttons = {
      run: button("Run", () => this.run(), "is-main"),
      edit: button("Edit", () => this.#open(-1)),
      reset: button("Reset", () => this.#reset(), "is-wide"),
      stop: button("Stop", () => session.stop(), "is-stop"),
    };
    this.tools = element("div", "cb-tools", ...Object.values(this.#buttons), this.#line);
    this.tools.setAttribute("role", "group");
    this.tools.ariaLabel = `Cell ${this.cell + 1}`;
    this.#input.append(this.tools, this.strays);
    this.#input.classList.add("cb-editable");
    this.#listing.addEventListener("click", (event) => {
      if (getSelection().isCollapsed) this.#open(offsetAt(this.#listing, event));
    });
    this.#draw();
  }

  /** Show a source that was kept, here or in another tab. It does not run. */
  show(source) {
    if (source === this.source) return;
    [this.source, this.#news, this.#beforeReset] = [source, "", undefined];
    if (this.#editor) this.#editor.show(source);
    else {
      this.#listing.textContent = source;
      this.#open();
    }
    this.#draw();
  }

  /** Put a source in the place of the present one, which **Undo reset** or Ctrl+Z brings back. */
  replace(source) {
    const before = this.source;
    this.show(source);
    this.#session.keep(this);
    if (before !== this.original && source === this.original) this.#beforeReset = before;
    this.#draw();
  }

  /** Run the code, and tell whether it came to its end with no error. */
  async run() {
    if (this.isRunning) return false;
    this.isRunning = true;
    this.#ran = this.source;
    this.#outputs.closest("details")?.setAttribute("open", "");
    this.hold();
    this.#draw();
    const { failure, isStopped } = await this.#session.run(this.cell, this.source);
    this.isRunning = false;
    if (isStopped) this.#ran = this.original;
    else this.letGo();
    const verdict = this.#outputs.querySelector("[data-verdict]")?.dataset.verdict;
    const done = this.#outputs.children.length ? "Done." : "Done. It shows nothing.";
    const ending = failure ? failure.split("\n")[0] : (verdict ?? done);
    this.#news = isStopped ? "Stopped. Python started afresh." : this.isStale ? "" : ending;
    this.#draw();
    return !failure && !isStopped;
  }

  /** Python has started again, from the book's own code. */
  restarted() {
    [this.#ran, this.#news] = [this.original, ""];
    this.#draw();
  }

  get isStale() {
    return this.source !== this.#ran;
  }

  /** Keep the outputs' height while they are replaced, so that the page does not jump. */
  hold() {
    clearTimeout(this.#release);
    this.#outputs.style.minHeight = `${this.#outputs.offsetHeight}px`;
  }

  letGo() {
    this.#release = setTimeout(() => this.#outputs.style.removeProperty("min-height"), SETTLING);
  }

  #reset() {
    if (this.#beforeReset !== undefined) return this.replace(this.#beforeReset);
    if (this.isRunning) this.#session.stop();
    this.replace(this.original);
    if (this.isStale) this.run();
  }

  /** Swap the listing for an editor. With an `offset`, focus it: there, or at -1 where it was. */
  async #open(offset) {
    try {
      const { createEditor } = await loadEditor();
      this.#editor ??= this.#create(createEditor);
      if (offset !== undefined) this.#editor.focus(offset);
    } catch {
      this.#news = "The editor could not be fetched. Try again.";
    }
    this.#draw();
  }

  #create(createEditor) {
    const parent = element("div", "cb-editor");
    this.#input.firstElementChild.replaceWith(parent);
    this.#news = "";
    for (const type of ["focusin", "focusout"]) parent.addEventListener(type, () => this.#draw());
    return createEditor({
      parent,
      source: this.source,
      attributes: { "aria-label": `Code of cell ${this.cell + 1}. ${KEYS}` },
      onRun: () => this.run(),
      onLeave: () => this.#buttons[this.isRunning ? "stop" : "run"].focus(),
      onEdit: (source) => {
        [this.source, this.#news, this.#beforeReset] = [source, "", undefined];
        this.#session.keep(this);
        this.#draw();
      },
    });
  }

  #draw() {
    const { run, reset, stop } = this.#buttons;
    const isEdited = this.source !== this.original;
    const mayUndo = this.#beforeReset !== undefined;
    run.ariaDisabled = this.isRunning;
    stop.ariaDisabled = !this.isRunning;
    reset.ariaDisabled = !(isEdited || this.isStale || mayUndo);
    reset.textContent = mayUndo ? "Undo reset" : "Reset";
    this.#outputs.classList.toggle("is-stale", this.isStale);
    const hasKeys = this.#input.querySelector(".cb-editor:focus-within");
    const keys = hasKeys && matchMedia("(pointer: fine)").matches ? KEYS : "";
    const state = this.isStale ? "Edited. Run it to bring the output up to date." : keys;
    this.#line.say(this.isRunning ? "Running…" : this.#news || state);
  }
}
