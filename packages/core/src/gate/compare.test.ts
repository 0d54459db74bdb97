/** The gate's rules on data alone. A case is written as its results in the baseline, the first batch and the fresh one. */
import { describe, expect, test } from "@jest/globals";
import { compareEvidence } from "./compare.ts";
import { gatesFor } from "./gates.ts";
import { confirmedDrops } from "./standards/confirmed.ts";

const RESULTS = {
  1: { verdict: "ok" },
  0: { verdict: "wrong", failed: ["equals"] },
  b: { verdict: "wrong", failed: ["other"] },
  x: { verdict: "wrong", failed: ["equals", "other"] },
  t: { verdict: "truncated" },
  e: { verdict: "transport", hadError: true },
  r: { verdict: "ok", hadError: true },
  s: { verdict: "transport" },
  u: { verdict: "unjudged", hadCheckError: true },
};
const resultsOf = (text, slot) =>
  typeof text === "string"
    ? text.split("").map((letter) => ({ ...RESULTS[letter], ...slot }))
    : text.map((one) => ({ verdict: "ok", ...one, ...slot }));
const [ALWAYS, NEVER] = ["1".repeat(15), "0".repeat(15)];

const cases = (count, before, first, fresh = "", { closer = "", ...fields } = {}) =>
  Array.from({ length: count }, () => ({
    ...fields,
    before: resultsOf(before, { batch: 1 }),
    now: [
      ...resultsOf(first, { batch: 1 }),
      ...resultsOf(closer, { batch: 1, extra: "diagnosis" }),
      ...resultsOf(fresh, { batch: 2 }),
    ],
  }));
const steady = (count, fresh = "11111", fields) => cases(count, ALWAYS, "11111", fresh, fields);
const broken = (count, fields) => cases(count, ALWAYS, "00000", "00000", fields);
const mended = (count, fields) => cases(count, NEVER, "11111", "11111", fields);

/** `approved` counts the baseline's cases, where some are gone since. `edited` had the results `ALWAYS` on an older input. */
function decisionOn(groups, { gates = [], samples = 5, approved, edited = [], unchanged, ...settings } = {}) {
  const all = groups.flat().map((one, index) => ({ id: `c${index}`, input: "today", ...one }));
  const rules = { samples, gates, caseTolerance: 0.4, coverage: { minCases: 8, maxLost: 0.2 } };
  const today = { config: { rules }, cases: all };
  const known = all.flatMap((one) =>
    edited.includes(one.id)
      ? { ...one, input: "older", before: resultsOf(ALWAYS, { batch: 1 }) }
      : one.before.length > 0
        ? one
        : [],
  );
  const gone = Array.from({ length: (approved ?? known.length) - known.length }, (_, index) => ({
    id: `gone${index}`,
  }));
  const evidenceOf = (cases, side) => ({
    ...today,
    cases,
    results: new Map(cases.map((one) => [one.id, one[side]])),
  });
  const before = known.length > 0 ? evidenceOf([...known, ...gone], "before") : undefined;
  const sides = { today, before, after: { ...evidenceOf(all, "now"), unchanged } };
  return compareEvidence(sides, confirmedDrops(sides, { canConfirm: true, ...settings }));
}
const decided = (groups, settings) => decisionOn(groups, settings).statuses;
const outcomeOf = (groups, settings) => decided(groups, settings).outcome;
/** The status and reason of one gate. */
function gateOf(groups, settings, metric = "passRate", family = null) {
  const { status, reason } = decided(groups, settings).gates.find(
    (gate) => gate.metric === metric && gate.family === family,
  );
  return [status, reason].filter(Boolean).join(" ");
}
/** What the gates ask for next, as "batch:rounds × cases". */
const needs = (groups, settings) => [
  ...new Set(
    decisionOn(groups, settings)
      .needs.filter(({ extra }) => !extra)
      .map(({ batch, rounds, cases }) => `${batch}:${rounds}×${cases.length}`),
  ),
];
/** Cases that lose one sample of five in the first batch, in the fresh one, or in both. */
const slipping = (first, fresh, size = 20) => [
  ...cases(first, ALWAYS, "01111", "11111"),
  ...cases(fresh, ALWAYS, "11111", "01111"),
  ...steady(size - first - fresh),
];

