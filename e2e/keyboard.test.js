// The table by keyboard and screen reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, useSite } from "./support/harness.js";
import { CALM, awaitTurn, classicRules, hears, makeMove, movedOn, playAlone, playArranged, playHand, shortRules, versionOf } from "./support/table.js";

const site = useSite();

const said = (page) => page.evaluate(() => window.said);

test("a hand by keyboard alone in French keeps the focus and tells each move once", async (t) => {
  const { page, table } = await playAlone(site, t, shortRules(3), { ...CALM, locale: "fr" });
  const isFocused = (selector) => page.$eval(selector, (element) => element === document.activeElement);
  const assertFocusKept = async () => assert.ok(await page.$("main :focus"), "the focus is lost");
  // The page keeps only its latest sentences.
  await page.evaluate(() => {
    window.said = [];
    const note = (changes) => window.said.push(...changes.flatMap((change) => [...change.addedNodes]).flatMap((node) => [...node.children]).map((node) => node.textContent));
    new MutationObserver(note).observe(document.querySelector("#voice"), { childList: true });
  });
  await page.keyboard.press("t");
  assert.match((await said(page)).at(-1), /^Vous.*Gaston.*Colette.*Vos cartes/s);

  const press = async (selector) => {
    if (selector === "#discard") return page.keyboard.press("d");
    for (let presses = 0; !(await isFocused(selector)); presses++) {
      assert.ok(presses < 40, `the keyboard cannot reach ${selector}`);
      const among = selector.startsWith("#held") ? ".held-card:focus" : ".target:focus";
      await page.keyboard.press((await page.$(among)) ? "ArrowRight" : "Tab");
    }
    await page.keyboard.press("Enter");
  };
  await page.keyboard.press("Tab");
  await playHand(page, { press, inspect: assertFocusKept });
  assert.ok(await isFocused("#sheet-title"));

  const moves = (await page.locator("#history li").allTextContents()).reverse();
  assert.equal(moves.length, (await site.server.api(`/tables/${table}`)).view.history.length);
  assert.deepEqual((await said(page)).filter((sentence) => moves.includes(sentence)), moves);

  const version = await versionOf(page);
  await page.keyboard.press("n");
  await movedOn(page, version);
  await assertFocusKept();
});

test("digits pick a card and then its target, until shortcuts are turned off", async (t) => {
  const dealt = ["25 speed_limit repairs repairs go go", "50 50 50 50 50 50", "75 75 75 75 75 75"];
  const { page } = await playArranged(site, t, classicRules(3), { dealt, drawn: "go" });
  await page.keyboard.press("1");
  await hears(page, "Play a Go first");
  await page.keyboard.press("2");
  await page.keyboard.press("3");
  await hears(page, "You give Colette a Speed Limit");

  await page.keyboard.press("o");
  await page.getByLabel("Keyboard shortcuts").uncheck();
  await page.reload();
  await page.keyboard.press("o");
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("every dialog is accessible, and the counter counts what has not been seen", async (t) => {
  const { page } = await playAlone(site, t, shortRules(2, { trip: 1000 }), CALM);
  await makeMove(page);
  await awaitTurn(page);
  await page.keyboard.press("o");
  await page.locator("[data-setting=counter]").check();
  for (const key of ["u", "l", "s", "r", "?", null]) {
    await page.waitForSelector("dialog[open]");
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    if (key) await page.keyboard.press(key);
  }
  const unseen = (await page.locator("#counter b").allTextContents()).reduce((sum, count) => sum + Number(count), 0);
  const shown = await page.locator(".held-card, #history .card").count();
  assert.equal(unseen + shown, 101);
});

test("the questions of a coup fourré and an extension are announced, with their answers", async (t) => {
  const dealt = ["go 25 200 driving_ace repairs repairs", "accident 50 50 50 50 50"];
  const { page } = await playArranged(site, t, classicRules(2, { trip: 200, extension: "wager" }), { dealt, moves: ["play go", "play accident 0"] });
  await hears(page, /Driving Ace.*Your choices: Coup fourré/);
  await page.keyboard.press("c");
  await page.click('[data-plays="play 200"]');
  await hears(page, /200.km.*Your choices: .*1000/);
});
