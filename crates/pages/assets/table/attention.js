// Draws someone back to the table on their turn, and keeps the screen awake while a game is on.
import { byId, one } from "./dom.js";

const table = byId("table");
const icon = /** @type {HTMLLinkElement} */ (one("link[rel=icon]"));
const usual = { title: document.title, icon: icon.href };
let wasAwaited = true;

function showTurn() {
  const call = one(".your-turn b, #asked")?.textContent;
  document.title = call ? `${call} · ${usual.title}` : usual.title;
  if (Boolean(call) !== (icon.href !== usual.icon)) icon.href = call ? (table.dataset.turnIcon ?? "") : usual.icon;
  // Browsers refuse a vibration until the page has been touched.
  if (call && !wasAwaited && table.dataset.role === "in-company" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  wasAwaited = Boolean(call);
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** Only secure pages are offered a lock, and a hidden page loses its own. */
function stayAwake() {
  if (!document.hidden && !one(".sheet[data-over]")) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// In a task of its own, since the one that shows a move is the longest that there is.
table.addEventListener("shown", () => setTimeout(showTurn));
table.addEventListener("shown", stayAwake);
document.addEventListener("visibilitychange", stayAwake);
