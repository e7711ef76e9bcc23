// The second half of a double tap lands on a shield, not on whatever has appeared under the finger.
// A static page also runs this before its widgets exist.

const SHIELD = { ms: 500, px: 36 };

function raiseShield({ x, y }) {
  const shield = Object.assign(document.createElement("div"), { className: "cb-shield" });
  shield.style.cssText = `left:${x}px;top:${y}px;width:${SHIELD.px}px;height:${SHIELD.px}px`;
  // A listener also keeps a phone from passing the tap to the nearest button.
  shield.onmousedown = (event) => event.preventDefault();
  document.body.append(shield);
  setTimeout(() => shield.remove(), SHIELD.ms);
}

export const sceneOf = (element) => Number(element?.closest("[data-scene]")?.dataset.scene);

/**
 * Read a click as a tap on a button, if it is one, and shield its spot. A key that `data-repeats`
 * is left open. `answered` shields the spot again if it has come to mean something else.
 */
export function takeTap({ target, clientX: x, clientY: y, detail }) {
  const button = target.closest?.("[data-action]");
  if (!button) return undefined;
  const { action, repeats } = button.dataset;
  const scene = sceneOf(button);
  button.classList.add("is-waiting");
  const byPointer = detail > 0;
  if (byPointer && !repeats) raiseShield({ x, y });
  const answered = () => {
    const under = document.elementsFromPoint(x, y).find((e) => e.matches("[data-action]"));
    if (under && (under.dataset.action !== action || sceneOf(under) !== scene))
      raiseShield({ x, y });
  };
  return { message: { action, scene }, answered: byPointer ? answered : undefined };
}
