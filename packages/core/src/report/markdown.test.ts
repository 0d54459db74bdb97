import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { approved, numbered, suiteOf } from "../../../../test/support/suites.ts";
import { runsOf } from "../../../../test/support/thorough.ts";
import { forLog } from "../common/words.ts";
import { diffTexts } from "../changes/text-diff.ts";
import { check, comparisonReport, toJunit, toMarkdown } from "../index.ts";

const PIECES = [
  "`",
  "```",
  "~~~",
  "|",
  "\\",
  "\n",
  "\n\n",
  "\r",
  " ",
  "**",
  "@EVIL",
  "#1EVIL",
  "<img src=EVIL>",
  "![EVIL](http://EVIL)",
  "</td></details>",
  "<!--",
  "::error::",
  "##[error]",
  "\x1b[2J",
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 })
  .map((pieces) => `EVIL${pieces.join("")}EVIL`);

const rendered = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const outsideCode = (html) => html.replace(/<code[^>]*>[^<]*<\/code>/g, "");
const timesIn = (html, tag) => html.split(tag).length - 1;

/** A failing check in which every text that a user or a model controls is `text`. */
async function comparisonWith(text, size = 10) {
  const suite = (isBroken) =>
    suiteOf(
      (_number, _nth, { id }) =>
        !isBroken
          ? { output: "yes", model: "m" }
          : id.startsWith("c0")
            ? Promise.reject(new Error(text))
            : { output: text, model: text },
      {
        cases: numbered(size, (number) => ({
          id: `c${number}${text.slice(0, 200)}`,
          family: `${number % 40}${text.slice(0, 200)}`,
          skip: number === 1 ? text : undefined,
        })),
        prompt: { system: { text: isBroken ? text : "plain" } },
      },
    );
  return check(suite(true), await approved(suite(false), { note: text }), { blame: false });
}

function expectSafe(markdown) {
  const html = outsideCode(rendered(markdown));
  expect(html).not.toMatch(/EVIL|<img|<a /);
  for (const tag of ["details", "table", "td"])
    expect(timesIn(html, `</${tag}>`)).toBe(timesIn(html, `<${tag}`));
}

test("users' and models' text stays text", async () => {
  await fc.assert(
    fc.asyncProperty(hostile, async (text) => {
      const comparison = await comparisonWith(text);
      const markdown = toMarkdown(comparisonReport(comparison));
      expect(markdown).toMatch("EVIL");
      expectSafe(markdown);
      expect(
        toJunit(comparison).replace(/<\/?(\?xml|testsuites?|testcase|failure|error)\b[^<>]*>/g, ""),
      ).not.toMatch(/[<>]/);
    }),
    { seed: 6, numRuns: runsOf(60) },
  );
});

test("an oversized report shrinks from its least important end, and stays well-formed", async () => {
  const comparison = await comparisonWith(`EVIL\`\`\`${"<b>EVIL line</b> |\n".repeat(3000)}`, 200);
  const report = comparisonReport(comparison);
  await fc.assert(
    fc.property(fc.integer({ min: 600, max: 60_000 }), (limit) => {
      const markdown = toMarkdown(report, limit);
      expect(markdown.length).toBeLessThanOrEqual(limit);
      expect(markdown).toMatch(/^### ❌ demo got worse/);
      expectSafe(markdown);
    }),
    { seed: 7, numRuns: runsOf(25) },
  );
  const short = toMarkdown(report, 11_000);
  expect([short.includes("Edits"), short.includes("Replies before and after")]).toEqual([true, false]);
});

test("no log line can be a command to a CI runner or a terminal", async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      const logged = forLog(text);
      expect(logged).not.toMatch(/^\s*::|##\[|\r/m);
      expect(logged).not.toContain("\x1b");
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("a huge rewrite is diffed without a search for the shortest edit", () => {
  const lines = (word) => Array.from({ length: 100_000 }, (_, number) => `${word} ${number}`);
  expect(diffTexts("prompt", lines("old"), lines("new")).lines).toHaveLength(200_001);
});
