import * as z from "zod";
import { checkSchema } from "./check-schema.ts";
import { amount, fileSafeName, label, settings, share, text, textSource } from "./fields.ts";
import { targetSchema } from "./target-schema.ts";

export const METRICS = [
  "passRate",
  "score",
  "accuracy",
  "precision",
  "recall",
  "f1",
  "unusable",
  "malformed",
  "refused",
  "truncated",
  "cost",
  "latency",
] as const;
export type Metric = (typeof METRICS)[number];

const gateSchema = settings({
  metric: z.enum(METRICS),
  family: label.optional(),
  check: text.optional().describe("For `score`: the id of one graded check. Default: each of them."),
  floor: amount.optional(),
  ceiling: amount.optional(),
  tolerance: amount.optional().describe("How much worse than the baseline is still fine. Default: 0.02."),
});
export type GateConfig = z.output<typeof gateSchema>;

const judgeSchema = settings({
  target: targetSchema,
  prompt: textSource.optional(),
  choices: z.record(text, share).optional().describe("Phrases that the judge may answer, with their scores."),
  scale: z
    .tuple([z.number(), z.number()])
    .optional()
    .describe("The lowest and highest score. Default: [0, 1]."),
  samples: z.int().min(1).max(25).default(1),
  minAgreement: share.optional(),
  oracle: z
    .union(
      [settings({ labels: text }), settings({ judge: text, sample: z.int().min(20).default(50) })],
      "must be { labels: FILE } or { judge: NAME }.",
    )
    .optional(),
  maxDisagreement: z
    .union([share, z.record(z.string(), share)], "must be a share, or a map by family.")
    .optional(),
  fallback: text.optional().describe("Another judge, or `human`."),
});
export type JudgeConfig = z.output<typeof judgeSchema>;

const caseSource = z.union([text, z.record(z.string(), z.unknown())], "must be a path or a case.");

export const suiteSchema = settings({
  $schema: z.string().optional(),
  name: fileSafeName,
  tenant: fileSafeName.refine((name) => name.toLowerCase() !== "runs", "cannot be `runs`.").optional(),
  prompt: settings({
    system: textSource.optional(),
    user: textSource.optional(),
    tools: textSource.optional(),
  }).prefault({}),
  track: z.array(text).default([]).describe("More files to freeze and diff."),
  watch: z
    .array(text)
    .optional()
    .describe("A pull request that touches neither these nor the suite is skipped."),
  secrets: z.array(text).default([]).describe("Environment variables that your own code needs."),
  target: targetSchema,
  cases: z.union([text, z.array(caseSource)], "must be a path, a glob or a list."),
  answer: z
    .union(
      [settings({ regex: text, flags: z.string().optional() }), settings({ json: text })],
      "must be { regex } or { json }.",
    )
    .optional(),
  positive: label.optional().describe("The label that precision and recall count."),
  checks: z
    .array(checkSchema)
    .min(1, "is empty, so nothing could fail. Add a check or remove the key.")
    .optional(),
  refusals: z.array(text).default([]).describe("More patterns that mark a refusal in prose."),
  samples: z.int().min(1).max(100).default(5),
  minAgreement: share.optional(),
  caseTolerance: share.default(2 / 5),
  coverage: settings({ minCases: z.int().min(1).default(8), maxLost: share.default(0.2) }).prefault({}),
  gates: z.array(gateSchema).default([]),
  judges: z.record(fileSafeName, judgeSchema).default({}),
  keepReplies: z
    .boolean()
    .default(true)
    .describe("Store the baseline's raw replies, so that they can be rescored."),
});

/** The keys of a suite file, as `defineSuite` takes them. */
export type SuiteInput = Omit<z.input<typeof suiteSchema>, "cases"> & {
  cases: string | readonly (string | object)[];
};
export type SuiteConfig = z.output<typeof suiteSchema>;

/** For editors. Functions have no JSON form, so their places accept nothing. */
export function suiteJsonSchema(): unknown {
  return z.toJSONSchema(suiteSchema, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema._zod.def.type === "custom") jsonSchema.not = {};
    },
  });
}
