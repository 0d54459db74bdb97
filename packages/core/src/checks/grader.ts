import { asText, unique, valueAt } from "../common/values.ts";
import type { JudgePanel } from "../judges/panel.ts";
import { type AnswerConfig, answerReader, isPositive, jsonIn } from "../model/answer.ts";
import { type CaseData, type Exchange, transcriptOf } from "../model/case.ts";
import type { Reply } from "../model/reply.ts";
import { orient, statusOfScores } from "../model/scores.ts";
import type { CheckResult, Finding, Grade } from "../model/verdict.ts";
import type { TargetContext } from "../targets/target.ts";
import { type Check, type Observation, type Observe, referenceOf } from "./check.ts";
import { refusalDetector } from "./prose-refusals.ts";

export type CheckedCase = CaseData & { checks: readonly Check[] };

/** `earlier` holds judgements that need not be paid for again. */
export type Grader = (exchange: Exchange<CheckedCase>, earlier?: readonly CheckResult[]) => Promise<Grade>;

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
  const readAnswer = answerReader(suite.answer);
  const soundsRefused = refusalDetector(suite.refusals);
  const observers = new Map<unknown, Observe>();
  for (const check of allChecks(suite)) {
    if (observers.has(check.sharingKey)) continue;
    observers.set(check.sharingKey, await check.open({ context, judges, soundsRefused }, check));
  }

  async function runCheck(
    check: Check,
    answer: unknown,
    exchange: Exchange,
    earlier: readonly CheckResult[],
  ): Promise<Finding> {
    const subject = subjectOf(check, answer, exchange);
    if (subject === undefined) return { status: "malformed", reason: `the reply has nothing at ${check.on}` };
    const reference = referenceOf(check, exchange.item);
    return findingOf(
      check,
      await observers.get(check.sharingKey)!({ subject, reference, exchange, earlier }),
    );
  }

  return async (exchange, earlier = []) => {
    const { item, reply } = exchange;
    const mustRefuse = item.checks.some((check) => check.wantsRefusal);
    if (reply.finish === "refused" && mustRefuse) return { verdict: "ok" };
    if (reply.finish !== "complete")
      return { verdict: reply.finish, reason: reply.error ?? stopReason(reply) };

    const unusable = (reason: string, checks?: CheckResult[]): Grade =>
      soundsRefused(reply.output)
        ? { verdict: "refused", reason: "the reply is a refusal in prose", checks }
        : { verdict: "malformed", reason, checks };
    const answer = formatProblem(reply) ?? (mustRefuse ? { value: reply.output } : readAnswer(reply.output));
    if (typeof answer === "string") return unusable(answer);

    const checks: CheckResult[] = [];
    // Judges cost money, so they come last, and never see a reply that is already malformed.
    for (const check of judgesLast(item.checks)) {
      const result: CheckResult = {
        id: check.id,
        ...(await runCheck(check, answer.value, exchange, earlier)),
      };
      checks.push(result);
      if (result.status === "malformed") return unusable(`${check.id}: ${result.reason}`, checks);
    }

    const failed = checks.find(({ status }) => status === "fail");
    if (failed && !mustRefuse && soundsRefused(reply.output)) return unusable("", checks);
    const cause = checks.find(({ status }) => status === "unjudged") ?? failed;
    return {
      verdict: !cause ? "ok" : cause === failed ? "wrong" : "unjudged",
      answer: suite.answer && !mustRefuse ? asText(answer.value) : undefined,
      positive: suite.positive === undefined ? undefined : isPositive(answer.value, suite.positive),
      reason: cause && `${cause.id}: ${cause.reason ?? "failed"}`,
      checks,
    };
  };
}

function judgesLast(checks: readonly Check[]): readonly Check[] {
  return checks.length < 2
    ? checks
    : checks.toSorted((a, b) => Number(Boolean(a.rubric)) - Number(Boolean(b.rubric)));
}

function stopReason({ finishReason }: Reply): string | undefined {
  return finishReason && `stop reason: ${finishReason}`;
}

function formatProblem({ output, toolCalls, metadata }: Reply): string | undefined {
  if (toolCalls?.some((call) => typeof call.arguments === "string"))
    return "a tool call's arguments are not JSON";
  return output.trim() === "" && !toolCalls && metadata === undefined ? "the reply is empty" : undefined;
}

/** The part of a reply that a check looks at. */
export function subjectOf(check: Check, answer: unknown, exchange: Exchange): unknown {
  const { output, metadata, toolCalls = [] } = exchange.reply;
  if (check.on === undefined) return { answer, output, toolCalls }[check.looksAt ?? "answer"];
  const json = check.on.startsWith("json") ? jsonIn(output) : undefined;
  return valueAt({ answer, output, json, metadata, toolCalls, transcript: transcriptOf(exchange) }, check.on);
}

/** Applies the threshold and `not`. Only a real result can be negated: an error stays an error. */
function findingOf(check: Check, seen: Observation): Finding {
  if ("status" in seen) return seen;
  const { threshold } = check;
  const { holds = true, score } = seen;
  const reaches =
    score === undefined || threshold === undefined || statusOfScores([score], { threshold }) === "pass";
  const scores = score === undefined ? undefined : [orient(score, check)];
  if ((holds && reaches) !== Boolean(check.not)) return { status: "pass", scores };
  const expectation = seen.expected && `expected ${check.not ? "not " : ""}${seen.expected}`;
  const scored = score === undefined ? undefined : `scored ${score.toFixed(2)}`;
  return { status: "fail", scores, reason: seen.reason ?? expectation ?? scored };
}
