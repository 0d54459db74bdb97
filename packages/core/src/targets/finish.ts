import type { Finish, Reply } from "./target.ts";

/** The stop reasons of every API, in lower case. No two APIs use one word differently. */
const REASONS: Record<Exclude<Finish, "transport">, string> = {
  complete: "stop tool_calls function_call completed complete end_turn stop_sequence tool_use eos eos_token",
  truncated: `length truncated max_tokens max_output_tokens max_messages model_length model_context_window_exceeded
    reasoning_deadline_exceeded steered pause_turn compaction continuation repetition`,
  refused: `content_filter content_filtered refusal refused guardrail_intervened safety recitation language blocklist
    prohibited_content spii model_armor escalation image_safety image_prohibited_content image_recitation`,
  malformed: `schema_enforcement_failed malformed_function_call unexpected_tool_call too_many_tool_calls
    malformed_response no_image malformed_model_output malformed_tool_use`,
};

const FINISH_BY_REASON = new Map(
  Object.entries(REASONS).flatMap(([finish, words]) =>
    words.split(/\s+/).map((word) => [word, finish as Finish]),
  ),
);

/** A reason that is not known to mean "finished" never does: providers add new ones every few months. */
export function ending(reason: string | null | undefined): Pick<Reply, "finish" | "finishReason" | "error"> {
  const finishReason = reason ?? undefined;
  const finish = FINISH_BY_REASON.get(finishReason?.toLowerCase().replaceAll("-", "_") ?? "");
  if (finish) return { finish, finishReason };
  return {
    finish: "transport",
    finishReason,
    error: `the reply ended with the stop reason ${reason ?? "(none)"}`,
  };
}

/**
 * Moves a leading `<think>` block out of the answer. One that never closes was cut off. One that never opens
 * was opened by the server's own template.
 */
export function withoutThinking(reply: Reply): Reply {
  const isOpened = reply.output.includes("<think>")
    ? /^\s*<think>/.test(reply.output)
    : reply.output.includes("</think>\n");
  if (!isOpened) return reply;
  const close = reply.output.indexOf("</think>");
  if (close < 0) {
    const finish = reply.finish === "complete" ? "truncated" : reply.finish;
    return { ...reply, finish, output: "", thinking: reply.output };
  }
  const end = close + "</think>".length;
  return { ...reply, output: reply.output.slice(end).trimStart(), thinking: reply.output.slice(0, end) };
}