describe("red twice", () => {
  test.each([
    [4, 4, "fail confirmed"],
    [8, 0, "pass did-not-repeat"],
    [8, 2, "pass did-not-repeat"],
    [8, 3, "fail confirmed"],
    [1, 9, "pass"],
    [2, 9, "fail confirmed"],
    [2, 3, "pass"],
  ])("%i slips in the first batch and %i in the fresh one: %s", (first, fresh, expected) => {
    expect(gateOf(slipping(first, fresh))).toBe(expected);
  });

  test("two batches that each look bad must be significant together", () => {
    const wavering = (count) => cases(count, "111111111111110", "11110", "11110");
    expect([gateOf([wavering(4), steady(4)]), gateOf([wavering(10)])]).toEqual(["pass", "fail confirmed"]);
    const gates = [{ metric: "passRate", tolerance: 0 }];
    expect([
      gateOf(slipping(2, 4), { gates }),
      gateOf([cases(2, ALWAYS, "01111", "01111"), steady(18)], { gates }),
    ]).toEqual(["fail confirmed", "pass"]);
  });

  test("a drop of exactly the tolerance holds", () => {
    expect([outcomeOf([broken(2), steady(98)]), outcomeOf([broken(3), steady(97)])]).toEqual([
      "pass",
      "fail",
    ]);
  });

  test("a fresh batch ends early only on much stronger evidence", () => {
    const after = (count) => [
      cases(8, ALWAYS, "01111", "1"),
      cases(count, ALWAYS, "11111", "0"),
      steady(12 - count, "1"),
    ];
    expect([needs(after(1)), needs(after(2)), gateOf(after(2))]).toEqual([["2:2×20"], [], "fail confirmed"]);
  });

  test.each([
    [3, "pass"],
    [4, "inconclusive suspected"],
    [6, "fail overwhelming"],
  ])("with no fresh batch to be had, %i slips are: %s", (count, expected) => {
    expect(gateOf([cases(count, ALWAYS, "01111"), steady(20 - count, "")])).toBe(expected);
  });

  test("a drop whose cases gave no fresh answer is not cleared", () => {
    expect(gateOf([cases(3, ALWAYS, "00000", "sssss"), steady(47)])).toBe("inconclusive suspected");
  });

  test("another gate's fresh batch does not enter this one's figure", () => {
    const groups = [cases(4, ALWAYS, "00000", "11111", { family: "a" }), cases(396, ALWAYS, "1")];
    expect(decided(groups).gates[0].current).toBeCloseTo(0.99, 9);
  });
});

describe("green early", () => {
  test.each([
    [100, "1", false],
    [20, "1", true],
    [20, "11", false],
  ])("%i steady cases after %j need more: %s", (size, drawn, expected) => {
    expect(needs([cases(size, ALWAYS, drawn)]).length > 0).toBe(expected);
  });

  test("only the cases in doubt get more samples, and a run that ends before that is no pass", () => {
    const after = (failures) => [cases(failures, ALWAYS, "0"), cases(100 - failures, ALWAYS, "1")];
    expect([needs(after(0)), needs(after(2)), gateOf(after(2))]).toEqual([
      [],
      ["1:2×2"],
      "inconclusive too-few-samples",
    ]);
    expect(needs(after(0), { full: true })).toEqual(["1:5×100"]);
  });

  test("cases that flip both ways are green, and a net loss is confirmed on those cases alone", () => {
    const flipped = (down, fresh = "") => [
      cases(down, ALWAYS, "00000", fresh),
      cases(6, NEVER, "11111", fresh.replaceAll("0", "1")),
      cases(15, NEVER, "0"),
      cases(79 - down, ALWAYS, "1"),
    ];
    expect([needs(flipped(6)), outcomeOf(flipped(6)), needs(flipped(12))]).toEqual([[], "pass", ["2:1×18"]]);
    expect(decided(flipped(12, "0")).gates[0]).toMatchObject({
      reason: "confirmed",
      baseline: expect.closeTo(0.79, 9),
      current: expect.closeTo(0.73, 9),
    });
  });

  test("lapses that spread get every case more samples", () => {
    expect(needs([cases(9, ALWAYS, "011"), cases(91, ALWAYS, "1")])).toContain("1:2×91");
  });

  test("a small family gets more rounds, for its own cases", () => {
    expect(needs([cases(3, ALWAYS, "1", "", { family: "a" }), cases(97, ALWAYS, "1")])).toEqual(["1:2×3"]);
  });

  test("further samples of the cases that failed do not raise the figure", () => {
    const groups = [cases(1, ALWAYS, "0111"), cases(199, ALWAYS, "1")];
    expect(decided(groups).gates[0].current).toBeCloseTo(0.995, 9);
  });

  test("samples that were drawn to look closer enter no figure", () => {
    const groups = [cases(1, ALWAYS, "0", "", { closer: "1111" }), cases(199, ALWAYS, "1")];
    expect(decided(groups).gates[0].current).toBeCloseTo(0.995, 9);
  });
});

