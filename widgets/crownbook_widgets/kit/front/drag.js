// Dragging a `data-drag` button onto a `data-drop` one is the same as tapping each in turn.
// Either attribute may name an action to send in place of the button's own.

const DRAG_STARTS = 8;

const named = (action) => (action === "true" ? undefined : action);

export function watchDrags(root, layer, tap) {
  root.addEventListener("pointerdown", (down) => {
    const piece = down.target.closest("[data-drag]");
    if (!piece || down.button) return;
    const [box, origin] = [piece, layer].map((node) => node.getBoundingClientRect());
    const done = new AbortController();
    const listen = (type, handler) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handler(event), {
        signal: done.signal,
      });
    let copy;
    listen("pointermove", ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!copy && Math.hypot(x, y) < DRAG_STARTS) return;
      if (!copy) {
        copy = layer.appendChild(piece.cloneNode(true));
        copy.inert = true;
        delete copy.dataset.action;
        copy.style.cssText += `;position:absolute;margin:0;width:${box.width}px;height:${box.height}px`;
        copy.style.inset = `${box.y - origin.y}px auto auto ${box.x - origin.x}px`;
        if (piece.getAttribute("aria-pressed") !== "true") tap(piece, named(piece.dataset.drag));
      }
      copy.style.translate = `${x}px ${y}px`;
    });
    const end = ({ type, clientX, clientY }) => {
      done.abort();
      if (!copy) return;
      copy.remove();
      // A mouse ends its drag with a click, which must not put the piece down again.
      const swallow = { capture: true, signal: AbortSignal.timeout(50) };
      addEventListener("click", (click) => click.stopPropagation(), swallow);
      const target = document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
      if (type === "pointerup" && root.contains(target)) tap(target, named(target.dataset.drop));
    };
    listen("pointerup", end);
    listen("pointercancel", end);
  });
}
