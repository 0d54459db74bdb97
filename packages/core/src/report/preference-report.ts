import { clip, percent, plural, quote } from "../common/words.ts";
import type { PreferenceTally } from "../comparison/preferences.ts";
import { type Block, collapsible, type Limits, text } from "./document.ts";

export function preferenceBlocks(
  { check, wins, ties, losses, length, worst }: PreferenceTally,
  limits: Limits,
): Block[] {
  const longer = length.before > 0 ? length.now / length.before - 1 : 0;
  const change =
    Math.abs(longer) < 0.005
      ? "as long as"
      : `${percent(Math.abs(longer))} ${longer > 0 ? "longer" : "shorter"} than`;
  const pairs = worst
    .slice(0, limits.examples)
    .flatMap(({ id, losses: lost, of, before, now, reason }): Block[] => [
      ...text(
        `${quote(id, 60)} lost ${lost} of ${of}.${reason ? ` The judge, shown the baseline's reply first: ${quote(reason, 400)}` : ""}`,
      ),
      { kind: "verbatim", text: `before: ${clip(before, limits.replyLength)}` },
      { kind: "verbatim", text: `now: ${clip(now, limits.replyLength)}` },
    ]);
  return [
    ...text(
      `On ${quote(check)}, the new replies have **${plural(wins, "win")}, ${plural(ties, "tie")} and ${plural(losses, "loss", "losses")}** against the baseline's. ` +
        `They are ${change} those, at ${plural(length.now, "character")}.`,
    ),
    ...collapsible("The worst losses", pairs),
  ];
}
