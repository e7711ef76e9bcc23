// The service worker. It holds one whole version of the book, and serves from that alone.
// biome-ignore-all lint/correctness/noUndeclaredVariables: the build writes VERSION and FILES above

const home = new URL(".", location).href;
const family = `crownbook ${home} `;
const address = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), home).href;
// A file is stored under its hash, so that a new version finds what has not changed.
const label = (name) => `${address(name)}?${encodeURIComponent(FILES[name])}`;

async function tell(message) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) if (page.url.startsWith(home)) page.postMessage(message);
}

/** Fetch a file, and refuse it unless it belongs to this version. */
async function fetchExactly(name) {
  const ask = (cache) => fetch(address(name), { cache, integrity: FILES[name] });
  const response = await ask("no-cache").catch(() => ask("reload").catch(() => null));
  if (!response?.ok) throw new Error(`${name} could not be downloaded as it was published`);
  // Some hosts redirect, and a redirected response may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

async function saveAll() {
  const shelf = await caches.open(family + VERSION);
  const waiting = Object.keys(FILES);
  const total = waiting.length;
  const carry = async () => {
    while (waiting.length) {
      const name = waiting.pop();
      await shelf.put(label(name), (await caches.match(label(name))) ?? (await fetchExactly(name)));
      await tell({ saving: 1 - waiting.length / total });
    }
  };
  try {
    await Promise.all([carry(), carry(), carry(), carry()]);
  } catch (error) {
    waiting.length = 0;
    await caches.delete(family + VERSION);
    const full = error.name === "QuotaExceededError";
    await tell({ unsaved: full ? "this browser has no room for it" : error.message });
    throw error;
  }
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + VERSION) await caches.delete(name);
  }
  await clients.claim();
}

// A browser, or its reader, can clear the saved files and leave this worker in place.
let refilling = null;

function saveAgain() {
  refilling ??= Promise.allSettled([saveAll()]).then(() => {
    refilling = null;
    return tell({ done: true });
  });
  return refilling;
}

async function state() {
  if (refilling) return "saving";
  if (!(await caches.has(family + VERSION))) return "cleared";
  const saved = await (await caches.open(family + VERSION)).keys();
  return saved.length === Object.keys(FILES).length ? "saved" : "cleared";
}

function fileFor(url) {
  const path = url.slice(home.length).split(/[?#]/)[0];
  const guesses = [path, `${path}.html`, `${path}index.html`];
  return Object.keys(FILES).find((name) => guesses.includes(address(name).slice(home.length)));
}

addEventListener("install", (event) => event.waitUntil(saveAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", async (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data === "save again") event.waitUntil(saveAgain());
  if (event.data === "state") event.ports[0].postMessage(await state().catch(() => "cleared"));
});
addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const name = method === "GET" && url.startsWith(home) && fileFor(url);
  if (!name) return;
  const saved = caches.match(label(name), { cacheName: family + VERSION });
  event.respondWith(saved.then((response) => response ?? fetch(event.request)));
});
