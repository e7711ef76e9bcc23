// Fly each piece that an event moved, from its `data-place` to the next. Python lists the flights.

const FLIGHT = { duration: 340, easing: "cubic-bezier(.3,0,.2,1)", fill: "backwards" };
const STAGGER = { each: 45, all: 360 };

const isShown = (node) => node.getClientRects().length > 0;
const placesOf = (node) => node.closest("[data-place]")?.dataset.place.split(" ") ?? [];

/** Note where every piece and place lies. */
export function survey(root) {
  const spots = [...root.querySelectorAll("[data-piece], [data-place]")].filter(isShown);
  return spots.map((node) => ({
    node,
    id: node.dataset.piece,
    places: placesOf(node),
    isPlace: Boolean(node.dataset.place),
    box: node.getBoundingClientRect(),
  }));
}

/** Find a piece in a place, by choice one that is not there in the `other` survey; or the place. */
function claim(spots, other, id, place) {
  const here = spots.filter((spot) => spot.places.includes(place));
  const stays = ({ node }) => other.some((o) => o.node === node && o.places.includes(place));
  const like = here.filter((spot) => spot.id === id && !spot.claimed);
  const piece = like.find((spot) => !stays(spot)) ?? like.at(-1);
  if (piece) return Object.assign(piece, { claimed: true });
  return here.find((spot) => spot.isPlace && !spot.id) ?? here[0];
}

/** A piece that is not drawn where it lands flies as a copy, or else as a counter. */
function standIn(layer, { node, claimed, box }) {
  const copy = claimed ? node.cloneNode(true) : document.createElement("div");
  const [width, height] = claimed ? [box.width, box.height] : [22, 22];
  if (!claimed) copy.className = "cb-counter";
  for (const part of [copy, ...copy.querySelectorAll("[data-action]")]) delete part.dataset.action;
  const origin = layer.getBoundingClientRect();
  const left = box.x - origin.x + (box.width - width) / 2;
  const top = box.y - origin.y + (box.height - height) / 2;
  copy.style.cssText += `;position:absolute;margin:0;inset:${top}px auto auto ${left}px`;
  copy.style.cssText += `;width:${width}px;height:${height}px`;
  copy.inert = true;
  layer.append(copy);
  return copy;
}

export function fly(root, layer, before, flights) {
  const after = survey(root);
  const wait = Math.min(STAGGER.each, STAGGER.all / flights.length);
  flights.forEach(([id, source, target], turn) => {
    const [from, to] = [claim(before, after, id, source), claim(after, before, id, target)];
    if (!from || !to) return;
    const [a, b] = [from.box, to.box];
    const [x, y] = [b.x - a.x + (b.width - a.width) / 2, b.y - a.y + (b.height - a.height) / 2];
    const timing = { ...FLIGHT, delay: turn * wait };
    if (to.claimed) {
      const above = { zIndex: [9, 9], pointerEvents: ["none", "none"] };
      const scale = [from.claimed ? a.width / b.width : 0.6, 1];
      to.node.animate({ translate: [`${-x}px ${-y}px`, "0 0"], scale, ...above }, timing);
    } else {
      const copy = standIn(layer, from);
      const path = { translate: ["0 0", `${x}px ${y}px`], scale: [1, 0.5], opacity: [1, 1, 0] };
      copy.animate(path, timing).onfinish = () => copy.remove();
    }
  });
}

/** Note where the `data-glide` pieces lie. These can change places with no move being made. */
export function gliders(root) {
  const nodes = [...root.querySelectorAll("[data-glide]")];
  return new Map(nodes.map((node) => [node, node.getBoundingClientRect()]));
}

/** Bring each of them that has just appeared from where one of its kind has vanished. */
export function glide(root, before) {
  const gone = [...before].filter(([node]) => !node.isConnected);
  for (const [node, b] of gone.length ? gliders(root) : []) {
    const at = gone.findIndex(([old]) => old.dataset.glide === node.dataset.glide);
    if (at < 0 || before.has(node)) continue;
    const [[, a]] = gone.splice(at, 1);
    const [x, y] = [a.x - b.x + (a.width - b.width) / 2, a.y - b.y + (a.height - b.height) / 2];
    const above = { zIndex: [9, 9], pointerEvents: ["none", "none"] };
    node.animate({ translate: [`${x}px ${y}px`, "0 0"], ...above }, FLIGHT);
  }
}
