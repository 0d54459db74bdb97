/** What the experiments found, in words and in the diff. */
import type { TextDiff } from "../changes/text-diff.ts";
import { clip, quote, whole } from "../common/words.ts";
import type { DropCause } from "../comparison/cause.ts";
import type { Hunk } from "../changes/hunks.ts";
import { LOSS_METRICS } from "../suite/gate-config.ts";
import { type Block, collapsible, type Limits, text } from "./document.ts";
import { figure, nameOf } from "./figures.ts";

const MARK = "@@ ▲ this is the cause @@";

export function placesOf({ hunks }: DropCause): string {
  return (
    hunks
      .slice(0, 3)
      .map(({ file, line }) => quote(`${file}:${line}`, 300))
      .join(" and ") + (hunks.length > 3 ? ` and ${hunks.length - 3} more` : "")
  );
}

/** Such as "Without this edit, these 4 cases pass 19 of 20 samples; with it, 0 of 8." */
export function evidenceSentence({ kind, hunks, evidence }: DropCause): string {
  if (!evidence) return "";
  const { metric, cases } = evidence;
  const [without, withIt] = [evidence.without, evidence.with].map(({ value, count: part, of }) =>
    metric === "passRate" ? `${whole(part ?? 0)} of ${whole(of ?? 0)}` : figure(metric, value),
  );
  const isSeveral = kind === "edit" && hunks.length > 1;
  const undone = isSeveral ? "these edits" : kind === "edit" ? "this edit" : "the change";
  const those = cases.length === 1 ? "this case" : `these ${whole(cases.length)} cases`;
  const share = [...LOSS_METRICS, "malformed", "refused", "truncated"].includes(metric) ? "share of " : "";
  const state =
    metric === "passRate"
      ? `${those} ${cases.length === 1 ? "passes" : "pass"} ${without} ${evidence.without.of === 1 ? "sample" : "samples"}`
      : `the ${share}${nameOf(evidence)} on ${those} is ${without}`;
  return `Without ${undone}, ${state}; with ${isSeveral ? "them" : "it"}, ${withIt}.`;
}

export function causeBlocks(cause: DropCause | undefined, { diffLines }: Limits): Block[] {
  if (!cause) return [];
  if (cause.kind === "unknown")
    return text(`**The cause is not known:** ${cause.why}. ${evidenceSentence(cause)}`.trim());
  if (cause.kind === "elsewhere") {
    const suspect = cause.mayBeCode
      ? "the provider, or at code that runs outside the experiment"
      : "the provider";
    return text(
      `${evidenceSentence(cause)} **That points at ${suspect}.** If the fault may be temporary, run the check again later.`,
    );
  }
  const subject = cause.hunks.length === 1 ? "this edit" : `these ${cause.hunks.length} edits`;
  const settings =
    cause.patch === undefined
      ? cause.hunks.map(({ file, line, added, removed }): Block => ({
          kind: "diff",
          diff: {
            name: `${file}:${line}`,
            lines: [...removed.map((one) => `-${one}`), ...added.map((one) => `+${one}`)]
              .slice(0, diffLines)
              .map((one) => clip(one, 300)),
          },
        }))
      : [];
  return [
    ...text(`**The cause is ${subject}:** ${placesOf(cause)}. ${evidenceSentence(cause)}`),
    ...text(
      cause.isPartial &&
        "**That may not be the whole drop.** Other cases fell too, perhaps through another edit or the provider. Check again once this is mended.",
    ),
    ...settings,
  ];
}

/** A patch that is cut would not apply, so a long one is left to the JSON. */
export function patchBlocks({ patch }: Partial<DropCause> = {}, { diffLines }: Limits): Block[] {
  const isShort =
    patch !== undefined && patch.split("\n").length <= diffLines && patch.length < 100 * diffLines;
  // Carriage returns would not survive being copied from a report.
  return collapsible(
    `A patch that reverts it, for git apply${patch?.includes("\r") ? " --ignore-whitespace" : ""}`,
    isShort ? [{ kind: "patch", text: patch.replaceAll("\r", "").replace(/\n$/, "") }] : [],
  );
}

/** The diffs that hold a guilty hunk come first, with a mark under its last line. */
export function withCauseMarked(diffs: readonly TextDiff[], cause: DropCause | undefined): TextDiff[] {
  const marked = diffs.map(({ name, lines }) => {
    const own = (cause?.hunks ?? []).filter(({ file }) => file === name || name.startsWith("prompt."));
    const ends = own.map((hunk) => lastLineOf(hunk, lines));
    return { name, lines: lines.flatMap((line, index) => (ends.includes(index) ? [line, MARK] : line)) };
  });
  // The baseline keeps no text of the app's own files, so their guilty hunks are all that can be shown of them.
  const inApp = (cause?.patch === undefined ? [] : cause.hunks)
    .filter(({ file }) => !diffs.some(({ name }) => name === file))
    .map(({ file, line, added, removed }) => ({
      name: file,
      lines: [
        `@@ line ${line} @@`,
        ...removed.map((one) => `-${one}`),
        ...added.map((one) => `+${one}`),
        MARK,
      ],
    }));
  return [...inApp, ...marked].toSorted(
    (a, b) => Number(b.lines.includes(MARK)) - Number(a.lines.includes(MARK)),
  );
}

/** Where a diff holds the same line twice, it is the one nearest to the hunk's own place. */
function lastLineOf({ line, added, removed }: Hunk, lines: readonly string[]): number | undefined {
  const sought = added.length > 0 ? `+${added.at(-1)}` : `-${removed.at(-1)}`;
  let place = 1;
  const found = lines.flatMap((one, index) => {
    const start = /^@@ line (\d+)/.exec(one)?.[1];
    place = start ? Number(start) : place + Number(/^[ +]/.test(one));
    return one === sought ? { index, distance: Math.abs(place - line - added.length) } : [];
  });
  return found.sort((a, b) => a.distance - b.distance || b.index - a.index)[0]?.index;
}
