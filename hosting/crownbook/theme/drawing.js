// Draw Plotly figures and formulas. Each library is fetched when the page first has a use for it.
(() => {
  const here = new URL(".", document.currentScript.src).href;
  const FORMULA = /\$[^$]+\$|\\[([]|\\begin\{/;
  const loading = new Map();

  function load(name, found) {
    const fetched = (resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: here + name });
      script.onload = () => resolve(found());
      script.onerror = () => {
        loading.delete(name);
        reject(new Error(`${name} could not be downloaded`));
      };
      document.head.append(script);
    };
    if (!loading.has(name)) loading.set(name, new Promise(fetched));
    return loading.get(name);
  }

  function loadMaths() {
    if (!loading.has("mathjax.js")) {
      const inlineMath = [
        ["$", "$"],
        ["\\(", "\\)"],
      ];
      window.MathJax = {
        tex: { inlineMath, processEscapes: true, packages: { "[-]": ["require", "autoload"] } },
        svg: { fontCache: "local" },
        startup: { typeset: false },
        options: { enableMenu: false, ignoreHtmlClass: "cb|cb-output|js-plotly-plot" },
      };
    }
    return load("mathjax.js", () => window.MathJax.startup.promise);
  }

  async function typeset(element) {
    if (!FORMULA.test(element.textContent)) return;
    await loadMaths();
    window.MathJax.typeset([element]);
  }

  class Plot extends HTMLElement {
    #watcher = new ResizeObserver(() => this.#draw());
    #paper;

    connectedCallback() {
      const { layout } = JSON.parse(this.dataset.plot);
      this.style.minHeight = `${layout?.height ?? 450}px`;
      this.#watcher.observe(this);
    }
    disconnectedCallback() {
      this.#watcher.disconnect();
      if (this.#paper) window.Plotly.purge(this.#paper);
      this.#paper = undefined;
    }
    async #draw() {
      if (!this.clientWidth) return;
      const figure = JSON.parse(this.dataset.plot);
      try {
        if (/"\$[^"]+\$"/.test(this.dataset.plot)) await loadMaths().catch(console.error);
        const Plotly = await load("plotly-full.js", () => window.Plotly);
        if (!this.isConnected) return;
        if (this.#paper) return Plotly.Plots.resize(this.#paper);
        this.#paper = document.createElement("div");
        this.replaceChildren(this.#paper);
        await Plotly.newPlot(this.#paper, figure);
      } catch (error) {
        this.textContent = `This figure could not be drawn: ${error.message}.`;
      }
    }
  }

  window.crownbookDrawing = here;
  window.crownbookTypeset = typeset;
  window.crownbookFigureWidget = async () => (await import(`${here}plotly-widget.js`)).default();
  customElements.define("cb-plot", Plot);
  document.addEventListener("DOMContentLoaded", () => {
    for (const element of document.querySelectorAll(".bd-article :is(.math, .cb-piece)")) {
      typeset(element);
    }
  });
})();
