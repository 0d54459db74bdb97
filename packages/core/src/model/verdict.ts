import * as z from "zod";
import { replySchema } from "./reply.ts";

export const VERDICTS = [
  "ok",
  "wrong",
  "malformed",
  "refused",
  "truncated",
  "transport",
  "unjudged",
] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Only content enters quality metrics. */
export function isContent({ verdict }: { verdict: Verdict }): boolean {
  return verdict === "ok" || verdict === "wrong";
}

export function isUnusable({ verdict }: { verdict: Verdict }): boolean {
  return verdict === "malformed" || verdict === "refused" || verdict === "truncated";
}

/** Who judged a reply, and all that they said. */
const judgementSchema = z.object({
  name: z.string(),
  /** Covers the judge's identity and its whole request. A judgement is reused only under the same key. */
  key: z.string(),
  model: z.string().optional(),
  params: z.unknown().optional(),
  promptHash: z.string().optional(),
  rubricHash: z.string(),
  revision: z.string().optional(),
  replies: z.array(replySchema),
});
export type Judgement = z.output<typeof judgementSchema>;

const checkResultSchema = z.object({
  id: z.string(),
  status: z.enum(["pass", "fail", "malformed", "unjudged"]),
  /** From a graded check: one score, or one for each time the judge was asked. */
  scores: z.array(z.number()).optional(),
  reason: z.string().optional(),
  /** Set where the answer would pass without the markup, quotes or full stop around it. */
  isOnlyDecorated: z.boolean().optional(),
  judge: judgementSchema.optional(),
  /** From a `preference` check: 1 for a win, 0.5 for a tie and 0 for a loss, against that reply of the baseline's. */
  preference: z
    .object({ score: z.number(), opponent: z.int(), length: z.int(), opponentLength: z.int() })
    .optional(),
  /** In a reply that was blanked: covers all that the result rests on, apart from the reply. */
  key: z.string().optional(),
});
export type CheckResult = z.output<typeof checkResultSchema>;
export type Finding = Omit<CheckResult, "id">;

export const gradeSchema = z.object({
  verdict: z.enum(VERDICTS),
  /** What `answer` picked out of the output. */
  answer: z.string().optional(),
  /** Whether the answer is the suite's `positive` label. */
  positive: z.boolean().optional(),
  /** A hash of a wrong answer that is not the expected label. */
  answered: z.string().optional(),
  /** Why the verdict is not ok. */
  reason: z.string().optional(),
  checks: z.array(checkResultSchema).optional(),
});
export type Grade = z.output<typeof gradeSchema>;

export function verdictCounts(results: readonly { verdict: Verdict }[]): Partial<Record<Verdict, number>> {
  const counts: Partial<Record<Verdict, number>> = {};
  for (const { verdict } of results) counts[verdict] = (counts[verdict] ?? 0) + 1;
  return counts;
}
