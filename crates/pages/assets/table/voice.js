// What the page says: aloud to a screen reader, and in bubbles to everyone else.
import { all, byId, one } from "./dom.js";

/** Enough for a screen reader to be a whole hand behind. */
const KEPT = 150;
const TOAST_MS = 4000;

let toastTimer = 0;
/** The sentences of one moment share a paragraph: apart, they would be read in any order. @type {HTMLElement | undefined} */
let passage;

/** Announces a sentence once, after those before it.
 * @param {string | null | undefined} text @param {boolean} isPrivate whether it tells of the reader's cards */
export function say(text, isPrivate = false) {
  if (!text) return;
  const voice = byId("voice");
  const className = isPrivate ? "told-privately" : "";
  if (passage?.className !== className) {
    passage = voice.appendChild(Object.assign(document.createElement("p"), { className }));
    queueMicrotask(() => (passage = undefined));
  } else {
    passage.append(" ");
  }
  passage.append(Object.assign(document.createElement("span"), { textContent: text.trim() }));
  if (voice.childElementCount > KEPT) voice.firstElementChild?.remove();
}

/** Shows and says a tip above the cards, until the next one or {@link hush}.
 * @param {string} text @param {"plain" | "hint" | "table" | "tow"} tone */
export function tip(text, tone = "plain") {
  const bubble = Object.assign(byId("tip"), { textContent: text, hidden: false });
  bubble.dataset.tone = tone;
  say(text, true);
}

export function hush() {
  byId("tip").toggleAttribute("hidden", true);
}

/** Takes back all that was said or shown about someone's cards. */
export function forgetPrivate() {
  hush();
  for (const sentence of all(".told-privately")) sentence.remove();
  for (const id of ["tip", "confirm-question"]) byId(id).replaceChildren();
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

/** Removes a complaint that is no longer true. @param {string} [only] if it has this text */
export function clearComplaint(only) {
  for (const complaint of all('.notice.problem, #tip[data-tone="problem"]')) {
    if (only && complaint.textContent !== only) continue;
    if (complaint.id === "tip") hush();
    else complaint.remove();
  }
}
