// Draw each `data-figure` with Plotly, which is loaded once a page.

async function runScript(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Plotly did not load: ${response.status}`);
  // Plotly becomes a global only if it sees no AMD loader, so the wrapper hides the page's.
  const text = ["(function (define) {", await response.text(), "\n}).call(window)"];
  const script = document.createElement("script");
  script.src = URL.createObjectURL(new Blob(text, { type: "text/javascript" }));
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(window.Plotly);
    script.onerror = reject;
    document.head.append(script);
  });
}

function fromKernel(model) {
  return new Promise((resolve) => {
    model.on("msg:custom", (message, buffers) => {
      if (message.plotly) resolve(URL.createObjectURL(new Blob(buffers)));
    });
    model.send({ need: "plotly" });
  });
}

function loadPlotly(model) {
  const url = document.querySelector("meta[name=crownbook-plotly]")?.content;
  window.crownbookPlotly ??= Promise.resolve(window.crownbookLineFree)
    .then(() => url ?? fromKernel(model))
    .then(runScript)
    .catch((error) => {
      window.crownbookPlotly = undefined;
      throw error;
    });
  return window.crownbookPlotly;
}

/** Return a function that redraws the charts under `root` that changed or were resized. */
export function plotter(root, model) {
  const drawn = new Map();
  async function draw() {
    // On a phone the charts lie in a closed sheet, and Plotly is not fetched until it opens.
    const plots = [...root.querySelectorAll("[data-figure]")];
    if (!drawn.size && !plots.some((plot) => plot.clientWidth)) return;
    const Plotly = await loadPlotly(model);
    await document.fonts.ready;
    for (const plot of drawn.keys()) {
      if (plot.isConnected) continue;
      Plotly.purge(plot);
      drawn.delete(plot);
    }
    for (const plot of root.querySelectorAll("[data-figure]")) {
      const width = plot.clientWidth;
      const stamp = `${width} ${plot.dataset.figure}`;
      if (!width || drawn.get(plot) === stamp) continue;
      // At a new width, Plotly would keep the room that it had left for the legend.
      if (drawn.has(plot) && !drawn.get(plot).startsWith(`${width} `)) Plotly.purge(plot);
      drawn.set(plot, stamp);
      const { data, layout } = JSON.parse(plot.dataset.figure);
      Plotly.react(plot, data, { ...layout, width }, { displayModeBar: false });
    }
  }
  let queued = false;
  return () => {
    if (queued) return;
    queued = true;
    // The table is painted first, and the chart in the frame after.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        queued = false;
        draw().catch((error) => {
          for (const fold of root.querySelectorAll(".cb-chart details")) fold.open = true;
          console.error(error);
        });
      }),
    );
  };
}

/** Save a chart as a picture, on white and with its title, whatever the page's theme. */
export async function savePicture(button, model) {
  const chart = button.closest(".cb-savable");
  const { data, layout } = JSON.parse(chart.querySelector("[data-figure]").dataset.figure);
  const title = { text: chart.querySelector("figcaption").innerHTML };
  const margin = { l: 20, r: 20, t: layout.showlegend ? 90 : 56, b: 20 };
  const [width, height] = [760, layout.height + margin.t + margin.b];
  const figure = { data, layout: { ...layout, title, margin, paper_bgcolor: "#fff" } };
  const Plotly = await loadPlotly(model);
  const href = await Plotly.toImage(figure, { format: "png", width, height, scale: 2 });
  Object.assign(document.createElement("a"), { href, download: button.dataset.png }).click();
}
