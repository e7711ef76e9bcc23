// The slip at the top of the window that says how Python is getting on.

const OLDEST = "Safari 16.4, Chrome 112 or Firefox 121";
const RELOAD = { label: "Reload", action: () => location.reload() };

/** Tell whether this page is now published with another runtime, so that its own may be gone. */
async function isOutdated() {
  const runtimeOf = (page) => page.querySelector("meta[name=crownbook-worker]")?.content;
  const text = await (await fetch(location.href, { cache: "reload" })).text();
  const published = runtimeOf(new DOMParser().parseFromString(text, "text/html"));
  return Boolean(published) && published !== runtimeOf(document);
}

export class Status {
  #slip = document.createElement("div");
  #words = document.createElement("span");
  #bar = document.createElement("progress");
  #button = document.createElement("button");
  #bytes = document.createElement("span");
  #progress = {};
  #clicks = 0;
  #stuck = false;
  #task = "Setting the table…";

  constructor() {
    this.#slip.className = "cb-status";
    this.#words.setAttribute("role", "status");
    this.#bytes.className = "cb-bytes";
    this.#bar.ariaLabel = "Loading";
    this.#slip.append(this.#words, this.#bytes, this.#bar, this.#button);
    document.body.append(this.#slip);
  }

  #show(words, { received, total, label, action } = {}) {
    if (this.#stuck) return;
    if (this.#words.textContent !== words) this.#words.textContent = words;
    const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
    this.#bytes.hidden = !total;
    if (total) this.#bytes.textContent = `${megabytes(received)} of ${megabytes(total)} MB`;
    if (received < total) this.#bar.value = received / total;
    else this.#bar.removeAttribute("value");
    this.#bar.hidden = Boolean(label);
    this.#button.hidden = !label;
    this.#button.textContent = label ?? "";
    this.#button.onclick = () => {
      this.#stuck = false;
      this.#slip.hidden = true;
      action?.();
    };
    this.#slip.hidden = false;
    this.#stuck = Boolean(label);
  }

  loading(progress = this.#progress) {
    this.#progress = progress;
    const clicks = this.#clicks === 1 ? "Your click is" : `Your ${this.#clicks} clicks are`;
    this.#show(this.#clicks ? `${clicks} waiting.` : this.#task, progress);
  }

  restarting() {
    [this.#task, this.#clicks, this.#stuck] = ["Starting Python afresh…", 0, false];
    delete document.documentElement.dataset.live;
  }

  clicked() {
    this.#clicks += 1;
    this.loading();
  }

  live() {
    this.#slip.hidden = !this.#stuck;
    document.documentElement.dataset.live = "yes";
  }

  extra({ done, ...progress }) {
    if (done) this.#slip.hidden = !this.#stuck;
    else this.#show("Fetching the odds solver…", progress);
  }

  failed(cause, retry) {
    this.#show(`This page could not load: ${cause}.`, { label: "Try again", action: retry });
    this.#offerNewVersion();
  }

  unfit(cause, retry) {
    const needs = `The book needs WebAssembly, some free memory, and ${OLDEST}, or later.`;
    const words = `This browser could not start the tables (${cause}). ${needs}`;
    this.#show(words, { label: "Try again", action: retry });
  }

  /** Only a reload helps, which matters more than anything else that the slip may be saying. */
  stopped(cause) {
    this.#stuck = false;
    this.#show(`This page has stopped working: ${cause}.`, RELOAD);
  }

  undrawn(error) {
    this.stopped(`a table could not be drawn (${error?.message})`);
  }

  fault() {
    this.#show("Sorry, that went wrong in the book itself.", { label: "Close" });
    this.#offerNewVersion();
  }

  async #offerNewVersion() {
    if (await isOutdated().catch(() => false)) this.stopped("the book has a new version");
  }
}
