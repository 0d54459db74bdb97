import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, test } from "@jest/globals";
import { chromium } from "playwright-core";
import { installed, project } from "../../../../../test/support/project.ts";
import { approved, numbered, suiteOf } from "../../../../../test/support/suites.ts";
import { check, toPage } from "../../index.ts";

const MARKUP = '</script><img src=x onerror="document.title=`hacked`"><b>bold</b>';
const executablePath = installed("chromium") ?? installed("google-chrome");

(executablePath ? describe : describe.skip)("in Chromium", () => {
  let browser;
  afterAll(() => browser?.close());

  async function open(html, colorScheme = "light") {
    browser ??= await chromium.launch({ executablePath, args: ["--disable-quic"] });
    const page = await browser.newPage({ colorScheme, offline: true });
    const problems = [];
    page
      .on("pageerror", (error) => problems.push(error.message))
      .on("console", (message) => problems.push(message.text()));
    await page.goto(pathToFileURL(project({ "page.html": html }).path("page.html")).href);
    return { page, problems };
  }

  test("markup in prompts, ids and replies stays text, in light and dark", async () => {
    const cases = numbered(10, (number) => ({
      id: `${number}${MARKUP}`,
      family: MARKUP,
      expected: number < 5 ? "yes" : "no",
    }));
    const suite = (text, reply) => suiteOf(() => reply, { cases, prompt: { system: { text } } });
    const point = (day, ruler, baseline) => ({
      run: day,
      at: `2027-01-0${day}`,
      ruler,
      baseline,
      metrics: { passRate: 0.9, transport: 0 },
    });
    const history = [point(1, "a", "x"), point(2, "a", "y"), point(3, "b", "y")];
    const html = await toPage(
      suite(MARKUP, MARKUP),
      await check(suite(MARKUP, MARKUP), await approved(suite("plain", "yes")), { blame: false }),
      history,
    );

    const { page, problems } = await open(html);
    await page.locator(".case summary").first().click();
    expect(await page.locator(".case pre").first().textContent()).toBe(MARKUP);
    expect(await page.locator(".added").first().textContent()).toMatch("</script><img");
    expect([await page.locator("img").count(), await page.title(), problems]).toEqual([0, "demo: fail", []]);
    expect([await page.locator("svg .promotion").count(), await page.locator("svg .judge").count()]).toEqual([
      2, 2,
    ]);
    expect(await page.getByText("Confusion matrix").count()).toBe(1);

    const backgroundOf = (one) => one.evaluate("getComputedStyle(document.body).backgroundColor");
    expect([await backgroundOf(page), await backgroundOf((await open(html, "dark")).page)]).toEqual([
      "rgb(255, 255, 255)",
      "rgb(13, 17, 23)",
    ]);
  });

  test("10,000 cases can be filtered", async () => {
    const suite = suiteOf((number) => (number % 1000 === 0 ? "no" : "yes"), { size: 10_000, samples: 1 });
    const { page } = await open(await toPage(suite, await check(suite)));
    expect([await page.locator("#count").textContent(), await page.locator(".case").count()]).toEqual([
      "10000 of 10000 cases",
      200,
    ]);
    await page.selectOption("#verdict", "wrong");
    expect(await page.locator(".case").count()).toBe(10);
    await page.fill("#search", "c9000");
    expect(await page.locator(".case code").allTextContents()).toEqual(["c9000"]);
  });
});
