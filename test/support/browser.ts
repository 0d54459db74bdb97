/** The HTML page in Chromium, offline. Tests that need it are skipped where it is not installed. */
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, describe, expect } from "@jest/globals";
import { chromium } from "playwright-core";
import { installed } from "./project.ts";

const executablePath = installed("chromium") ?? installed("google-chrome");
export const inChromium = executablePath ? describe : describe.skip;

const VIEWPORT = { width: 1280, height: 800 };

/** Chromium would otherwise emulate a GPU, draw its own toolbars, and set up a new frame or process for each page. */
const COSTLY_FEATURES = [
  "BackForwardCache",
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "ProactivelySwapBrowsingInstance",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];
const FLAGS = [
  "--disable-gpu",
  "--disable-gpu-rasterization",
  "--disable-software-rasterizer",
  // This replaces Playwright's own list, which holds the first two.
  `--disable-features=DestroyProfileOnBrowserClose,PaintHolding,${COSTLY_FEATURES.join(",")}`,
  // No host can be reached, whatever the browser would like to ask its maker.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--disable-quic",
];

let browser;
/** A new window costs as much as the rest of a test, so each test's first page opens in this one. */
let shared;
let isSharedInUse = false;
let visits = 0;
const problems = [];

afterAll(() => browser?.close());
afterEach(async () => {
  if (isSharedInUse) await shared.evaluate("localStorage.clear()");
  isSharedInUse = false;
  for (const context of browser?.contexts() ?? []) if (context !== shared?.context()) await context.close();
  expect(problems.splice(0)).toEqual([]);
});

async function newWindow(settings) {
  browser ??= await chromium.launch({ executablePath, args: FLAGS });
  return (await browser.newPage({ offline: true, viewport: VIEWPORT, ...settings }))
    .on("pageerror", (error) => problems.push(error.message))
    .on("console", (message) => problems.push(message.text()));
}

async function sharedWindow() {
  shared ??= await newWindow();
  isSharedInUse = true;
  await shared.emulateMedia({ colorScheme: "light" });
  await shared.setViewportSize(VIEWPORT);
  return shared;
}

export async function openPage(path, { hash = "", ...settings } = {}) {
  const page = await (isSharedInUse || Object.keys(settings).length > 0
    ? newWindow(settings)
    : sharedWindow());
  // The query makes it load the file even where only the hash differs from the last address.
  await page.goto(`${pathToFileURL(path).href}?${++visits}${hash}`);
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
