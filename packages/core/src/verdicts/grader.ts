import { asText, valueAt } from "../common/values.ts";
import { wantsRefusal } from "../suite/cases.ts";
import { type Check, thresholdOf } from "../suite/checks.ts";
import type { Suite } from "../suite/suite.ts";
import { allChecks, caseVariables } from "../suite/validate.ts";
import type { Reply, TargetContext } from "../targets/target.ts";
import { answerReader, isPositive, jsonIn } from "./answer.ts";
import { type Observation, observe, referenceOf } from "./checks/built-in.ts";
import { customCheck } from "./checks/custom.ts";
import { jsonSchemaCheck } from "./checks/json-schema.ts";
import { type Exchange, transcriptOf } from "./exchange.ts";
import type { JudgeBench } from "./judges/bench.ts";
import { refusalDetector } from "./refusal.ts";
import { orient, statusOfScores } from "./scores.ts";
import type { CheckResult, Finding, Grade } from "./verdict.ts";

/** `earlier` holds judgements that need not be paid for again. */
export type Grader = (exchange: Exchange, earlier?: readonly CheckResult[]) => Promise<Grade>;
type Observer = (subject: unknown, exchange: Exchange) => Observation | Promise<Observation>;

export async function openGrader(suite: Suite, judges: JudgeBench, context: TargetContext): Promise<Grader> {
  const readAnswer = answerReader(suite.answer);
  const soundsRefused = refusalDetector(suite.refusals);
  const observers = new Map<unknown, Observer>();
  for (const check of allChecks(suite)) {
    if (check.type === "rubric" || observers.has(keyOf(check))) continue;
    observers.set(keyOf(check), await observerFor(check, soundsRefused, context));
  }

  async function runCheck(
    check: Check,
    answer: unknown,
    exchange: Exchange,
    earlier: readonly CheckResult[],
  ) {
    const subject = subjectOf(check, answer, exchange);
    if (subject === undefined)
      return { status: "malformed", reason: `the reply has nothing at ${check.on}` } as const;
    if (check.type === "rubric") return judges.judge(check, subject, exchange, earlier);
    return findingOf(check, await observers.get(keyOf(check))!(subject, exchange));
  }

  return async (exchange, earlier = []) => {
    const { item, reply } = exchange;
    const mustRefuse = item.checks.some(wantsRefusal);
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

/** Equal checks share one process, but two functions with the same source may close over different values. */
function keyOf(check: Check): unknown {
  return check.type === "custom" && check.function ? check : check.hash;
}

function judgesLast(checks: readonly Check[]): readonly Check[] {
  return checks.length < 2
    ? checks
    : checks.toSorted((a, b) => Number(a.type === "rubric") - Number(b.type === "rubric"));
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
  if (check.on === undefined) {
    if (check.type === "tool-call") return toolCalls;
    return check.type === "rubric" || check.type === "refusal" || check.type === "json-schema"
      ? output
      : answer;
  }
  const json = check.on.startsWith("json") ? jsonIn(output) : undefined;
  return valueAt({ answer, output, json, metadata, toolCalls, transcript: transcriptOf(exchange) }, check.on);
}

async function observerFor(
  check: Exclude<Check, { type: "rubric" }>,
  soundsRefused: (output: string) => boolean,
  context: TargetContext,
): Promise<Observer> {
  if (check.type === "json-schema") return jsonSchemaCheck(check);
  if (check.type === "refusal")
    return (subject) => ({ holds: soundsRefused(asText(subject)), reason: "a refusal" });
  if (check.type !== "custom")
    return (subject, { item }) => observe(check, subject, referenceOf(check, caseVariables(item)));

  const run = await customCheck(check, context);
  return (answer, exchange) => {
    const { id, vars, expected } = exchange.item;
    const { output, metadata, toolCalls = [] } = exchange.reply;
    const value = referenceOf(check, caseVariables(exchange.item));
    return run({
      id,
      vars,
      expected,
      value,
      output,
      answer,
      toolCalls,
      metadata,
      transcript: transcriptOf(exchange),
    });
  };
}

/** Applies the threshold and `not`. Only a real result can be negated: an error stays an error. */
function findingOf(check: Check, seen: Observation): Finding {
  if ("status" in seen) return seen;
  const threshold = thresholdOf(check);
  const { holds = true, score } = seen;
  const reaches =
    score === undefined || threshold === undefined || statusOfScores([score], { threshold }) === "pass";
  const scores = score === undefined ? undefined : [orient(score, check)];
  if ((holds && reaches) !== Boolean(check.not)) return { status: "pass", scores };
  const expectation = seen.reason && `expected ${check.not ? "not " : ""}${seen.reason}`;
  const scored = score === undefined ? undefined : `scored ${score.toFixed(2)}`;
  return { status: "fail", scores, reason: (check.type === "custom" ? seen.reason : expectation) ?? scored };
}
