// The big moments: a coup fourré, the finish, the score adding up, a win.
import { all, byId, one, unlessSkipped } from "./dom.js";
import { mayMove, spot } from "./motion.js";
import { sound } from "./sound.js";

const COUP_MS = 1900;
const FINISH_MS = 1400;
const TOW_MS = 1300;
const RESHUFFLE_MS = 1000;
const LINE_MS = 220;
const SUM_MS = 900;
const PUFF_MS = 900;
const CONFETTI_GAP_MS = 140;
const BUBBLE_MS = 3500;

/** @param {string} id of a template */
function raise(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(id));
  return byId("effects").appendChild(/** @type {HTMLElement} */ (content.children[0].cloneNode(true)));
}

/** The safety strikes the hazard off the table. @param {HTMLElement} move an item of the history */
export async function coup(move) {
  const scene = raise("coup-flourish");
  for (const [item, role] of /** @type {const} */ ([[move.nextElementSibling, "parried"], [move, "thrust"]])) {
    const card = /** @type {Element | undefined} */ (item?.querySelector(".card")?.cloneNode(true));
    card?.classList.add(role);
    if (card) one(".duel", scene)?.append(card);
  }
  one("p", scene)?.append(move.dataset.caption ?? "");
  await unlessSkipped(COUP_MS);
  scene.remove();
}

/** Puts a hazard's effect at the car that it hit. @param {HTMLElement} move */
function raisePuff(move) {
  const car = spot(move.dataset.hits)?.getBoundingClientRect();
  if (!car || !move.dataset.effect) return undefined;
  const { right, bottom, height } = car;
  const puff = raise(move.dataset.effect);
  Object.assign(puff.style, { left: `${right - height * 1.3}px`, top: `${bottom - height * 1.3}px`, width: `${height * 1.7}px` });
  void unlessSkipped(PUFF_MS).then(() => puff.remove());
  return puff;
}

