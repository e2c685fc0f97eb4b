// Shows what the table is sent, one update at a time: first its moves, then the table after them.
import { morph } from "../js/morph.js";
import { startClock } from "./clock.js";
import { drawCover, expectCover, isCovered } from "./cover.js";
import { all, byId, nextFrame, one, parse } from "./dom.js";
import { addUp, bubble, coup, finish, jolt, reshuffle, showStill, tow } from "./flourish.js";
import { keepFocus } from "./focus.js";
import { fly, mayMove, noteCards, noteCars } from "./motion.js";
import { tellPresence } from "./presence.js";
import { settings } from "./settings.js";
import { sound } from "./sound.js";
import { clearComplaint, say, toast } from "./voice.js";

/**
 * @typedef {object} Update
 * @property {number} version
 * @property {number} hand
 * @property {number} pace the milliseconds that there are to show a move
 * @property {string} moves list items, newest first; the page may have some already
 * @property {Record<string, string>} parts the inside of each element that has changed, by its selector less the first `#`
 */

/** More moves than this at once are told but not flown, as after a lost connection. */
const MOST_FLIGHTS = 3;
/** At a pace quicker than this there is no time to spread an update over several frames. */
const SHORTEST_SPREAD_MS = 100;

/** The lines of the story that are more than a card in flight. @type {Record<string, ((line: HTMLElement, ms: number) => Promise<void>) | undefined>} */
const STAGED = { coup, tow, reshuffle };

/**
 * The parts that are drawn ahead of the rest, a frame for each group, so that no task is long.
 * None of them offers a move: what does changes all at once, with the version.
 */
const AHEAD = [["road", "discards"], ["recent", "draw"], ["scores", "company"], ["counter", "spoken"]];

const table = byId("table");
const history = byId("history");

/** @type {{update: Update, received: number}[]} */
const waiting = [];

/** The keys of what has been said or focused already, and is still on the page. */
let noticed = new Set(all("[data-say]:not(.question)").map(keyOf));

/** @param {HTMLElement} element */
function keyOf(element) {
  return element.dataset.say ?? element.dataset.focus;
}

/** The version of the game that the person is looking at. */
export const version = () => Number(table.dataset.version);

/** Shows an update after those before it. The table then fires `shown`. @param {Update} update */
export async function receive(update) {
  if (waiting.push({ update, received: performance.now() }) > 1) return;
  table.toggleAttribute("data-busy", true);
  while (waiting.length > 0) {
    try {
      if (waiting[0].update.version >= version()) await present(waiting[0].update, waiting[0].received);
    } catch (fault) {
      reportError(fault);
    }
    waiting.shift();
  }
  table.toggleAttribute("data-busy", false);
}

/** @param {Update} update @param {number} received */
async function present(update, received) {
  const dealt = update.hand !== Number(table.dataset.hand);
  expectCover(update.parts.cover);
  if (update.version > version()) clearComplaint();
  if (dealt) {
    history.replaceChildren();
    say(parse(update.parts.heading ?? "").firstChild?.textContent);
  }
  const moves = all("li", parse(update.moves)).reverse().filter((move) => Number(move.dataset.index) >= history.childElementCount);
  const cardsPlayed = moves.filter((move) => move.dataset.card).length;
  const recent = () => !document.hidden && update.pace > 0 && cardsPlayed <= MOST_FLIGHTS && waiting.length <= MOST_FLIGHTS + 1;
  const lively = () => mayMove() && recent();
  for (const move of moves) {
    history.prepend(move);
    say(move.textContent);
    if (move === moves.at(-1) || lively()) sound(move.dataset.kind ?? "");
    if (!lively()) continue;
    // A backlog, as after a coup fourré, is worked off at double speed.
    const ms = Math.min(1100, update.pace * 0.85) / (waiting.length > 1 || cardsPlayed > 1 ? 2 : 1);
    await (STAGED[move.dataset.kind ?? ""] ?? fly)(move, ms);
  }

  let parts = { ...update.parts };
  if (moves.length > 0) parts.recent ??= recentMoves();
  for (const group of AHEAD) {
    const changed = Object.keys(parts).filter((selector) => group.includes(selector.split(" ")[0]));
    if (changed.length === 0) continue;
    const drive = lively() && group.includes("road") ? noteCars() : null;
    for (const selector of changed) draw(selector, parts);
    drive?.();
    if (recent() && update.pace >= SHORTEST_SPREAD_MS) await nextFrame();
  }
  if (lively()) moves.filter((move) => move.dataset.kind === "hazard").forEach(jolt);
  else if (recent()) moves.forEach(showStill);

  const ending = parts.stage && !one(".sheet") ? one(".sheet", parse(parts.stage)) : null;
  const finished = Boolean(ending?.hasAttribute("data-finished"));
  if (ending && lively()) {
    swap({ ...parts, stage: "" }, received, dealt, true);
    parts = { stage: parts.stage };
    await Promise.all([finish(finished), layOutEarly(ending)]);
  } else if (finished && recent()) {
    void finish(finished);
  }
  table.dataset.hand = String(update.hand);
  table.dataset.pace = String(update.pace);
  table.dataset.version = String(update.version);
  byId("stage").toggleAttribute("data-early", false);
  swap(parts, received, dealt, lively());
  if (ending) void addUp(one(".sheet") ?? ending);
}

