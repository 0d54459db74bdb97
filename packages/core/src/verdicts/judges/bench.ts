/** The suite's judges at work: who judges which family, and what each judgement records. */
import { hashOf, valueAt } from "../../common/values.ts";
import { clip } from "../../common/words.ts";
import type { CheckOf } from "../../suite/checks.ts";
import { judgeIdentity, type Setup } from "../../suite/setup.ts";
import type { Judge } from "../../suite/suite.ts";
import { placeholdersIn } from "../../suite/template.ts";
import { openTarget } from "../../targets/open.ts";
import { failure, Outage, type Reply, type Request, type TargetContext } from "../../targets/target.ts";
import type { Exchange } from "../exchange.ts";
import { orient, statusOfScores } from "../scores.ts";
import type { CheckResult, Finding } from "../verdict.ts";
import { judgeRequest } from "./prompt.ts";
import { readVerdict } from "./read-verdict.ts";
import { HUMAN, type Reviews } from "./reviews.ts";

type RubricCheck = CheckOf<"rubric">;

export interface JudgeBench {
  /** By the judge that the case's family is routed to. */
  judge(
    check: RubricCheck,
    subject: unknown,
    exchange: Exchange,
    earlier: readonly CheckResult[],
  ): Promise<Finding>;
  /** By one named judge, whatever the routes say. */
  judgeBy(name: string, check: RubricCheck, subject: unknown, exchange: Exchange): Promise<Finding>;
  /** Set once a judge has stopped answering altogether. */
  outage?: string;
}

export async function openBench(
  judges: readonly Judge[],
  routes: Setup["routes"],
  reviews: Reviews,
  context: TargetContext,
): Promise<JudgeBench> {
  const seats = new Map<string, JudgeBench["judge"]>();
  const bench: JudgeBench = {
    async judge(check, subject, exchange, earlier) {
      const name = routedJudge(check.judge, exchange.item.family, routes);
      return name === HUMAN
        ? reviews.judge(check, subject, exchange)
        : seats.get(name)!(check, subject, exchange, earlier);
    },
    judgeBy: (name, check, subject, exchange) => seats.get(name)!(check, subject, exchange, []),
  };
  for (const judge of judges) {
    const onOutage = ({ message }: Outage): void => void (bench.outage ??= `the judge at ${message}`);
    seats.set(judge.name, await seat(judge, context, onOutage));
  }
  return bench;
}

export function routedJudge(name: string, family: string | undefined, routes: Setup["routes"]): string {
  const elsewhere = routes[name];
  return elsewhere && Object.hasOwn(elsewhere, family ?? "") ? elsewhere[family ?? ""]! : name;
}

async function seat(
  judge: Judge,
  context: TargetContext,
  onOutage: (outage: Outage) => void,
): Promise<JudgeBench["judge"]> {
  const target = await openTarget(judge.target, context);
  const identity = judgeIdentity(judge);
  const identityHash = hashOf(identity);
  const fromMetadata = placeholdersIn(judge.prompt).filter((name) => name.startsWith("metadata"));
  const { model, params } =
    "provider" in judge.target ? judge.target : { model: undefined, params: undefined };

  const ask = (request: Request): Promise<Reply> =>
    target.call(request).catch((error: unknown) => {
      if (!(error instanceof Outage)) throw error;
      onOutage(error);
      return failure(error.message);
    });

  return async (check, subject, exchange, earlier) => {
    const request = judgeRequest(judge, check.rubricText ?? "", subject, exchange);
    const missing = fromMetadata.find((name) => valueAt(request.vars, name) === undefined);
    if (missing)
      return { status: "unjudged", reason: `the reply has no ${missing}, which the judge's prompt uses` };

    const key = hashOf([identityHash, request.messages, check.revision]);
    const reusable = earlier.find((result) => result.judge?.key === key && result.status !== "unjudged");
    const replies =
      reusable?.judge?.replies ??
      (await Promise.all(Array.from({ length: judge.samples }, () => ask(request))));
    const rubricHash = hashOf(check.rubricText);
    return {
      ...findingFrom(replies, judge, check, String(request.vars.output)),
      judge: {
        name: judge.name,
        key,
        model,
        params,
        promptHash: identity.prompt.hash,
        rubricHash,
        revision: check.revision,
        replies,
      },
    };
  };
}

function findingFrom(replies: readonly Reply[], judge: Judge, check: RubricCheck, judged: string): Finding {
  const readings = replies.map((reply) => readVerdict(reply, judge, judged, check.threshold));
  const verdicts = readings.filter((reading) => typeof reading !== "string");
  const unreadable = readings.find((reading) => typeof reading === "string");
  const scores = verdicts.map(({ score }) => orient(score, check));
  const rule = { threshold: check.threshold, not: check.not, minAgreement: judge.minAgreement };
  const status = statusOfScores(scores, rule, replies.length);
  if (status === "unjudged") return { status, reason: unreadable ?? "the judge's samples do not agree" };
  const { reason, score } = verdicts.find((_, index) => statusOfScores([scores[index]!], rule) === status)!;
  return { status, scores, reason: reason ? clip(reason, 1000) : `scored ${score.toFixed(2)}` };
}
