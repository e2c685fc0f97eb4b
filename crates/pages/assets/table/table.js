// A real table: updates come down a feed, and moves are sent up.
import { withQuery } from "../js/address.js";
import "../js/share.js";
import { follow } from "../js/transport.js";
import "./attention.js";
import { jobs } from "./controls.js";
import { all, byId, hit, one, parse } from "./dom.js";
import { suggest, takeCards } from "./hand.js";
import "./private-link.js";
import { request } from "./request.js";
import { set, settings } from "./settings.js";
import { receive, version } from "./updates.js";
import { clearComplaint, complain, tip, toast } from "./voice.js";

/** How long an accepted move may go unseen before the feed is taken for dead. */
const ECHO_MS = 3000;
/** A connection that comes back sooner than this is not worth mentioning. */
const BLIP_MS = 1000;

const table = byId("table");
const links = byId("links").dataset;

let received = version();
let lostAt = 0;
/** Whoever asks for a rematch goes to it, and so does a screen that was only watching. */
let followsRematch = table.dataset.role === "spectator" && !one("#rematch");

/** Tells a move that went up the feed whether it was made. @type {((made: boolean) => void) | undefined} */
let echo;

const feed = follow(links, {
  onMessage(text) {
    const { script, role, ...update } = JSON.parse(text);
    // After an upgrade of the server, or a change of seats, its parts may not fit this page.
    if (script !== links.release || role !== table.dataset.role) return location.reload();
    if (update.version > received) echo?.(true);
    received = update.version;
    void receive(update);
  },
  onRefused: () => echo?.(false),
  onConnected() {
    if (table.dataset.link === "lost") toast(table.dataset.reconnected ?? "");
    table.dataset.link = "up";
    lostAt = 0;
    clearComplaint(document.body.dataset.offline);
  },
  onLost() {
    echo?.(false);
    lostAt ||= Date.now();
    if (Date.now() - lostAt < BLIP_MS) return;
    if (table.dataset.link !== "lost") toast(table.dataset.reconnecting ?? "", true);
    table.dataset.link = "lost";
  },
  // The page of a deleted table says so.
  onGone: () => location.reload(),
});

/** @param {string} move @param {number} version */
async function post(move, version) {
  const state = JSON.parse(await request(links.moves, JSON.stringify({ version, move })));
  setTimeout(() => received < state.version && feed.reconnect(), ECHO_MS);
}

/** Up the feed if it can. Otherwise it is posted, which says what is wrong, and cannot play it twice.
 * @param {string} move @param {number} version */
async function move(move, version) {
  const made = await new Promise((resolve) => {
    echo = resolve;
    if (version === received && feed.send(JSON.stringify({ version, move }))) setTimeout(resolve, ECHO_MS, false);
    else resolve(false);
  });
  if (!made) await post(move, version);
}

/** @param {string} json */
const command = (json) => request(links.commands, json);

/** @param {string} move @param {number} seen @returns {Promise<string | undefined>} */
async function objection(move, seen) {
  const tutor = one("#coach")?.dataset.tutor;
  if (!settings.tutor || !tutor) return undefined;
  // A tutor that cannot be reached must not stop the game.
  return JSON.parse(await request(withQuery(tutor, { move, version: String(seen) })).catch(() => "{}")).sentence;
}

/** Does one thing at a time for each button, and says why if it fails. */
const busy = new WeakSet();

/** @param {HTMLElement} button @param {() => Promise<unknown>} work */
async function attempt(button, work) {
  if (busy.has(button)) return;
  busy.add(button);
  await work().catch((/** @type {Error} */ refusal) => complain(refusal.message));
  busy.delete(button);
}

jobs.hint = (button) =>
  attempt(button, async () => {
    const asked = version();
    // A turn that has been played needs no hint, and the next may be someone else's.
    const current = () => asked === version() && asked === received;
    const answer = await request(withQuery(byId("coach").dataset.hint, { version: String(asked) })).catch((refusal) => {
      if (current()) throw refusal;
    });
    if (answer && current()) suggest(JSON.parse(answer));
  });

jobs.act = (button) => attempt(button, () => post(button.dataset.action ?? "", version()));

/** Fills the dialog that a button opens. @param {HTMLElement} button */
async function fill({ dataset }) {
  const place = one(`#${dataset.opens} [data-fetched]`);
  place?.replaceChildren();
  const html = await request(dataset.fetches, "posts" in dataset ? new URLSearchParams() : undefined);
  place?.replaceChildren(parse(html));
}

document.addEventListener("click", (event) => {
  const button = hit(event, "[data-command], [data-fetches]");
  const json = button?.dataset.command;
  // A switch shows what the table has accepted, not what was asked.
  if (button instanceof HTMLInputElement) event.preventDefault();
  if (button?.closest("#pace") && json) set(button instanceof HTMLInputElement ? "waiting" : "pace", json);
  followsRematch ||= Boolean(button?.hasAttribute("data-follows"));
  if (button) void attempt(button, () => (json ? command(json) : fill(button)));
});

// The forms that ask for a seat, or answer. The feed shows what comes of them.
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
  event.preventDefault();
  const fields = new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
  void attempt(form, () => request(form.action, fields).then(() => form.closest("dialog")?.close()));
});

table.addEventListener("shown", () => {
  for (const box of ["company", "secrets"].flatMap((id) => [...byId(id).querySelectorAll("input")])) box.checked = box.defaultChecked;
  if (followsRematch) one("#rematch")?.click();
});

/** Someone alone keeps their pace from game to game. */
function restorePace() {
  for (const control of all("#pace[data-alone] [data-command]:not([aria-pressed=true])")) {
    const json = control.dataset.command ?? "";
    if (json === settings.pace || json === settings.waiting) command(json).catch(() => {});
  }
}

/** The tow is explained on someone's first turn with one, and again when their own car first waits for it. */
function introduceTow() {
  const occasion = one(".lane[data-own] .tow") ? "tow-known" : "tow-met";
  if (!table.dataset.aboutTow || settings["tow-known"] || settings[occasion] || !one(".your-turn")) return;
  set(occasion, true);
  tip(table.dataset.aboutTow, "tow");
  byId("tip").prepend(/** @type {HTMLTemplateElement} */ (byId("tow-flourish")).content.cloneNode(true));
}

takeCards({ move, objection });
table.addEventListener("shown", introduceTow);
restorePace();
