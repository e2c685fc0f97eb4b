import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { scan } from "./support/qr.js";
import { Server } from "./support/server.js";

const site = useSite();
const HOME_PHONE = { ...PHONE, insecure: true };

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const seatShows = (page, seat, text) => page.locator(`#seat-${seat} .seat-name`, { hasText: text }).waitFor();

async function host(t, options) {
  const page = await site.visit(t, "/", options);
  await page.getByRole("button", { name: "Play with friends" }).click();
  await page.getByLabel("Your name").fill("Léa");
  await press(page, "Open a table");
  await page.waitForSelector("#lobby");
  return page;
}

async function sitDown(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Sit down");
  await page.getByText("You are in!").waitFor();
}

test("a family gets to the table over plain HTTP, by QR code and by code", async (t) => {
  const lea = await host(t, HOME_PHONE);
  assert.deepEqual(await lea.evaluate(() => [isSecureContext, "clipboard" in navigator, "share" in navigator]), [false, false, false]);
  assert.equal(await scan(lea), lea.url());
  await press(lea, "Copy");
  await lea.getByText("The link is copied.").waitFor();
  await press(lea, "Add a person on this device");
  await lea.keyboard.press("Control+V");
  assert.equal(await lea.locator("[name=add]").inputValue(), lea.url());
  await lea.locator("[name=add]").fill("نور 🚗");

  // Someone arrives while the host is typing.
  const mamie = await site.visit(t, "/", HOME_PHONE);
  await mamie.getByRole("button", { name: "Join a game" }).click();
  await mamie.getByLabel("code").fill("nope");
  await press(mamie, "Go to the table");
  await mamie.getByRole("alert").getByText("No table has that code").waitFor();
  await assertAccessible(mamie);
  await mamie.getByLabel("code").fill((await lea.locator("#code").textContent()).toLowerCase());
  await press(mamie, "Go to the table");
  await mamie.waitForSelector("#lobby");
  await assertAccessible(mamie);
  await sitDown(mamie, "<b>é</b>");
  await seatShows(lea, 1, "<b>é</b>");
  await lea.locator("[name=add]:focus").press("Enter");
  await seatShows(mamie, 2, "نور 🚗");

  await press(mamie, "Sit here: Seat 4");
  await seatShows(lea, 3, "<b>é</b>");
  await lea.getByRole("combobox", { name: "Seat 2" }).selectOption("hard");
  await lea.getByText("Players and rules").click();
  await lea.getByRole("radio", { name: "Family" }).check();
  await lea.getByText("Clock and hints").click();
  await lea.getByLabel("Turn clock").selectOption("60");
  await lea.getByLabel("Allow hints").check();
  await mamie.getByText("Turn clock: 60 s · Hints allowed").waitFor();
  await assertAccessible(lea);
  await assertFitsWidth(lea);

  await press(lea, "Start the game");
  await Promise.all([lea, mamie].map((page) => page.waitForSelector("#table")));
  const state = await site.server.api(`/tables/${lea.url().split("/").at(-1)}`);
  assert.deepEqual(state.seats.map(({ name, level }) => level ?? name), ["Léa", "hard", "نور 🚗", "<b>é</b>"]);
  assert.deepEqual([state.rules.goal, state.rules.teams, state.turn_clock, state.hints], [0, true, 60, true]);
});

test("the host moves and removes people, and the lobby outlives a restart", async (t) => {
  const lea = await host(t);
  await lea.getByText("This link works only on this computer").waitFor();
  const noe = await site.visit(t, lea.url());
  await sitDown(noe, "Noe");
  await site.server.restart();
  await press(noe, "Change the seat of Noe");
  await noe.getByRole("dialog").getByLabel("Name").fill("Noé");
  await press(noe, "Rename");

  await press(lea, "Change the seat of Noé");
  await assertAccessible(lea);
  await press(lea, "Seat 3: Free seat");
  await seatShows(noe, 2, "Noé");
  await press(lea, "Change the seat of Noé");
  await press(lea, "Remove from the table");
  await noe.getByText("You have been removed from this table.").waitFor();
  await noe.getByRole("button", { name: "Sit down" }).waitFor();
});

