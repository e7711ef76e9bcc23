// Draw the book's own surfaces, alone or stacked in a box, with no widget manager to wait for.

const isSurface = (state) => state._anywidget_id?.startsWith("crownbook");
const isStack = (state) => state._model_name === "VBoxModel" && !state.box_style;
const isDefaultLayout = (state) =>
  state._model_name === "LayoutModel" &&
  Object.entries(state).every(([key, value]) => key.startsWith("_") || value === null);
const LOOKS = ["layout", "tooltip", "tabbable", "_dom_classes", "_css", "_esm"];

export const isPlain = ({ state }) => isSurface(state) || isStack(state) || isDefaultLayout(state);

/** As much of anywidget's model as a surface uses. */
class Model {
  #listeners = [];

  constructor(comm, state) {
    this.comm = comm;
    this.state = state;
  }
  follow(onOutgrown) {
    const { comm, state } = this;
    comm.on_close(onOutgrown);
    comm.on_msg(({ content: { data }, buffers }) => {
      if (data.method === "custom") return this.#tell("msg:custom", data.content, buffers);
      const differs = (key) => JSON.stringify(data.state[key]) !== JSON.stringify(state[key]);
      const changed = Object.keys(data.state).filter(differs);
      Object.assign(state, data.state);
      for (const key of changed) this.#tell(`change:${key}`);
      const isMore = (key) => !isSurface(state) || LOOKS.includes(key);
      if (changed.some(isMore) || data.buffer_paths?.length) onOutgrown();
    });
  }
  send(content) {
    this.comm.send({ method: "custom", content });
  }
  get(key) {
    return this.state[key];
  }
  set(key, value) {
    if (value === this.state[key]) return;
    this.state[key] = value;
    this.#tell(`change:${key}`);
  }
  on(event, listener) {
    this.#listeners = [...this.#listeners, [event, listener]];
  }
  off(event, listener) {
    this.#listeners = this.#listeners.filter(([e, l]) => e !== event || l !== listener);
  }
  #tell(event, ...details) {
    for (const [name, listener] of this.#listeners) if (name === event) listener(...details);
  }
}

export class Plain {
  #models = new Map();
  #fronts = new Map();
  #endings = [];

  /** Load each surface's script. The styles go last in the page, where anywidget puts them. */
  static async load(states) {
    const plain = new Plain();
    for (const text of new Set(states.filter(isSurface).map((state) => state._esm))) {
      const url = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
      plain.#fronts.set(text, (await import(url)).default);
    }
    document.head.append(document.getElementById("crownbook-styles"));
    return plain;
  }

  /** Take a widget on. Its opening message is kept up to date, for a manager to take over from. */
  open(comm, { content: { data } }) {
    data.state = { ...data.state };
    const front = this.#fronts.get(data.state._esm);
    const model = new Model(comm, data.state);
    this.#models.set(comm.comm_id, model);
    this.#endings.push(() => comm.release(), front?.initialize({ model }));
  }

  draw(id, parent) {
    const model = this.#models.get(id);
    const { _dom_classes, _esm, children } = model.state;
    const el = parent.appendChild(document.createElement("div"));
    el.classList.add(..._dom_classes);
    if (children) {
      el.classList.add("cb-box");
      for (const child of children) this.draw(child.replace("IPY_MODEL_", ""), el);
    } else {
      el.dataset.model = id;
      this.#endings.push(this.#fronts.get(_esm).render({ model, el }));
    }
  }

  /** Hear from Python. `onOutgrown` is told of any change that this cannot draw. */
  follow(onOutgrown) {
    for (const model of this.#models.values()) model.follow(onOutgrown);
  }

  close() {
    for (const end of this.#endings.splice(0)) end?.();
  }
}
