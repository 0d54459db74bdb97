/** `judge audit`: how far each judge agrees with its oracle, family by family. */
import { resolve } from "node:path";
import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { parse } from "../common/parse.ts";
import { append, asText, hashOf, unique } from "../common/values.ts";
import { quote, suggest } from "../common/words.ts";
import { costOfReplies } from "../run/records.ts";
import type { Samples } from "../run/run.ts";
import { remember } from "../run/tally.ts";
import { messagesFor } from "../sampling/conversation.ts";
import { readRows } from "../suite/case-files.ts";
import type { CheckOf } from "../suite/checks.ts";
import { label } from "../suite/fields.ts";
import { judgesInUse } from "../suite/setup.ts";
import type { Judge, Suite } from "../suite/suite.ts";
import { lookUp, placeholdersIn } from "../suite/template.ts";
import { allChecks, caseVariables, FROM_REPLY } from "../suite/validate.ts";
import { answerReader } from "../verdicts/answer.ts";
import type { Exchange } from "../verdicts/exchange.ts";
import { subjectOf } from "../verdicts/grader.ts";
import {
  type Audit,
  type AuditedOutput,
  auditFamily,
  bindingOf,
  checksOf,
} from "../verdicts/judges/audit.ts";
import { passOrFail } from "../verdicts/judges/reviews.ts";
import { isContent } from "../verdicts/verdict.ts";
import { judgeEach } from "./rescore.ts";
import { type Options, type Session, withSession } from "./session.ts";

export interface AuditOptions extends Options {
  /** The judges to audit. Default: every one in use that has an oracle. */
  judges?: readonly string[];
  /** What an oracle that is itself a judge looks at. Default: the store's baseline, or else its latest run. */
  replies?: Samples;
  note?: string;
}

interface Question {
  check: CheckOf<"rubric">;
  subject: unknown;
  exchange: Exchange;
  /** Undefined where a stronger judge is to give it. */
  label?: "pass" | "fail";
}

const labelRowSchema = z.looseObject({
  id: label,
  family: z.preprocess((family) => family || undefined, label.optional()),
  check: z.string().optional(),
  output: z
    .unknown()
    .refine((output) => output !== undefined, "is missing. Each row needs { id, output, label }."),
  label: passOrFail,
  expected: z.unknown().optional(),
  metadata: z.unknown().optional(),
});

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
      ? labelled(suite, judge, oracle.labels)
      : await stored(suite, judge, oracle.sample, options);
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

/** People's labels. A row with the id of a case takes that case's variables, unless it has its own. */
function labelled(suite: Suite, judge: Judge, path: string): Question[] {
  const cases = new Map(suite.cases.map((item) => [item.id, item]));
  const everyCheck = allChecks(suite);
  const rows = readRows(resolve(suite.directory, path), (column) =>
    Object.hasOwn(labelRowSchema.shape, column),
  );
  // A row pasted twice is one label.
  const distinct = new Map(rows.map((row) => [hashOf(row.value), row])).values();
  return [...distinct].map(({ value, place }) => {
    const {
      id,
      family,
      check: named,
      output,
      label: given,
      expected,
      metadata,
      ...vars
    } = parse(labelRowSchema, value, place, "bad-input");
    const own = cases.get(id);
    const candidates = checksOf(judge, own?.checks ?? everyCheck, suite);
    const [check, ...others] = candidates.filter((one) => !named || one.id === named);
    if (!check || others.some(({ hash }) => hash !== check.hash)) {
      const ids = unique(candidates.map((one) => one.id));
      throw new StillgoodError(
        "bad-input",
        `${place}: say under \`check\` which rubric the label is for. ${suggest(named ?? "", ids)}`,
      );
    }
    const item = {
      history: [],
      turns: [],
      checks: [],
      ...own,
      id,
      family: family ?? own?.family,
      expected: expected ?? own?.expected,
      vars: { ...own?.vars, ...vars },
    };
    const needed = [...check.needs, ...placeholdersIn(judge.prompt).filter((name) => !FROM_REPLY.test(name))];
    const missing = needed.find((name) => lookUp(caseVariables(item), name) === undefined);
    if (missing)
      throw new StillgoodError(
        "bad-input",
        `${place}: has no ${quote(missing)}, which the judge uses. Add it to the row.`,
      );
    return {
      check,
      subject: output,
      label: given,
      exchange: {
        item,
        messages: item.history,
        reply: { finish: "complete", output: asText(output), metadata },
      },
    };
  });
}

/** Up to `most` different stored outputs for each family, picked by hash so that the choice is repeatable. */
async function stored(
  suite: Suite,
  judge: Judge,
  most: number,
  { replies, store }: AuditOptions,
): Promise<Question[]> {
  const samples =
    replies ?? (await store?.ownBaseline())?.replies ?? (await store?.latestRun())?.evidence.samples;
  if (!samples)
    throw new StillgoodError(
      "bad-input",
      `The oracle of ${quote(judge.name)} needs stored replies. Run \`stillgood run\` first.`,
    );
  const cases = new Map(suite.cases.map((item) => [item.id, item]));
  const readAnswer = answerReader(suite.answer);
  const picked = new Map<string | undefined, Map<string, Question>>();
  for await (const sample of samples()) {
    const item = cases.get(sample.case);
    const answer = readAnswer(sample.reply.output);
    if (!item || typeof answer === "string" || !(isContent(sample) || sample.verdict === "unjudged"))
      continue;
    const exchange = { item, messages: messagesFor(item, suite.prompt, sample.earlier), reply: sample.reply };
    const ofFamily = picked.get(item.family) ?? new Map<string, Question>();
    for (const check of checksOf(judge, item.checks, suite)) {
      const subject = subjectOf(check, answer.value, exchange);
      if (subject !== undefined)
        ofFamily.set(hashOf([item.id, check.id, subject]), { check, subject, exchange });
    }
    if (ofFamily.size > most) for (const key of [...ofFamily.keys()].sort().slice(most)) ofFamily.delete(key);
    if (ofFamily.size > 0) picked.set(item.family, ofFamily);
  }
  return [...picked.values()].flatMap((ofFamily) => [...ofFamily.values()]);
}
