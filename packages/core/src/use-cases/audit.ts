/** `judge audit`: how far each judge agrees with its oracle, family by family. */
import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { append, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { costOfReplies } from "../run/records.ts";
import type { Samples } from "../run/run.ts";
import { remember } from "../run/tally.ts";
import { judgesInUse } from "../suite/setup.ts";
import type { Judge, Suite } from "../suite/suite.ts";
import { type Audit, type AuditedOutput, auditFamily, bindingOf } from "../verdicts/judges/audit.ts";
import { labelledOutputs, storedOutputs } from "./oracle.ts";
import { judgeEach } from "./rescore.ts";
import { type Options, type Session, withSession } from "./session.ts";

export interface AuditOptions extends Options {
  /** The judges to audit. Default: every one in use that has an oracle. */
  judges?: readonly string[];
  /** What an oracle that is itself a judge looks at. Default: the store's baseline, or else its latest run. */
  replies?: Samples;
  note?: string;
}

export function audit(suite: Suite, options: AuditOptions = {}): Promise<{ judges: Audit[] }> {
  // The old audits are about to be replaced, so a damaged one must not stand in the way.
  return withSession(suite, { ...options, audits: [] }, async (session) => {
    const chosen = judgesInUse(suite).filter(
      ({ name, oracle }) => oracle && (options.judges?.includes(name) ?? true),
    );
    if (chosen.length === 0)
      throw new StillgoodError(
        "bad-suite",
        "No judge in use has an `oracle`. Give one `oracle: { labels: FILE }`.",
      );
    const judges: Audit[] = [];
    for (const judge of chosen) {
      judges.push(await auditJudge(session, judge, options));
      options.store?.saveAudit(judges.at(-1)!);
    }
    return { judges };
  });
}

async function auditJudge(session: Session, judge: Judge, options: AuditOptions): Promise<Audit> {
  const { suite } = session;
  const oracle = judge.oracle!;
  const stronger = "judge" in oracle ? suite.judges[oracle.judge] : undefined;
  const questions =
    "labels" in oracle
      ? labelledOutputs(suite, judge, oracle.labels)
      : await storedOutputs(suite, judge, oracle.sample, options);
  const bench = await session.bench(stronger ? [judge, stronger] : [judge]);

  const judged = suite.cases.filter(({ checks }) =>
    checks.some((check) => check.type === "rubric" && check.judge === judge.name),
  );
  const families = unique([
    ...questions.map(({ exchange }) => exchange.item.family),
    ...judged.flatMap(({ family }) => family ?? []),
  ]);
  const outputs = new Map<string | undefined, AuditedOutput[]>();
  const served: string[] = [];
  const outages: string[] = [];
  let done = 0;
  await judgeEach(session, questions, async ({ check, subject, exchange, label: given }) => {
    const finding = await bench.judgeBy(judge.name, check, subject, exchange);
    const second = stronger && (await bench.judgeBy(stronger.name, check, subject, exchange));
    const [replies, oracleReplies] = [finding, second].map((one) => one?.judge?.replies ?? []);
    const lost = [...replies!, ...oracleReplies!].find(({ finish }) => finish === "transport");
    if (lost) outages.push(lost.error ?? "");
    const truth = given ?? second?.status;
    if (truth === "pass" || truth === "fail") {
      append(outputs, exchange.item.family, {
        label: truth,
        status: finding.status,
        costUsd: costOfReplies(replies!),
      });
    }
    for (const reply of replies!) remember(served, reply.model);
    options.onProgress?.({ stage: `auditing ${judge.name}`, done: ++done, total: questions.length });
    return costOfReplies([...replies!, ...oracleReplies!]);
  });

  if (exceeds(outages.length, questions.length * suite.coverage.maxLost)) {
    throw new StillgoodError(
      "bad-input",
      `The audit of ${quote(judge.name)} was not recorded: ${outages.length} of its ${questions.length} outputs ` +
        `got no reply (${quote(outages[0]!, 300)}). Mend that, and audit again.`,
    );
  }
  return {
    format: 1,
    name: judge.name,
    binding: bindingOf(judge, suite),
    auditedAt: session.now.toISOString(),
    note: options.note,
    served,
    families: families.map((family) => auditFamily(family ?? null, outputs.get(family) ?? [], judge)),
  };
}
