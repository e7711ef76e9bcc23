// The button that saves the book for use offline, and later offers each new version.

/** Read or write whether a save is awaited. It outlasts the page on which it was asked for. */
function awaited(root, now) {
  const key = `crownbook-saving ${root}`;
  try {
    if (now) localStorage.setItem(key, "yes");
    else if (now === false) localStorage.removeItem(key);
    return localStorage.getItem(key) !== null;
  } catch {
    return Boolean(now);
  }
}

function stateOf(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("state", [port2]);
  });
}

async function offerSaving(workers, root) {
  const button = Object.assign(document.createElement("button"), { className: "cb-saving" });
  const voice = Object.assign(document.createElement("span"), { className: "cb-unseen" });
  const slip = Object.assign(document.createElement("div"), { className: "cb-status" });
  voice.role = "status";
  slip.role = "alert";
  const show = (words, action) => {
    button.hidden = false;
    button.textContent = words;
    button.ariaDisabled = String(!action);
    button.onclick = action;
  };
  let asked = awaited(root);
  let registering = false;
  let looks = 0;
  let controller = workers.controller;

  async function find() {
    const found = await workers.getRegistration(root).catch(() => null);
    return found?.scope === root ? found : null;
  }

  async function look() {
    const turn = ++looks;
    const found = await find();
    found?.addEventListener("updatefound", look);
    for (const worker of [found?.installing, found?.waiting]) {
      worker?.addEventListener("statechange", look);
    }
    const state = found?.active && !found.waiting && (await stateOf(found.active));
    if (turn !== looks || registering) return;
    if (found?.waiting && found.active) {
      show("Update the book", () => found.waiting?.postMessage("take over"));
    } else if (state === "saved") {
      show("✓ Saved offline");
      slip.remove();
      if (asked) voice.textContent = "The whole book is saved for use offline.";
      asked = awaited(root, false);
    } else if (state === "saving" || found?.installing || found?.waiting) show("Saving…");
    else if (asked) complain("the download did not finish");
    else show("Save offline", save);
  }

  function complain(cause) {
    asked = awaited(root, false);
    const close = Object.assign(document.createElement("button"), { textContent: "Close" });
    close.onclick = () => slip.remove();
    slip.replaceChildren(`The book was not saved: ${cause}.`, close);
    document.body.append(slip);
    show("Save offline", save);
  }

  async function save() {
    asked = awaited(root, true);
    registering = true;
    slip.remove();
    show("Saving…");
    navigator.storage?.persist?.().catch(() => {});
    try {
      const { active } = await workers.register(`${root}offline.js`, { updateViaCache: "none" });
      active?.postMessage("save again");
    } catch {
      complain("there is no connection, or this browser does not allow it");
    }
    registering = false;
    look();
  }

  workers.addEventListener("message", ({ data }) => {
    if (data.unsaved && (asked || slip.isConnected)) complain(data.unsaved);
    else if (data.done) look();
    else if (data.saving && button.textContent.startsWith("Saving")) {
      show(`Saving… ${Math.floor(100 * data.saving)}%`);
    }
  });
  workers.startMessages();
  // An open page belongs to the old version, whose files are now gone. Its progress is stored.
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
    look();
  });
  // The saved files may have been cleared, or saved, while the reader was elsewhere.
  for (const event of ["focus", "pageshow", "offline"]) addEventListener(event, look);

  button.hidden = true;
  document.querySelector(".article-header-buttons")?.prepend(button, voice);
  (await find())?.update().catch(() => {});
  look();
}

// Browsers allow this only over HTTPS or on the reader's own machine, and may block it altogether.
try {
  const workers = navigator.serviceWorker;
  if (workers) offerSaving(workers, new URL("..", import.meta.url).href);
} catch {
  // The button is simply not offered.
}
