import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

/** A name for 127.0.0.1 that Chromium does not trust, like a laptop's address on a home network. */
export const INSECURE_HOST = "laptop.test";

const CLOSING_MS = 10_000;

/** Closes a page or a context. Chromium sometimes never answers, and then it goes with the browser. */
export const close = (target) => Promise.race([target.close(), pause(CLOSING_MS, undefined, { ref: false })]);

/** Starts the `chromium` on PATH. `options` are Playwright's. */
export function launch({ args = [], ...options } = {}) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error("the browser tests need `chromium` on PATH");
  return chromium.launch({
    ...options,
    executablePath,
    args: [
      ...args,
      "--disable-background-networking",
      "--disable-component-update",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
  });
}
