// Writes the comment for each outcome as GitHub would show it, and the HTML page, with screenshots of them all.
// node scripts/previews.js FOLDER   (needs Chromium on PATH or in CHROMIUM; fail.png is the README's picture)
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { chromium } from "playwright-core";
import * as stillgood from "../dist/index.js";
import { tidiedUp } from "./demo-edit.js";

const folder = resolve(process.argv[2]);
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const options = (seed) => ({ env: { ...process.env, SIMULATED_SEED: seed } });

const suite = await stillgood.loadSuite(
  fileURLToPath(new URL("../examples/triage/stillgood.yaml", import.meta.url)),
);
const baseline = await stillgood.promote(suite, (await stillgood.calibrate(suite, options("a"))).runs, {
  note: "first baseline",
});
const edited = (from, to) => ({
  ...suite,
  prompt: { ...suite.prompt, system: suite.prompt.system.replace(from, to) },
});
const harmed = edited(/[^]*/, tidiedUp);
const { target } = stillgood.defineSuite({
  name: "down",
  cases: [{ expected: "none" }],
  target: () => Promise.reject(new Error("HTTP 503: The server is overloaded")),
});
const down = { ...suite, target };
const outcomes = {
  fail: await stillgood.check(harmed, baseline, options("b")),
  pass: await stillgood.check(edited("You sort", "You triage"), baseline, options("c")),
  inconclusive: await stillgood.check(down, {
    ...baseline,
    setup: { ...baseline.setup, target: { function: true } },
  }),
  "no-baseline": await stillgood.check(suite, undefined, options("d")),
};

function asComment(markdown) {
  const html = micromark(markdown, {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  const colours = { "+": "pl-mi1", "-": "pl-md", "@": "pl-mdr" };
  const coloured = html.replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^[-+@].*/gm, (line) => `<span class="${colours[line[0]]}">${line}</span>`),
  );
  const style = `${read("node_modules/github-markdown-css/github-markdown-light.css")} .markdown-body { font-size: 14px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px }`;
  return `<!doctype html><meta charset="utf-8"><style>${style}</style><article class="markdown-body">${coloured}</article>`;
}

const night = (day) => ({
  run: String(day),
  at: `2027-01-${String(day + 1).padStart(2, "0")}`,
  baseline: day < 8 ? "first" : "second",
  ruler: day < 14 ? "old" : "new",
  metrics: {
    passRate: (day < 8 ? 0.88 : 0.93) + Math.sin(day * 2) / 80,
    transport: day === 5 ? 0.12 : 0,
    latency: 800 + 60 * Math.cos(day),
  },
});
const pages = {
  ...Object.fromEntries(
    Object.entries(outcomes).map(([name, one]) => [
      name,
      asComment(stillgood.toMarkdown(stillgood.comparisonReport(one))),
    ]),
  ),
  page: await stillgood.toPage(
    harmed,
    outcomes.fail,
    Array.from({ length: 20 }, (_, day) => night(day)),
  ),
};

mkdirSync(folder, { recursive: true });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
for (const [name, html] of Object.entries(pages)) {
  writeFileSync(`${folder}/${name}.html`, html);
  for (const colorScheme of name === "page" ? ["light", "dark"] : ["light"]) {
    const tab = await browser.newPage({
      colorScheme,
      offline: true,
      viewport: { width: name === "page" ? 1100 : 860, height: 200 },
    });
    await tab.goto(pathToFileURL(`${folder}/${name}.html`).href);
    await tab.screenshot({
      path: `${folder}/${name}${colorScheme === "dark" ? "-dark" : ""}.png`,
      fullPage: true,
    });
  }
}
await browser.close();
