// Choosing a card and what to do with it. The moves come from the cards' own attributes.
import { isCovered } from "./cover.js";
import { all, byId, hit, one } from "./dom.js";
import { keepFocus } from "./focus.js";
import { settings } from "./settings.js";
import { sendNow, stands } from "./take-back.js";
import { version } from "./updates.js";
import { complain, hush, tip } from "./voice.js";

/**
 * How a page reaches its game. A refusal is thrown, with a message for the player.
 * @typedef {object} Link
 * @property {(move: string, version: number) => Promise<unknown>} move
 * @property {(move: string, version: number) => Promise<string | undefined>} [objection] what a tutor has against a move
 */

/**
 * A move that the coach points at. `src/table/coach.rs` writes it.
 * @typedef {{move: string | null, card: string | null, discard: boolean, target: number | null, sentence: string}} Advice
 */

/** @type {Link} */
let link;
/** @type {HTMLElement | null} */
let chosen = null;
let discarding = false;
/** The version that a move has been sent for; no other is sent until the table moves on. */
let answered = -1;
let shownVersion = version();
let tappedVersion = -1;
/** The version that was shown when a finger came down, until its click. @type {number | undefined} */
let touchedVersion;

/** @param {HTMLElement | null} lane its button @param {HTMLElement | null} card @returns {string | undefined} */
export const attackOn = (lane, card = chosen) => JSON.parse(card?.dataset.attacks ?? "{}")[lane?.dataset.target ?? ""];

function draw() {
  const restoreFocus = keepFocus();
  for (const card of all(".held-card")) {
    // `aria-pressed` would change the button's role, and a screen reader would lose its place.
    if (card === chosen) card.setAttribute("aria-current", "true");
    else card.removeAttribute("aria-current");
  }
  for (const lane of all(".target")) lane.toggleAttribute("hidden", !attackOn(lane));
  byId("held").toggleAttribute("data-discarding", discarding);
  byId("play").toggleAttribute("hidden", !chosen?.dataset.plays);
  const discard = byId("discard");
  discard.toggleAttribute("hidden", !one("#held:not([hidden]) [data-discard]"));
  discard.setAttribute("aria-pressed", String(discarding));
  discard.toggleAttribute("data-urged", Boolean(chosen?.hasAttribute("data-blocked")));
  restoreFocus();
}

/** Puts the chosen card back. */
export function cancel() {
  if (document.activeElement?.matches(".target, #play")) chosen?.focus();
  chosen = null;
  discarding = false;
  hush();
  draw();
}

/** @param {HTMLElement} card */
function pick(card) {
  const play = card.dataset.plays;
  if (card.hasAttribute("data-pending")) return sendNow();
  // This tap may have been meant to play the card.
  if (discarding) return discard(card, card.dataset.playable);
  if (play && (!settings["second-tap"] || card === chosen)) return send(play, card);
  if (card === chosen) return cancel();
  chosen = card;
  draw();
  const mustDiscard = card.matches("[data-blocked]:not([data-suggested])") && !one("#held [data-plays]");
  const next = play ? byId("play").dataset.prompt : mustDiscard ? byId("discard").dataset.how : "";
  tip([one("[data-not-yet]")?.dataset.notYet, card.dataset.about, next].join(" ").trim());
  one(".target:not([hidden])")?.focus();
}

export function playChosen() {
  if (chosen?.dataset.plays) void send(chosen.dataset.plays, chosen);
}

/** Discards this card or the chosen one; with neither, the next one picked.
 * @param {HTMLElement | null} card @param {string} [doubt] a question to ask first */
export function discard(card = chosen, doubt = undefined) {
  if (card?.dataset.discard) return void send(card.dataset.discard, card, card.dataset.warning ?? doubt);
  if (discarding) return cancel();
  discarding = true;
  draw();
  tip(byId("discard").dataset.prompt ?? "");
}

/** @param {string} question @returns {Promise<boolean>} */
function confirmed(question) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("confirm"));
  byId("confirm-question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

/**
 * Lifts the card at once; it lands when the update comes.
 * @param {string} move @param {HTMLElement | null} card @param {string} [warning]
 */
export async function send(move, card, warning) {
  const seen = version();
  if (answered === seen) return;
  answered = seen;
  if (document.activeElement?.matches(".target, #play, #discard")) card?.focus();
  cancel();
  card?.toggleAttribute("data-pending", true);
  try {
    const question = warning ?? (await link.objection?.(move, seen));
    // The tutor may answer after the turn has passed.
    const current = () => version() === seen && !isCovered();
    const meant = current() && (await (question ? confirmed(question) : !card || stands(move === card.dataset.discard)));
    if (document.activeElement?.id === "take-back" || (!meant && document.activeElement === document.body)) card?.focus();
    if (meant && current()) return void (await link.move(move, seen));
  } catch (refusal) {
    if (version() === seen) complain(/** @type {Error} */ (refusal).message);
  }
  if (answered === seen) answered = -1;
  card?.removeAttribute("data-pending");
}

/** Points at a move without making it. @param {Advice} advice */
export function suggest({ move, card: name, discard, target, sentence }) {
  if (isCovered()) return;
  cancel();
  const card = one(`.held-card[data-card="${name}"]`);
  // A move of two taps is shown half made, or a tap on the card would play what should be discarded.
  if (discard || card?.dataset.attacks) chosen = card;
  const last = discard ? "#discard" : `.target[data-target="${target}"], .question [data-move="${move}"]`;
  for (const part of [card, one(last)]) part?.toggleAttribute("data-suggested", true);
  draw();
  tip(sentence, "hint");
}

/** @param {MouseEvent} event */
function click(event) {
  const pressed = hit(event, ".held-card, .target, .question [data-move]");
  const touched = touchedVersion ?? version();
  touchedVersion = undefined;
  if (!pressed) return hit(event, "button, a, dialog") ? undefined : cancel();
  // The second half of a double tap must not play whatever has slid under the finger.
  if (event.detail > 1 && tappedVersion !== version()) return;
  // Nor must the tap that skipped an animation.
  if (event.detail > 0 && touched !== version()) return;
  tappedVersion = version();
  const move = pressed.dataset.move ?? (pressed.dataset.target && attackOn(pressed));
  if (move) void send(move, pressed.dataset.move ? null : chosen);
  else if (pressed.dataset.card) void pick(pressed);
}

/** @param {Link} to */
export function takeCards(to) {
  link = to;
  document.addEventListener("pointerdown", () => (touchedVersion = version()));
  document.addEventListener("click", click);
  byId("table").addEventListener("shown", () => {
    if (version() === shownVersion) return draw();
    shownVersion = version();
    for (const button of all("[data-suggested]:not(.held-card)")) button.removeAttribute("data-suggested");
    // A question about a turn that has passed has no answer.
    /** @type {HTMLDialogElement} */ (byId("confirm")).close();
    cancel();
  });
  draw();
}