test("gates share their chance of a false alarm, and a further check takes none of it", () => {
  const scored = (checks) =>
    Array(5).fill({ scores: Object.fromEntries(checks.map((check) => [check, [1]])) });
  const levels = (checks) => {
    const { pairs } = decisionOn(
      ["a", "b", "c"].map((family) => cases(3, scored(checks), scored(checks), "", { family })),
    );
    return gatesFor(pairs, { gates: [] });
  };
  const total = (gates) => gates.reduce((sum, { alpha }) => sum + alpha, 0);
  expect(total(levels([]))).toBeCloseTo(0.01 + 0.004 + 0.004, 9);
  expect(total(levels(["x", "y"]))).toBeCloseTo(0.018 + 2 * 0.002, 9);
});

describe("churn", () => {
  const family = { family: "a" };

  test.each([
    ["one case", [broken(1), steady(9)], "pass one-case"],
    ["two cases", [broken(2), steady(8)], "fail confirmed"],
    ["two down and one up", [broken(2), mended(1), steady(15)], "pass churn"],
    ["four down and two up", [broken(4), mended(2), steady(14)], "fail confirmed"],
    [
      "one case, and a thin drop over the others",
      [broken(1), cases(19, ALWAYS, "01111", "01111")],
      "fail confirmed",
    ],
    ["one case, and slips that would be red by themselves", [broken(1), slipping(3, 3)], "fail confirmed"],
    [
      "one case, and slips of steady cases among wavering ones",
      [broken(1), slipping(4, 4), cases(4, "110110110110110", "11001", "01101")],
      "fail confirmed",
    ],
    ["one case, and a few slips", [broken(1), slipping(2, 2)], "pass one-case"],
  ])("%s", (_, groups, expected) => {
    expect(gateOf(groups)).toBe(expected);
  });

  test("one case costs no fresh batch, and fails no stored run", () => {
    const groups = [cases(1, ALWAYS, "00000"), steady(9, "")];
    expect([needs(groups), outcomeOf(groups)]).toEqual([[], "pass"]);
  });

  test.each([
    [
      "half of 4, with nothing else moved",
      [broken(2, family), steady(2, "11111", family), steady(196)],
      "fail confirmed",
    ],
    [
      "3 of 20, with nothing else moved",
      [broken(3, family), steady(17, "11111", family), steady(80)],
      "fail confirmed",
    ],
    [
      "3 of 20, amid reshuffling",
      [broken(3, family), steady(17, "11111", family), broken(1), mended(4), steady(75)],
      "pass churn",
    ],
    ["all of 10, amid a great gain", [broken(10, family), mended(40), steady(50)], "fail confirmed"],
  ])("a family that loses %s", (_, groups, expected) => {
    expect(gateOf(groups, {}, "passRate", "a")).toBe(expected);
  });

  test("slight rises of a score do not make up for steep falls", () => {
    const scoring = (count, from, to) =>
      cases(
        count,
        Array(15).fill({ scores: { s: [from] } }),
        ...[0, 1].map(() => Array(5).fill({ scores: { s: [to] } })),
      );
    expect(gateOf([scoring(3, 0.9, 0.2), scoring(3, 0.9, 0.91), scoring(4, 0.9, 0.9)], {}, "score")).toBe(
      "fail confirmed",
    );
  });
});

