// One server and one browser for a file of tests.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import axe from "axe-core";
import { INSECURE_HOST, close, launch } from "./browser.js";
import { Server } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 760 } };

/** Long enough for a busy machine: tests wait for conditions, so it only bounds a failure. */
const PATIENCE_MS = 90_000;

/**
 * Call once at the top of a test file. `site.server` is the {@link Server}, and
 * `site.visit(t, "/", PHONE)` gives a page in a browser profile of its own; with a null path, a blank one.
 */
export function useSite(serverFlags = []) {
  const site = {
    /**
     * `options` are Playwright's for a context, and `insecure` for plain HTTP on a home network.
     * The test fails if a script throws or breaks the content security policy.
     */
    async visit(t, path, { insecure = false, ...options } = {}) {
      const baseURL = insecure ? site.server.url.replace("127.0.0.1", INSECURE_HOST) : site.server.url;
      const context = await site.browser.newContext({ baseURL, locale: "en-GB", ...LAPTOP, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on("console", (message) => {
        if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
      });
      t.after(async () => {
        await close(context);
        assert.deepEqual(faults, []);
      });
      const page = await context.newPage();
      if (path) await page.goto(path);
      return Object.assign(page, { baseURL });
    },
  };
  before(async () => {
    site.server = await Server.start(serverFlags);
    site.browser = await launch();
  });
  after(() => Promise.all([site.browser?.close(), site.server?.stop()]));
  return site;
}

/** Fails on any WCAG 2.2 AA violation in the page as it stands, in the light and the dark theme. */
export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { dataset } = document.documentElement;
    const [chosen, found] = [dataset.theme, []];
    const everything = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
    // A theme changes nothing but colours.
    const colours = { type: "rule", values: ["color-contrast", "link-in-text-block"] };
    for (const [theme, runOnly] of [["light", everything], ["dark", colours]]) {
      dataset.theme = theme;
      const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
      await Promise.allSettled(ending.map((animation) => animation.finished));
      const results = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
      for (const { id, nodes } of results.violations) {
        found.push(...nodes.map((node) => `${theme}: ${id} at ${node.target}: ${node.failureSummary}`));
      }
    }
    dataset.theme = chosen;
    return found;
  });
  assert.deepEqual(violations, []);
}

/** Fails if the page is wider than the screen. */
export async function assertFitsWidth(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} px wide`);
}
