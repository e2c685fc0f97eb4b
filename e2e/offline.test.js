// The whole game from a plain file server, and then from none.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { close } from "./support/browser.js";
import { SITE } from "./support/files.js";
import { PHONE, assertAccessible, useSite } from "./support/harness.js";
import { bring, installed, open, play, shown, visitApp } from "./support/offline.js";
import { BINARY } from "./support/server.js";
import { RACE, awaitTurn, cardsOf, makeMove, playHand, versionOf } from "./support/table.js";

const site = useSite(["--app", SITE]);
const gzipped = (files) => [...files].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);

test("the first card is played within 600 KB and without the weights, and the whole site is under 2.6 MB", async (t) => {
  const prepare = ({ files }) => {
    const read = files.read;
    files.read = (name) => (name.endsWith(".safetensors") ? Promise.reject() : read(name));
  };
  const { files, page } = await visitApp(site, t, { ...PHONE, serviceWorkers: "block", prepare });
  await play(page);
  await makeMove(page);
  const entries = (await readdir(SITE, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  const [first, whole] = [gzipped(files.sent.values()), gzipped(await Promise.all(entries.map((file) => readFile(join(file.parentPath, file.name)))))];
  t.diagnostic(`${first} bytes before the first card, ${whole} in all`);
  assert.ok(![...files.sent.keys()].some((name) => name.endsWith("later.wasm")), "the first card needed the second half of the core");
  assert.ok(first <= 600_000 && whole <= 2_600_000, `${first} and ${whole} bytes`);

  await awaitTurn(page);
  await page.keyboard.press("h");
  await page.getByText("have yet to be downloaded").first().waitFor({ state: "attached" });
});

test("a page that needs the second half of the core opens before the site has been kept", async (t) => {
  const { files, page } = await visitApp(site, t, { serviceWorkers: "block" });
  await open(page, "/score-pad");
  await page.waitForSelector("#sheet, #entry-actions");
  assert.ok([...files.sent.keys()].some((name) => name.endsWith("later.wasm")));
});

test("after one look at the start page, everything works with no network, in French", async (t) => {
  const { files, page } = await visitApp(site, t, { locale: "fr-FR" });
  await assertAccessible(page);
  await installed(page);
  files.stop();
  await page.reload();
  await play(page);
  await page.keyboard.press("h");
  await page.waitForSelector("[data-suggested]", { state: "attached" });

  for (const [route, sign] of [["/learn", "#table"], ["/rules", "h1"], ["/score-pad", "form"], ["/games", "#export"]]) {
    await open(page, route);
    await page.waitForSelector(sign);
    assert.equal(await page.getAttribute("html", "lang"), "fr");
  }
  await bring(page, JSON.stringify(RACE));
  await page.click('#which [data-players="0,"]');
  await page.waitForURL(/games\/\w{16}/);
  const review = page.url();
  await page.goto(review.replace("games/", "t/"));
  await playHand(page);
  await page.goto(review);
  await page.waitForSelector("#stepper");
  await assertAccessible(page);
});

test("a new version arrives under a game in play, which goes on", async (t) => {
  const { files, page } = await visitApp(site, t);
  await play(page);
  await installed(page);
  const old = (await readdir(SITE)).find((name) => /^[0-9a-f]{10}$/.test(name));
  const read = files.read;
  files.read = async (name) => {
    if (name.startsWith(old)) throw new Error("the old release is gone");
    const bytes = await read(name.replace("next", old));
    return name.includes("/") || name.endsWith(".safetensors") ? bytes : String(bytes).replaceAll(old, "next").replace('"version":"', "$&next");
  };
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  files.stop();
  await makeMove(page);
  await awaitTurn(page);
  await page.keyboard.press("h");
  await page.waitForSelector("[data-suggested]", { state: "attached" });

  const [version, cards] = [await versionOf(page), await cardsOf(page)];
  await page.reload();
  await awaitTurn(page);
  assert.match(await page.getAttribute("script[src]", "src"), /^next\//);
  assert.deepEqual([await versionOf(page), (await cardsOf(page)).sort()], [version, cards.sort()]);
});

test("a seeded game and its review are the native program's", async (t) => {
  const { page } = await visitApp(site, t);
  const folder = await mkdtemp(join(tmpdir(), "bornes-seeded-"));
  t.after(() => rm(folder, { recursive: true }));
  const inBrowser = await page.evaluate(async () => {
    const scripts = new URL(document.querySelector("script[src]").src);
    const core = await import(new URL("core.js", scripts));
    const later = await import(new URL("later.js", scripts));
    core.addImports({ later: later.standIns });
    later.belongTo(await core.default({ module_or_path: new URL("core_bg.wasm", scripts) }));
    await later.fetchLater();
    const weights = () => Promise.all(document.documentElement.dataset.weights.split(" ").map(async (file) => (await fetch(file)).bytes()));
    return JSON.parse(await new core.App({ origin: "", page: "", assets: "", languages: "" }, weights).seededGame(7));
  });
  const file = join(folder, "game.json");
  const run = (...args) => execFileSync(BINARY, args, { input: "1\n".repeat(5000), env: { BORNES_DATA: folder }, maxBuffer: 1 << 26 });
  run("play", "--plain", "--level", "expert", "--seed", "7", "--record", file);
  assert.deepEqual(inBrowser.record.hands, JSON.parse(await readFile(file)).hands);

  const chances = ({ decisions }) => decisions.flatMap(({ options }) => options.map(({ win }) => win));
  const [native, wasm] = [chances(JSON.parse(run("review", "--json", file))), chances(inBrowser.review)];
  const furthest = Math.max(...native.map((win, index) => Math.abs(win - wasm[index])));
  t.diagnostic(`${native.length} chances, at most ${furthest} apart`);
  assert.ok(native.length > 500 && native.length === wasm.length && furthest <= 1e-4, `${furthest} apart`);
});

test("a server hands the app out at /app/, and it keeps its games to itself", async (t) => {
  const page = await site.visit(t, "/app", { insecure: true, reducedMotion: "reduce" });
  await shown(page);
  await play(page);
  await makeMove(page);
  assert.match(page.url(), /\/app\/\?at=\/t\//);
  await page.goto("/games");
  await page.waitForSelector("#no-games");
});

test("a site that cannot load says so in both languages", async (t) => {
  const { files, page } = await visitApp(site, t, { serviceWorkers: "block" });
  const read = files.read;
  files.read = (name) => (name.endsWith(".wasm") ? Promise.reject() : read(name));
  const other = await (await site.browser.newContext()).newPage();
  t.after(() => close(other.context()));
  await other.goto(page.url());
  await other.waitForSelector("#failed:not([hidden])");
  assert.match(await other.textContent("#failed"), /could not start.*pas pu démarrer/);
});

test("Play with friends leads to seats on this screen, and the Back button to a page that works", async (t) => {
  const { page } = await visitApp(site, t, PHONE);
  await page.getByRole("button", { name: "Play with friends" }).click();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Choose who plays" }).click();
  await page.waitForSelector("#choices[open]");
  await play(page);
  await page.goBack();
  await page.click("#resume a");
  await awaitTurn(page);
  await makeMove(page);
});
