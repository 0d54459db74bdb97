/** Which lines of an app's requests may be committed or put in a comment. The others may be someone's documents. */
import { git } from "../common/git.ts";
import { unique } from "../common/values.ts";
import { reachOfLines, type Sent } from "../evidence/sent.ts";
import { type RequestLine, SETTINGS_ROLE, VARIABLE_MARKS } from "../model/model-call.ts";
import { REDACTED } from "../model/redactor.ts";
import type { Suite } from "../suite/suite.ts";

/** A line counts as a part of the prompt once this many cases send it, and `keepPrompts` also asks for this share of them. */
export const SHARED_BY = { cases: 3, share: 0.1 };
/** Git tries each text on each line of the repository, so only the lines that most cases send are looked for. */
const MOST_SEARCHED = 1000;

export function isSharedWidely(reach: number, { cases }: Suite): boolean {
  return reach >= Math.max(Math.min(SHARED_BY.cases, cases.length), SHARED_BY.share * cases.length);
}

/** The texts, by hash, of those of a side's shared lines that may be shown. */
export function publicLines(
  suite: Suite,
  sent: Sent,
  hashes: Iterable<string> = sent.shared.keys(),
): Map<string, string> {
  const reach = reachOfLines(sent);
  const reachOf = ({ hash }: RequestLine): number => reach.get(hash) ?? 0;
  const lines = unique(hashes)
    .flatMap((hash) => sent.shared.get(hash) ?? [])
    .filter(({ text }) => text !== undefined);
  const isAllowed = (line: RequestLine): boolean =>
    line.role === SETTINGS_ROLE || (suite.keepPrompts && isSharedWidely(reachOf(line), suite));
  const doubtful = lines
    .filter((line) => !isAllowed(line))
    .sort((a, b) => reachOf(b) - reachOf(a))
    .slice(0, MOST_SEARCHED);
  const isTracked = searchTrackedFiles(suite.directory, doubtful.flatMap(piecesOf));
  const kept = [...lines.filter(isAllowed), ...doubtful.filter((line) => piecesOf(line).every(isTracked))];
  return new Map(kept.map(({ hash, text }) => [hash, text!]));
}

/** The stretches of a line that a template would hold as they are. */
function piecesOf({ role, text = "" }: RequestLine): string[] {
  // The path before a value of a definition is our own wording.
  const own = role === "tools" || role === "format" ? text.slice(text.indexOf(": ") + 2) : text;
  return own
    .split(VARIABLE_MARKS)
    .flatMap((piece) => piece.split(REDACTED))
    .map((piece) => piece.trim())
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

/** Tells of each of these texts whether it stands in a file that git tracks, plainly or as a quoted string. */
function searchTrackedFiles(directory: string, texts: readonly string[]): (text: string) => boolean {
  const spellingsOf = (text: string): string[] => [
    text,
    JSON.stringify(text).slice(1, -1),
    text.replace(/['`]/g, "\\$&"),
  ];
  const patterns = unique(texts.flatMap(spellingsOf)).filter((text) => !text.includes("\0"));
  const words = [
    "grep",
    "-I",
    "-h",
    "-o",
    "-F",
    "--no-color",
    "-f",
    "-",
    "--",
    ":/",
    ":(top,exclude,glob)**/.stillgood/**",
  ];
  const printed =
    patterns.length > 0 && git(directory, words, { input: patterns.join("\n"), mayEndWith: [1] });
  const found = unique((printed || "").split("\n")).join("\n");
  return (text) => spellingsOf(text).some((spelling) => found.includes(spelling));
}
