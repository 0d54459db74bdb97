import * as z from "zod";
import { nonEmpty, settings, share, textSource } from "../common/schema.ts";
import { unique } from "../common/values.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import type { CaseData, Exchange } from "../model/case.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import { targetSchema } from "../targets/schema.ts";

const DEFAULT_MAX_DISAGREEMENT = 0.15;

export const judgeSchema = settings({
  target: targetSchema,
  prompt: textSource.optional(),
  choices: z
    .record(nonEmpty, share)
    .optional()
    .describe("Phrases that the judge may answer, with their scores."),
  scale: z
    .tuple([z.number(), z.number()])
    .optional()
    .describe("The lowest and highest score. Default: [0, 1]."),
  samples: z.int().min(1).max(25).default(1),
  minAgreement: share.optional(),
  oracle: z
    .union(
      [settings({ labels: nonEmpty }), settings({ judge: nonEmpty, sample: z.int().min(20).default(50) })],
      "must be { labels: FILE } or { judge: NAME }.",
    )
    .optional(),
  maxDisagreement: z
    .union([share, z.record(z.string(), share)], "must be a share, or a map by family.")
    .optional(),
  fallback: nonEmpty.optional().describe("Another judge, or `human`."),
});
export type JudgeConfig = z.output<typeof judgeSchema>;

export interface Judge extends Omit<JudgeConfig, "prompt" | "target"> {
  name: string;
  target: TargetDefinition;
  /** Undefined for the built-in prompt. */
  prompt?: string;
  /** Those that its oracle names, from the suite's folder. */
  labelFiles: string[];
}
export type Judges = Readonly<Record<string, Judge>>;

/** What a judge is asked about a reply: one check's question. */
export interface Rubric {
  /** The id and the hash of its check. */
  id: string;
  hash: string;
  judge: string;
  text: string;
  revision?: string;
  threshold: number;
  not?: boolean;
  /** Set where it asks which of two replies is better. */
  isPreference?: boolean;
}

/** One output to put to a judge. */
export interface Question {
  rubric: Rubric;
  subject: unknown;
  exchange: Exchange;
}

/** The parts of a suite that concern its judges. */
export interface JudgedSuite {
  directory: string;
  judges: Judges;
  /** Those of the suite's own checks. */
  rubrics: readonly Rubric[];
  cases: readonly (CaseData & { rubrics: readonly Rubric[] })[];
}

export function loadJudge(config: JudgeConfig, name: string, files: SuiteFiles): Judge {
  const target = config.target(files);
  const labelFiles = config.oracle && "labels" in config.oracle ? files.matching(config.oracle.labels) : [];
  return { ...config, name, target, labelFiles, prompt: config.prompt && files.text(config.prompt) };
}

/** A judge, then the judges that it falls back to. */
export function judgeChain(judge: Judge, judges: Judges): Judge[] {
  const next = judge.fallback === undefined ? undefined : judges[judge.fallback];
  return next ? [judge, ...judgeChain(next, judges)] : [judge];
}

export function judgesInUse({ judges, cases }: JudgedSuite): Judge[] {
  const named = unique(
    cases.flatMap(({ rubrics }) => rubrics.flatMap((rubric) => judges[rubric.judge] ?? [])),
  );
  return unique(named.flatMap((judge) => judgeChain(judge, judges)));
}

/** The rubrics that a judge can come to decide, as their first judge or as a fallback. */
export function rubricsFor(judge: Judge, rubrics: readonly Rubric[], judges: Judges): Rubric[] {
  return rubrics.filter(
    (rubric) => !rubric.isPreference && judgeChain(judges[rubric.judge] ?? judge, judges).includes(judge),
  );
}

/** The families of the cases that name a judge. Undefined stands for cases without one. */
export function familiesNaming(judge: Judge, { cases }: JudgedSuite): (string | undefined)[] {
  const judged = cases.filter(({ rubrics }) => rubrics.some((rubric) => rubric.judge === judge.name));
  return unique(judged.map(({ family }) => family));
}

/** The share of its oracle's labels that a judge may miss: by family, and under "" for all others. */
export function disagreementLimits({ maxDisagreement: limit }: Judge): Record<string, number> {
  return typeof limit === "object"
    ? { "": DEFAULT_MAX_DISAGREEMENT, ...limit }
    : { "": limit ?? DEFAULT_MAX_DISAGREEMENT };
}
