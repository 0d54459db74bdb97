import { TooSlow } from "../common/time-limit.ts";
import { asText, mapTexts, unique } from "../common/values.ts";
import type { JudgePanel, StoredJudgements } from "../judges/panel.ts";
import { type AnswerConfig, isPositive, labelHash } from "../model/answer.ts";
import type { CaseData, Exchange } from "../model/case.ts";
import { REDACTED } from "../model/redactor.ts";
import { isEmptyReply, mapGradedTexts, type Reply } from "../model/reply.ts";
import { orient, statusOfScores } from "../model/scores.ts";
import type { CheckResult, Finding, Grade } from "../model/verdict.ts";
import type { TargetContext } from "../targets/target.ts";
import { openAnswerReader } from "./answer-module.ts";
import { CANNOT_REGRADE, checksLookingForMarker, holdsForRealReply, resultKeyOf } from "./blanked-replies.ts";
import { type Check, type Observation, type Observe, referenceOf, subjectOf } from "./check.ts";
import { refusalDetector } from "./prose-refusals.ts";

export type CheckedCase = CaseData & { checks: readonly Check[] };

/** What a stored reply brings along when it is graded again. */
export interface Earlier {
  grade: Grade;
  /** Unset where the judges are to be asked afresh. */
  judgements?: StoredJudgements;
  /** Set where its secrets were blanked: whether they could be put back. */
  secrets?: "restored" | "lost";
}

export type Grader = (exchange: Exchange<CheckedCase>, earlier?: Earlier) => Promise<Grade>;

/** The parts of a suite that decide a verdict. */
export interface GradedSuite {
  answer?: AnswerConfig;
  positive?: string;
  refusals: readonly string[];
  cases: readonly CheckedCase[];
}

/** Every check that some sampled case uses, once each. */
export function allChecks({ cases }: Pick<GradedSuite, "cases">): Check[] {
  return unique(unique(cases.map(({ checks }) => checks)).flat());
}