describe("collapses", () => {
  const among1000 = (...groups) => [...groups, cases(1000, ALWAYS, "1")];
  const collapsing = (count, fresh, before = ALWAYS) => cases(count, before, "0", fresh, { closer: "0000" });
  const rising = (count) => cases(count, NEVER, "1", "", { closer: "1111" });

  test.each([
    ["four", [collapsing(4, "0")], "pass"],
    ["five", [collapsing(5, "0")], "fail confirmed"],
    ["five that passed only four times in five", [collapsing(5, "0", "111111111111000")], "fail confirmed"],
    ["five that were unsteady", [collapsing(5, "0", "111111111110000")], "pass"],
    ["five that are always cut off", [cases(5, ALWAYS, "t", "t", { closer: "tttt" })], "fail confirmed"],
    ["five with too few samples to tell", [cases(5, ALWAYS, "0")], "pass"],
    ["eight, beside two mended", [collapsing(8, "0"), rising(2)], "pass"],
    ["nine, beside two mended", [collapsing(9, "0"), rising(2)], "fail confirmed"],
    ["five that work again", [collapsing(5, "1")], "pass did-not-repeat"],
    ["five that gave no fresh reply", [collapsing(5, "s")], "inconclusive suspected"],
    ["five with no fresh batch to be had", [collapsing(5, "")], "fail overwhelming"],
  ])("%s", (_, groups, expected) => {
    expect(gateOf(among1000(...groups), {}, "collapses")).toBe(expected);
  });

  describe("among 100 cases, of which the wavering ones had some luck", () => {
    const among100 = (lucky, ...groups) => [
      ...groups,
      cases(lucky, "110110110110110", "1"),
      cases(100 - lucky - groups.flat().length, ALWAYS, "1"),
    ];

    test.each([
      ["two, which are within the tolerance", among100(6, collapsing(2, "0")), "pass"],
      ["three", among100(6, collapsing(3, "0")), "fail confirmed"],
      ["three that work again", among100(6, collapsing(3, "1")), "pass did-not-repeat"],
      ["three, beside a mended one", among100(1, collapsing(3, "0"), rising(1)), "pass"],
      ["three, beside a real gain", among100(30, collapsing(3, "0")), "pass"],
    ])("%s", (_, groups, expected) => {
      expect([gateOf(groups).split(" ")[0], gateOf(groups, {}, "collapses")]).toEqual([
        expect.not.stringMatching("fail"),
        expected,
      ]);
    });

    test("a wider tolerance on the pass rate holds for them too", () => {
      const gates = [{ metric: "passRate", tolerance: 0.03 }];
      expect(gateOf(among100(6, collapsing(3, "0")), { gates }, "collapses")).toBe("pass");
    });
  });

  test("a few that fail the pass rate do not fail a second gate", () => {
    expect(gateOf([broken(3), steady(17)], {}, "collapses")).toBe("pass");
  });

  test("only their own cases are sampled again", () => {
    expect(needs(among1000(collapsing(5, "")))).toEqual(["2:1×5"]);
  });

  test("with one sample a case, those that noise explains do not count", () => {
    const groups = (unsteady) => among1000(cases(6, "111", "0", "0"), cases(unsteady, "110", "1"));
    expect([0, 20].map((unsteady) => gateOf(groups(unsteady), { samples: 1 }, "collapses"))).toEqual([
      "fail confirmed",
      "pass",
    ]);
  });
});

