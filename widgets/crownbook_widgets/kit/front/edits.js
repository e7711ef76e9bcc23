// Python sends a new picture as edits to the last one, if it knows that the page holds that.

/** Name the picture that the page holds. */
export const stampOf = (model) => model.get("html").match(/data-stamp="([^"]*)"/)?.[1];

/** Send Python a message, with that name. */
export const post = (model, message) => model.send({ ...message, has: stampOf(model) });

/** Apply some edits, or ask for the whole picture if they are to another. */
export function applyEdits(model, { edits, to }) {
  if (stampOf(model) !== to) return model.send({ need: "picture", quiet: true });
  const old = model.get("html").split(/(?=<[bdlst]|\{)|(?<=<\/svg>)/);
  const text = (edit) => (Array.isArray(edit) ? old.slice(...edit).join("") : edit);
  model.set("html", edits.map(text).join(""));
}
