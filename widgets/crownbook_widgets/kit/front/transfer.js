// The browser's side of the file of a reader's progress. Python decides how one is pooled.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

/** Gather all that this copy of the book keeps, with what format 1 left and nothing has replaced. */
function everythingKept() {
  const keys = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage)) {
      const prefix = [shelfName(""), "crownbook:"].find((each) => name.startsWith(each));
      if (prefix) keys.add(name.slice(prefix.length));
    }
  } catch {} // storage is blocked, so this page's own is all that there is
  const entries = [...keys].sort().map((key) => [key, parsed(stored(key))]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function exportProgress(model, version) {
  const text = JSON.stringify({ crownbook: "progress", version, kept: everythingKept() });
  const file = new Blob([text], { type: "application/json" });
  const href = URL.createObjectURL(file);
  const download = `crownbook-progress-${today()}.json`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  post(model, { exported: file.size });
}

/** Only JSON of a bounded size is sent, as anything else could be too much for one message. */
function chooseFile(model, largest) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.accept = ".json,application/json";
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const text = file.size > largest ? "" : await file.text().catch(() => "");
    post(model, { file: parsed(text) ? text : "", size: file.size });
  };
  input.click();
}

function takeImport(model, changes) {
  const stands = ([key, over]) => (stored(key) ?? null) === over;
  if (!changes.every(stands)) return post(model, { imported: "changed" });
  if (!write(changes.map(([key, over, text]) => [key, over, [text]]))) {
    post(model, { imported: "full" });
  }
  const detail = { keys: changes.map(([key]) => key) };
  dispatchEvent(new CustomEvent("crownbook-stored", { detail }));
}

/** Answer the two buttons, and Python's part in reading a file. */
export function watchTransfer(root, model, signal) {
  let lastPress = -Infinity;
  let isMine = false; // a widget that is shown twice hears each message twice
  root.addEventListener("click", ({ target, timeStamp }) => {
    if (!target.matches("[data-export], [data-import]")) return;
    if (timeStamp - lastPress < SHIELD.ms) return;
    [lastPress, isMine] = [timeStamp, true];
    if (target.dataset.export) exportProgress(model, Number(target.dataset.export));
    else chooseFile(model, Number(target.dataset.import));
  });
  function hear(message) {
    if (!isMine) return;
    if (message.import) takeImport(model, message.import);
    if (!message.wanted) return;
    const held = message.wanted.map((key) => [key, stored(key)?.slice(0, LONGEST.save)]);
    post(model, { held: Object.fromEntries(held) });
  }
  model.on("msg:custom", hear);
  signal.addEventListener("abort", () => model.off("msg:custom", hear));
}
