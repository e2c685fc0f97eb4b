// What the page says: aloud to a screen reader, and in bubbles to everyone else.
import { byId, one } from "./dom.js";

/** Enough for a screen reader to be a whole hand behind. */
const KEPT = 150;
const TOAST_MS = 4000;

let toastTimer = 0;

/** Announces a sentence once, after those before it. @param {string | null | undefined} text */
export function say(text) {
  if (!text) return;
  const voice = byId("voice");
  voice.append(Object.assign(document.createElement("p"), { textContent: text.trim() }));
  if (voice.childElementCount > KEPT) voice.firstElementChild?.remove();
}

/** Shows and says a tip above the cards, until the next one or {@link hush}.
 * @param {string} text @param {"plain" | "hint" | "table"} tone */
export function tip(text, tone = "plain") {
  const bubble = Object.assign(byId("tip"), { textContent: text, hidden: false });
  bubble.dataset.tone = tone;
  say(text);
}

export function hush() {
  byId("tip").hidden = true;
}

/** Shows news at the top of the table. @param {string} text @param {boolean} lasting */
export function toast(text, lasting = false) {
  const bubble = Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  if (!lasting) toastTimer = setTimeout(() => (bubble.hidden = true), TOAST_MS);
  say(text);
}

/** Says why something was refused, wherever the person is looking. @param {string} text */
export function complain(text) {
  const place = one("dialog[open] .dialog-body") ?? one(".sheet footer");
  if (!place) {
    tip(text);
    byId("tip").dataset.tone = "problem";
    return;
  }
  one(".problem", place)?.remove();
  const notice = Object.assign(document.createElement("p"), { className: "notice problem", textContent: text });
  notice.setAttribute("role", "alert");
  place.prepend(notice);
  place.closest("dialog")?.addEventListener("close", () => notice.remove(), { once: true });
}
