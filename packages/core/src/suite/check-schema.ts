import * as z from "zod";
import type { CustomCheck } from "../verdicts/checks/custom.ts";
import {
  callback,
  commandLine,
  label,
  objectSource,
  settings,
  text,
  textSource,
  threshold,
} from "./fields.ts";

const shared = {
  id: z
    .string()
    .regex(
      /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]*$/u,
      "must hold only letters, digits, spaces, dots, dashes or underscores.",
    )
    .optional(),
  on: z
    .string()
    .regex(
      /^(answer|output|json|metadata|toolCalls|transcript)([.[].+)?$/,
      "must start with answer, output, json, metadata, toolCalls or transcript, as in metadata.sources.",
    )
    .optional(),
  not: z.boolean().optional(),
};

const value = z
  .unknown()
  .optional()
  .describe("Default: the case's `expected`. {{name}} is filled from the case.");
const values = z.union([z.array(label), text], "must be a list.").optional();

export const checkSchema = z.discriminatedUnion("type", [
  settings({ type: z.literal("equals"), value, ignoreCase: z.boolean().optional(), ...shared }),
  settings({
    type: z.literal("contains"),
    value,
    any: values,
    all: values,
    ignoreCase: z.boolean().optional(),
    ...shared,
  }),
  settings({ type: z.literal("regex"), value, flags: z.string().optional(), ...shared }),
  settings({ type: z.literal("json-schema"), schema: objectSource.optional(), ...shared }),
  settings({ type: z.literal("json-equals"), value, subset: z.boolean().optional(), ...shared }),
  settings({ type: z.literal("number"), value, tolerance: z.number().nonnegative().optional(), ...shared }),
  settings({
    type: z.literal("length"),
    min: z.int().nonnegative().optional(),
    max: z.int().nonnegative().optional(),
    unit: z.enum(["characters", "words"]).optional(),
    ...shared,
  }),
  settings({ type: z.literal("similarity"), value, threshold, ...shared }),
  settings({
    type: z.literal("tool-call"),
    name: text,
    arguments: z.union([z.record(z.string(), z.unknown()), text]).optional(),
    ...shared,
  }),
  settings({ type: z.literal("refusal"), ...shared }),
  settings({
    type: z.literal("custom"),
    module: text.optional(),
    command: commandLine.optional(),
    function: callback<CustomCheck>().optional(),
    value,
    threshold: threshold.optional(),
    ...shared,
  }),
  settings({
    type: z.literal("rubric"),
    judge: z.string("is missing. There is no default judge: name one from `judges`."),
    rubric: textSource,
    revision: label.optional(),
    threshold: threshold.default(0.5),
    ...shared,
  }),
]);

export type CheckConfig = z.output<typeof checkSchema>;
