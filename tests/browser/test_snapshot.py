"""The snapshot is made under Node, and must suit whichever engine restores it."""

import pytest

PROBE = """async ([runtime, old]) => {
  const source = `
    const construct = (Module, [bytes]) => {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new Error("No GC");
      return new Module(bytes);
    };
    if (${old}) WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
    const { pyodide } = await (await import("${runtime}/python.js")).startPython([]);
    const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } = pyodide._module;
    const at = __PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
    postMessage([HEAP32[at / 4] > 0, pyodide.runPython("'-'.join(sorted('625'))")]);`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve(message);
    setTimeout(resolve, 60_000, "No answer");
  });
}"""


@pytest.mark.parametrize("old", [False, True], ids=["new engine", "old engine"])
def test_python_calls_c_in_the_way_that_its_browser_can(open_page, server, published, old):
    (runtime,) = published.glob("*/*/_static/live-*")
    page = open_page(f"{server.book}/../genindex.html")
    page.wait_for_load_state()
    found = page.evaluate(PROBE, [f"{server.book}/../_static/{runtime.name}", old])
    assert found == [not old, "2-5-6"]
