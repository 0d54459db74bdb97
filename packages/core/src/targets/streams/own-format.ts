/** The text of a stream that follows no protocol: plain text, or JSON with the text at a path that the suite gives. */
import { asText, isRecord, valueAt } from "../../common/values.ts";
import type { Reply } from "../../model/reply.ts";
import { DONE, type StreamEvent, textAt } from "./events.ts";

export interface Joined {
  /** Undefined where no event has any. */
  text?: string;
  misreading?: Reply["misreading"];
}

/** Events of these kinds have their text at the same path as the answer's. */
const NEVER_ANSWER = /reasoning|thinking|thought|arguments|tool([-_. ]|$|call|use|result)|audio/i;
const ABOUT_STREAM = /^(done|end|close|ping|heartbeat)$/;
/** These are left out where other events have text. */
const ASIDE =
  /(^|[-_. ])(status|progress|log|debug|info|sources?|citations?|meta(data)?|usage|title|suggestions?|user|human)($|[-_. ])/i;
const CLOSING = /final|done|complete|result|finish|full|end\b/i;

interface Piece {
  event: StreamEvent;
  text: string;
}

/** With `isLiteral`, an event's text is never taken for JSON. */
export function plainTextOf(events: readonly StreamEvent[], isLiteral = false): Joined {
  const isObject = ({ data }: StreamEvent): boolean =>
    !isLiteral && isRecord(data) && Object.keys(data).length > 0;
  const texts = events.filter(
    (event) =>
      event.text !== DONE &&
      !ABOUT_STREAM.test(event.name ?? "") &&
      (!isObject(event) || typeof valueAt(event.data, "output") === "string"),
  );
  const answer = answerEvents(texts);
  const isQuoted = ({ data }: StreamEvent): boolean => typeof data === "string";
  // An app that encodes its text as JSON does so in every event. Otherwise the quotes are a part of the text.
  const isEncoded = !isLiteral && answer.every((event) => isObject(event) || isQuoted(event));
  const pieces = answer.map((event) => ({
    event,
    text: isObject(event) ? textAt(event.data, "output") : isEncoded ? asText(event.data) : event.text,
  }));
  return joined(pieces, answer.length < texts.length || (!isEncoded && answer.some(isQuoted)));
}

export function textAtPath(events: readonly StreamEvent[], path: string): Joined {
  const thoughtPath = path.replace(/\w+$/, "thought");
  const texts = events.filter(
    ({ data }) => typeof valueAt(data, path) === "string" && valueAt(data, thoughtPath) !== true,
  );
  const pieces = answerEvents(texts, path).map((event) => ({ event, text: textAt(event.data, path) }));
  return joined(pieces, pieces.length < texts.length);
}

/** The words that say what an event is. The object that holds its text may have its own `type` or `role`. */
function kindOf({ name, data }: StreamEvent, path = ""): string {
  const holder = valueAt(data, path.replace(/[^.\]]+$/, ""));
  const words = [data, holder].flatMap((one) => ["type", "event", "role"].map((key) => textAt(one, key)));
  return [name, ...words].join(" ");
}

function answerEvents(events: readonly StreamEvent[], path?: string): StreamEvent[] {
  const possible = events.filter((event) => !NEVER_ANSWER.test(kindOf(event, path)));
  const main = possible.filter((event) => !ASIDE.test(kindOf(event, path)));
  return main.length > 0 ? main : possible;
}

function joined(all: readonly Piece[], wasMisread: boolean): Joined {
  if (all.length === 0) return {};
  const pieces = all.filter(({ text }) => text !== "");
  const texts = pieces.map(({ text }) => text);
  const text = isCumulative(texts) ? texts.at(-1)! : withoutSummaries(pieces);
  const literal = texts.join("");
  if (literal === text && !wasMisread) return { text };
  return { text, misreading: literal === text + text && !wasMisread ? "doubled" : "lost" };
}

/** An event that repeats the text before it takes that text's place. */
function withoutSummaries(pieces: readonly Piece[]): string {
  // `open` is the text since the last such event.
  let [closed, open] = ["", ""];
  for (const [at, { event, text }] of pieces.entries()) {
    const repeated = [open, closed + open].find((said) => said !== "" && isRepeat(said, text, event));
    // A token may well come twice, so only an event of another form than the one before it is a summary.
    if (repeated !== undefined && formOf(event) !== formOf(pieces[at - 1]!.event))
      [closed, open] = [(repeated === open ? closed : "") + text, ""];
    else open += text;
  }
  return closed + open;
}

/** Apps often trim the text that they repeat, and a closing event may add to it, as with citations. */
function isRepeat(said: string, text: string, event: StreamEvent): boolean {
  if (text.length * 2 < said.length || said.trim() === "") return false;
  return CLOSING.test(kindOf(event)) ? text.trim().startsWith(said.trim()) : text.trim() === said.trim();
}

/** Whether each event holds the whole text so far. Two short tokens, such as "1" and "10", can look like that by chance. */
function isCumulative(texts: readonly string[]): boolean {
  const [first = "", last = ""] = [texts[0], texts.at(-1)];
  const grows = last.length > first.length && texts.every((text, at) => text.startsWith(texts[at - 1] ?? ""));
  return grows && first.trim() !== "" && (new Set(texts).size > 2 || first.length >= 4);
}

/** Its kind, its keys and its flags. */
function formOf(event: StreamEvent): string {
  const fields = Object.entries(isRecord(event.data) ? event.data : {}).filter(([, value]) => value !== null);
  const marks = fields.map(([key, value]) =>
    typeof value === "boolean" || key === "status" ? [key, value] : key,
  );
  return kindOf(event) + asText(marks);
}
