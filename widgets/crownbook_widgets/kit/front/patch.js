// Bring the page's elements into line with new HTML, keeping focus, open folds and drawn charts.

function keyOf(node) {
  return node.nodeType === Node.ELEMENT_NODE
    ? (node.dataset.key ?? node.dataset.action)
    : undefined;
}

function patchAttributes(old, next) {
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function patchNode(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
  } else if (next.dataset.figure) {
    // Plotly owns this element's classes and children.
    old.dataset.figure = next.dataset.figure;
    old.style.height = next.style.height;
    old.ariaLabel = next.ariaLabel;
  } else if (!old.isEqualNode(next)) {
    // What the reader is typing stays, unless Python has new text for a field that they have left.
    const { value } = next.dataset;
    const isTyping = old === document.activeElement && old.type !== "range";
    const isNew = value !== old.dataset.value && !isTyping;
    patchAttributes(old, next);
    if (isNew) old.value = value;
    patchChildren(old, next);
  }
}

function patchChildren(parent, wanted) {
  const kind = (node) => `${node.nodeName} ${keyOf(node) ?? node.classList?.[0]}`;
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(kind(node))) spare.set(kind(node), []);
    spare.get(kind(node)).push(node);
  }
  const pairs = [...wanted.childNodes].map((next) => [spare.get(kind(next))?.shift(), next]);
  for (const node of [...spare.values()].flat()) node.remove();
  let cursor = parent.firstChild;
  for (const [old, next] of pairs) {
    if (old) patchNode(old, next);
    if (old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? next, cursor);
  }
}

export function patch(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const sheet = root.querySelector(".cb-sheet.is-open");
  patchChildren(root, template.content);
  // A sheet that has just opened takes the focus, and gives it back to its button on closing.
  const opened = root.querySelector(".cb-sheet.is-open");
  if (focused && opened && opened !== sheet) return opened.focus({ preventScroll: true });
  if (sheet?.contains(focused) && !opened) {
    const name = CSS.escape(sheet.dataset.key);
    const opener = root.querySelector(`[data-action="keep:sheet:${name}"]`);
    if (opener?.offsetParent) return opener.focus({ preventScroll: true });
  }
  if (focused && document.activeElement !== focused) {
    const heir = root.querySelector("[data-next]") ?? root.querySelector("[data-action]");
    (focused.isConnected ? focused : heir)?.focus({ preventScroll: true });
  }
}

/** After a touch, scroll no further than it takes to see its whole table, or the next step. */
export function keepInView(root) {
  const wanted = root.querySelector(".cb-frame") ?? root.querySelector("[data-next]");
  wanted?.scrollIntoView({ block: "nearest" });
}
