// A hand in the browsers of children's phones: on a server over plain HTTP, and in the offline app.
import assert from "node:assert/strict";
import { test } from "node:test";
import { By, error, until } from "selenium-webdriver";
import { FileServer } from "./support/files.js";
import { Server } from "./support/server.js";
import { RACE, nextMove, whatToDecide } from "./support/table.js";
import { BROWSERS, PATIENCE_MS, drive } from "./support/webdriver.js";

async function click(driver, selector) {
  const clicked = async () => {
    try {
      await driver.findElement(By.css(selector)).click();
      return true;
    } catch (cause) {
      // It may be on its way in, or behind a card that is flying.
      if (cause instanceof error.NoSuchSessionError) throw cause;
      return false;
    }
  };
  await driver.wait(clicked, PATIENCE_MS).catch(async () => {
    assert.fail(`cannot click ${selector} at ${await driver.getCurrentUrl()}: ${await driver.findElement(By.css("body")).getText()}`);
  });
}

const find = (driver, selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);

/** In the page: whether the cards have stopped sliding. WebDriver would click on whichever is passing by. */
function areCardsStill(answer) {
  const sliding = (animation) => animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity;
  requestAnimationFrame(() => answer(![...document.querySelectorAll(".held-card")].some((card) => card.getAnimations().some(sliding))));
}

async function move(driver) {
  await driver.wait(() => driver.executeAsyncScript(areCardsStill), PATIENCE_MS);
  const { version, presses } = await driver.executeScript(nextMove);
  for (const selector of presses) await click(driver, selector);
  await find(driver, `#table:not([data-version="${version}"]):not([data-busy])`);
}

async function playAndReview(driver, home) {
  const decision = () => driver.wait(() => driver.executeScript(whatToDecide), PATIENCE_MS);
  await driver.get(home);
  await click(driver, "#play .primary");
  await find(driver, '#table[data-link="up"]');
  await decision();
  await move(driver);

  await driver.get(home);
  await click(driver, 'nav a[href$="games"]');
  await find(driver, "body:not([inert]) #upload");
  await driver.executeScript((record) => {
    const [files, input] = [new DataTransfer(), document.getElementById("upload")];
    files.items.add(new File([record], "race.json"));
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, JSON.stringify(RACE));
  await click(driver, '#which [data-players="0,"]');
  await driver.wait(until.urlMatches(/games\/\w{16}/), PATIENCE_MS);
  const review = await driver.getCurrentUrl();
  await driver.get(review.replace("games/", "t/"));
  await find(driver, '#table[data-link="up"]');
  while ((await decision()) !== "sheet") await move(driver);
  await driver.navigate().refresh();
  assert.match(await (await find(driver, ".sheet")).getAttribute("textContent"), /200/);

  await driver.get(review);
  await find(driver, "#stepper");
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays a hand and reviews it`, async (t) => {
    const [server, files] = [await Server.start(), await FileServer.start(t)];
    t.after(() => server.stop());
    const driver = await drive(t, browser);
    const at = (url) => url.replace("127.0.0.1", browser.host);
    await t.test("on a server", () => playAndReview(driver, at(server.url)));
    await t.test("in the offline app", () => playAndReview(driver, at(files.url)));
  });
}
