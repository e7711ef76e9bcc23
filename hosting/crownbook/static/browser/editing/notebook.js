// Give the reader the page as a notebook, with their own code in it.

const LINK = /(\]\()([^():#\s]+)(?=[#)])/g;

/** The notebook travels alone, so its links and pictures point back at the book. */
const withFullLinks = (text, address) =>
  text.replace(LINK, (_, start, place) => {
    return start + new URL(place.replace(/\.(ipynb|md)$/, ".html"), address);
  });

/** Put `sources` in the code cells. `strays`, whose cells are gone, follow as text that never runs. */
export function withEdits(notebook, sources, strays, address) {
  const waiting = [...sources];
  const cells = notebook.cells.map((cell) => {
    if (cell.cell_type === "code") return { ...cell, source: waiting.shift() };
    const isProse = cell.cell_type === "markdown";
    return isProse ? { ...cell, source: withFullLinks(cell.source, address) } : cell;
  });
  for (const { source } of strays) {
    const text = `# Your edit of a cell that has since changed\n${source}`;
    cells.push({ cell_type: "raw", id: `cell-${cells.length}`, metadata: {}, source: text });
  }
  return { ...notebook, cells };
}

export async function downloadNotebook(page, sources, strays) {
  const place = page.name.split("/").map(encodeURIComponent).join("/");
  const address = new URL(`../../notebooks/${place}.json`, import.meta.url);
  const response = await fetch(address, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new Error("it could not be fetched");
  const notebook = await response.json();
  const code = notebook.cells.filter((cell) => cell.cell_type === "code");
  if (JSON.stringify(code.map((cell) => cell.source)) !== JSON.stringify(page.plan.cells)) {
    throw new Error("the book has a new version, so reload the page first");
  }
  const text = JSON.stringify(withEdits(notebook, sources, strays, location.href), null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
  const download = `${page.name.split("/").pop()}.ipynb`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return download;
}