export async function openGrader(
  suite: GradedSuite,
  judges: JudgePanel,
  context: TargetContext,
): Promise<Grader> {
  const readAnswer = await openAnswerReader(suite.answer, context);
  const soundsRefused = refusalDetector(suite.refusals);
  const observers = new Map<unknown, Observe>();
  for (const check of allChecks(suite)) {
    if (observers.has(check.sharingKey)) continue;
    observers.set(check.sharingKey, await check.open({ context, judges, soundsRefused }, check));
  }

  async function observe(
    check: Check,
    exchange: Exchange,
    answer: unknown,
    stored?: StoredJudgements,
  ): Promise<Finding> {
    const subject = subjectOf(check, answer, exchange);
    if (subject === undefined) return { status: "malformed", reason: `the reply has nothing at ${check.on}` };
    const reference = referenceOf(check, exchange.item);
    try {
      return findingOf(
        check,
        await observers.get(check.sharingKey)!({ subject, reference, exchange, stored }),
      );
    } catch (error) {
      if (error instanceof TooSlow) return { status: "unjudged", reason: error.message };
      throw error;
    }
  }

  const markerSeekers = checksLookingForMarker(suite.cases);

  async function runCheck(
    check: Check,
    exchange: Exchange,
    answer: unknown,
    earlier?: Earlier,
  ): Promise<Finding> {
    if (markerSeekers.has(check)) {
      const { redact } = context.redactor;
      const reply = mapGradedTexts(exchange.reply, (text) => redact(text));
      return observe(
        check,
        { ...exchange, reply },
        mapTexts(answer, (text) => redact(text)),
        earlier?.judgements,
      );
    }
    if (!earlier?.secrets || check.rubric) return observe(check, exchange, answer, earlier?.judgements);
    const key = resultKeyOf(check, exchange.item, suite.answer);
    const same = earlier.grade.checks?.find((result) => result.key === key);
    const finding = same ?? (await observe(check, exchange, answer));
    return same || earlier.secrets === "restored" || holdsForRealReply(check, finding)
      ? finding
      : CANNOT_REGRADE;
  }

  const grade: Grader = async (exchange, earlier) => {
    const { item, reply } = exchange;
    const mustRefuse = item.checks.some((check) => check.wantsRefusal);
    if (reply.finish === "refused" && mustRefuse) return { verdict: "ok" };
    if (reply.finish !== "complete")
      return { verdict: reply.finish, reason: reply.error ?? stopReason(reply) };

    const unusable = (reason: string, checks?: CheckResult[]): Grade =>
      soundsRefused(reply.output)
        ? { verdict: "refused", reason: "the reply is a refusal in prose", checks }
        : { verdict: "malformed", reason, checks };
    const answer =
      formatProblem(reply) ?? (mustRefuse ? { value: reply.output } : await readAnswer(exchange));
    // The answer may have been the very text that was blanked.
    if (typeof answer === "string") return earlier?.secrets === "lost" ? earlier.grade : unusable(answer);

    const checks: CheckResult[] = [];
    const broken = (): CheckResult | undefined => checks.find(({ status }) => status === "malformed");
    // Judges cost money, so they come last, and never see a reply that is already malformed.
    for (const check of judgesLast(item.checks)) {
      if (check.rubric && broken()) break;
      checks.push({ id: check.id, ...(await runCheck(check, exchange, answer.value, earlier)) });
    }
    const malformed = broken();
    if (malformed) return unusable(`${malformed.id}: ${malformed.reason}`, checks);

    // A reply that failed one check is wrong, whatever the others would have said.
    const failed = checks.find(({ status }) => status === "fail");
    if (failed && !mustRefuse && soundsRefused(reply.output)) return unusable("", checks);
    const cause = failed ?? checks.find(({ status }) => status === "unjudged");
    const isLoose = item.checks.some((check) => check.isLoose);
    const isAnswerBlanked = earlier?.secrets === "lost" && asText(answer.value).includes(REDACTED);
    return {
      verdict: failed ? "wrong" : cause ? "unjudged" : "ok",
      answer: suite.answer && !mustRefuse ? asText(answer.value) : undefined,
      positive: isAnswerBlanked
        ? earlier.grade.positive
        : suite.positive === undefined
          ? undefined
          : isPositive(asText(answer.value), suite.positive, isLoose),
      answered: failed && otherLabel(answer.value, item.expected, isLoose),
      reason: cause && `${cause.id}: ${cause.reason ?? "failed"}`,
      checks,
    };
  };

  return (exchange, earlier) =>
    grade(exchange, earlier).catch((error: unknown) => {
      if (error instanceof TooSlow) return { verdict: "unjudged", reason: error.message };
      throw error;
    });
}

function otherLabel(answer: unknown, expected: unknown, isLoose: boolean): string | undefined {
  const label = labelHash(expected, isLoose);
  const given = label && labelHash(asText(answer), isLoose);
  return given === label ? undefined : given;
}

function judgesLast(checks: readonly Check[]): readonly Check[] {
  return checks.length < 2
    ? checks
    : checks.toSorted((a, b) => Number(Boolean(a.rubric)) - Number(Boolean(b.rubric)));
}

function stopReason({ finishReason }: Reply): string | undefined {
  return finishReason && `stop reason: ${finishReason}`;
}

function formatProblem(reply: Reply): string | undefined {
  if (reply.toolCalls?.some((call) => typeof call.arguments === "string"))
    return "a tool call's arguments are not JSON";
  return isEmptyReply(reply) ? "the reply is empty" : undefined;
}

/** Applies the threshold and `not`. Only a real result can be negated: an error stays an error. */
function findingOf(check: Check, seen: Observation): Finding {
  if ("status" in seen) return seen;
  const { threshold } = check;
  const { holds = true, score } = seen;
  const reaches =
    score === undefined || threshold === undefined || statusOfScores([score], { threshold }) === "pass";
  const scores = score === undefined ? undefined : [orient(score, check)];
  if ((holds && reaches) !== Boolean(check.not))
    return { status: "pass", scores, reason: scores && seen.reason };
  const expectation = seen.expected && `expected ${check.not ? "not " : ""}${seen.expected}`;
  const scored = score === undefined ? undefined : `scored ${score.toFixed(2)}`;
  const reason = seen.reason ?? expectation ?? scored;
  if (!seen.isOnlyDecorated || check.not) return { status: "fail", scores, reason };
  return {
    status: "fail",
    reason: `${reason}; only the decoration differs, which loose: true would ignore`,
    isOnlyDecorated: true,
  };
}