/** A car shakes as a hazard hits it, and its tyre bursts or its tank runs dry. @param {HTMLElement} move */
export function jolt(move) {
  raisePuff(move)?.animate({ scale: [0.2, 1.1, 1.1, 1.3], opacity: [1, 1, 1, 0] }, { duration: PUFF_MS, easing: "ease-out", fill: "forwards" });
  spot(move.dataset.hits)?.animate({ transform: [0, -7, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 380);
}

/** Puts the tow truck in front of a car. @param {HTMLElement} line an item of the history */
function raiseTruck(line) {
  const car = spot(line.dataset.to)?.getBoundingClientRect();
  if (!car) return {};
  const truck = raise("tow-flourish");
  const height = car.height * 1.25;
  Object.assign(truck.style, { left: `${car.right}px`, top: `${car.bottom - height}px`, height: `${height}px` });
  return { truck, car, height };
}

/** With reduced motion, a line's flourish stands still, beside a table that has moved on already. @param {HTMLElement} line */
export function showStill(line) {
  raisePuff(line);
  if (line.dataset.kind === "coup") void coup(line);
  const { truck } = line.dataset.kind === "tow" ? raiseTruck(line) : {};
  if (truck) void unlessSkipped(TOW_MS).then(() => truck.remove());
}

/** The tow truck drives up to a stuck car, and pulls away ahead of it. @param {HTMLElement} line an item of the history */
export async function tow(line) {
  const { truck, car, height } = raiseTruck(line);
  if (!truck) return;
  const frames = [
    { translate: `${-car.right - height * 3}px`, easing: "ease-out" },
    { translate: "0px", offset: 0.4 },
    { translate: "0px", offset: 0.7, opacity: 1, easing: "ease-in" },
    { translate: `${height * 5}px`, opacity: 0 },
  ];
  truck.animate(frames, { duration: TOW_MS, fill: "forwards" });
  await unlessSkipped(TOW_MS * 0.7);
  setTimeout(() => truck.remove(), TOW_MS * 0.3);
}

/** The played cards fly from the lanes and the discards into a new pile. @param {HTMLElement} line an item of the history */
export async function reshuffle(line) {
  const pile = spot(line.dataset.to)?.getBoundingClientRect();
  if (!pile?.width) return;
  const sources = [spot(line.dataset.from), ...all(".lane .pile:last-child, .lane .chassis")];
  // All is measured first, or the browser would lay out again for each card.
  const boxes = sources.map((source) => source?.getBoundingClientRect() ?? pile);
  const cards = boxes.map((from, place) => {
    const card = raise("reshuffle-flourish");
    Object.assign(card.style, { left: `${pile.left}px`, top: `${pile.top}px`, width: `${pile.width}px` });
    const transform = [`translate(${from.left - pile.left}px, ${from.top - pile.top}px) rotate(${place % 2 ? 200 : -160}deg)`, "none"];
    card.animate({ transform }, { duration: RESHUFFLE_MS / 2, delay: (place * RESHUFFLE_MS) / 2 / sources.length, easing: "ease-in-out", fill: "backwards" });
    return card;
  });
  await unlessSkipped(RESHUFFLE_MS);
  for (const card of cards) card.remove();
}

/** Lets the last move sink in before the score sheet covers it. @param {boolean} finished */
export async function finish(finished) {
  const banner = finished ? raise("finish-flourish") : null;
  await unlessSkipped(finished ? FINISH_MS : FINISH_MS / 2);
  banner?.remove();
}

/** The lines come one by one, then the sums count up and the cars race. A tap goes to the end. @param {HTMLElement} sheet */
export async function addUp(sheet) {
  const won = sheet.dataset.cheer === "game";
  if (sheet.hasAttribute("data-finished") || won) sound(won ? "win" : "finish");
  if (!mayMove()) return;
  const lines = all("tbody tr", sheet);
  const timing = { duration: lines.length * LINE_MS + SUM_MS, easing: "ease-in-out" };
  const runs = all(".run", sheet).map((run) => {
    const length = one(".trail", run)?.getBoundingClientRect().width ?? 0;
    return { run, units: (length * 57) / (run.parentElement?.clientHeight || 57) };
  });
  const animations = [
    ...lines.map((line, index) => line.animate({ opacity: [0, 1] }, { duration: LINE_MS, delay: index * LINE_MS, fill: "backwards" })),
    ...runs.map(({ run }) => one(".trail", run)?.animate({ transform: ["scaleX(0)", "none"] }, timing)),
    ...runs.map(({ run, units }) => one("svg > g", run)?.animate({ translate: [`${-units}px`, "0px"] }, timing)),
  ];
  const stopCounting = countUp(all("[data-sum]", sheet), timing.duration);
  const thrower = won ? setInterval(throwConfetti, CONFETTI_GAP_MS) : 0;
  await unlessSkipped(timing.duration);
  clearInterval(thrower);
  stopCounting();
  for (const animation of animations) animation?.finish();
}

/** The function returned shows the totals. @param {HTMLElement[]} sums @param {number} ms */
function countUp(sums, ms) {
  const totals = sums.map((sum) => Number(sum.textContent));
  const start = performance.now();
  /** @param {number} share */
  const show = (share) => sums.forEach((sum, index) => (sum.textContent = String(Math.round((totals[index] * share) / 25) * 25)));
  const timer = setInterval(() => show(Math.min(1, (performance.now() - start) / ms)), 40);
  return () => {
    clearInterval(timer);
    show(1);
  };
}

/** A piece in each car's colour. */
function throwConfetti() {
  for (let side = 0; side < 6; side++) {
    const paper = Object.assign(document.createElement("i"), { className: "confetti" });
    paper.dataset.side = String(side);
    paper.style.left = `${Math.random() * 100}%`;
    const fallen = `translate(${Math.random() * 30 - 15}vw, 105vh) rotate3d(1, 1, 0.4, ${4 + Math.random() * 4}turn)`;
    const timing = { duration: 2200 + Math.random() * 1500, easing: "ease-in" };
    byId("effects").appendChild(paper).animate({ transform: ["none", fallen] }, timing).onfinish = () => paper.remove();
  }
}

/** A reaction or a remark, beside the name of whoever made it. @param {HTMLElement} news */
export function bubble(news) {
  const beside = spot(news.dataset.bubble)?.getBoundingClientRect();
  const copy = /** @type {HTMLElement | undefined} */ (one(".bubble", news)?.cloneNode(true));
  if (!beside || !copy) return;
  // It slides left where it would leave the screen.
  Object.assign(copy.style, { top: `${beside.top + 8}px`, left: "0", translate: `max(4px, min(${beside.right}px, 100vw - 100% - 4px)) -100%` });
  byId("effects").append(copy);
  setTimeout(() => copy.remove(), BUBBLE_MS);
}
