import * as z from "zod";
import { callback, commandLine, nonEmpty, threshold } from "../../common/schema.ts";
import { asText, plainValue, tryJson } from "../../common/values.ts";
import { clip } from "../../common/words.ts";
import { transcriptOf } from "../../model/case.ts";
import type { Message, ToolCall } from "../../model/message.ts";
import type { Variables } from "../../model/template.ts";
import { printedObject } from "../../targets/app/printed.ts";
import { openSharedCode } from "../../targets/code/open-code.ts";
import { pythonSchema } from "../../targets/definition.ts";
import type { TargetInput } from "../../targets/target.ts";
import { type CheckInput, checkType, type Observation, valueSchema } from "../check.ts";

export interface CustomCheckInput extends Pick<TargetInput, "id" | "vars"> {
  output: string;
  /** The part of the reply that `on` names; by default, the answer. */
  answer: unknown;
  expected: unknown;
  /** The check's own `value`, with the case's variables filled in. */
  value: unknown;
  toolCalls: ToolCall[];
  metadata: unknown;
  transcript: Message[];
}

export type CustomCheckOutput = boolean | number | { pass?: boolean; score?: number; reason?: string };
export type CustomCheck = (input: CustomCheckInput) => CustomCheckOutput | Promise<CustomCheckOutput>;

const score = z.number().min(0).max(1);
const outputSchema = z.union([
  z.boolean().transform((pass) => ({ pass, score: undefined, reason: undefined })),
  score.transform((value) => ({ pass: undefined, score: value, reason: undefined })),
  z.object({ pass: z.boolean().nullish(), score: score.nullish(), reason: z.string().nullish() }),
]);

export const customCheck = checkType(
  "custom",
  {
    module: nonEmpty.optional(),
    python: pythonSchema,
    command: commandLine.optional(),
    function: callback<CustomCheck>().optional(),
    value: valueSchema,
    threshold: threshold.optional(),
  },
  (config, files) => ({
    reference: config.value,
    contents: { code: files.codeHash(config) },
    source: () => files.codeTexts(config).join("\n"),
    isGraded: true,
    getsWholeCase: true,
    problem: () =>
      [config.module, config.command, config.function].filter(Boolean).length === 1
        ? undefined
        : "needs one of module, command or function.",
    async open({ context }) {
      const run = await openSharedCode(config, context);
      const safe = (text: string): string => clip(context.redactor.redact(text), 1000);
      return async (input) => {
        const result = await run(inputFor(input));
        if ("error" in result) {
          const reason = safe(result.error);
          return result.isAssertion
            ? { holds: false, reason }
            : { status: "unjudged", reason: `it crashed: ${reason}` };
        }
        return observationOf(
          config.command ? printedValue(String(result.value)) : result.value,
          config.threshold,
          safe,
        );
      };
    },
  }),
);

function inputFor({ subject, reference, exchange }: CheckInput): CustomCheckInput {
  const { id } = exchange.item;
  const [vars, expected, value, answer] = plainValue([
    exchange.item.vars,
    exchange.item.expected,
    reference,
    subject,
  ]) as [Variables, ...unknown[]];
  const { output, metadata, toolCalls = [] } = exchange.reply;
  return {
    id,
    vars,
    expected,
    value,
    output,
    answer,
    toolCalls,
    metadata,
    transcript: transcriptOf(exchange),
  };
}

function observationOf(
  returned: unknown,
  bar: number | undefined,
  safe: (text: string) => string,
): Observation {
  const { data } = outputSchema.safeParse(returned);
  const reason = data?.reason ? safe(data.reason) : undefined;
  if (typeof data?.pass === "boolean") return { holds: data.pass, score: data.score ?? undefined, reason };
  if (typeof data?.score === "number" && bar !== undefined) return { score: data.score, reason };
  const wanted = "a boolean, { pass, score, reason }, or a score from 0 to 1 with a threshold on the check";
  return { status: "unjudged", reason: `it must give ${wanted}, not ${safe(asText(returned) || "nothing")}` };
}

/** Python prints its booleans as True and False. */
function printedValue(stdout: string): unknown {
  const lastLine = stdout.trim().split("\n").at(-1) ?? "";
  return printedObject(stdout, ["pass", "score"]) ?? tryJson(lastLine.toLowerCase()) ?? stdout;
}
