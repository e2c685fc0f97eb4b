// `npm run orca`: plays a hand by keyboard with Orca listening, and prints each key and what Orca said.
// It needs Debian's orca, speech-dispatcher, xdotool, xvfb and dbus-x11. Add `-- fr` for French.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { launch } from "./browser.js";
import { arranged, upload } from "./games.js";
import { Server } from "./server.js";
import { awaitTurn, classicRules, goTo } from "./table.js";

const HAND = arranged(classicRules(3, { trip: 200, extension: "wager", goal: 500 }), {
  dealt: ["100 100 speed_limit repairs go driving_ace", "accident 25 25 25 25 25", "gasoline gasoline gasoline gasoline spare_tire spare_tire"],
  drawn: "repairs 25 spare_tire repairs repairs repairs end_of_limit end_of_limit end_of_limit spare_tire end_of_limit end_of_limit spare_tire 25 gasoline",
  moves: ["play go", "discard 25", "discard gasoline"],
});

/** How long Orca has been silent when it is taken to have finished. */
const QUIET_MS = 2000;

const folder = await mkdtemp(join(tmpdir(), "bornes-orca-"));
const log = join(folder, "speech.log");
// Orca runs this as it starts. Its own debugging log is buffered, and so is of no use while it runs.
await writeFile(join(folder, "orca-customizations.py"), `
import orca.debug
def note(level, text="", *rest, **named):
    if text.startswith("SPEECH OUTPUT"):
        with open(${JSON.stringify(log)}, "a") as log:
            print(text.replace("\\n", " "), file=log)
orca.debug.println = note
`);
await writeFile(log, "");
const orca = spawn("orca", ["--user-prefs", folder], { stdio: "inherit" });
const server = await Server.start();
const browser = await launch({ headless: false, args: ["--force-renderer-accessibility"], env: { ...process.env, ACCESSIBILITY_ENABLED: "1" } });
let heard = 0;

async function listen() {
  for (let more = true; more; ) {
    await pause(QUIET_MS);
    const lines = (await readFile(log, "utf8")).split("\n").slice(heard, -1);
    for (const line of lines) console.log(`    ${/'(.*?)'\s*(voice=|\{|\[|None|$)/.exec(line)?.[1] ?? line}`);
    heard += lines.length;
    more = lines.length > 0;
  }
}

/** Through the X server, so that Orca has each key first, as it would a person's. */
async function press(...keys) {
  for (const key of keys) {
    console.log(key);
    execFileSync("xdotool", ["key", key]);
    await listen();
  }
}

try {
  const page = await browser.newPage({ baseURL: server.url, viewport: null, locale: process.argv[2] ?? "en" });
  await page.goto("/nowhere");
  const table = await upload(page, HAND);
  await listen();
  execFileSync("xdotool", ["search", "--onlyvisible", "--name", "Bornes", "windowfocus"]);
  await listen();
  console.log("the table opens");
  await goTo(page, table);
  await listen();
  /** Goes to a card with the arrows, and presses a key there. */
  async function pick(card, key = "Return") {
    await awaitTurn(page);
    for (let steps = 0; (await page.evaluate(() => document.activeElement.dataset.card)) !== card; steps++) {
      if (steps > 7) throw new Error(`the arrows do not lead to ${card}`);
      await press("Right");
    }
    await press(key);
  }
  await press("Tab");
  await pick("100");
  await page.waitForSelector(".question");
  await press("Tab", "Return", "t");
  await pick("repairs");
  await press("d");
  await pick("speed_limit");
  await press("Tab", "Return");
  await pick("100");
  await page.waitForSelector(".question");
  await press("Tab", "Tab", "Return", "Tab", "Tab");
} finally {
  orca.kill("SIGKILL");
  await Promise.all([once(orca, "exit"), browser.close(), server.stop()]);
  await rm(folder, { recursive: true });
}
