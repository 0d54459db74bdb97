import * as z from "zod";
import { checkSchema } from "../checks/load.ts";
import { callback, fileSafeName, label, nonEmpty, settings, share } from "../common/schema.ts";
import { judgeSchema } from "../judges/judge.ts";
import { answerSchema } from "../model/answer.ts";
import { targetSchema } from "../targets/schema.ts";
import type { TargetFunction } from "../targets/target.ts";
import { type MappedFile, mappedFileSchema } from "./case-rows.ts";
import { gateSchema } from "./gate-config.ts";
import { promptSchema } from "./prompts.ts";
import { toolResultsSchema } from "./tool-results.ts";

const caseSource = z.union([nonEmpty, z.record(z.string(), z.unknown())], "must be a path or a case.");

const overrides = z.record(z.string(), z.unknown());

export const suiteSchema = settings({
  $schema: z.string().optional(),
  name: fileSafeName,
  tenant: fileSafeName.refine((name) => name.toLowerCase() !== "runs", "cannot be `runs`.").optional(),
  prompt: promptSchema.prefault({}),
  track: z
    .array(nonEmpty)
    .default([])
    .describe("More files that the baseline stores, so that reports can show edits to them."),
  watch: z
    .array(nonEmpty)
    .optional()
    .describe("A pull request that touches neither these nor the suite is skipped."),
  secrets: z.array(nonEmpty).default([]).describe("Environment variables that your own code needs."),
  target: targetSchema,
  variants: z
    .record(
      fileSafeName,
      settings({
        target: z.union([overrides, callback<TargetFunction>()]).optional(),
        prompt: overrides.optional(),
      }),
    )
    .default({})
    .describe("Other models or prompts for `stillgood try`, each merged over the suite's own."),
  cases: z.union(
    [nonEmpty, z.array(caseSource), mappedFileSchema],
    "must be a path, a glob, { file, columns } or a list.",
  ),
  toolResults: toolResultsSchema.optional(),
  maxSteps: z
    .int()
    .min(1)
    .max(200)
    .optional()
    .describe("The most model calls in one turn of a tool loop. Default: 20."),
  answer: answerSchema.optional(),
  positive: label.optional().describe("The label that precision and recall count."),
  checks: z
    .array(checkSchema)
    .min(1, "is empty, so nothing could fail. Add a check or remove the key.")
    .optional(),
  refusals: z.array(nonEmpty).default([]).describe("More patterns that mark a refusal in prose."),
  samples: z.int().min(1).max(100).default(5),
  minAgreement: share.optional(),
  caseTolerance: share.default(2 / 5),
  coverage: settings({ minCases: z.int().min(1).default(8), maxLost: share.default(0.2) }).prefault({}),
  gates: z.array(gateSchema).default([]),
  judges: z.record(fileSafeName, judgeSchema).default({}),
  reuse: z
    .boolean()
    .optional()
    .describe(
      "On a pull request, sample only the cases whose requests changed. Default: on, unless the model is on your own network.",
    ),
  keepReplies: z
    .boolean()
    .default(true)
    .describe("Store the baseline's raw replies, so that they can be rescored."),
  keepPrompts: z
    .boolean()
    .default(false)
    .describe(
      "Commit and show the lines that an app sends in many cases, even if no tracked file holds them.",
    ),
});

/** The keys of a suite file, as `defineSuite` takes them. */
export type SuiteInput = Omit<z.input<typeof suiteSchema>, "cases"> & {
  cases: string | MappedFile | readonly (string | object)[];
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
