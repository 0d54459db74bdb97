import { Run } from "../evidence/run.ts";
import type { Suite } from "../suite/suite.ts";
import { independent, medianRun } from "./median.ts";
import { type Noise, noiseOf } from "./noise.ts";
import { evidenceProblem } from "./promotion-rules.ts";

export interface Calibration {
  suite: string;
  runs: Run[];
  /** The id of the run to promote. Absent, like `noise`, where the calibration was cut short. */
  median?: string;
  noise?: Noise;
  /** Why `promote` would refuse these runs, where too few of their samples could be graded. */
  problem?: string;
}

export function calibrationOf(suite: Suite, runs: Run[]): Calibration {
  if (runs.some(({ status }) => status !== "complete")) return { suite: suite.name, runs };
  const distinct = independent(runs);
  const ids = suite.cases.map(({ id }) => id);
  return {
    suite: suite.name,
    runs,
    median: medianRun(distinct, ids).id,
    noise: noiseOf(distinct),
    problem: distinct.map((one) => evidenceProblem(one, suite, ids)).find(Boolean),
  };
}
