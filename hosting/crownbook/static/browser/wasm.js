// Start Pyodide's WebAssembly in a way that suits this browser, or say that it cannot start.
import createPyodideModule from "./pyodide.asm.js";

// WebAssembly's garbage collection crashes on iOS (WebKit bug 293113), so Python must do without.
// An iPad claims to be a Mac, and a worker cannot tell them apart.
const agent = globalThis.navigator?.userAgent ?? "";
const avoidGc = /(iPhone|iPad|iPod|Macintosh).*AppleWebKit/.test(agent) && !/Chrome\//.test(agent);

const unfit = (cause) => Object.assign(new Error(cause), { unfit: true });

export function checkBrowser() {
  if (!globalThis.WebAssembly) throw unfit("WebAssembly is turned off");
  if (!globalThis.DecompressionStream) throw unfit("it is too old");
}

/**
 * Python calls C functions through a trampoline, chosen at start-up to suit the JavaScript engine.
 * A snapshot holds the choice of the Node that made it, which may be slow here, or missing.
 */
function keepOwnTrampoline(module) {
  const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
  const at = (module.__PyRuntime + offset) / 4;
  const own = avoidGc ? 0 : module.HEAP32[at];
  const restore = module.API.restoreSnapshot;
  module.API.restoreSnapshot = (snapshot) => {
    const settings = restore(snapshot);
    module.HEAP32[at] = own;
    return settings;
  };
  return module;
}

/** Pyodide's other use of garbage collection is the value that marks an error. */
function markErrorsPlainly(env) {
  const marker = Symbol("error");
  env.Jsv_GetError_import = () => marker;
  env.JsvError_Check = (value) => value === marker;
}

/** Make Pyodide's module. Left to itself, Pyodide only logs a failure, and waits for ever. */
export function createModule(settings) {
  return new Promise((resolve, reject) => {
    const refuse = (error) => reject(unfit(error.message));
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (response, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      if (avoidGc) markErrorsPlainly(imports.env);
      const starting = instantiate(response, imports);
      starting.catch(refuse);
      return starting;
    };
    createPyodideModule(settings).then(keepOwnTrampoline).then(resolve, refuse);
  });
}
