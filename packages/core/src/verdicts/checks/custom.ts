import * as z from "zod";
import { asText, tryJson } from "../../common/values.ts";
import { clip } from "../../common/words.ts";
import type { CheckOf } from "../../suite/checks.ts";
import { printedObject } from "../../targets/command.ts";
import { openCode } from "../../targets/open.ts";
import type { Message, TargetContext, TargetInput, ToolCall } from "../../targets/target.ts";
import type { Observation } from "./built-in.ts";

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

export async function customCheck(
  check: CheckOf<"custom">,
  context: TargetContext,
): Promise<(input: CustomCheckInput) => Promise<Observation>> {
  const run = await openCode(check, context);
  const safe = (text: string): string => clip(context.redact(text), 1000);
  return async (input) => {
    const result = await run(input);
    if ("error" in result) {
      const reason = safe(result.error);
      return result.isAssertion
        ? { holds: false, reason }
        : { status: "unjudged", reason: `it crashed: ${reason}` };
    }
    const returned = check.command ? printedValue(String(result.value)) : result.value;
    const { data } = outputSchema.safeParse(returned);
    const reason = data?.reason ? safe(data.reason) : undefined;
    if (typeof data?.pass === "boolean") return { holds: data.pass, score: data.score ?? undefined, reason };
    if (typeof data?.score === "number" && check.threshold !== undefined)
      return { score: data.score, reason };
    const wanted = "a boolean, { pass, score, reason }, or a score from 0 to 1 with a threshold on the check";
    return {
      status: "unjudged",
      reason: `it must give ${wanted}, not ${safe(asText(returned) || "nothing")}`,
    };
  };
}

/** Python prints its booleans as True and False. */
function printedValue(stdout: string): unknown {
  const lastLine = stdout.trim().split("\n").at(-1) ?? "";
  return printedObject(stdout, ["pass", "score"]) ?? tryJson(lastLine.toLowerCase()) ?? stdout;
}
