// A family's club, from the end of its first game to the start of its next.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clubOf, finishedTogether } from "./support/club.js";
import { PHONE, assertAccessible, assertFitsWidth, useSite } from "./support/harness.js";
import { CALM } from "./support/table.js";

const site = useSite();

test("a finished table becomes a club, whose next game is one tap for everyone", async (t) => {
  const [ada, ben] = [await site.visit(t, "/", CALM), await site.visit(t, "/", { ...CALM, ...PHONE })];
  const table = await finishedTogether(site, [[ada, "Ada"], [ben, "<b>Ben</b>"]]);
  await ada.goto(`/t/${table}`);
  await ada.getByRole("link", { name: "Our club" }).click();
  await assertAccessible(ada);
  await ada.getByLabel("The club’s name").fill("Les Martin");
  await ada.getByRole("button", { name: "Make the club" }).dblclick();
  await ada.getByText("Here now: Ada.").waitFor();

  await ben.goto("/");
  await ben.getByRole("link", { name: "Les Martin" }).click();
  await ada.getByText("Here now: Ada and <b>Ben</b>.").waitFor();
  await ben.locator("#standings").getByText("won 1 of 1").waitFor();
  await assertAccessible(ben);
  await assertFitsWidth(ben);
  assert.equal(await ben.getByRole("link", { name: "Review" }).getAttribute("href"), `/games/${table}`);

  await ada.getByRole("button", { name: "Start the next game" }).dblclick();
  await Promise.all([ada, ben].map((page) => page.waitForSelector("#table")));
  assert.equal(ben.url(), ada.url());
  const { seats, rules } = await site.server.api(`/tables/${ada.url().split("/").at(-1)}`);
  assert.deepEqual([seats.map(({ name }) => name), rules.head_start], [["Ada", "<b>Ben</b>"], [0, 50]]);
});

test("a member on another page is told of a request and of the next game", async (t) => {
  const [ada, ben] = [await site.visit(t, "/", CALM), await site.visit(t, "/", CALM)];
  const club = await clubOf(site, [[ada, "Ada"], [ben, "Ben"]]);
  const commands = `${club.replace("/c/", "/clubs/")}/commands`;
  await ben.goto("/rules");
  const { token } = await site.server.api(commands, { body: { command: "ask", member: 0 } });
  await ben.getByRole("button", { name: "Let Ada in" }).click();
  await ben.getByRole("button", { name: "Let Ada in" }).waitFor({ state: "detached" });
  const { inside } = await site.server.api(commands, { token, body: { command: "start", members: [0, 1] } });
  await ben.getByRole("link", { name: "Go to the table" }).click();
  await ben.waitForURL(`**/t/${inside.table.table}`);
});

test("a choice of players outlasts the news, and the page outlasts a dropped network", async (t) => {
  const [ada, ben] = [await site.visit(t, "/", CALM), await site.visit(t, "/", CALM)];
  const club = await clubOf(site, [[ada, "Ada"], [ben, "Ben"]]);
  await ada.goto(club);
  await ada.getByRole("checkbox", { name: "Ada" }).uncheck();
  await ada.getByText("Tick who is playing.").waitFor();
  await ada.context().setOffline(true);
  await ada.getByText("The connection is lost.").waitFor();
  await ada.context().setOffline(false);
  await ben.goto(club);
  await ada.getByText("Here now: Ada and Ben.").waitFor();
  assert.equal(await ada.locator("#next-game :checked").count(), 0);
  assert.equal(await ada.textContent("#connection"), "");
});

test("a member on a new phone types the code, and is let in by another", async (t) => {
  const [ada, ben] = [await site.visit(t, "/", CALM), await site.visit(t, "/", CALM)];
  const club = await clubOf(site, [[ada, "Ada"], [ben, "Ben"]]);
  const { code } = await site.server.api(club.replace("/c/", "/clubs/"));
  await ada.goto(club);
  const phone = await site.visit(t, "/", { ...CALM, ...PHONE, locale: "fr-FR" });
  await phone.click('[data-opens="join"]');
  await phone.fill(".code-input", `Code: ${code.toLowerCase()}.`);
  await phone.keyboard.press("Enter");
  await phone.getByRole("button", { name: "Je suis Ben" }).click();
  const [number] = (await phone.locator("#admission", { hasText: "numéro" }).textContent()).match(/\d+/);
  await assertAccessible(phone);
  await ada.locator("main").getByText(`Their screen shows the number ${number}.`).waitFor();
  await ada.getByRole("button", { name: "Let Ben in" }).click();
  await phone.getByRole("button", { name: "Modifier Ben" }).waitFor();

  await ada.getByRole("button", { name: "Change Ben" }).click();
  await ada.getByRole("dialog").getByText("Remove from the club").click();
  await assertAccessible(ada);
  await ada.getByRole("button", { name: "Yes, remove Ben" }).click();
  await phone.getByRole("button", { name: "Rejoindre le club" }).waitFor();
  await ada.getByRole("button", { name: "The club’s name and link" }).click();
  await ada.getByRole("button", { name: "Change the link and the code" }).click();
  await ada.getByText("The link and the code have been changed.").waitFor();
  await ada.waitForURL(await ada.inputValue("#link"));
  await phone.getByText("Ce club n’existe pas.").waitFor();
});
