// `crownbook serve` adds this to each page that it sends. It is no part of a built site.
const { version } = document.querySelector("script[data-version]").dataset;
const slip = Object.assign(document.createElement("div"), { id: "cb-failed-edit", role: "alert" });
slip.style.cssText = `position: fixed; inset: auto 0 0; z-index: 9999; max-height: 40vh;
  overflow: auto; padding: 12px 16px; white-space: pre-wrap; background: #7a1c1c; color: #fff`;
let news;

// A browser allows a host only six connections, so a hidden tab gives its own up.
function listen() {
  news?.close();
  if (document.hidden) return;
  news = new EventSource("/_crownbook/news");
  news.onerror = () => news.close();
  news.onmessage = ({ data }) => {
    const now = JSON.parse(data);
    if (now.version !== version) return location.reload();
    slip.textContent = `${now.problem}\nThis is the last version that built.`;
    if (now.problem) document.body.append(slip);
    else slip.remove();
  };
}

for (const event of ["visibilitychange", "focus"]) addEventListener(event, listen);
listen();
