// Cards that travel and cars that drive. Nothing here changes what the table shows.
import { all, byId, one, unlessSkipped } from "./dom.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE = "cubic-bezier(0.3, 0, 0.2, 1)";

export const mayMove = () => !calm.matches && !document.hidden;

/** @param {string | undefined} name */
export const spot = (name) => one(`[data-spot="${name}"]`);

/** @param {DOMRect} box */
const middle = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

/**
 * Flies a move's card from its player to where it lands.
 * @param {HTMLElement} move an item of the history @param {number} ms
 */
export async function fly(move, ms) {
  const [face, landing] = [one(".card", move), spot(move.dataset.to)];
  const held = move.hasAttribute("data-own") ? heldCard(move) : null;
  const source = held ?? spot(move.dataset.from);
  if (!face || !source || !landing) return;
  const [from, to] = [source.getBoundingClientRect(), landing.getBoundingClientRect()];
  const width = held ? from.width : Math.min(130, Math.max(72, innerWidth / 11));
  /** @param {{x: number, y: number}} at @param {number} size */
  const pose = ({ x, y }, size, tilt = 0) => `translate(${x - width / 2}px, ${y - width * 0.7}px) rotate(${tilt}deg) scale(${size / width})`;
  const onPile = landing.matches(".pile");
  const end = { transform: pose(middle(to), onPile ? to.width : 24), opacity: onPile ? 1 : 0.3 };
  // Someone else's card is held up on the way, long enough to be read.
  const shown = { x: Math.min(innerWidth / 2, middle(from).x + width * 3), y: middle(from).y };
  const frames = held
    ? [{ transform: pose(middle(from), width), easing: EASE }, end]
    : [
        { transform: pose(middle(from), 20, -20), easing: "ease-out" },
        { transform: pose(shown, width, 3), offset: 0.25 },
        { transform: pose(shown, width, 0), offset: 0.62, opacity: 1, easing: EASE },
        end,
      ];
  const duration = held ? Math.min(ms, 380) : ms;
  const card = /** @type {SVGElement} */ (face.cloneNode(true));
  card.style.width = `${width}px`;
  byId("effects").append(card);
  card.animate(frames, { duration, fill: "forwards" });
  const gap = held?.animate({ opacity: [0, 0] }, { duration, fill: "forwards" });
  byId("table").addEventListener("shown", () => gap?.cancel(), { once: true });
  await unlessSkipped(duration);
  card.remove();
}

/** @param {HTMLElement} move */
function heldCard(move) {
  const copies = all(`#held:not([hidden]) [data-card="${move.dataset.card}"]`);
  const button = copies.find((copy) => copy.hasAttribute("data-pending")) ?? copies.at(-1);
  return button ? one(".card", button) : null;
}

/** Notes where the cars are. The function returned drives them on from there. */
export function noteCars() {
  /** @param {Element} car */
  const along = (car) => parseFloat(car.parentElement?.getAttribute("x") ?? "0");
  const cars = new Map(all(".car").map((car) => [car, along(car)]));
  const track = one(".track")?.getBoundingClientRect();
  return () => {
    for (const [car, was] of cars) {
      if (!track?.height || along(car) === was) continue;
      // The drawing is 57 units high, and moves in its own units.
      const units = ((was - along(car)) / 100) * track.width * (57 / track.height);
      car.animate({ transform: [`translateX(${units}px)`, "none"] }, { duration: 750, easing: EASE });
    }
  };
}

/** Notes where the held cards are. The function returned slides them on from there, and new ones from the pile. */
export function noteCards() {
  const places = () => new Map(all(".held-card").map((card) => [card, card.getBoundingClientRect()]));
  const before = places();
  return () => {
    // All is measured first: an animation between two measurements makes the browser lay out again.
    const [after, pile] = [places(), spot("draw")?.getBoundingClientRect()];
    let drawn = 0;
    for (const [card, is] of after) {
      const was = before.get(card);
      const from = was ?? pile;
      if (!from || !is.width || was?.width === 0 || (from.x === is.x && from.y === is.y)) continue;
      const transform = [`translate(${from.x - is.x}px, ${from.y - is.y}px) scale(${was ? 1 : 0.6})`, "none"];
      const timing = was ? { duration: 220 } : { duration: 420, delay: 70 * drawn++ };
      card.animate({ transform, opacity: [was ? 1 : 0.2, 1] }, { ...timing, easing: EASE, fill: "backwards" });
    }
  };
}