test("someone who sits down before the scripts have loaded, and twice, has one seat when the game starts", async (t) => {
  const lea = await host(t);
  const noe = await site.visit(t, null, PHONE);
  await noe.route("**/*.js", (route) => route.abort());
  await noe.goto(lea.url());
  await noe.getByLabel("Your name").fill("Noé");
  await noe.unroute("**/*.js");
  const form = await noe.$eval("#sit", (sit) => Object.fromEntries(new FormData(sit)));
  await noe.request.post(`${lea.url()}/lobby`, { form });
  await press(noe, "Sit down");
  await noe.getByText("You are in!").waitFor();
  await press(lea, "Start the game");
  await noe.waitForSelector('#table[data-role="in-company"]');
  assert.equal(noe.url(), lea.url());
});

test("a name that is typed before the scripts have loaded stays", async (t) => {
  const lea = await host(t);
  const noe = await site.visit(t, null, PHONE);
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await noe.route("**/forms.js", (route) => typed.then(() => route.continue()));
  await noe.goto(lea.url(), { waitUntil: "commit" });
  await noe.getByLabel("Your name").fill("Noé");
  release();
  await lea.getByRole("combobox", { name: "Seat 4" }).selectOption("hard");
  await seatShows(noe, 3, "Hard");
  assert.equal(await noe.inputValue("#sit [name=sit]"), "Noé");
});

test("the host asks for their seat from a new browser, and the lobby and the table offer the same clocks", async (t) => {
  const lea = await host(t);
  const phone = await site.visit(t, lea.url(), PHONE);
  await press(phone, "Ask for a seat");
  await phone.getByRole("button", { name: /I am .Léa/ }).click();
  await lea.getByText("Someone asks for your seat.").waitFor();
  await assertAccessible(lea);
  await press(lea, "Let them in");
  await sitDown(await site.visit(t, lea.url()), "Sam");
  const clocks = await lea.locator("#turn-clock option").allTextContents();
  await press(phone, "Start the game");
  await press(lea, "Settings");
  assert.deepEqual(await lea.getByRole("group", { name: "Time for a turn" }).getByRole("button").allTextContents(), clocks);
});

test("invitations bear the address that others can reach, whichever the host uses", async (t) => {
  const elsewhere = await Server.start(["--public-url", "http://laptop.test:1000"]);
  t.after(() => elsewhere.stop());
  const { table } = await elsewhere.api("/tables", { body: { seats: ["human", "human"] } });
  const page = await site.visit(t, `${elsewhere.url}/t/${table}`);
  const link = `http://laptop.test:1000/t/${table}`;
  assert.deepEqual([await page.inputValue("#link"), await scan(page)], [link, link]);
  assert.equal(await page.getByText("works only on this computer").count(), 0);
});

test("Join a game finds the table in whatever was pasted", async (t) => {
  const { table } = await site.server.api("/tables", { body: { seats: ["human", "human"] } });
  const { code } = await site.server.api(`/tables/${table}`);
  const page = await site.visit(t, "/rules");
  const link = `${site.server.url}/t/${table}`;
  for (const [pasted, rest] of [[`Come! ${link}?fbclid=x.`, ""], [`Code: ${code}`, ""], [link.toUpperCase(), ""], [`${link}#seat=${"a1".repeat(32)}`, `#seat=${"a1".repeat(32)}`]]) {
    assert.equal((await page.request.post("/join", { form: { code: pasted } })).headers().location, `/t/${table}${rest}`, pasted);
  }
});

test("the QR code comes with Let phones in, and goes when they are shut out", async (t) => {
  const lea = await host(t);
  assert.equal(await lea.locator(".scan").count(), 0);
  await press(lea, "Let phones in");
  await lea.waitForSelector(".scan");
  const link = await scan(lea);
  assert.notEqual(new URL(link).hostname, "127.0.0.1");
  await assertAccessible(lea);
  const phone = await site.visit(t, link, PHONE);
  await sitDown(phone, "Mamie");
  await lea.getByText("Mamie").first().waitFor();
  assert.equal(await phone.getByRole("button", { name: "Shut phones out" }).count(), 0);
  await press(lea, "Shut phones out");
  await phone.waitForSelector("#connection:not(:empty)");
  await lea.waitForSelector(".scan", { state: "detached" });
});
