// Picking a car and a driver.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { CALM, openTable } from "./support/table.js";

const site = useSite();

async function choose(page, car, driver) {
  await page.getByRole("button", { name: "Choose your car" }).click();
  for (const name of [car, driver]) await page.getByRole("radio", { name, exact: true }).check();
  await page.waitForSelector(`dialog[open] [value=${driver.toLowerCase()}][checked]`);
  await page.keyboard.press("Enter");
  await page.waitForSelector("dialog[open]", { state: "hidden" });
}

/** The shape, the driver and the colour of a side's car on the road. */
async function onTheRoad(page, side) {
  const car = page.locator(`#table [data-spot="car-${side}"]`);
  return car.evaluate((car) => {
    const [body, head] = [car.querySelector(".paint"), car.querySelector(".head use")];
    return { shape: body.getAttribute("href"), driver: head.getAttribute("href"), colour: getComputedStyle(body).color };
  });
}

test("a car and a driver are picked on the start page, and kept for later games", async (t) => {
  const page = await site.visit(t, "/", { ...PHONE, ...CALM });
  await choose(page, "Sedan", "Frog");
  assert.equal(new URL(page.url()).pathname, "/");
  await page.reload();
  await page.getByRole("button", { name: "Choose your car" }).tap();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Done" }).tap();
  await page.getByRole("button", { name: "Play", exact: true }).tap();
  const [own, computers] = [await onTheRoad(page, 0), await onTheRoad(page, 1)];
  assert.deepEqual([own.shape, own.driver, computers.shape], ["#car-saloon", "#head-frog", "#car-runabout"]);
});

test("people pick in a lobby, before sitting down or after, and the same car comes in two colours", async (t) => {
  const table = await openTable(site, ["human", "human"], "classic");
  const sit = async (page, name) => {
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: "Sit down" }).click();
    await page.waitForSelector("#sit", { state: "detached" });
  };
  const [ann, bob] = [await site.visit(t, `/t/${table}`, CALM), await site.visit(t, `/t/${table}`, CALM)];
  await sit(ann, "Ann");
  await choose(ann, "Van", "Bear");
  await bob.waitForSelector('#seat-0 [href="#car-van"]', { state: "attached" });
  await choose(bob, "Van", "Duck");
  await sit(bob, "Bob");
  const cars = [await onTheRoad(ann, 0), await onTheRoad(ann, 1)];
  assert.deepEqual(cars.map(({ shape, driver }) => `${shape} ${driver}`), ["#car-van #head-bear", "#car-van #head-duck"]);
  assert.notEqual(cars[0].colour, cars[1].colour);
  await ann.goto("/");
  await ann.waitForSelector('.poster [href="#car-van"]', { state: "attached" });
});

test("the API names a car that does not exist", async () => {
  const table = await openTable(site, ["human", "human"], "classic");
  const sit = (car) => site.server.api(`/tables/${table}/seats`, { body: { name: "Ada", avatar: { car, driver: "fox" } } });
  await assert.rejects(sit("tank"), /422.*avatar.car.*tank/);
  await sit("racer");
  assert.deepEqual((await site.server.api(`/tables/${table}`)).seats.map((seat) => seat.avatar), [{ car: "racer", driver: "fox" }, null]);
});
