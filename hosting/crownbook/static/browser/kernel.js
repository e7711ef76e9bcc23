// Stands where a Jupyter kernel would: comms on one side, the worker on the other.

const LULL = 300;
const REDRAW = 100;
const LONGEST_HOLD = 3000;

const decode = (text) => new DataView(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)).buffer);

function encode(buffer) {
  const bytes = new Uint8Array(buffer.buffer ?? buffer, buffer.byteOffset, buffer.byteLength);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Wrap a bridge message as the widget manager expects to get it from a kernel. */
function asJupyter({ data, buffers }, serial) {
  return {
    metadata: { version: "2.1.0" },
    parent_header: { msg_id: serial },
    content: { data },
    buffers: buffers.map(decode),
  };
}

class Comm {
  target_name = "jupyter.widget";
  #early = [];
  #onMessage;
  #onClose;

  constructor(id, kernel) {
    this.comm_id = id;
    this.send = (data, callbacks, _metadata, buffers) => kernel.send(id, data, callbacks, buffers);
    this.release();
  }
  /** Keep messages until somebody listens. */
  release() {
    this.#onMessage = (message) => this.#early.push(message);
    this.#onClose = () => {};
  }
  on_msg(handler) {
    this.#onMessage = handler;
    for (const message of this.#early.splice(0)) handler(message);
  }
  on_close(handler) {
    this.#onClose = handler;
  }
  close() {}
  receive(type, message) {
    (type === "comm_close" ? this.#onClose : this.#onMessage)(message);
  }
}

export class Kernel {
  #page;
  #status;
  #worker;
  #live = false;
  #queue = [];
  #waiting = new Map();
  #comms = new Map();
  #serial = 0;
  #restarts = 0;
  #onLive = [];
  #unshown = new Map();
  /** Widgets that Python has opened and the page has yet to build. */
  opened = [];
  onOpen = () => {};
  onCell = () => {};
  #freeLine;
  #lull;
  /** Settles once the first clicks have been answered, or cannot be. Other downloads wait for it. */
  lineFree = new Promise((resolve) => {
    this.#freeLine = resolve;
  });

  constructor(page, status) {
    this.#page = page;
    this.#status = status;
    for (const [id, model] of Object.entries(page.models)) this.#open(id, model);
  }

  #open(id, { state, buffers }) {
    const data = { state, buffer_paths: Object.keys(buffers).map((path) => JSON.parse(path)) };
    this.#receive({ type: "comm_open", id, data, buffers: Object.values(buffers) });
  }

  /** Start Python, or after a failure try again. Clicks made so far are kept. */
  start() {
    if (this.#live) return this.#worker.postMessage({ type: "retry" });
    this.#worker?.terminate();
    this.#status.loading({ received: 0 });
    const { worker, broken } = this.#worker ? window.crownbookStart() : window.crownbookPython;
    this.#worker = worker;
    // Only a script that arrived, and could not be run, has a message.
    broken.then(({ message }) =>
      this.#fail({ cause: message ?? "a script could not be downloaded", unfit: Boolean(message) }),
    );
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.postMessage({ type: "boot", plan: this.#page.plan, era: this.#restarts });
  }

  /**
   * End whatever Python is doing. Without shared memory nothing can interrupt a worker, so a new one
   * runs the page's own cells, and its widgets open what is saved. Resolves once it has.
   */
  stop() {
    for (const { abort } of this.#waiting.values()) abort?.();
    this.#waiting.clear();
    this.#queue = this.#queue.filter(({ type }) => type !== "run");
    if (this.#live) {
      this.#worker.onmessage = null;
      this.#live = false;
      this.#restarts += 1;
      this.#status.restarting();
      this.start();
    }
    return new Promise((resolve) => this.#onLive.push(resolve));
  }

  /** How long Python has left a message unanswered, in milliseconds. */
  get silence() {
    const [oldest] = this.#waiting.values();
    return this.#live && oldest ? Date.now() - oldest.since : 0;
  }

  send(id, data, callbacks, buffers) {
    const serial = String(++this.#serial);
    const message = { type: "comm", serial, id, data, buffers: (buffers ?? []).map(encode) };
    const idle = () => callbacks?.iopub?.status?.({ content: { execution_state: "idle" } });
    if (this.#live) {
      clearTimeout(this.#lull);
      this.#waiting.set(serial, { done: idle, since: Date.now() });
      this.#worker.postMessage(message);
    } else {
      // Early clicks were all made on the first picture, yet each is meant to follow the last.
      delete data.content?.scene;
      this.#queue.push(message);
      // A model holds its next update until it hears "idle", and a click could overtake that.
      queueMicrotask(idle);
      if (!data.content?.tick && !data.content?.quiet) this.#status.clicked();
    }
    return serial;
  }

  /**
   * Run `source` under IPython, among the page's variables, and show its outputs in the code cell
   * with this number, counted from 0. Resolves to what it raised, in one line, or else to null.
   * If it is stopped, it rejects with an `AbortError`.
   */
  run(cell, source) {
    const message = { type: "run", serial: String(++this.#serial), cell, source };
    if (this.#live) this.#worker.postMessage(message);
    else this.#queue.push(message);
    return new Promise((done, reject) => {
      const abort = () => reject(new DOMException("It was stopped", "AbortError"));
      this.#waiting.set(message.serial, { done, abort, since: Date.now() });
    });
  }

  #fail({ cause, unfit, stopped }) {
    this.#freeLine();
    if (stopped) this.#status.stopped(cause);
    else if (unfit) this.#status.unfit(cause, () => this.start());
    else this.#status.failed(cause, () => this.start());
  }

  #hear(event) {
    if (event.type === "progress") this.#status.loading(event);
    else if (event.type === "failed") this.#fail(event);
    else if (event.type === "extra") this.#status.extra(event);
    else if (event.type === "live") this.#goLive(event);
    else {
      for (const reply of event.replies) this.#receive(reply, event.to);
      if (event.type === "early") return;
      this.#showCells();
      this.#waiting.get(event.to)?.done(event.failure);
      this.#waiting.delete(event.to);
      this.#awaitLull(event.replies);
    }
  }

  /** Python has nothing left to do once it stays silent for longer than it asked to rest. */
  #awaitLull(replies) {
    const rests = replies.map(({ data }) => data?.content?.tick_in ?? 0);
    clearTimeout(this.#lull);
    this.#lull = setTimeout(this.#freeLine, LULL + Math.max(0, ...rests));
  }

  /** Apply only what differs from the build's run of the same cells, then the early clicks. */
  #goLive({ models, cells }) {
    const isBuilt = ([id]) => id in this.#page.models;
    for (const entry of Object.entries(models)) if (!isBuilt(entry)) this.#open(...entry);
    for (const [id, model] of Object.entries(models).filter(isBuilt)) {
      const built = this.#page.models[id];
      const expected = { ...built.state, ...built.fresh };
      const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
      const paths = Object.keys(model.buffers).map((path) => JSON.parse(path));
      const isBinary = (key) => paths.some(([top]) => top === key);
      const differs = ([key, value]) => !same(value, expected[key]) || isBinary(key);
      const state = Object.fromEntries(Object.entries(model.state).filter(differs));
      if (Object.keys(state).length || !same(model.buffers, built.buffers)) {
        const data = { method: "update", state, buffer_paths: paths };
        this.#receive({ type: "comm_msg", id, data, buffers: Object.values(model.buffers) });
      }
    }
    for (const cell of cells) this.#receive(cell);
    this.#showCells();
    this.#live = true;
    for (const message of this.#queue.splice(0)) this.#worker.postMessage(message);
    this.#status.live();
    for (const resolve of this.#onLive.splice(0)) resolve();
    this.#awaitLull([]);
    setTimeout(this.#freeLine, LONGEST_HOLD);
    this.lineFree.then(() => this.#worker.postMessage({ type: "fetch ahead" }));
  }

  #showCells() {
    for (const [cell, pieces] of this.#unshown) this.onCell(cell, pieces);
    this.#unshown.clear();
  }

  #receive(reply, serial) {
    if (reply.type === "fault") {
      console.error(reply.text);
      this.#status.fault();
    } else if (reply.type === "cell") {
      // A loop can show things faster than the page can draw them, and Stop must still be heard.
      if (!this.#unshown.size) setTimeout(() => this.#showCells(), REDRAW);
      this.#unshown.set(reply.cell, reply.pieces);
    } else if (reply.type === "comm_open") {
      this.#comms.set(reply.id, new Comm(reply.id, this));
      this.opened.push([this.#comms.get(reply.id), asJupyter(reply)]);
      this.onOpen();
    } else if (reply.id) {
      this.#comms.get(reply.id)?.receive(reply.type, asJupyter(reply, serial));
    }
  }
}
