// Watches the line to the page's kernel. While the kernel cannot answer, the page says so and its
// tables take no taps. It then carries on with the same kernel, or reloads into the saved game.
{
  // In seconds. The first three count this script's own beats, which stop while a device sleeps.
  const ASK_AFTER = 5;
  const SILENT_AFTER = 5;
  const SLOW_START = 15;
  const BETWEEN_RELOADS = 30;
  const WORDS = {
    lost: "The connection to the server is lost. Trying again…",
    silent: "The server is not answering. Waiting for it…",
    reloading: "Going back to your saved game…",
    ended: "This page has lost its place on the server. Reload to go back to your saved game.",
    left: "This page has closed. If no other opens, reload to go back to your saved game.",
    failed: "This page could not start. Your saved games are safe.",
    slow: "This page is slow to start. You can wait, or reload.",
  };

  let kernel;
  let trouble = "";
  let quiet = 0;
  let asked = false;
  let looking = false;
  let leaving = false;
  // A message that was on its way when the line broke leaves the page and the kernel out of step.
  const unanswered = new Set();
  let outOfStep = false;

  function kernelId() {
    const config = document.getElementById("jupyter-config-data");
    return config?.textContent.match(/"kernelId": "([\w-]+)"/)?.[1];
  }

  let focused;
  function say(kind) {
    const slip = document.getElementById("cb-trouble");
    if (!slip) return;
    if (!trouble) focused = document.activeElement;
    const tables = ".jp-CodeCell :is(.jupyter-widgets, .cb-surface)";
    for (const table of document.querySelectorAll(tables)) table.inert = Boolean(kind);
    if (kind === trouble) return;
    trouble = kind;
    slip.hidden = !kind;
    slip.firstChild.textContent = WORDS[kind] ?? "";
    if (!kind && document.activeElement === document.body) focused.focus({ preventScroll: true });
  }

  /** Reload, unless that was just tried: a kernel that dies each time must not make a loop. */
  function startAgain() {
    const last = history.state?.reloaded ?? 0;
    if (Math.abs(Date.now() - last) < BETWEEN_RELOADS * 1000) return say("ended");
    history.replaceState({ reloaded: Date.now() }, "");
    say("reloading");
    location.reload();
  }

  /** Ask the server what became of the kernel. No answer means that the server is out of reach. */
  async function look() {
    looking = true;
    const patience = new AbortController();
    setTimeout(() => patience.abort(), SILENT_AFTER * 1000);
    try {
      const options = { cache: "no-store", signal: patience.signal };
      const reply = await fetch(`/api/kernels/${kernelId()}`, options);
      const model = reply.ok ? await reply.json() : null;
      if (leaving || !["lost", "silent"].includes(trouble)) return;
      if (reply.status === 404 || (model && (outOfStep || kernel.isDisposed))) startAgain();
      else if (model && (!model.connections || kernel.connectionStatus !== "connected")) {
        // The library's own attempts grow minutes apart, and then stop.
        const late = new Promise((resolve) => setTimeout(resolve, 2 * SILENT_AFTER * 1000));
        await Promise.race([kernel.reconnect(), late]);
      }
    } catch {
      // The next beat tries again.
    } finally {
      looking = false;
    }
  }

  function beat() {
    if (["reloading", "ended", "failed"].includes(trouble)) return say(trouble);
    if (document.readyState === "loading") return;
    quiet += 1;
    if (leaving) return quiet > 2 && say("left");
    if (!kernel) return quiet > SLOW_START && say("slow");
    if (kernel.isDisposed || outOfStep) say("lost");
    else if (kernel.connectionStatus !== "connected") {
      // Until the first connection, a busy server must be left to get on with it.
      if (trouble === "lost" || quiet > SLOW_START) say(trouble || "slow");
    } else if (asked) {
      if (quiet > SILENT_AFTER) say("silent");
    } else if (quiet >= ASK_AFTER) kernel.requestKernelInfo().catch(() => {});
    // A tab in the background takes no new seat until its reader comes back to it.
    if (trouble && !looking && !document.hidden) look();
  }

  function hear(_, { msg, direction }) {
    if (direction === "send") {
      if (!asked) quiet = 0;
      asked = true;
      if (msg.header.msg_type.startsWith("comm")) unanswered.add(msg.header.msg_id);
      return;
    }
    if (msg.content.execution_state === "idle") unanswered.delete(msg.parent_header.msg_id);
    quiet = 0;
    asked = unanswered.size > 0;
    if (["lost", "silent", "slow"].includes(trouble) && !outOfStep) say("");
  }

  addEventListener("crownbook-started", ({ detail }) => {
    if (!detail) return say("failed");
    kernel = detail;
    quiet = 0;
    say("");
    let connected = kernel.connectionStatus === "connected";
    // The library reports a failed attempt up to 30 seconds late, and would drop a good line for it.
    const onClose = kernel._onWSClose;
    kernel._onWSClose = (event) => event.target === kernel._ws && onClose(event);
    kernel.anyMessage.connect(hear);
    kernel.connectionStatusChanged.connect((_, status) => {
      if (connected && !leaving) {
        outOfStep ||= unanswered.size > 0;
        say("lost");
      }
      connected = status === "connected";
    });
  });

  // A page that was cut short lacks the script that would start it.
  addEventListener("DOMContentLoaded", () => {
    if (!document.querySelector('script[src$="/voila.js"]')) say("failed");
  });
  addEventListener("error", ({ target }) => target.matches?.("script") && say("failed"), true);
  addEventListener("click", ({ target }) => {
    if (target.matches("#cb-trouble button")) location.reload();
  });

  // Voila ends the kernel at `beforeunload`, once it has started. Safari on iOS has no such event.
  addEventListener("beforeunload", () => {
    leaving = Boolean(kernel);
    quiet = 0;
  });
  addEventListener("pagehide", () => {
    if (leaving || !kernelId()) return;
    const token = new FormData();
    token.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    navigator.sendBeacon(`/voila/api/shutdown/${kernelId()}`, token);
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  setInterval(beat, 1000);
}
