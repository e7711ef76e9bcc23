// Where this copy of the book keeps things. A static page also runs this before its widgets exist.

/** Two copies of the book on one host keep apart, by the address of their top folders. */
export function shelfName(key) {
  const root = document.querySelector("meta[name=crownbook-root]")?.content ?? "/";
  return `crownbook@${new URL(root, location.href).pathname}:${key}`;
}

/** Read a key. Until this copy has written it, format 1's key, which all copies shared, stands in. */
export function readShelf(key) {
  try {
    return (
      (localStorage.getItem(shelfName(key)) ?? localStorage.getItem(`crownbook:${key}`)) || null
    );
  } catch {
    return null;
  }
}

/** Tell whether the page's link is for the widget with this address. */
export function isLinkedTo(address) {
  return Boolean(address) && location.hash.match(/^#open=\d+\.([^.]+)/)?.[1] === address;
}

/** Tell whether a widget is about to show something other than what the page opens with. */
export function hasOwnStart(keys, address) {
  return keys.some(readShelf) || isLinkedTo(address);
}
