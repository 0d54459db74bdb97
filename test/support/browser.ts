/** The HTML page in Chromium, offline. Tests that need it are skipped where it is not installed. */
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, describe, expect } from "@jest/globals";
import { chromium } from "playwright-core";
import { installed } from "./project.ts";

const executablePath = installed("chromium") ?? installed("google-chrome");
export const inChromium = executablePath ? describe : describe.skip;

let browser;
const problems = [];
afterAll(() => browser?.close());
afterEach(async () => {
  for (const context of browser?.contexts() ?? []) await context.close();
  expect(problems.splice(0)).toEqual([]);
});

export async function openPage(path, { hash = "", ...settings } = {}) {
  browser ??= await chromium.launch({ executablePath, args: ["--disable-quic"] });
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 800 }, ...settings });
  page
    .on("pageerror", (error) => problems.push(error.message))
    .on("console", (message) => problems.push(message.text()));
  await page.goto(pathToFileURL(path).href + hash);
  return Object.assign(page, {
    /** The texts of all that a selector finds, once the page has followed its address. */
    async texts(selector) {
      await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
      return page.locator(selector).allTextContents();
    },
    listed: () => page.texts(".case code"),
    follow: (name, within = "main") => page.locator(within).getByRole("link", { name }).first().click(),
  });
}

/** The page of a folder's latest run. */
export async function reportIn(folder, settings) {
  return openPage((await folder.json("report")).path, settings);
}
