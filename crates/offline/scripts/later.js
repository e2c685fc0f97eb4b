// The half of the core that a first card does not need. `examples/site/split.rs` cuts it off.

const ADDRESS = new URL("later.wasm", import.meta.url);

/** @type {WebAssembly.Exports} */
let core;
/** @type {WebAssembly.Exports | undefined} */
let later;

/** @param {WebAssembly.Module} module */
const link = (module) => (later ??= new WebAssembly.Instance(module, { core }).exports);

/** @param {WebAssembly.Exports} exports those of the first half */
export function belongTo(exports) {
  core = exports;
}

/** Loads it ahead of need. @param {Promise<Response | undefined> | undefined} coming */
async function load(coming) {
  const response = await coming;
  if (response) link(await WebAssembly.compile(await response.arrayBuffer()));
}

export const fetchLater = async () => later ?? load(fetch(ADDRESS));

/** Once the site is kept for offline use, this costs no download, and nothing is left to a blocking one. */
export const takeLaterIfKept = async () => later ?? load(globalThis.caches?.match(ADDRESS, { ignoreVary: true })).catch(() => {});

/** The core cannot wait in the middle of a call, so this blocks the worker. The page goes on. */
function loadNow() {
  const request = new XMLHttpRequest();
  request.open("GET", ADDRESS, false);
  request.responseType = "arraybuffer";
  request.send();
  return link(new WebAssembly.Module(request.response));
}

/** What the first half imports: each function of this one, by its name. */
export const standIns = new Proxy(
  {},
  { get: (_, name) => (/** @type {unknown[]} */ ...args) => /** @type {Function} */ ((later ?? loadNow())[String(name)])(...args) },
);
