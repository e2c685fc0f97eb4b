// Runs the core off the page's thread, and keeps its time.
import init, { App, addImports } from "./core.js";
import { belongTo, fetchLater, standIns, takeLaterIfKept } from "./later.js";

/** How long to leave storage that has failed, or weights that would not come. */
const RETRY_MS = 3000;
/** The core refuses a larger file, and need not be handed all of it. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/** Only saves other tabs from waiting: the storage decides who was first. */
const otherTabs = new BroadcastChannel("bornes");

/** @type {App} */
let app;
/** @type {import("./core.js").Follower | undefined} */
let follower;
let timer = 0;
let turn = Promise.resolve();

/** Has the followed table do what is due, and tells the page. One runs at a time. */
function advance() {
  turn = turn.then(async () => {
    if (!follower) return;
    clearTimeout(timer);
    /** @type {import("./messages.js").News} */
    const news = JSON.parse(await follower.next());
    postMessage({ news });
    if (news.stored) otherTabs.postMessage("changed");
    const wait = news.problem ? RETRY_MS : news.wait;
    if (typeof wait === "number") timer = setTimeout(advance, wait);
  });
}

otherTabs.onmessage = advance;

/** @param {string} address */
const download = async (address) => new Uint8Array(await (await fetch(address)).arrayBuffer());

/** The weights come with the code that uses them. Those who ask at once share one download.
 * @param {string[]} addresses */
function fetcher(addresses) {
  /** @type {Promise<Uint8Array[]> | undefined} */
  let fetching;
  const fetchAll = async () => (await Promise.all([Promise.all(addresses.map(download)), fetchLater()]))[0];
  return () => (fetching ??= fetchAll().finally(() => (fetching = undefined)));
}

/** @param {import("./messages.js").Call} call @returns {Promise<string>} */
async function answer(call) {
  if (call.kind !== "start") await takeLaterIfKept();
  switch (call.kind) {
    case "start":
      addImports({ later: standIns });
      belongTo(await init({ module_or_path: new URL("core_bg.wasm", import.meta.url) }));
      app = new App(call.place, fetcher(call.weights));
      return "";
    case "open":
      return app.open(call.query);
    case "follow":
      follower = await app.follow(call.query);
      advance();
      return "";
    case "ask": {
      if (!call.body) return app.ask(call.query);
      // Unlike `Blob.text`, it reads UTF-16 too.
      const text = await app.ask(call.query, new FileReaderSync().readAsText(call.body.slice(0, MOST_BYTES)));
      otherTabs.postMessage("changed");
      advance();
      return text;
    }
  }
}

addEventListener("message", async ({ data }) => postMessage({ id: data.id, text: await answer(data) }));
// A module that would not load, or that has trapped, answers no call again.
for (const event of ["error", "unhandledrejection"]) addEventListener(event, () => postMessage({ failed: true }));
