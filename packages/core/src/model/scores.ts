import { count, exceeds } from "../common/numbers.ts";

/** The side that most votes are on. Undefined on an even split, below the minimum agreement, or with no votes. */
export function majorityOf(yes: number, of: number, minAgreement = 0): boolean | undefined {
  if (2 * yes === of || exceeds(minAgreement, Math.max(yes, of - yes) / of)) return undefined;
  return 2 * yes > of;
}

export interface ScoreRule {
  threshold: number;
  not?: boolean;
  minAgreement?: number;
}

/** A negated check stores 1 − score, so that a higher score is better for every check. */
export function orient(score: number, { not }: { not?: boolean }): number {
  return not ? 1 - score : score;
}

/**
 * Whether stored scores meet a threshold. Several judgements of one reply vote, and the winning side
 * needs a majority of all that were `asked` for: an unreadable judgement agrees with nobody.
 */
export function statusOfScores(
  scores: readonly number[],
  rule: ScoreRule,
  asked = scores.length,
): "pass" | "fail" | "unjudged" {
  const reached = count(scores, (score) => !exceeds(rule.threshold, orient(score, rule)));
  const wins = (votes: number): boolean => majorityOf(votes, asked, rule.minAgreement) === true;
  if (wins(reached)) return rule.not ? "fail" : "pass";
  if (wins(scores.length - reached)) return rule.not ? "pass" : "fail";
  return "unjudged";
}
