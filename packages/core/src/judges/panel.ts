/** The suite's judges at work: who judges which family, and what each judgement records. */
import { hashOf, mapStrings, valueAt } from "../common/values.ts";
import { clip } from "../common/words.ts";
import type { Exchange } from "../model/case.ts";
import { withoutReasoning } from "../model/reasoning.ts";
import { failure, type Reply } from "../model/reply.ts";
import { orient, statusOfScores } from "../model/scores.ts";
import { placeholdersIn } from "../model/template.ts";
import type { CheckResult, Finding } from "../model/verdict.ts";
import { openTarget } from "../targets/open.ts";
import { Outage, type Target, type TargetContext, type TargetRequest } from "../targets/target.ts";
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

/** Judgements that need not be paid for again. */
export interface StoredJudgements {
  results: readonly CheckResult[];
  /** Set where only our own reading has changed: the stored replies then stand whatever they say, and no judge is called. */
  areFinal?: boolean;
}

type Ask = (question: Question, stored?: StoredJudgements) => Promise<Finding>;

export interface JudgePanel {
  /** Asks the judge that the case's family is routed to. */
  ask: Ask;
  /** Asks one named judge, whatever the routes say. */
  askOne: (name: string, question: Question) => Promise<Finding>;
  /** Throws where a judge lacks its key or does not load. Until then, each is opened when it is first called. */
  connect: () => Promise<void>;
  /** Set once a judge has stopped answering altogether. */
  outage?: string;
}

export function openPanel(
  judges: readonly Judge[],
  routes: Routes,
  reviews: Reviews,
  context: TargetContext,
): JudgePanel {
  const onOutage = ({ message }: Outage): void => void (panel.outage ??= `the judge at ${message}`);
  const members = new Map(judges.map((judge) => [judge.name, panelMember(judge, context, onOutage)]));
  const panel: JudgePanel = {
    async ask(question, stored) {
      const { rubric, subject, exchange } = question;
      const name = routedJudge(rubric.judge, exchange.item.family, routes);
      return name === HUMAN
        ? reviews.findingFor(rubric, subject, exchange)
        : members.get(name)!.ask(question, stored);
    },
    askOne: (name, question) => members.get(name)!.ask(question),
    async connect() {
      for (const member of members.values()) await member.connect();
    },
  };
  return panel;
}

function panelMember(
  judge: Judge,
  context: TargetContext,
  onOutage: (outage: Outage) => void,
): { ask: Ask; connect: () => Promise<Target> } {
  const identity = judgeIdentity(judge);
  const identityHash = hashOf(identity);
  const fromMetadata = placeholdersIn(judge.prompt).filter((name) => name.startsWith("metadata"));
  const { model, params, endpoint } = judge.target;
  const { redact, redactCertain } = context.redactor;
  let opened: Promise<Target> | undefined;
  const connect = (): Promise<Target> => (opened ??= openTarget(judge.target, context));

  async function call(request: TargetRequest): Promise<Reply> {
    // The user's own code sees all that checks see. A judge behind an address gets no key.
    const sent = endpoint ? (mapStrings(request, redactCertain) as TargetRequest) : request;
    try {
      return await (await connect()).call(sent);
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      onOutage(error);
      return failure(error.message);
    }
  }

  const ask: Ask = async ({ rubric, subject, exchange }, stored) => {
    const request = judgeRequest(judge, rubric.text, subject, exchange, redact);
    const missing = fromMetadata.find((name) => valueAt(request.vars, name) === undefined);
    if (missing)
      return { status: "unjudged", reason: `the reply has no ${missing}, which the judge's prompt uses` };

    const key = hashOf([identityHash, mapStrings(request.messages, (text) => redact(text)), rubric.revision]);
    const reusable = stored?.results.find((result) =>
      stored.areFinal ? result.id === rubric.id : result.judge?.key === key && result.status !== "unjudged",
    )?.judge?.replies;
    if (stored?.areFinal && !reusable)
      return { status: "unjudged", reason: "no judge was asked when this reply was stored" };
    const replies =
      reusable ?? (await Promise.all(Array.from({ length: judge.samples }, () => call(request))));
    return {
      ...findingFrom(replies, judge, rubric, String(request.vars.output)),
      judge: {
        name: judge.name,
        key,
        model,
        params,
        promptHash: identity.prompt.hash,
        rubricHash: hashOf(rubric.text),
        revision: rubric.revision,
        replies,
      },
    };
  };
  return { ask, connect };
}

function findingFrom(replies: readonly Reply[], judge: Judge, rubric: Rubric, judged: string): Finding {
  const readings = replies.map((reply) =>
    readVerdict(withoutReasoning(reply), judge, judged, rubric.threshold),
  );
  const verdicts = readings.filter((reading) => typeof reading !== "string");
  const unreadable = readings.find((reading) => typeof reading === "string");
  const scores = verdicts.map(({ score }) => orient(score, rubric));
  const rule = { threshold: rubric.threshold, not: rubric.not, minAgreement: judge.minAgreement };
  const status = statusOfScores(scores, rule, replies.length);
  if (status === "unjudged") return { status, reason: unreadable ?? "the judge's samples do not agree" };
  const { reason, score } = verdicts.find((_, index) => statusOfScores([scores[index]!], rule) === status)!;
  return { status, scores, reason: reason ? clip(reason, 1000) : `scored ${score.toFixed(2)}` };
}
