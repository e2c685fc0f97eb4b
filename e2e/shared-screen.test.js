// On a shared screen, nothing of a hand outlives its turn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { tokenOf } from "./support/games.js";
import { PHONE, useSite } from "./support/harness.js";
import { CALM, awaitTurn, goTo, makeMove, press } from "./support/table.js";

const site = useSite();

const PRIVATE = /Your cards|You draw|Pick a card|Nothing to play|Throw it away|It costs|can’t be played|Tap it again/;

/** Two people on one phone, with hints. The tutor stops some moves to ask, depending on the deal. */
async function share(t, { tutor = false, ...options }) {
  const page = await site.visit(t, "/rules", { ...PHONE, ...options });
  await page.evaluate((tutor) => localStorage.setItem("bornes.table.v1", JSON.stringify({ tutor })), tutor);
  const form = { players: 2, seat1: "human", name0: "Léa", name1: "Sam", trip: 400, goal: 5000, rolling_start: "on", overshoot: "on" };
  const table = (await page.request.post("/play", { form })).headers().location.split("/").at(-1);
  await site.server.api(`/tables/${table}/commands`, { token: await tokenOf(page), body: { command: "settings", hints: true, pace: 350 } });
  await goTo(page, table);
  return { page, table };
}

async function assertNothingShows(page) {
  assert.doesNotMatch(await page.locator("body").ariaSnapshot(), PRIVATE);
  const shown = await page.locator(".held-card:visible, #tip:visible, dialog[open], [data-suggested]:visible, #counter:visible, #secret:visible").count();
  assert.equal(shown, 0);
}

test("whatever is tapped and whenever, each cover hides everything", async (t) => {
  const { page } = await share(t, { tutor: true });
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  // The coach answers late, as on a slow network.
  await page.route(/\/(hint|tutor)\?/, (route) => setTimeout(() => route.continue().catch(() => {}), random(400)));
  await page.evaluate(() => {
    window.leaks = [];
    // A card in flight belongs to a turn that is over, unless a safety gives another.
    const inFlight = () => document.querySelector("#effects > *") && document.querySelector("#history li")?.dataset.kind !== "safety";
    const faceUp = () => !document.querySelector("#held").hidden && document.querySelector(".held-card") && document.querySelector("#table[data-busy]");
    new MutationObserver(() => inFlight() && faceUp() && window.leaks.push(document.querySelector("#history li").textContent)).observe(document.querySelector("#effects"), { childList: true });
  });
  const tapAtRandom = async () => {
    for (let taps = 0; taps < 3; taps++) {
      await page.evaluate((id) => document.querySelector(id)?.click(), ["#tool-h", "#tool-h", "#held:not([hidden]) [data-blocked]"][random(3)]);
      await page.waitForTimeout(random(150));
    }
  };
  let covers = 0;
  for (let kind; covers < 16 && (kind = await awaitTurn(page)) !== "sheet"; ) {
    if (kind === "cover") {
      covers++;
      await page.waitForSelector("#cover button:not([aria-disabled])");
      await assertNothingShows(page);
      await page.click("#cover button");
    } else {
      const version = await page.getAttribute("#table", "data-version");
      await page.evaluate(() => {
        const card = document.querySelector('[data-plays]:not([data-plays=""])') ?? document.querySelector("[data-discard]");
        card.click();
        if (!card.dataset.plays) document.querySelector("#discard").click();
      });
      await tapAtRandom();
      const next = await page.waitForSelector(`#confirm[open], #table:not([data-version="${version}"])`);
      if ((await next.getAttribute("id")) === "confirm") await page.evaluate(() => document.querySelector("#confirm [value=yes]").click());
      await page.waitForSelector(`#table:not([data-version="${version}"])`);
    }
  }
  assert.ok(covers >= 3);
  assert.deepEqual(await page.evaluate(() => window.leaks), []);
});

test("a break is taken and ended by name, and the other player goes on meanwhile", async (t) => {
  const { page, table } = await share(t, CALM);
  const onBreak = async () => (await site.server.api(`/tables/${table}`)).seats.map((seat) => seat.on_break);
  await press(page, "Settings");
  await page.locator(".players li", { hasText: "Sam" }).getByRole("button", { name: "Take a break" }).click();
  await page.getByRole("button", { name: "Sam is back" }).waitFor();
  await page.reload();
  await page.locator("#cover", { hasText: "Léa" }).getByRole("button").click();
  await makeMove(page);
  assert.deepEqual(await onBreak(), [false, true]);
  await press(page, "Settings");
  await press(page, "Sam is back");
  await page.getByRole("button", { name: "Sam is back" }).waitFor({ state: "detached" });
  assert.deepEqual(await onBreak(), [false, false]);
});

test("a hint for a turn that has passed is refused, and a double tap does not lift the next cover", async (t) => {
  const { page, table } = await share(t, CALM);
  await page.click("#cover button");
  const version = await page.getAttribute("#table", "data-version");
  await page.evaluate(() => new MutationObserver(() => document.querySelector("#cover button")?.click()).observe(document.querySelector("#cover"), { childList: true, subtree: true }));
  while ((await awaitTurn(page)) !== "cover") await makeMove(page);
  await assertNothingShows(page);
  assert.equal((await page.request.get(`/t/${table}/hint?version=${version}`)).status(), 409);
});
