/** The suite's judges at work: who judges which family, and what each judgement records. */
import { hashOf, valueAt } from "../common/values.ts";
import { clip } from "../common/words.ts";
import type { Exchange } from "../model/case.ts";
import { failure, type Reply } from "../model/reply.ts";
import { orient, statusOfScores } from "../model/scores.ts";
import { placeholdersIn } from "../model/template.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import { openTarget } from "../targets/open.ts";
import { Outage, type TargetContext, type TargetRequest } from "../targets/target.ts";
import { judgeIdentity } from "./identity.ts";
import type { Judge, Rubric } from "./judge.ts";
import { judgeRequest } from "./prompt.ts";
import { readVerdict } from "./read-verdict.ts";
import { HUMAN, type Reviews } from "./reviews.ts";
import { routedJudge, type Routes } from "./routing.ts";

/** One output to put to a judge. */
export interface Question {
  rubric: Rubric;
  subject: unknown;
  exchange: Exchange;
}

/** `earlier` holds judgements that need not be paid for again. */
type Ask = (question: Question, earlier?: readonly CheckResult[]) => Promise<Finding>;

export interface JudgePanel {
  /** Asks the judge that the case's family is routed to. */
  ask: Ask;
  /** Asks one named judge, whatever the routes say. */
  askOne: (name: string, question: Question) => Promise<Finding>;
  /** Set once a judge has stopped answering altogether. */
  outage?: string;
}

export async function openPanel(
  judges: readonly Judge[],
  routes: Routes,
  reviews: Reviews,
  context: TargetContext,
): Promise<JudgePanel> {
  const opened = new Map<string, Ask>();
  const panel: JudgePanel = {
    async ask(question, earlier) {
      const { rubric, subject, exchange } = question;
      const name = routedJudge(rubric.judge, exchange.item.family, routes);
      return name === HUMAN
        ? reviews.findingFor(rubric, subject, exchange)
        : opened.get(name)!(question, earlier);
    },
    askOne: (name, question) => opened.get(name)!(question),
  };
  for (const judge of judges) {
    const onOutage = ({ message }: Outage): void => void (panel.outage ??= `the judge at ${message}`);
    opened.set(judge.name, await openJudge(judge, context, onOutage));
  }
  return panel;
}

async function openJudge(
  judge: Judge,
  context: TargetContext,
  onOutage: (outage: Outage) => void,
): Promise<Ask> {
  const target = await openTarget(judge.target, context);
  const identity = judgeIdentity(judge);
  const identityHash = hashOf(identity);
  const fromMetadata = placeholdersIn(judge.prompt).filter((name) => name.startsWith("metadata"));
  const { model, params } = judge.target;

  const ask = (request: TargetRequest): Promise<Reply> =>
    target.call(request).catch((error: unknown) => {
      if (!(error instanceof Outage)) throw error;
      onOutage(error);
      return failure(error.message);
    });

  return async ({ rubric, subject, exchange }, earlier = []) => {
    const request = judgeRequest(judge, rubric.text, subject, exchange);
    const missing = fromMetadata.find((name) => valueAt(request.vars, name) === undefined);
    if (missing)
      return { status: "unjudged", reason: `the reply has no ${missing}, which the judge's prompt uses` };

    const key = hashOf([identityHash, request.messages, rubric.revision]);
    const reusable = earlier.find((result) => result.judge?.key === key && result.status !== "unjudged");
    const replies =
      reusable?.judge?.replies ??
      (await Promise.all(Array.from({ length: judge.samples }, () => ask(request))));
    const rubricHash = hashOf(rubric.text);
    return {
      ...findingFrom(replies, judge, rubric, String(request.vars.output)),
      judge: {
        name: judge.name,
        key,
        model,
        params,
        promptHash: identity.prompt.hash,
        rubricHash,
        revision: rubric.revision,
        replies,
      },
    };
  };
}

function findingFrom(replies: readonly Reply[], judge: Judge, rubric: Rubric, judged: string): Finding {
  const readings = replies.map((reply) => readVerdict(reply, judge, judged, rubric.threshold));
  const verdicts = readings.filter((reading) => typeof reading !== "string");
  const unreadable = readings.find((reading) => typeof reading === "string");
  const scores = verdicts.map(({ score }) => orient(score, rubric));
  const rule = { threshold: rubric.threshold, not: rubric.not, minAgreement: judge.minAgreement };
  const status = statusOfScores(scores, rule, replies.length);
  if (status === "unjudged") return { status, reason: unreadable ?? "the judge's samples do not agree" };
  const { reason, score } = verdicts.find((_, index) => statusOfScores([scores[index]!], rule) === status)!;
  return { status, scores, reason: reason ? clip(reason, 1000) : `scored ${score.toFixed(2)}` };
}
