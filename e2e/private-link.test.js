// The private link that gives a seat to another device.
import assert from "node:assert/strict";
import { test } from "node:test";
import { finishTogether } from "./support/games.js";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { scan } from "./support/qr.js";
import { CALM, cardsOf, gather, makeMove, press, shortRules } from "./support/table.js";

const site = useSite();

async function privateLink(page) {
  await press(page, "Settings");
  await press(page, "Play on another device");
  return page.inputValue("#private-link");
}

const settled = (page) => page.waitForURL((url) => !url.hash);

test("it asks first, warns a seated friend, works once, and is harmless to open again", async (t) => {
  const { pages: [lea, sam] } = await gather(site, t, ["Léa", "Sam"], shortRules(2));
  const link = await privateLink(lea);
  assert.equal(await scan(lea), link);
  await assertAccessible(lea);
  await lea.reload();
  assert.notEqual(await privateLink(lea), link, "a second link, which leaves the first working");

  const own = await cardsOf(sam);
  await sam.goto(link);
  await sam.getByText("You already play here as Sam.").waitFor();
  await assertAccessible(sam);
  await press(sam, "Cancel");
  await settled(sam);
  assert.deepEqual(await cardsOf(sam), own);

  const phone = await site.visit(t, link, { ...PHONE, ...CALM });
  await phone.getByText(/gives this device the seat of .Léa/).waitFor();
  assert.deepEqual(await cardsOf(phone), []);
  await press(phone, /Play as .Léa/);
  await settled(phone);
  assert.deepEqual(await cardsOf(phone), await cardsOf(lea));
  await phone.goto(link);
  await settled(phone);
  assert.equal(await phone.locator("dialog[open], #tip:visible").count(), 0);
  await makeMove(phone);

  const stranger = await site.visit(t, link, CALM);
  await stranger.getByText("This link has already been used.").waitFor();
  assert.deepEqual(await cardsOf(stranger), []);
});

test("it outlasts a network cut, and follows into the rematch", async (t) => {
  const { table, pages: [lea, sam] } = await gather(site, t, ["Léa", "Sam"], shortRules(2, { trip: 100, goal: 0, rolling_start: true, overshoot: true }));
  const link = await privateLink(lea);
  await finishTogether(site, table, [lea.token, sam.token]);
  const { rematch } = await site.server.api(`/tables/${table}/commands`, { token: sam.token, body: { command: "rematch" } });

  const phone = await site.visit(t, null, { ...PHONE, ...CALM });
  for (const path of ["**/link/offer", "**/claim"]) await phone.route(path, (route) => route.abort(), { times: 1 });
  await phone.goto(link);
  await press(phone, /Play as .Léa/);
  await phone.getByRole("alert").getByText("isn’t answering").waitFor();
  await phone.reload();
  await press(phone, /Play as .Léa/);
  await phone.waitForURL(`**/t/${rematch}`);
  assert.deepEqual(await cardsOf(phone), (await site.server.api(`/tables/${rematch}`, { token: lea.token })).view.hand);
});
