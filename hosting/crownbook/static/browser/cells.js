// Show what Python says a cell shows now, in place of what it showed before.

/** Keep each piece that is unchanged, and return the new ones. A piece is a checksum and HTML. */
export function showCell(cell, pieces) {
  const place = document.querySelector(`[data-cell="${cell}"]`);
  if (!place) return []; // its outputs were removed by a tag
  const added = [];
  pieces.forEach(([sum, html], at) => {
    const old = place.children[at];
    if (old?.dataset.sum === String(sum)) return;
    const piece = Object.assign(document.createElement("div"), { className: "cb-piece" });
    piece.dataset.sum = sum;
    if (old) old.replaceWith(piece);
    else place.append(piece);
    // Unlike `innerHTML`, this runs the scripts in it.
    piece.append(document.createRange().createContextualFragment(html));
    added.push(piece);
  });
  while (place.children.length > pieces.length) place.lastElementChild.remove();
  return added;
}