describe("floors and ceilings", () => {
  const gates = [{ metric: "passRate", floor: 1 }];
  const oneMiss = (fresh, others) => [cases(1, ALWAYS, "01111", fresh), steady(99, others)];

  test.each([
    ["01111", "11111", {}, "fail past-bound"],
    ["11111", "11111", {}, "pass bound-did-not-repeat"],
    ["sssss", "11111", {}, "inconclusive suspected"],
    ["", "", {}, "fail past-bound-once"],
    ["", "", { hadOutage: true }, "inconclusive suspected"],
  ])("one miss, then %j and %j, %j: %s", (fresh, others, more, expected) => {
    expect(gateOf(oneMiss(fresh, others), { gates, ...more })).toBe(expected);
  });

  test("a floor is sampled for while it is near", () => {
    const under = (floor) => needs([cases(100, ALWAYS, "1")], { gates: [{ metric: "passRate", floor }] });
    expect([under(1), under(0.97)]).toEqual([["1:2×100"], []]);
  });

  test("a ceiling is crossed only above it", () => {
    const costing = (costUsd) => [cases(10, "", ...[0, 1].map(() => Array(5).fill({ costUsd })))];
    const settings = { gates: [{ metric: "cost", ceiling: 2 }] };
    expect([outcomeOf(costing(2), settings), outcomeOf(costing(2.1), settings)]).toEqual(["pass", "fail"]);
  });

  test("a case that gives no answer cannot hold a floor up", () => {
    expect(outcomeOf([cases(1, ALWAYS, "sssss"), steady(99, "")], { gates })).toBe("inconclusive");
  });
});

describe("losses", () => {
  test.each([
    ["t", "fail"],
    ["e", "inconclusive"],
    ["r", "inconclusive"],
    ["u", "inconclusive"],
    ["s", "pass"],
  ])("one sample in five of half the cases newly being %s is %s", (letter, outcome) => {
    const lossy = (count, fields) => cases(count, ALWAYS, `${letter}1111`, `${letter}1111`, fields);
    expect([
      outcomeOf([lossy(10), steady(10)]),
      outcomeOf([lossy(10, { family: "a" }), steady(390)]),
    ]).toEqual([outcome, outcome]);
  });

  test("those that the baseline had too are no rise", () => {
    expect(outcomeOf([cases(10, "e1111".repeat(3), "e1111"), steady(10, "")])).toBe("pass");
  });

  test("a check that is masked by another gets its own gate", () => {
    const masked = (now) => [cases(4, "b".repeat(15), now, now), steady(16)];
    expect([outcomeOf(masked("bbbbb")), outcomeOf(masked("xxxxx"))]).toEqual(["pass", "fail"]);
  });
});

describe("coverage", () => {
  const silent = (count, before = ALWAYS) => cases(count, before, "sssss");

  test.each([
    ["a fifth lost", [cases(20, ALWAYS, "s1111")], {}, "pass"],
    ["more lost", [cases(19, ALWAYS, "s1111"), cases(1, ALWAYS, "ss111")], {}, "inconclusive"],
    ["too much of the baseline lost", [cases(20, "uu111", "11111")], {}, "inconclusive"],
    ["eight cases", [steady(8)], {}, "pass"],
    ["seven cases", [steady(7)], {}, "inconclusive"],
    ["2 of 100 silent", [silent(2), steady(98)], {}, "pass"],
    ["3 of 100 silent that never passed", [silent(3, NEVER), steady(97)], {}, "inconclusive"],
    ["5 of 1,000 silent", [silent(5), steady(995)], {}, "inconclusive"],
    ["3 of 100 silent that mostly were", [silent(3, "1ssss".repeat(3)), steady(97)], {}, "pass"],
    ["2 silent beside 1 broken", [silent(2), broken(1), steady(97)], {}, "inconclusive"],
    ["3 of 100 that could not be judged again", [cases(3, "uuuuu", "11111"), steady(97)], {}, "inconclusive"],
    ["a fifth of the approved cases gone", [steady(80)], { approved: 100 }, "pass"],
    ["more gone", [steady(79)], { approved: 100 }, "inconclusive"],
    ["a judge that cannot be trusted", [broken(20)], { isBlocked: true }, "inconclusive"],
    ["a new case that only throws", [steady(100), cases(1, "", "eeeee")], {}, "inconclusive"],
    ["a new case that no check could judge", [steady(100), cases(1, "", "uuuuu")], {}, "inconclusive"],
    ["a new case that answers at times", [steady(100), cases(1, "", "ee0ee")], {}, "pass"],
  ])("%s", (_, groups, settings, outcome) => {
    expect(outcomeOf(groups, settings)).toBe(outcome);
  });

  test.each([
    ["00000", "inconclusive"],
    ["11111", "pass"],
  ])("edited cases that now give %s are %s", (now, outcome) => {
    const edited = ["c0", "c1", "c2"];
    expect(outcomeOf([cases(3, "", now[0], "", { closer: now.slice(1) }), steady(47, "")], { edited })).toBe(
      outcome,
    );
  });

  test.each([
    ["five of 1,000", 5, cases(995, ALWAYS, "1")],
    ["three of 100, beside some luck", 3, [...cases(12, "110110110110110", "11110"), ...steady(85, "")]],
  ])("editing the cases that broke does not hide %s", (_, size, others) => {
    const edited = Array.from({ length: size }, (_, index) => `c${index}`);
    const groups = (now) => [cases(size, "", now[0], "", { closer: now.slice(1) }), others];
    expect(["00000", "11111"].map((now) => outcomeOf(groups(now), { edited }))).toEqual([
      "inconclusive",
      "pass",
    ]);
  });
});

