// Text fields, and the field that holds a link.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the other modules share this scope

// One more than Python accepts, so that it can refuse a text without receiving all of it.
const LONGEST_TYPED = 20_001;

/** Complete each link with this page's address, which Python does not know. */
export function fillLinks(root) {
  for (const input of root.querySelectorAll("[data-link]")) {
    input.value = new URL(input.dataset.link, location.href);
  }
}

async function copyLink(button) {
  const input = button.parentElement.querySelector("[data-link]");
  input.select();
  const copied = await navigator.clipboard?.writeText(input.value).then(
    () => true,
    () => false,
  );
  button.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
}

/** Send a field's text when its form is sent, or on leaving a field that has no button. */
export function watchFields(root, model) {
  const send = (form) => {
    const text = form.querySelector("[data-value]").value.slice(0, LONGEST_TYPED);
    post(model, { action: form.dataset.submit, text });
  };
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.querySelector("button")) send(event.target);
  });
  root.addEventListener("change", ({ target }) => {
    if (target.form && !target.form.querySelector("button")) send(target.form);
  });
  root.addEventListener("click", ({ target }) => {
    if (target.matches("[data-copy]")) copyLink(target);
  });
}
