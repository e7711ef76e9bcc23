// Make the editor's few elements. Text is only ever added as text.

const DOUBLE_TAP = 500;

export function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/** A button that takes a double tap for one tap, and none while it is `aria-disabled`. */
export function button(label, action, className = "") {
  const made = element("button", `cb-code-tool ${className}`, label);
  let last = -DOUBLE_TAP;
  made.onclick = ({ timeStamp, detail }) => {
    if ((detail && timeStamp - last < DOUBLE_TAP) || made.ariaDisabled === "true") return;
    last = timeStamp;
    action();
  };
  return made;
}

/** A line that a screen reader reads out whenever it changes. */
export function voice(className) {
  const line = element("p", className);
  line.setAttribute("role", "status");
  line.say = (words) => {
    if (line.textContent !== words) line.textContent = words;
  };
  return line;
}

/** A button that asks before it destroys something. The first answer lies where the button was. */
export function askFirst(label, action) {
  const place = element("span", "cb-tools");
  const show = (...buttons) => {
    place.replaceChildren(...buttons);
    buttons[0].focus();
  };
  const keep = button("Keep it", () => show(ask));
  const ask = button(label, () => show(keep, button(`${label} for good`, action)));
  place.append(ask);
  return place;
}
