/** What the user's app gave, as a reply. What cannot be read faithfully is an error that names the field. */
import * as z from "zod";
import { asText, isRecord, isTooDeep, MAX_DEPTH, plainValue, tryJson, valueAt } from "../../common/values.ts";
import { failure, inOneStep, type Reply } from "../../model/reply.ts";
import { ending } from "../finish.ts";
import { MAX_REPLY_BYTES, REPLY_TOO_LARGE } from "../target.ts";
import { readUsage } from "../usage.ts";
import { type Content, readContentBlocks } from "./content-blocks.ts";
import { earlierUsage } from "./earlier-usage.ts";
import { isPlainCallList, readToolCalls, strayCallsFieldOf, toolCallsFieldOf } from "./tool-calls.ts";
import { unreadableIn } from "./values.ts";

const appReply = z.looseObject({
  output: z.unknown().refine((output) => output !== undefined, "is missing"),
  finishReason: z.string().nullish(),
  finish_reason: z.string().nullish(),
  stop_reason: z.string().nullish(),
  model: z.string().nullish(),
  usage: z.union([z.looseObject({}), z.array(z.looseObject({}))], "must be an object").nullish(),
});

/** Reads text, or `{ output, finishReason, … }`, from data that JSON can carry. */
export function readAppReply(returned: unknown): Reply {
  if (typeof returned === "string") {
    return blocksIn(returned)
      ? readAppReply({ output: returned })
      : withinLimit({ finish: "complete", output: returned });
  }
  if (isTooDeep(returned)) {
    return {
      finish: "malformed",
      output: "",
      error: `the reply contains itself, or is nested over ${MAX_DEPTH} deep`,
    };
  }
  const reported = reportedError(returned);
  if (reported) return failure(`the target reported an error: ${reported}`);
  const { data, error } = appReply.safeParse(asStored(returned));
  if (!data) {
    const [issue] = error.issues;
    const problem = unreadableIn(returned, "") ?? `${issue?.path.join(".")} ${issue?.message}`;
    return failure(`the target must give text or { output, … }: ${problem}`);
  }

  const content = blocksIn(data.output);
  const callsField = toolCallsFieldOf(data);
  const lost = ["output", "metadata", "usage", callsField ?? "toolCalls"]
    .map((field) => unreadableIn(data[field], field))
    .find(Boolean);
  if (lost) return unreadable(`${lost}. Return text, numbers, lists and plain objects`);
  if (content?.unknownAt !== undefined)
    return unreadable(
      `output.${content.unknownAt} is a block of a kind that is not known. Return the text alone`,
    );
  const stray = callsField ? undefined : strayCallsFieldOf(data);
  if (stray) return unreadable(`\`${stray}\` seems to hold tool calls. Return them as \`toolCalls\``);
  const calls = readToolCalls(callsField ? data[callsField] : content?.calls, callsField ?? "output");
  if ("problem" in calls) return unreadable(calls.problem);
  let badCount: string | undefined;
  const usage = readUsage(data.usage, { onBadCount: (path) => (badCount ??= path) });
  if (badCount) return unreadable(`usage.${badCount} must be a number of zero or more`);

  const reason = data.finishReason ?? data.finish_reason ?? data.stop_reason;
  return withinLimit({
    ...(reason ? ending(reason) : { finish: "complete" }),
    ...(content?.isRefusal && { finish: "refused" }),
    // The value as it was given, since a number that was read from the app's JSON keeps its digits.
    output: content?.text ?? asText(valueAt(returned, "output") ?? ""),
    thinking: content?.thinking || undefined,
    model: data.model ?? undefined,
    usage,
    toolCalls: calls.toolCalls,
    // The blocks are one message, so its calls were made at once.
    toolSteps: callsField ? calls.toolSteps : inOneStep(calls.toolCalls),
    metadata: data.metadata,
    earlierUsage: earlierUsage(data.usage, usage),
    misreading: callsField && !isPlainCallList(data, callsField) ? "lost" : content && "blocks",
  });
}

/** A program prints its blocks as JSON text. */
function blocksIn(output: unknown): Content | undefined {
  return readContentBlocks(
    typeof output === "string" && /^\s*(\[\s*\{|\{[^]*"assistant")/.test(output) ? tryJson(output) : output,
  );
}

function unreadable(problem: string): Reply {
  return failure(`the reply cannot be read: ${problem}`);
}

/** By way of JSON, so that checks see the same value now as when the stored reply is graded again. */
function asStored(value: unknown): unknown {
  return JSON.parse(JSON.stringify(plainValue(value)) ?? "null");
}

/** What an app's `error` or `errors` field says, where it says anything. */
export function reportedError(returned: unknown): string | undefined {
  const said = isRecord(returned) ? [returned.error, returned.errors] : [];
  const error = said.find((one) => (typeof one === "object" ? one && Object.keys(one).length > 0 : one));
  return error === undefined ? undefined : asText(error);
}

function withinLimit(reply: Reply): Reply {
  return reply.output.length > MAX_REPLY_BYTES ? failure(REPLY_TOO_LARGE) : reply;
}
