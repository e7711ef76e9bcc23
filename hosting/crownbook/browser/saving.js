// The button that saves the book for use offline, and later offers each new version.

async function offerSaving(workers, root) {
  const button = Object.assign(document.createElement("button"), { className: "cb-saving" });
  const voice = Object.assign(document.createElement("span"), { className: "cb-unseen" });
  const slip = Object.assign(document.createElement("div"), { className: "cb-status" });
  voice.role = "status";
  slip.role = "alert";
  const show = (words, action) => {
    button.textContent = words;
    button.ariaDisabled = String(!action);
    button.onclick = action;
  };
  let asked = false;
  let registration;

  function look() {
    if (registration?.waiting && registration.active) {
      show("Update the book", () => registration.waiting?.postMessage("take over"));
    } else if (registration?.active) {
      show("✓ Saved offline");
      voice.textContent = asked ? "The whole book is saved for use offline." : "";
    } else if (!registration?.installing && !registration?.waiting) {
      show("Save offline", save);
    }
  }

  function watch(found) {
    registration = found;
    const follow = () => found.installing?.addEventListener("statechange", look);
    found.addEventListener("updatefound", follow);
    follow();
  }

  function complain(cause) {
    const close = Object.assign(document.createElement("button"), { textContent: "Close" });
    close.onclick = () => slip.remove();
    slip.replaceChildren(`The book was not saved: ${cause}.`, close);
    document.body.append(slip);
    show("Save offline", save);
  }

  function save() {
    asked = true;
    slip.remove();
    show("Saving…");
    navigator.storage?.persist?.().catch(() => {});
    workers.register(`${root}offline.js`, { updateViaCache: "none" }).then(
      (found) => {
        watch(found);
        look();
      },
      () => complain("there is no connection, or this browser does not allow it"),
    );
  }

  workers.addEventListener("message", ({ data }) => {
    if (registration?.active) return;
    if (data.unsaved && asked) complain(data.unsaved);
    else if (data.saving && registration?.installing) {
      show(`Saving… ${Math.floor(100 * data.saving)}%`);
    }
  });
  workers.startMessages();
  // An open page belongs to the old version, whose files are now gone. Its progress is stored.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });

  const found = await workers.getRegistration(root).catch(() => null);
  if (found?.scope === root) {
    watch(found);
    found.update().catch(() => {});
  }
  show("Saving…");
  look();
  document.querySelector(".article-header-buttons")?.prepend(button, voice);
}

// Browsers allow this only over HTTPS or on the reader's own machine, and may block it altogether.
try {
  const workers = navigator.serviceWorker;
  if (workers) offerSaving(workers, new URL("..", import.meta.url).href);
} catch {
  // The button is simply not offered.
}
