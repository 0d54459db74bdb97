import { expect, test } from "@jest/globals";
import { approved, numbered, suiteOf } from "../../../../test/support/suites.ts";
import { check, compare, run } from "../index.ts";
import { junitFor } from "./junit.ts";

/** What GitLab shows: each test's text, by its class and name. It reads no `message`. */
function shownIn(xml) {
  const tests = xml.matchAll(/<testcase classname="(.*?)".*? name="(.*?)">(?:<\w+ [^>]*>([^<]*))?/g);
  return Object.fromEntries([...tests].map(([, suite, name, text]) => [`${suite}: ${name}`, text]));
}

test("each failure's text is its own, and no result hides behind another of its name", async () => {
  const cases = numbered(20, (number) => ({ family: number < 10 ? "refunds" : "orders" }));
  const settings = { cases, gates: [{ metric: "passRate", family: "orders", floor: 0.9 }] };
  const good = suiteOf(() => "yes", settings);
  const baseline = await approved(good);
  const green = await check(good, baseline);
  const red = await check(
    suiteOf((number) => (number % 10 < 4 ? "no" : "yes"), settings),
    baseline,
  );
  const shown = shownIn(junitFor([green, red], [{ suite: "b.yaml", message: "no such file" }]));
  expect(shown).toMatchObject({
    "demo: pass rate": undefined,
    "demo (2): pass rate": expect.stringMatching(/^demo got worse: pass rate 100% → 60%[^]*`c0`/),
    "demo (2): pass rate in orders": expect.stringMatching(
      /^demo .*pass rate in `orders`.*\nCases that got worse: `c10`/,
    ),
    "b.yaml: check": "no such file",
  });
});

test("an inconclusive gate's text names the cause", async () => {
  const suiteWith = (text) => suiteOf(() => "yes", { prompt: { user: { text } } });
  const [before, after] = [suiteWith("{{question}}"), suiteWith("Now {{question}}")];
  const stale = await compare(after, await run(before), await approved(before));
  expect(shownIn(junitFor([stale]))["demo: coverage"]).toMatch("older than your edit");
});
