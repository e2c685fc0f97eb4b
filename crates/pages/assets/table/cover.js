// On a shared device, hides the cards until the person whose turn it is asks for them.
import { all, byId, one, parse } from "./dom.js";
import { refocus } from "./focus.js";
import { forgetPrivate } from "./voice.js";

/** A new cover waits this long, so that the second half of a double tap cannot lift it. */
const DOUBLE_TAP_MS = 500;

/** The key of the cover that is on the page. @type {string | undefined} */
let laid;
/** @type {string | undefined} */
let lifted;
let timer = 0;

export const isCovered = () => byId("held").hidden;

/** Hides the cards at once if a cover is on its way, before the moves that come with it are shown.
 * @param {string | undefined} html the coming cover, if it has changed */
export function expectCover(html) {
  if (html === undefined || laid === undefined || one("[data-cover]", parse(html))?.dataset.cover === laid) return;
  if (byId("table").contains(document.activeElement)) byId("prompt").focus({ preventScroll: true });
  for (const part of all("#cover :is(p, button)")) part.remove();
  for (const dialog of all("#confirm, #counter-dialog, #secrets-dialog")) /** @type {HTMLDialogElement} */ (dialog).close();
  lifted = undefined;
  forgetPrivate();
  drawCover();
}

export function drawCover() {
  const key = one("[data-cover]")?.dataset.cover;
  if (key !== laid) {
    [laid, lifted] = [key, undefined];
    const button = one("#cover button");
    button?.setAttribute("aria-disabled", "true");
    clearTimeout(timer);
    timer = setTimeout(() => button?.removeAttribute("aria-disabled"), DOUBLE_TAP_MS);
  }
  byId("table").toggleAttribute("data-covered", key !== lifted);
  byId("held").toggleAttribute("hidden", key !== lifted);
  byId("cover").toggleAttribute("hidden", key === lifted);
}

/** @param {HTMLElement} button */
export function uncover(button) {
  if (button.hasAttribute("aria-disabled")) return;
  lifted = laid;
  drawCover();
  refocus();
}
