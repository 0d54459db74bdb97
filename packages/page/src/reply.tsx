import type { PageCheck, PageModelCall, PageReply, ReplyPart } from "@stillgood/core/report/page/data";
import type { JSX } from "preact";
import { textOf } from "./data.ts";
import { piecesOf } from "./differences.ts";

const TONES: Record<string, string> = {
  ok: "good",
  pass: "good",
  won: "good",
  wrong: "bad",
  fail: "bad",
  lost: "bad",
  tied: "faint",
};

export function Reply({ reply, other }: { reply: PageReply; other?: PageReply }): JSX.Element {
  const { times, verdict, reason, parts, checks, modelCalls = [] } = reply;
  return (
    <div class="reply">
      <p>
        <b class={`verdict ${TONES[verdict] ?? "unsure"}`}>
          {times} × {verdict}
        </b>{" "}
        {reason !== undefined && textOf(reason)}
      </p>
      {parts.length === 0 && verdict !== "transport" && <p class="faint">The reply is empty.</p>}
      {parts.map((part) => (
        <Part part={part} among={parts} others={other?.parts} />
      ))}
      <ul class="checks">
        {checks.map((check) => (
          <Check check={check} of={times} />
        ))}
      </ul>
      {modelCalls.map((call, at) => (
        <ModelCall call={call} number={at + 1} />
      ))}
    </div>
  );
}

function ModelCall({ call, number }: { call: PageModelCall; number: number }): JSX.Element {
  return (
    <details class="part model-call">
      <summary class="faint">
        model call {number} · {textOf(call.facts)}
      </summary>
      <pre>{textOf(call.request)}</pre>
      {call.response !== undefined && <pre>[reply] {textOf(call.response)}</pre>}
    </details>
  );
}

function Part({
  part,
  among,
  others,
}: {
  part: ReplyPart;
  among: ReplyPart[];
  others?: ReplyPart[];
}): JSX.Element {
  const { kind } = part;
  const text = textOf(part.text);
  if (kind === "reasoning" || kind === "result")
    return (
      <details open={kind === "result" && text.length < 200} class={`part ${kind}`}>
        <summary class="faint">{kind}</summary>
        <pre>{text}</pre>
      </details>
    );

  // Steps are matched from the start, and texts from the end, where the final reply is.
  const alike = (parts: ReplyPart[]): ReplyPart[] => parts.filter((one) => one.kind === kind);
  const position = alike(among).indexOf(part);
  const counterpart = others && alike(others).at(kind === "text" ? position - alike(among).length : position);
  const other = counterpart ? textOf(counterpart.text) : others?.length ? "" : undefined;
  return (
    <div class={`part ${kind}`}>
      {kind !== "text" && <span class="faint">{kind === "call" ? `step ${position + 1}` : kind}</span>}
      <pre>
        {piecesOf(text, other).map((piece) => (piece.differs ? <mark>{piece.text}</mark> : piece.text))}
      </pre>
    </div>
  );
}

function Check({ check, of }: { check: PageCheck; of: number }): JSX.Element {
  const { id, status, times, reason, scores, threshold, not, judge } = check;
  const facts = [
    times < of && `${times} of ${of} times`,
    scores && `score ${[...new Set(scores.map((score) => score.toFixed(2)))].join(" to ")}`,
    threshold !== undefined && `${not ? "must stay under" : "threshold"} ${threshold}`,
    judge !== undefined && `judge ${textOf(judge)}`,
  ].filter(Boolean);
  return (
    <li>
      <b class={TONES[status] ?? "unsure"}>{status}</b> <code>{id}</code>{" "}
      <span class="faint">{facts.join(" · ")}</span>
      {reason !== undefined && <div class="reason">{textOf(reason)}</div>}
    </li>
  );
}
