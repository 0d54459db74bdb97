import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { suiteOf } from "../../../../test/support/suites.ts";
import { exceeds, mean } from "../common/numbers.ts";
import { run } from "../use-cases/run.ts";
import { VERDICTS } from "../model/verdict.ts";
import { caseResultOf } from "./case-result.ts";

const CUT = { output: "yes", finishReason: "length" };

test("a case is decided by its content alone, as whole numbers would decide it", async () => {
  const fraction = fc
    .tuple(fc.nat(12), fc.integer({ min: 1, max: 12 }))
    .filter(([top, bottom]) => top <= bottom);
  await fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...VERDICTS, "ok", "wrong"), { maxLength: 15 }),
      fraction,
      (verdicts, [top, bottom]) => {
        const [ok, wrong] = ["ok", "wrong"].map(
          (kind) => verdicts.filter((verdict) => verdict === kind).length,
        );
        const isDecided = ok !== wrong && Math.max(ok, wrong) * bottom >= top * (ok + wrong);
        const { passed, content } = caseResultOf(
          verdicts.map((verdict) => ({ verdict })),
          top / bottom,
        );
        expect([passed, content]).toEqual([isDecided ? ok > wrong : undefined, ok + wrong]);
      },
    ),
    { seed: 4, numRuns: 2000 },
  );
});

test("no float error decides anything", async () => {
  expect(exceeds(0.7, mean([0.7, 0.7, 0.7]))).toBe(false);
  await fc.assert(
    fc.property(fc.integer({ min: 2, max: 100_000 }), fc.nat(), (of, seed) => {
      const count = 2 + (seed % (of - 1));
      expect(exceeds(count / of - (count - 1) / of, 1 / of)).toBe(false);
      expect(exceeds(count / of - (count - 2) / of, 1 / of)).toBe(true);
    }),
    { seed: 5 },
  );
});

test("a case that losses left tied or empty is drawn again, at most `samples` more times", async () => {
  const replies = [["yes", "no", CUT, "yes"], Array(9).fill(CUT), ["yes", "yes", CUT]];
  const finished = await run(suiteOf((number, nth) => replies[number][nth], { size: 3, samples: 3 }));
  expect(["c0", "c1", "c2"].map((id) => finished.evidence.results.get(id).length)).toEqual([4, 6, 3]);
  expect(finished.undecided).toEqual(["c1"]);
});

test("an undecided case leaves the majority metrics, and stays in the pass rate", async () => {
  const { metrics, undecided, calls } = await run(
    suiteOf((number, nth) => (number === 0 && nth % 2 ? "no" : "yes"), { size: 2, samples: 4 }),
  );
  expect([undecided, calls]).toEqual([["c0"], 8]);
  expect(metrics).toMatchObject({ passRate: { value: 0.75 }, accuracy: { value: 1, count: 1, of: 1 } });
});
