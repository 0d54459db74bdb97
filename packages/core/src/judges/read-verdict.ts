import type { Reply } from "../model/reply.ts";
import type { Reading } from "./candidates.ts";
import type { Judge } from "./judge.ts";
import { readChoice } from "./read-choice.ts";
import { readScore } from "./read-score.ts";

/** `judged` is the text that the judge was shown, and `threshold` the score that its check asks for. */
export function readVerdict(
  reply: Reply,
  judge: Pick<Judge, "choices" | "scale">,
  judged: string,
  threshold: number,
): Reading {
  if (reply.finish === "truncated")
    return "the judge was truncated; raise `maxTokens` in its target's params";
  if (reply.finish === "refused") return "the judge refused";
  if (reply.finish !== "complete") return `the judge failed: ${reply.error ?? reply.finishReason}`;
  const text = reply.output.trim();
  return judge.choices
    ? readChoice(text, judge.choices, judged)
    : readScore(text, judge.scale ?? [0, 1], judged, threshold);
}
