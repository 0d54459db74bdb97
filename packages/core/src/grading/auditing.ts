import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { append, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { type Audit, type AuditedOutput, auditFamily, bindingOf } from "../judges/audit.ts";
import { familiesNaming, type Judge } from "../judges/judge.ts";
import { type AuditQuestion, labelledQuestions } from "../judges/labels.ts";
import { openPanel } from "../judges/panel.ts";
import { FORMAT } from "../model/format.ts";
import { costOfReplies } from "../model/reply.ts";
import { forEachStored } from "./grading.ts";
import type { Samples } from "../evidence/samples.ts";
import { remember } from "../evidence/served.ts";
import type { Session } from "../session/session.ts";
import { storedQuestions } from "./stored-questions.ts";

/** Puts a judge's and its oracle's verdicts on the same outputs side by side. `replies` are for an oracle that is a judge. */
export async function auditJudge(
  session: Session,
  judge: Judge,
  replies: () => Promise<Samples | undefined>,
  note?: string,
): Promise<Audit> {
  const { suite, routing, reviews, context } = session;
  const oracle = judge.oracle!;
  const stronger = "judge" in oracle ? suite.judges[oracle.judge] : undefined;
  const questions: AuditQuestion[] =
    "labels" in oracle
      ? labelledQuestions(suite, judge)
      : await storedQuestions(suite, judge, oracle.sample, await replies());
  const panel = openPanel(stronger ? [judge, stronger] : [judge], routing.routes, reviews, context);

  await panel.connect();
  const families = unique([
    ...questions.map(({ exchange }) => exchange.item.family),
    ...familiesNaming(judge, suite).filter((family) => family !== undefined),
  ]);
  const outputs = new Map<string | undefined, AuditedOutput[]>();
  const served: string[] = [];
  const outages: string[] = [];
  let done = 0;
  await forEachStored(session, questions, async (question) => {
    const { exchange, label: given } = question;
    const finding = await panel.askOne(judge.name, question);
    const second = stronger && (await panel.askOne(stronger.name, question));
    const [own, ofOracle] = [finding, second].map((one) => one?.judge?.replies ?? []);
    const lost = [...own!, ...ofOracle!].find(({ finish }) => finish === "transport");
    if (lost) outages.push(lost.error ?? "");
    const truth = given ?? second?.status;
    if (truth === "pass" || truth === "fail") {
      append(outputs, exchange.item.family, {
        label: truth,
        status: finding.status,
        costUsd: costOfReplies(own!),
      });
    }
    for (const reply of own!) remember(served, reply.model);
    session.onProgress?.({ stage: `auditing ${judge.name}`, done: ++done, total: questions.length });
    return costOfReplies([...own!, ...ofOracle!]);
  });

  if (exceeds(outages.length, questions.length * suite.coverage.maxLost)) {
    throw new StillgoodError(
      "bad-input",
      `The audit of ${quote(judge.name)} was not recorded: ${outages.length} of its ${questions.length} outputs ` +
        `got no reply (${quote(outages[0]!, 300)}). Mend that, and audit again.`,
    );
  }
  return {
    format: FORMAT,
    name: judge.name,
    binding: bindingOf(judge, suite),
    auditedAt: session.now().toISOString(),
    note,
    served,
    families: families.map((family) => auditFamily(family ?? null, outputs.get(family) ?? [], judge)),
  };
}
