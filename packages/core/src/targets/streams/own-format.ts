/** The text of a stream that follows no protocol: plain text, or JSON with the text at a path that the suite gives. */
import { asText, isRecord, valueAt } from "../../common/values.ts";
import { DONE, type StreamEvent, textAt, typeOf } from "./events.ts";

export interface Joined {
  /** Undefined where no event has any. */
  text?: string;
  /** Set where some events only repeated what others had said. */
  hadRepeats?: boolean;
}

/** Events of these kinds have their text at the same path as the answer's. */
const NEVER_ANSWER = /reasoning|thinking|thought|arguments|tool([-_. ]|$|call|use|result)|audio/i;
const ABOUT_STREAM = /^(done|end|close|ping|heartbeat)$/;
/** These are left out where other events have text. */
const ASIDE =
  /(^|[-_. ])(status|progress|log|debug|info|sources?|citations?|meta(data)?|usage|title|suggestions?|user|human)($|[-_. ])/i;

interface Piece {
  event: StreamEvent;
  text: string;
}

/** With `isLiteral`, an event's text is never taken for JSON. */
export function plainTextOf(events: readonly StreamEvent[], isLiteral = false): Joined {
  const isObject = ({ data }: StreamEvent): boolean =>
    !isLiteral && isRecord(data) && Object.keys(data).length > 0;
  const texts = answerEvents(
    events.filter(
      (event) =>
        event.text !== DONE &&
        !ABOUT_STREAM.test(event.name ?? "") &&
        (!isObject(event) || typeof valueAt(event.data, "output") === "string"),
    ),
  );
  // An app that encodes its text as JSON does so in every event. Otherwise the quotes are a part of the text.
  const isEncoded = !isLiteral && texts.every((event) => isObject(event) || typeof event.data === "string");
  return joined(
    texts.map((event) => ({
      event,
      text: isObject(event) ? textAt(event.data, "output") : isEncoded ? asText(event.data) : event.text,
    })),
  );
}

export function textAtPath(events: readonly StreamEvent[], path: string): Joined {
  const thoughtPath = path.replace(/\w+$/, "thought");
  const texts = events.filter(
    ({ data }) => typeof valueAt(data, path) === "string" && valueAt(data, thoughtPath) !== true,
  );
  return joined(answerEvents(texts).map((event) => ({ event, text: textAt(event.data, path) })));
}

function kindOf(event: StreamEvent): string {
  return [event.name, typeOf(event), textAt(event.data, "event"), textAt(event.data, "role")].join(" ");
}

function answerEvents(events: readonly StreamEvent[]): StreamEvent[] {
  const possible = events.filter((event) => !NEVER_ANSWER.test(kindOf(event)));
  const main = possible.filter((event) => !ASIDE.test(kindOf(event)));
  return main.length > 0 ? main : possible;
}

function joined(all: readonly Piece[]): Joined {
  if (all.length === 0) return {};
  const pieces = all.filter(({ text }) => text !== "");
  if (isCumulative(pieces.map(({ text }) => text))) return { text: pieces.at(-1)!.text, hadRepeats: true };

  // `open` is the text since the last event that summed up what came before it.
  let [closed, open, hadRepeats] = ["", "", false];
  for (const [at, { event, text }] of pieces.entries()) {
    const repeated = [open, closed + open].find((said) => said !== "" && isAlike(said, text));
    // A token may well come twice, so only an event of another form than the one before it is a summary.
    if (repeated !== undefined && formOf(event) !== formOf(pieces[at - 1]!.event))
      [closed, open, hadRepeats] = [(repeated === open ? closed : "") + text, "", true];
    else open += text;
  }
  return { text: closed + open, hadRepeats };
}

/** Apps often trim the text that they repeat. */
function isAlike(said: string, text: string): boolean {
  return text.length * 2 >= said.length && said.trim() === text.trim() && text.trim() !== "";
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
