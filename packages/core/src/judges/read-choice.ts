/** Reads a judge that answers with one of its `choices`. In doubt there is no verdict, never an earlier one. */
import { escapeRegex, wholePhrases } from "../common/values.ts";

/** A choice where it stands in the judge's reply. */
interface Mention {
  found: string;
  score: number;
  before: string;
  after: string;
}

const NEGATION = /(not|n['’]t|\bnever|\bno)[ *"']{1,3}(a )?$/i;
/** How far around a mention its context is read. */
const NEARBY = 40;

/** The last whole phrase wins, unless the judge was only quoting it from the output. */
export function readChoice(
  reply: string,
  choices: Record<string, number>,
  judged: string,
): { score: number; reason?: string } | string {
  const phrases = Object.keys(choices);
  const plain = reply.replaceAll("**", "");
  const text = phrases.some((phrase) => phrase.includes(": "))
    ? plain.replace(/:[ \t]*(?=\w)/g, ": ")
    : plain;
  const mentions = [...text.matchAll(wholePhrases(phrases, "gi"))].flatMap(({ 0: found, index }) => {
    const phrase = phrases.includes(found)
      ? found
      : phrases.find((one) => one.toLowerCase() === found.toLowerCase());
    const [before, after] = [text.slice(0, index), text.slice(index + found.length)];
    const mention = { found, score: choices[phrase ?? ""] ?? 0, before, after };
    // In another letter case a single word counts only where it stands alone: "does not pass" is no PASS.
    const isMeant = phrase === found || found.includes(" ") || standsAlone(mention);
    return isMeant && !isQuoted(mention, judged) ? [mention] : [];
  });
  const own = mentions.findLast((mention) => !mayBeEcho(mention, judged));
  if (!own) return "the judge's reply holds none of its choices, other than as the output has them";
  if (mentions.slice(mentions.indexOf(own)).some(({ score }) => score !== own.score)) {
    return "the judge's last choice may be quoted from the output";
  }
  if (NEGATION.test(own.before.slice(-NEARBY))) return `the judge negated its choice ${own.found}`;

  if (/^\/\w/.test(own.after)) return "the judge named its choices and made none";

  const marker = /^[^:]+:/.exec(own.found)?.[0];
  if (marker && wholePhrases([marker], "i").test(own.after)) {
    return `the judge's last ${marker} is followed by none of its choices`;
  }
  const rivals = phrases.filter((phrase) => choices[phrase] !== own.score);
  if (rivals.some((phrase) => endsInFormOf(phrase, own.after))) {
    return `the judge's ${own.found} is followed by something like another choice`;
  }
  return { score: own.score, reason: text === own.found ? undefined : reply };
}

function standsAlone({ before, after }: Pick<Mention, "before" | "after">): boolean {
  return /(^|[:\n]| [-–—])[ *"#]*$/.test(before.slice(-NEARBY)) && /^[ *"]*($|[.\n])/.test(after);
}

/** Inside quotation marks that open and close on its line, and in the output too. */
function isQuoted({ found, before, after }: Mention, judged: string): boolean {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const isInside =
    ((line.match(/["“”`]/g)?.length ?? 0) % 2 === 1 && /^[^\n]*["”`]/.test(after)) ||
    (before.endsWith("'") && after.startsWith("'"));
  const isJsonValue = /"\s*:\s*"$/.test(before.slice(-NEARBY)) && after.startsWith('"');
  return isInside && judged.includes(isJsonValue ? `"${found}"` : found);
}

/** The output has it beside the same word, so it could be the judge's verdict or the output's. */
function mayBeEcho({ found, before, after }: Mention, judged: string): boolean {
  // A reply that opens with its verdict is an echo only if all of it is.
  if (before === "") return after.length > 1 && judged.includes(found + after);
  const wordBefore = /\S+\s*$/.exec(before.slice(-NEARBY))?.[0];
  const wordAfter = /^\W*\w+/.exec(after.slice(0, NEARBY))?.[0];
  return (
    (wordBefore !== undefined && judged.includes(wordBefore + found)) ||
    (wordAfter !== undefined && judged.includes(found + wordAfter))
  );
}

/** As `Verdict: failed` and `so it FAILS.` do for FAIL, and `none failed.` does not. One letter is too short to tell. */
function endsInFormOf(phrase: string, text: string): boolean {
  const form = new RegExp(`\\b${escapeRegex(phrase)}(?:e?[sd])?(?=[\\s.!]*$)`, "i").exec(text.slice(-200));
  if (!form || phrase.length < 3) return false;
  return (
    form[0] === form[0].toUpperCase() ||
    standsAlone({ before: form.input.slice(0, form.index) || " ", after: "" })
  );
}
