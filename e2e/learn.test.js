// The guided hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { CALM, awaitTurn, movedOn, tap, versionOf } from "./support/table.js";

const site = useSite();

async function followAdvice(page) {
  const version = await versionOf(page);
  const card = await page.$("[data-suggested]");
  const isDiscard = card && !(await card.getAttribute("data-plays"));
  await tap(page, card ? "[data-suggested]" : "[data-move=coup]");
  if (isDiscard) await page.tap("#discard");
  await movedOn(page, version);
}

test("the lesson leads a newcomer from the first Go to the finish", async (t) => {
  const page = await site.visit(t, "/learn", { ...PHONE, ...CALM });
  await page.tap('[data-card="100"]');
  assert.equal(await page.innerText("#tip"), "Your car is stopped. Play a Go first.");
  await assertAccessible(page);

  for (let kind; (kind = await awaitTurn(page)) !== "sheet"; await followAdvice(page)) {
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 640);
    if (kind === "question") await assertAccessible(page);
  }
  assert.equal(await page.textContent("#sheet-title"), "You complete the trip of 400 km!");
  assert.deepEqual(await page.locator(".sheet tfoot td").allTextContents(), ["1300", "250"]);
  await assertAccessible(page);
});

test("the lesson turns down another move kindly, and keeps its place through a reload", async (t) => {
  const page = await site.visit(t, "/learn?step=2", { ...PHONE, ...CALM, locale: "fr" });
  await page.tap('[data-card="75"]');
  assert.match(await page.locator("#tip:visible").innerText(), /Pas cette fois.*100/);
  await followAdvice(page);
  await awaitTurn(page);
  await page.reload();
  assert.match(await page.innerText("#prompt"), /Crevaison/);
});

/** In the page: tries every other play, discard and answer, and says what the lesson replied to each. */
async function strayEverywhere() {
  const { send } = await import(document.querySelector('script[src$="learn.js"]').src.replace("learn.js", "hand.js"));
  const advised = document.querySelector("[data-suggested]")?.dataset;
  const offered = [...document.querySelectorAll("#table [data-discard], [data-move]")].flatMap(({ dataset }) => [dataset.plays, dataset.discard, dataset.move]);
  const replies = [];
  for (const move of new Set(offered.filter((move) => move && move !== (advised ? (advised.plays ?? advised.discard) : "coup")))) {
    await send(move, null);
    replies.push(document.querySelector("#tip:not([hidden])")?.textContent);
  }
  return replies;
}

test("at every step, each wrong move is turned down and a reload keeps the place", async (t) => {
  const page = await site.visit(t, "/learn", { ...PHONE, ...CALM });
  let steps = 0;
  for (; (await awaitTurn(page)) !== "sheet"; steps++) {
    const [version, advice] = [await versionOf(page), await page.innerText("#prompt")];
    const replies = await page.evaluate(strayEverywhere);
    assert.ok(replies.length > 0 && replies.every((reply) => /^Not this time/.test(reply)), `step ${version}: ${replies}`);
    await page.reload();
    assert.deepEqual([await versionOf(page), await page.innerText("#prompt")], [version, advice]);
    await followAdvice(page);
  }
  assert.equal(steps, 12);
});

test("the lesson goes on in another language, after a lost answer, and after a reload in the teacher's turn", async (t) => {
  const page = await site.visit(t, "/learn?step=2", PHONE);
  await followAdvice(page);
  await page.reload();
  await awaitTurn(page);
  await page.getByRole("button", { name: "Settings" }).tap();
  await page.getByRole("button", { name: "Français" }).tap();
  await page.getByRole("button", { name: "Fermer" }).tap();
  assert.match(await page.innerText("#prompt"), /Crevaison/);

  await page.context().setOffline(true);
  await tap(page, "[data-suggested]");
  await page.waitForSelector('#tip[data-tone="problem"]');
  await page.context().setOffline(false);
  await followAdvice(page);
  await awaitTurn(page);
  assert.deepEqual([await versionOf(page), await page.isVisible("#tip")], ["6", false]);
});

test("a coup fourré, a crash and the finish are staged, and with reduced motion nothing travels", async (t) => {
  for (const options of [{}, CALM]) {
    const page = await site.visit(t, "/learn?step=17", { ...PHONE, ...options });
    await page.evaluate(() => {
      [window.staged, window.travelled] = [[], false];
      const note = (changes) => {
        window.staged.push(...changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.matches(".flourish, .burst")));
        window.travelled ||= document.getAnimations().some(({ effect }) => effect.getTiming().duration > 1);
      };
      new MutationObserver(note).observe(document.querySelector("#effects"), { childList: true });
    });
    while ((await awaitTurn(page)) !== "sheet") await followAdvice(page);
    assert.deepEqual(await page.evaluate(() => window.staged.map((node) => [...node.classList].at(-1))), ["burst", "coup", "finish"]);
    assert.equal(await page.evaluate(() => window.travelled), options !== CALM);
  }
});

test("the tap that skips a coup fourré does not play the card under it", async (t) => {
  const page = await site.visit(t, "/learn?step=19");
  await page.click("[data-move=coup]");
  await page.waitForSelector(".flourish.coup");
  await page.mouse.move(5, 300);
  await page.mouse.down();
  await page.waitForSelector('#table[data-version="20"]');
  // A finger's click goes to whatever has come under it meanwhile.
  await page.dispatchEvent("[data-suggested]", "click", { detail: 1 });
  assert.deepEqual([await page.locator("[data-pending]").count(), await versionOf(page)], [0, "20"]);
  await page.mouse.up();
  await page.click("[data-suggested]");
  await page.waitForSelector(".sheet");
});
