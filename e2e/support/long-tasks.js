// `npm run long-tasks`: the longest tasks on the page's thread during whole games in the offline app,
// with the processor slowed four times. It needs a machine that is doing nothing else.
//
//     -- server     plays at a server's table instead
//     -- cpu        slows nothing, and gives four times each task's processor time, for a busy machine
import { setTimeout as pause } from "node:timers/promises";
import { close, launch } from "./browser.js";
import { FileServer } from "./files.js";
import { PHONE } from "./harness.js";
import { play, shown } from "./offline.js";
import { Server } from "./server.js";
import { nextMove, whatToDecide } from "./table.js";

const SLOWER = 4;
/** What a move's animation is allowed. Nearly every task is part of one, so all are held to it. */
const LIMIT_MS = 50;
/** Twenty seconds. */
const MOST_ASKED = 100;
const GAMES = {
  "two cars, against the expert": { preset: "family", players: "2", seat1: "expert" },
  "six cars, Road trip": { players: "6", preset: "road_trip" },
};

const byProcessorTime = process.argv.includes("cpu");
const host = await (process.argv.includes("server") ? Server.start() : FileServer.start({ after() {} }));
const browser = await launch();

async function deal(page, choices) {
  await page.goto(host.url);
  await shown(page);
  await page.getByText("Players and rules").click();
  for (const [name, value] of Object.entries(choices)) {
    await (name.startsWith("seat") ? page.selectOption(`[name=${name}]`, value) : page.check(`[name=${name}][value="${value}"]`));
    await page.waitForSelector(`[name=${name}][value="${value}"][checked], [name=${name}] [value="${value}"][selected]`, { state: "attached" });
  }
  await play(page);
  await page.$eval("#pace button:last-child", (fastest) => fastest.click());
}

/** Playwright's locators run on the page's thread too, so from here on the page is only asked small questions. */
async function playToTheEnd(page) {
  async function until(question, argument) {
    for (let asked = 0; asked < MOST_ASKED; asked++, await pause(200)) {
      const answer = await page.evaluate(question, argument);
      if (answer) return answer;
    }
    await page.screenshot({ path: "../target/long-tasks.png" });
    throw new Error(`The game is stuck, as target/long-tasks.png shows, at: ${question} with ${argument}`);
  }
  async function tap(selector) {
    await pause(500);
    const { x, y, width, height } = await until((selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(), selector);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  let moves = 0;
  for (; (await until(whatToDecide)) !== "sheet"; moves++) {
    const { version, presses } = await page.evaluate(nextMove);
    for (const selector of presses) await tap(selector);
    await until((seen) => document.querySelector("#table").dataset.version !== seen, version);
  }
  // The score sheet adds up.
  await pause(4000);
  return moves;
}

/** In the page: notes how long each long task takes. */
function watch() {
  window.tasks = [];
  new PerformanceObserver((list) => window.tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
}

async function measure(page) {
  if (byProcessorTime) {
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
    const moves = await playToTheEnd(page);
    const events = JSON.parse(await browser.stopTracing()).traceEvents;
    const { pid, tid } = events.find(({ name }) => name === "UpdateLayoutTree");
    const tasks = events.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
    return { moves, all: tasks.map(({ tdur = 0 }) => (tdur * SLOWER) / 1000) };
  }
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await page.evaluate(watch);
  const moves = await playToTheEnd(page);
  return { moves, all: await page.evaluate(() => window.tasks) };
}

try {
  for (const [name, choices] of Object.entries(GAMES)) {
    const page = await browser.newPage(PHONE);
    await deal(page, choices);
    const { moves, all } = await measure(page);
    const long = all.filter((ms) => ms > LIMIT_MS).sort((one, other) => other - one).map(Math.round);
    console.log(`${name}, ${moves} turns: ${long.length} tasks over ${LIMIT_MS} ms`, long.slice(0, 10).join(" "));
    if (long.length > 0) process.exitCode = 1;
    await close(page);
  }
} finally {
  await Promise.all([browser.close(), host.stop()]);
}