test("latency is compared by its logarithm, so that stalls neither hide a slowdown nor pose as one", () => {
  const taking = (ms, stalls, length) =>
    Array.from({ length }, (_, nth) => ({ latencyMs: nth < stalls ? 60_000 : ms }));
  const slowed = (ms, stalledBefore, stalledNow) => [
    cases(2, taking(1000, stalledBefore, 15), taking(ms, stalledNow, 5), taking(ms, stalledNow, 5)),
    cases(18, taking(1000, 0, 15), taking(ms, 0, 5), taking(ms, 0, 5)),
  ];
  const gates = [{ metric: "latency" }];
  expect([
    outcomeOf(slowed(1500, 3, 0), { gates }),
    outcomeOf(slowed(1000, 0, 2), { gates }),
    outcomeOf(slowed(1200, 0, 0), { gates }),
  ]).toEqual(["fail", "pass", "pass"]);
});

describe("cases that are known to be unchanged", () => {
  const others = (count, from) => ({
    unchanged: new Set(Array.from({ length: count }, (_, index) => `c${from + index}`)),
  });

  test("need no samples, and count as in the baseline", () => {
    const groups = [cases(10, ALWAYS, ""), cases(10, "111001110011100", "")];
    const { needs: wanted, statuses } = decisionOn(groups, others(20, 0));
    expect([wanted, statuses.outcome, statuses.gates[0].current]).toEqual([
      [],
      "pass",
      expect.closeTo(0.8, 9),
    ]);
    expect(outcomeOf(groups, { ...others(20, 0), gates: [{ metric: "passRate", floor: 0.9 }] })).toBe("fail");
  });

  test("leave the others to fail the gate", () => {
    const groups = (fresh) => [cases(8, ALWAYS, "00000", fresh), cases(52, "111001110011100", "")];
    expect([needs(groups(""), others(52, 8)), gateOf(groups("0"), others(52, 8))]).toEqual([
      ["2:1×8"],
      "fail confirmed",
    ]);
  });
});

test("a gain is news only beyond noise", () => {
  const isBetter = (groups) => decided(groups).gates[0].isBetter ?? false;
  const risen = (count) => [cases(count, "111111111100000", "11111"), steady(20 - count, "")];
  expect([isBetter(risen(2)), isBetter(risen(6)), isBetter([mended(1), steady(9)])]).toEqual([
    false,
    true,
    false,
  ]);
});

test("a gate's own tolerance holds, and a full check never stops early", () => {
  const fallen = [broken(4), steady(16)];
  expect(
    [0.1, 0.25].map((tolerance) => gateOf(fallen, { gates: [{ metric: "passRate", tolerance }] })),
  ).toEqual(["fail confirmed", "pass"]);
  const oneRound = [cases(100, ALWAYS, "1")];
  expect([false, true].map((full) => gateOf(oneRound, { full }))).toEqual([
    "pass",
    "inconclusive too-few-samples",
  ]);
});
