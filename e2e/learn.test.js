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

test("a coup fourré and the finish are staged, unless motion is to be reduced", async (t) => {
  for (const [options, expected] of [[{}, ["coup", "finish"]], [CALM, []]]) {
    const page = await site.visit(t, "/learn?step=19", { ...PHONE, ...options });
    await page.evaluate(() => {
      window.staged = [];
      const note = (changes) => window.staged.push(...changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.matches(".flourish")));
      new MutationObserver(note).observe(document.querySelector("#effects"), { childList: true });
    });
    while ((await awaitTurn(page)) !== "sheet") await followAdvice(page);
    assert.deepEqual(await page.evaluate(() => window.staged.map((node) => node.classList[1])), expected);
  }
});
