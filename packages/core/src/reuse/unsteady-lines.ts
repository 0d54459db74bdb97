/** Finds the line that keeps a request from ever being the same. It gives the line's place, since its text may be a document's. */
import type { RequestPart } from "../model/model-call.ts";

const DAY_MS = 86_400_000;

/** `first` and `second` are what two playbacks of one sample sent. */
export function unsteadyLine(
  first: readonly RequestPart[],
  second: readonly RequestPart[],
  now: Date,
): string | undefined {
  const [lines, again] = [linesOf(first), linesOf(second)];
  const varying = lines.find(({ text }, at) => text !== again[at]?.text);
  if (varying) return `${varying.place} differs every time, as an id or a time does`;
  const dates = spellingsAround(now);
  const dated = lines.find(({ text }) => dates.some((date) => text.includes(date)));
  return dated && `${dated.place} holds today's date`;
}

function linesOf(parts: readonly RequestPart[]): { place: string; text: string }[] {
  return parts.flatMap(({ role, text = "" }) =>
    text.split(/\r?\n/).map((line, at) => ({
      text: line,
      place:
        role === "settings"
          ? "A parameter of the request"
          : `Line ${at + 1} of the ${/^(system|developer|user|assistant)$/.test(role) ? `${role} message` : "tools, or of their results,"}`,
    })),
  );
}

/** The usual ways to write today's date, in any time zone. */
function spellingsAround(now: Date): string[] {
  return [-DAY_MS, 0, DAY_MS].flatMap((shift) => {
    const day = new Date(now.getTime() + shift);
    const written = ["en-US", "en-GB", "de-DE"].flatMap((locale) =>
      ([undefined, "medium", "long"] as const).map((dateStyle) =>
        day.toLocaleDateString(locale, { dateStyle }),
      ),
    );
    return [day.toISOString().slice(0, 10), day.toDateString().slice(4), ...written];
  });
}
