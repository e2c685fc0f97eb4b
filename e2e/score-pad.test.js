import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";

const site = useSite();

const sideOf = (page, name) => page.getByRole("group", { name, exact: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function enter(page, name, km, ...ticks) {
  await sideOf(page, name).getByRole("textbox").fill(km);
  for (const tick of ticks) await sideOf(page, name).getByLabel(tick).check();
}

async function assertTotals(page, totals) {
  for (const [side, total] of totals.entries()) {
    await page.locator(`.standing[data-side="${side}"] b:text-is("${total}")`).waitFor();
  }
}

test("a game is scored, corrected and won, through a reload", async (t) => {
  const page = await site.visit(t, "/score-pad", PHONE);
  await page.locator("summary", { hasText: "Names and rules" }).tap();
  await page.getByRole("textbox", { name: "Player 1" }).fill("Mamie");
  await page.getByRole("textbox", { name: "Player 2" }).fill("<i>Noé</i>");
  await page.keyboard.press("Tab");
  await enter(page, "Mamie", "1000", "Coup fourré: Driving Ace", "Coup fourré: Extra Tank");
  await enter(page, "<i>Noé</i>", "825", "Safety: Right of Way");
  await press(page, "Score this hand");
  await assertTotals(page, [2200, 925]);
  await assertAccessible(page);
  await assertFitsWidth(page);

  await enter(page, "Mamie", "1000");
  await page.reload();
  await assertTotals(page, [2200, 925]);
  assert.equal(await sideOf(page, "Mamie").getByRole("textbox").inputValue(), "1000");
  await page.getByLabel("Safe trip").check();
  await page.getByLabel("Delayed action").check();
  await sideOf(page, "Mamie").getByRole("textbox").press("Enter");
  await assertTotals(page, [4700, 925]);

  await press(page, "Correct Hand 1");
  await page.locator("h2:focus", { hasText: "Correct Hand 1" }).waitFor();
  await enter(page, "<i>Noé</i>", "0");
  await press(page, "Score this hand");
  await assertTotals(page, [5200, 100]);
  await page.getByRole("heading", { name: "Victory for Mamie!" }).waitFor();

  await press(page, "New game");
  await assertAccessible(page);
  await press(page, "Rub them out");
  await page.locator("#sheet").waitFor({ state: "detached" });
  await page.reload();
  await sideOf(page, "Mamie").waitFor();
  assert.equal(await page.locator("#sheet").count(), 0);
});

test("the impossible is refused with its reason, and what was typed stays", async (t) => {
  const page = await site.visit(t, "/score-pad");
  const refused = async (reason) => {
    await press(page, "Score this hand");
    await page.getByRole("alert").getByText(reason).waitFor();
  };
  await enter(page, "Player 1", "1010");
  await refused("Player 1: nobody can go past 1000");
  assert.equal(await page.locator("[aria-invalid]:focus").inputValue(), "1010");
  await enter(page, "Player 1", "1000");
  await enter(page, "Player 2", "1000");
  await refused("Only one side can complete the trip");
  await enter(page, "Player 1", "1000", ...["Driving Ace", "Extra Tank", "Puncture-Proof"].map((card) => `Safety: ${card}`));
  await enter(page, "Player 2", "50", "Safety: Right of Way", "Safety: Driving Ace");
  await refused("only four safeties");
  await sideOf(page, "Player 2").getByLabel("Safety: Driving Ace").uncheck();
  await press(page, "Score this hand");
  await assertTotals(page, [1700, 150]);
});
