// Daily races and puzzles, on a server.
import { readFile } from "node:fs/promises";
import { playOn, tokenOf } from "./games.js";

const file = await readFile(new URL("../../crates/practice/data/puzzles.jsonl", import.meta.url), "utf8");
export const PUZZLES = file.trim().split("\n").map((line) => JSON.parse(line));

/** Has the player behind a page, which has been to the site, finish a day's race on that day. */
export async function raced(site, page, day, choose) {
  const table = (await page.request.post("/daily", { form: { today: day } })).headers().location.split("/").at(-1);
  const token = await tokenOf(page);
  await site.server.api(`/tables/${table}/commands`, { token, body: { command: "settings", pace: 0 } });
  await playOn(site, table, token, { choose });
}

/** Answers the puzzle that a page shows with its `best` move or its `trap`. Returns the puzzle. */
export async function solve(page, answer) {
  const id = await page.getAttribute("#puzzle:has(#answer)", "data-puzzle");
  const puzzle = PUZZLES.find((each) => each.id === id);
  await page.locator(`[name=move][value="${puzzle[answer]}"]`).first().press("Enter");
  await page.waitForSelector("#solution");
  return puzzle;
}