/** Lays out the score sheet's body unseen, a frame for each section. It offers no move. @param {HTMLElement} sheet which is used up */
async function layOutEarly(sheet) {
  const body = /** @type {HTMLElement} */ (one(".sheet-body", sheet));
  const sections = [...body.children];
  body.replaceChildren();
  sheet.replaceChildren(body);
  await nextFrame();
  byId("stage").toggleAttribute("data-early", true);
  byId("stage").append(sheet);
  arrange();
  for (const section of sections) {
    await nextFrame();
    body.append(section);
  }
  await nextFrame();
}

/** The newest lines of the story, as the table shows them. */
function recentMoves() {
  const list = /** @type {HTMLElement} */ (one("#recent .moves")?.cloneNode());
  list.append(...all("li", history).slice(0, Number(list.dataset.most)).map((line) => line.cloneNode(true)));
  return list.outerHTML;
}

/** Draws a part, which is then no longer among those to draw. @param {string} selector @param {Update["parts"]} parts */
function draw(selector, parts) {
  const element = one(`#${selector}`);
  if (element) morph(element, parse(parts[selector]));
  delete parts[selector];
}

/** @param {Update["parts"]} parts @param {number} received @param {boolean} dealt @param {boolean} lively */
function swap(parts, received, dealt, lively) {
  const restoreFocus = keepFocus();
  if (dealt && parts.held) byId("held").replaceChildren();
  const held = new Set(all(".held-card"));
  const slide = lively ? noteCards() : null;
  const prompts = "prompt" in parts;
  for (const selector of Object.keys(parts)) draw(selector, parts);
  if (prompts) startClock(received);
  arrange();
  const drawn = isCovered() || one(".sheet") ? [] : all(".held-card").filter((card) => !held.has(card));
  if (!dealt) drawn.forEach((card) => say(card.dataset.drawn, true));
  else if (drawn.length > 0) say(one("#spoken [data-held]")?.textContent, true);
  notice();
  table.dispatchEvent(new Event("shown"));
  restoreFocus();
  if (slide) requestAnimationFrame(slide);
}

function arrange() {
  drawCover();
  const [talk, over] = [one(".talk .question, .talk .call")?.classList[0] ?? "", Boolean(one(".sheet"))];
  // The styles could ask with `:has`, which would cost some milliseconds at every change.
  if (table.dataset.talk !== talk) table.dataset.talk = talk;
  for (const part of all(".in-play")) part.toggleAttribute("inert", over);
  // It has no control now, and `inert` would restyle all its scenery.
  byId("road").ariaHidden = over ? "true" : null;
}

/** Says each sentence that has just appeared, and goes to each new question. */
function notice() {
  const marked = all("[data-say], [data-focus]");
  for (const element of marked.filter((each) => !noticed.has(keyOf(each)))) {
    if (settings[element.dataset.unlessOff ?? ""] === false) continue;
    if (element.dataset.focus) {
      if (!one("dialog[open]")) element.focus({ preventScroll: true });
    } else if (element.dataset.presence) {
      tellPresence(element);
    } else if (element.hasAttribute("data-toast")) {
      toast(element.textContent ?? "");
    } else {
      say(element.dataset.said ?? element.innerText, element.hasAttribute("data-private"));
    }
    if (element.dataset.bubble) bubble(element);
    if (element.hasAttribute("data-chimes")) sound("turn");
  }
  noticed = new Set(marked.map(keyOf));
}

arrange();
// A screen reader begins at whose turn it is, and Tab then leads to the cards.
one(".talk")?.focus({ preventScroll: true });
notice();
startClock(performance.now());
