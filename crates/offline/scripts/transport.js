// How a page reaches its games when they are kept in this browser. It takes the place of the
// pages' own `transport.js`, which describes these functions.
import { keepForOffline, keepStorage } from "./install.js";
import { notice } from "./notice.js";
import { call, listen, queryOf } from "./worker-link.js";

/** @typedef {typeof import("../../pages/assets/js/transport.js")} Transport */

/** @type {Transport["ask"]} */
export async function ask(address, body) {
  const posted = body === undefined || body instanceof Blob ? body : new Blob([String(body)]);
  try {
    return JSON.parse(await call({ kind: "ask", query: queryOf(address), body: posted }));
  } catch {
    return { ok: false, message: document.body.dataset.stopped };
  }
}

/** @type {Transport["follow"]} */
export function follow({ feed = "" }, { onMessage, onConnected, onGone }) {
  let heard = false;
  listen(({ update, stored, gone, problem }) => {
    notice(problem);
    if (gone) onGone?.();
    if (!update) return;
    if (!heard) {
      onConnected?.();
      void keepForOffline();
    }
    heard = true;
    if (stored) keepStorage();
    onMessage(update);
  });
  const connect = () => void call({ kind: "follow", query: queryOf(feed) }).catch(() => notice(document.body.dataset.stopped));
  // A tab that was frozen has missed what the others did.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
  return { reconnect: connect, send: () => false };
}

// No file is at a download's address.
document.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const answer = await ask(link.href);
  if (!answer.ok) return notice(answer.message);
  const href = URL.createObjectURL(new Blob([answer.text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: link.download }).click();
});
