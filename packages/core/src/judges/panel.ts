/** The suite's judges at work: who judges which family, and what each judgement records. */
import { mean } from "../common/numbers.ts";
import { asText, hashOf, mapStrings, valueAt } from "../common/values.ts";
import { clip } from "../common/words.ts";
import { withAttachments } from "../model/message.ts";
import { withoutReasoning } from "../model/reasoning.ts";
import { asReturned, failure, type Reply } from "../model/reply.ts";
import { orient, statusOfScores } from "../model/scores.ts";
import type { CheckResult, Finding, Judgement } from "../model/verdict.ts";
import { openTarget } from "../targets/open.ts";
import { Outage, type Target, type TargetContext, type TargetRequest } from "../targets/target.ts";
import { judgeIdentity } from "./identity.ts";
import type { Judge, Question, Rubric } from "./judge.ts";
import { asComparer, preferenceOf, preferenceRequest } from "./preference-prompt.ts";
import { judgeRequest, metadataNamesIn, metadataOfEachReply } from "./prompt.ts";
import { readVerdict } from "./read-verdict.ts";
import { HUMAN, type Reviews } from "./reviews.ts";
import { routedJudge, type Routes } from "./routing.ts";

/** Judgements that need not be paid for again. */
export interface StoredJudgements {
  results: readonly CheckResult[];
  /** Set where only our own reading has changed: the stored replies then stand whatever they say, and no judge is called. */
  areFinal?: boolean;
  /** Set where a judgement that gave no verdict is read again too. Otherwise the judge gets another try. */
  keepsUnreadable?: boolean;
}

type Ask = (question: Question, stored?: StoredJudgements) => Promise<Finding>;

type Prefer = (
  question: Question,
  opponent: { text: string; index: number },
  stored?: StoredJudgements,
) => Promise<Finding>;

export interface JudgePanel {
  /** Asks the judge that the case's family is routed to. */
  ask: Ask;
  /** Asks in both orders whether the output is better than another. */
  prefer: Prefer;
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
      const { rubric, exchange } = question;
      const name = routedJudge(rubric.judge, exchange.item.family, routes);
      return name === HUMAN
        ? reviews.findingFor(
            question,
            judges.find((judge) => judge.name === rubric.judge)!,
          )
        : members.get(name)!.ask(question, stored);
    },
    prefer: (question, ...rest) => members.get(question.rubric.judge)!.prefer(question, ...rest),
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
): { ask: Ask; prefer: Prefer; connect: () => Promise<Target> } {
  const identity = judgeIdentity(judge);
  const identityHash = hashOf(identity);
  const fromMetadata = metadataNamesIn(judge);
  const { model, params, endpoint } = judge.target;
  const { redact, redactCertain } = context.redactor;
  let opened: Promise<Target> | undefined;
  const connect = (): Promise<Target> => (opened ??= openTarget(judge.target, context));

  async function call(request: TargetRequest): Promise<Reply> {
    // The user's own code sees all that checks see. A judge behind an address gets no key.
    const sent = endpoint ? (mapStrings(request, redactCertain) as TargetRequest) : request;
    try {
      const given = await (
        await connect()
      ).call({ ...sent, messages: withAttachments(sent.messages, request.vars) });
      // Judgements are committed, so of what a judge's own code sent to a model, only the usage is kept.
      const {
        message: _message,
        modelCalls: _calls,
        isAsReturned: _isAsReturned,
        ...reply
      } = asReturned(given);
      return reply;
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      onOutage(error);
      return failure(error.message);
    }
  }

  const ask: Ask = async ({ rubric, subject, exchange }, stored) => {
    const request = judgeRequest(judge, rubric.text, subject, exchange, redact);
    const ofEachReply = metadataOfEachReply(judge, exchange);
    const missing = fromMetadata.find(
      (name) => !(name in ofEachReply) && valueAt(request.vars, name) === undefined,
    );
    if (missing)
      return { status: "unjudged", reason: `the reply has no ${missing}, which the judge's prompt uses` };

    const judgement = await judgementOf([request], rubric, stored);
    if (!judgement) return { status: "unjudged", reason: "no judge was asked when this reply was stored" };
    return {
      ...findingFrom(judgement.replies, judge, rubric, String(request.vars.output)),
      judge: judgement,
    };
  };

  const prefer: Prefer = async (question, opponent, stored) => {
    // The baseline's replies are stored with their secrets blanked.
    const own = redact(asText(question.subject));
    const about = { opponent: opponent.index, length: own.length, opponentLength: opponent.text.length };
    if (own === opponent.text) return { status: "pass", preference: { score: 0.5, ...about } };
    const comparer = asComparer(judge);
    const requests = [
      preferenceRequest(comparer, question, own, opponent.text, redact),
      preferenceRequest(comparer, question, opponent.text, own, redact),
    ];
    const judgement = (await judgementOf(requests, question.rubric, stored && { results: stored.results }))!;
    const readings = judgement.replies.map((reply) =>
      readVerdict(withoutReasoning(reply), comparer, `${own}\n${opponent.text}`, 0.5),
    );
    const verdicts = readings.filter((reading) => typeof reading !== "string");
    if (verdicts.length < readings.length)
      return {
        status: "unjudged",
        reason: readings.find((reading) => typeof reading === "string"),
        judge: judgement,
      };
    const scores = verdicts.map(({ score }) => score);
    const score = preferenceOf(mean(scores.slice(0, judge.samples)), mean(scores.slice(judge.samples)));
    // From the order in which the baseline's reply came first, as a reader of before and after would expect.
    const { reason } = verdicts.at(-1)!;
    return {
      status: "pass",
      preference: { score, ...about },
      reason: reason && clip(reason, 1000),
      judge: judgement,
    };
  };

  /** Undefined where only stored replies may be used, and there are none. */
  async function judgementOf(
    requests: readonly TargetRequest[],
    rubric: Rubric,
    stored?: StoredJudgements,
  ): Promise<Judgement | undefined> {
    const messages = requests.flatMap((request) => request.messages);
    const key = hashOf([identityHash, mapStrings(messages, (text) => redact(text)), rubric.revision]);
    const reusable = stored?.results.find((result) =>
      stored.areFinal
        ? result.id === rubric.id
        : result.judge?.key === key && (result.status !== "unjudged" || stored.keepsUnreadable),
    )?.judge?.replies;
    if (stored?.areFinal && !reusable) return undefined;
    const replies =
      reusable ??
      (await Promise.all(
        requests.flatMap((request) => Array.from({ length: judge.samples }, () => call(request))),
      ));
    return {
      name: judge.name,
      key,
      model,
      params,
      promptHash: identity.prompt.hash,
      rubricHash: hashOf(rubric.text),
      revision: rubric.revision,
      replies,
    };
  }

  return { ask, prefer, connect };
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
