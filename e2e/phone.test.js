// The table on the smallest phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { CALM, awaitTurn, classicRules, playAlone, playArranged, playHand, shortRules, tap } from "./support/table.js";

const site = useSite();

const FRENCH_PHONE = { ...PHONE, ...CALM, locale: "fr" };

/** Fails if the page scrolls, or if anything that can be pressed is small, off the screen or covered. */
async function assertFitsThumbs(page) {
  const faults = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const offered = [...document.querySelectorAll("main :is(button, a)")].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("[inert]"),
    );
    const bad = offered.filter((each) => {
      const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
      const reached = document.elementFromPoint(left + width / 2, top + height / 2);
      return Math.min(width, height) < 43.9 || Math.min(left, top) < 0 || right > innerWidth || bottom > innerHeight || !each.contains(reached);
    });
    return [scrollWidth, scrollHeight, ...bad.map((each) => each.outerHTML.slice(0, 120))];
  });
  assert.deepEqual(faults, Object.values(page.viewportSize()));
}

async function assertFitsBothWays(page) {
  for (const [width, height] of [[640, 360], [360, 640]]) {
    await page.setViewportSize({ width, height });
    await assertFitsThumbs(page);
  }
}

for (const players of [2, 6]) {
  test(`a hand for ${players} by touch, upright and sideways`, async (t) => {
    const { page } = await playAlone(site, t, shortRules(players), { ...FRENCH_PHONE, insecure: true });
    await awaitTurn(page);
    await assertFitsBothWays(page);
    await assertAccessible(page);
    const press = async (selector) => {
      if (!selector.includes("#confirm")) await assertFitsThumbs(page);
      await tap(page, selector);
    };
    await playHand(page, { press });
    await assertFitsBothWays(page);
    await assertAccessible(page);
  });
}

for (const players of [2, 4, 6]) {
  test(`the choice of a target, a coup fourré and an extension fit with ${players} cars`, async (t) => {
    const rules = classicRules(players, { trip: 200, extension: "wager" });
    const others = ["accident 25 25 25 25 25", "50 50 50 50 50 50", "75 75 75 75 75 75", "100 100 100 100 100 100", "go go go go go go"];
    const dealt = ["go 200 speed_limit driving_ace repairs repairs", ...others.slice(0, players - 1)];
    const { page } = await playArranged(site, t, rules, { dealt, moves: ["play go", "play accident 0"] }, FRENCH_PHONE);
    await page.waitForSelector("#asked:focus");
    await assertFitsBothWays(page);
    await tap(page, "[data-move=coup]");
    await page.waitForSelector("[data-plays]");

    if (players > 2) {
      await tap(page, ".held-card[data-card=speed_limit]");
      assert.equal(await page.locator(".target:visible").count(), players - 1);
      await assertFitsBothWays(page);
      if (players === 6) await assertAccessible(page);
    }

    await tap(page, '.held-card[data-card="200"]');
    await page.waitForSelector("[data-move=extend]");
    await assertFitsBothWays(page);
    if (players === 2) await assertAccessible(page);
    await tap(page, "[data-move=extend]");
    await page.locator(".stones text", { hasText: "1000" }).waitFor();
  });
}

test("partners' names and the longest status are read whole, on a phone and on a laptop", async (t) => {
  const dealt = ["go 25 25 25 25 25", "flat_tire 50 50 50 50 50", "75 75 75 75 75 75", "100 100 100 100 100 100"];
  const moves = ["play go", "play flat_tire 0", "discard 75", "discard 100"];
  const { page } = await playArranged(site, t, classicRules(4, { teams: true }), { dealt, moves }, FRENCH_PHONE);
  await page.locator(".plate .status", { hasText: "Roue de secours" }).waitFor();
  for (const [width, height] of [[360, 640], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    const cut = await page.locator(".plate :is(.status, bdi)").evaluateAll((texts) =>
      texts.filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2).map((each) => each.textContent),
    );
    assert.deepEqual(cut, [], `at ${width} by ${height}`);
  }
});
