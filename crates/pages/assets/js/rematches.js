// Tells of a rematch that is waiting for the reader. `src/rematches.rs` is the other half.
import { ask } from "./transport.js";

const POLL_MS = 4000;
const PATIENCE_MS = 15_000;

const place = Object.assign(document.createElement("div"), { id: "rematches" });
place.setAttribute("aria-live", "polite");
document.body.prepend(place);

let shown = "";
let timer = 0;
let polls = 0;

/** @param {string} banner */
function show(banner) {
  if (banner === shown) return;
  place.innerHTML = shown = banner;
  // The last score sheet makes the same offer itself.
  const own = document.getElementById("rematch")?.getAttribute("href");
  if (own && own === place.querySelector("a")?.getAttribute("href")) place.replaceChildren();
}

async function poll() {
  clearTimeout(timer);
  const turn = ++polls;
  if (document.hidden) return;
  const answer = await ask(document.body.dataset.rematches ?? "", undefined, PATIENCE_MS);
  if (turn !== polls) return;
  /** @type {{banner: string | null, again: boolean}} */
  const { banner, again } = answer.ok ? JSON.parse(answer.text) : { banner: shown, again: true };
  show(banner ?? "");
  if (again) timer = setTimeout(poll, POLL_MS);
}

place.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  await ask(target.dataset.address ?? "", target.value, PATIENCE_MS);
  await poll();
});

document.addEventListener("visibilitychange", poll);
void poll();
