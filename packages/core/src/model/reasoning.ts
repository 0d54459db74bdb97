import { tryJson } from "../common/values.ts";
import type { Reply } from "./reply.ts";

/** The markers that models put around their reasoning. What stands between them is never the answer. */
const MARKERS = [
  ["<think>", "</think>"],
  ["[THINK]", "[/THINK]"],
  ["◁think▷", "◁/think▷"],
  ["<seed:think>", "</seed:think>"],
  ["<|begin_of_thought|>", "<|end_of_thought|>"],
  ["<|START_THINKING|>", "<|END_THINKING|>"],
  ["<|channel>thought", "<channel|>"],
] as const;
const MAY_HOLD_MARKER = /think|<\||<channel|^analysis/i;
/** OpenAI's harmony format, also as it reads where a server drops the special tokens. */
const HARMONY_START = /^\s*(<\|start\|>\w+)?<\|channel\|>|^analysis[^]*assistantfinal/;
const HARMONY_FINAL = /^[^]*(?:<\|channel\|>final\b[^]{0,40}?<\|message\|>|assistantfinal)/;

/** Moves reasoning out of the output. A reply that ends inside its reasoning was cut off. */
export function withoutReasoning(reply: Reply): Reply {
  const { output } = reply;
  // In a JSON string or in code, a marker is being talked about.
  if (!MAY_HOLD_MARKER.test(output) || tryJson(output) !== undefined) return reply;
  const start = answerStart(output);
  if (start === 0) return reply;
  const thinking = (reply.thinking ?? "") + output.slice(0, start);
  if (start === undefined)
    return {
      ...reply,
      finish: reply.finish === "complete" ? "truncated" : reply.finish,
      output: "",
      thinking,
    };
  const answer = output
    .slice(start)
    .replace(/<\|(return|end|(begin|end)_of_solution|(START|END)_RESPONSE)\|>/g, "");
  return withoutReasoning({ ...reply, output: answer.trimStart(), thinking });
}

/** Where the text after the reasoning starts, or undefined where the reasoning never ends. */
function answerStart(output: string): number | undefined {
  if (HARMONY_START.test(output) || output.includes("<|channel|>final"))
    return HARMONY_FINAL.exec(output)?.[0].length;
  for (const [open, close] of MARKERS) {
    // A server's own template may have written the opening marker.
    const end = output.lastIndexOf(close);
    if (end >= 0 && !isInCode(output, end)) return end + close.length;
    if (output.trimStart().startsWith(open))
      return output.includes(close) ? output.indexOf(close) + close.length : undefined;
  }
  return 0;
}

function isInCode(text: string, at: number): boolean {
  const before = text.slice(0, at);
  const isOdd = (part: string, mark: string): boolean => part.split(mark).length % 2 === 0;
  return (
    isOdd(before, "```") ||
    (isOdd(before.slice(before.lastIndexOf("\n") + 1), "`") && /^[^\n]*`/.test(text.slice(at)))
  );
}
