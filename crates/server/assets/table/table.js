// A real table: updates come down a socket, and moves go up through the API.
import "../js/share.js";
import { follow } from "../js/socket.js";
import { jobs } from "./controls.js";
import { all, byId, hit, one, parse } from "./dom.js";
import { suggest, takeCards } from "./hand.js";
import { request } from "./request.js";
import { set, settings } from "./settings.js";
import { receive, version } from "./updates.js";
import { complain, toast } from "./voice.js";

/** How long an accepted move may go unseen before the socket is taken for dead. */
const ECHO_MS = 3000;
/** A connection that comes back sooner than this is not worth mentioning. */
const BLIP_MS = 1000;

const table = byId("table");
const page = location.pathname;
const api = page.replace("/t/", "/api/tables/");

let received = version();
let lostAt = 0;
/** Whoever asks for a rematch goes to it, and so does a screen that was only watching. */
let followsRematch = Boolean(one("#tools > p")) && !one("#rematch");

const reconnect = follow(`${page}/live`, {
  onMessage(text) {
    const { script, ...update } = JSON.parse(text);
    // After an upgrade of the server, its parts may not fit this page.
    if (script !== new URL(import.meta.url).pathname) return location.reload();
    received = update.version;
    void receive(update);
  },
  onConnected() {
    if (table.dataset.link === "lost") toast(table.dataset.reconnected ?? "");
    table.dataset.link = "up";
    lostAt = 0;
  },
  onLost() {
    lostAt ||= Date.now();
    if (Date.now() - lostAt < BLIP_MS) return;
    if (table.dataset.link !== "lost") toast(table.dataset.reconnecting ?? "", true);
    table.dataset.link = "lost";
    // The page of a deleted table says so.
    fetch(api).then(({ status }) => status === 404 && location.reload(), () => {});
  },
});

/** @param {string} move @param {number} seen */
async function move(move, seen) {
  const state = await (await request(`${api}/moves`, "POST", JSON.stringify({ version: seen, move }))).json();
  setTimeout(() => received < state.version && reconnect(), ECHO_MS);
}

/** @param {string} json */
const command = (json) => request(`${api}/commands`, "POST", json);

/** @param {string} move @returns {Promise<string | undefined>} */
async function objection(move) {
  if (!settings.tutor || !one("#tool-h")) return undefined;
  // A tutor that cannot be reached must not stop the game.
  const answer = await request(`${page}/tutor?${new URLSearchParams({ move })}`).catch(() => null);
  return (await answer?.json())?.sentence;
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
    const { move, sentence } = await (await request(`${page}/hint`)).json();
    if (asked === version()) suggest(move ?? "", sentence);
  });

jobs.ready = (button) => attempt(button, () => move("ready", version()));

jobs.rematch = (button) =>
  attempt(button, () => {
    followsRematch = true;
    return command(JSON.stringify({ command: "rematch" }));
  });

/** Fills the dialog that a button opens. @param {HTMLElement} button */
async function fill({ dataset }) {
  const place = one(`#${dataset.opens} [data-fetched]`);
  place?.replaceChildren();
  const html = await (await request(dataset.fetches ?? "", dataset.method)).text();
  place?.replaceChildren(parse(html));
}

document.addEventListener("click", (event) => {
  const button = hit(event, "[data-command], [data-fetches]");
  const json = button?.dataset.command;
  // A switch shows what the table has accepted, not what was asked.
  if (button instanceof HTMLInputElement) event.preventDefault();
  if (button?.closest("#pace") && json) set(button instanceof HTMLInputElement ? "waiting" : "pace", json);
  if (button) void attempt(button, () => (json ? command(json) : fill(button)));
});

table.addEventListener("shown", () => {
  for (const box of byId("company").querySelectorAll("input")) box.checked = box.defaultChecked;
  if (followsRematch) one("#rematch")?.click();
});

/** Someone alone keeps their pace from game to game. */
function restorePace() {
  if (!one("#pace input")) return;
  for (const control of all("#pace [data-command]:not([aria-pressed=true])")) {
    const json = control.dataset.command ?? "";
    if (json === settings.pace || json === settings.waiting) command(json).catch(() => {});
  }
}

/** A private link carries its secret after the `#`, where no log and no link preview sees it. */
function claimSeat() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!secret) return;
  history.replaceState(null, "", page);
  void attempt(table, () => request(`${page}/claim`, "POST", JSON.stringify({ secret })).then(() => location.reload()));
}

takeCards({ move, objection });
restorePace();
claimSeat();
addEventListener("hashchange", claimSeat);
