import { describe, expect, test } from "@jest/globals";
import { approved, markdownOf, numbered, seededRandom, suiteOf } from "../../../../test/support/suites.ts";
import { calibrate, calibrationReport, check, promote, promoteAdditions, run, toMarkdown } from "../index.ts";

const always = () => "yes";
const CUT = { output: "ye", finishReason: "length" };

describe("the median run", () => {
  test("most often holds the middle score", async () => {
    const suite = suiteOf((number, nth) =>
      number < 3 && nth % 5 < [5, 1, 3][Math.floor(nth / 5)] ? "yes" : "no",
    );
    const { runs, median } = await calibrate(suite);
    expect(median).toBe(runs[2].id);
    expect(await promote(suite, runs)).toMatchObject({
      run: median,
      calibrated: true,
      metrics: { passRate: { count: 9, of: 100 } },
    });
  });

  test("is the cheaper on a tie, and then the earlier", async () => {
    const { runs, median } = await calibrate(
      suiteOf((_, nth) => ({ output: "yes", usage: { costUsd: nth < 5 ? 2 : 1 } })),
    );
    expect(median).toBe(runs[1].id);
  });
});

describe("promotion refuses", () => {
  test.each([
    [{ prompt: { system: { text: "new" } } }, /another configuration. `prompt.system` was edited/],
    [{ gates: [{ metric: "accuracy", floor: 0.5 }] }, /another configuration. Rule change/],
    [{ size: 21 }, /made with other cases/],
    [{ tenant: "acme" }, /belongs to the suite `demo` with no tenant/],
    [{ name: "other" }, /belongs to the suite `demo`/],
  ])("a run from before %j", async (settings, message) => {
    await expect(promote(suiteOf(always, settings), await run(suiteOf(always)))).rejects.toThrow(message);
  });

  test("a partial run", async () => {
    const suite = suiteOf(always);
    const early = (await check(suite, await approved(suite))).run;
    await expect(promote(suite, early)).rejects.toThrow("stopped early");
    await expect(promote(suite, await run(suite, { shard: "1/2" }))).rejects.toThrow("shard 1/2");
    await expect(promote(suite, await run(suite, { signal: AbortSignal.abort() }))).rejects.toThrow(
      "interrupted",
    );
  });

  test("a run that fails coverage", async () => {
    await expect(approved(suiteOf((_, nth) => (nth % 5 < 2 ? CUT : "yes")))).rejects.toThrow(
      /lost too many samples: 40%.*truncated/,
    );
    await expect(approved(suiteOf(always, { size: 7 }))).rejects.toThrow("It has 7 cases");
  });

  test("an undecided case, until it is set aside", async () => {
    const answer = (number) => (number === 4 ? CUT : "yes");
    const { runs } = await calibrate(suiteOf(answer));
    await expect(promote(suiteOf(answer), runs)).rejects.toThrow(/1 undecided case: `c4`.*skip: reason/);
    const cases = numbered(20, (number) => (number === 4 ? { skip: "too long" } : {}));
    expect((await promote(suiteOf(answer, { cases }), runs)).cases).toHaveLength(19);
  });
});

test("promotion stays practical on 500 noisy cases with 3% of replies lost", async () => {
  for (let seed = 0; seed < 3; seed++) {
    const random = seededRandom(seed);
    const suite = suiteOf(() => (random() < 0.03 ? CUT : random() < 0.6 ? "yes" : "no"), { size: 500 });
    expect((await approved(suite)).cases).toHaveLength(500);
  }
});

test("one run named three times is still one run", async () => {
  const one = await run(suiteOf(always));
  expect(await promote(suiteOf(always), [one, one, one])).toMatchObject({
    calibrated: false,
    runs: [one.id],
  });
});

test("adding cases samples only them, and approves nothing else", async () => {
  const old = await approved(suiteOf(always));
  const asked = new Set();
  const broken = (settings) => suiteOf((number) => (asked.add(number), "no"), { size: 22, ...settings });
  const baseline = await promoteAdditions(broken(), old);
  expect([...asked]).toEqual([20, 21]);
  expect(baseline.replaces).toEqual([old.hash]);
  expect(await check(broken(), baseline)).toMatchObject({ outcome: "fail", cases: { added: [] } });
  await expect(promoteAdditions(broken({ samples: 3 }), old)).rejects.toThrow(
    "only while the prompts and settings are the baseline's",
  );
  await expect(promoteAdditions(broken(), baseline)).rejects.toThrow("nothing to add");
});

test("a baseline remembers the best that was approved on its cases, until it is the best itself", async () => {
  const losing = (broken, settings) =>
    suiteOf((number) => (number < broken ? "no" : "yes"), { size: 100, ...settings });
  let previous = await approved(losing(0), { now: () => new Date("2027-01-01") });
  for (const broken of [1, 2, 3]) previous = await approved(losing(broken), { previous, note: "one more" });
  expect(markdownOf(await check(losing(3), previous))).toMatch(
    "**3.0 pts below the best** earlier baseline on the same cases, which was approved on 2027-01-01",
  );

  const newCheck = { checks: [{ type: "contains" }] };
  previous = await approved(losing(3, newCheck), { previous });
  expect((await check(losing(3, newCheck), previous)).against.best.distance).toBeCloseTo(0.03);
  expect((await approved(losing(0, newCheck), { previous })).bestPromotedAt).toBeUndefined();
});

describe("the noise report", () => {
  const reportOf = async (suite) => toMarkdown(calibrationReport(await calibrate(suite)));

  test("gives the unsteady cases, and the tolerance that follows", async () => {
    const report = await reportOf(suiteOf((number, nth) => (number === 0 && nth < 2 ? "no" : "yes")));
    expect(report).toMatch(
      /\| `c0` \| 3\/5 \| 5\/5 \| 5\/5 \| 2\/5 \| 87% \|[^]*caseTolerance: 3\/5[^]*lowest pass rates.* 2.0 pts apart/,
    );
    expect(report).not.toMatch(/Too noisy|runs differ|the noise:/);
  });

  test("says when a suite is too noisy, and its remedy works", async () => {
    const random = seededRandom(1);
    const coin = () => (random() < 0.5 ? "yes" : "no");
    const { noise } = await calibrate(suiteOf(coin, { size: 8 }));
    expect(await reportOf(suiteOf(coin, { size: 8 }))).toMatch(
      /^(?![^]*caseTolerance)[^]*Too noisy to gate.*`samples: \d+` or \d+ cases/,
    );
    expect(
      (await calibrate(suiteOf(coin, { size: 8, samples: noise.tooNoisy.samples }))).noise.smallestDrop,
    ).toBeLessThan(0.16);
  });

  test("warns of a floor within the noise, and of runs that differ too much", async () => {
    const random = seededRandom(2);
    expect(
      await reportOf(
        suiteOf(() => (random() < 0.8 ? "yes" : "no"), { gates: [{ metric: "passRate", floor: 0.75 }] }),
      ),
    ).toMatch("Within the noise");
    expect(await reportOf(suiteOf((_, nth) => (random() < (nth < 5 ? 0.5 : 0.9) ? "yes" : "no")))).toMatch(
      "differ by more than chance explains",
    );
  });
});
