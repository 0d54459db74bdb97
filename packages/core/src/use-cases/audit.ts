/** `judge audit`: how far each judge agrees with its oracle, family by family. */
import { StillgoodError } from "../common/errors.ts";
import type { Audit } from "../judges/audit.ts";
import { judgesInUse } from "../judges/judge.ts";
import { routingOf } from "../judges/routing.ts";
import { auditJudge } from "../grading/auditing.ts";
import type { Samples } from "../evidence/samples.ts";
import type { Suite } from "../suite/suite.ts";
import { run } from "./run.ts";
import { type Options, withSession } from "./session.ts";

export interface AuditOptions extends Options {
  /** The judges to audit. Default: every one in use that has an oracle. */
  judges?: readonly string[];
  /** What an oracle that is itself a judge looks at. Default: the store's baseline, or else its latest run. */
  replies?: Samples;
  note?: string;
}

export function audit(suite: Suite, options: AuditOptions = {}): Promise<{ judges: Audit[] }> {
  const { store } = options;
  const replies = async (): Promise<Samples | undefined> =>
    options.replies ?? (await store?.ownBaseline())?.replies ?? (await store?.latestRun())?.evidence.samples;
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
      judges.push(await auditJudge(session, judge, replies, options.note));
      store?.saveAudit(judges.at(-1)!);
    }
    return { judges };
  });
}

/** Audits these judges, and then every judge that lacks an audit. It needs a store. */
export async function renewAudits(
  suite: Suite,
  options: Options,
  judges: readonly string[] = [],
): Promise<Audit[]> {
  const store = options.store!;
  const due = judges.length > 0 ? judges : routingOf(suite, store.loadAudits()).unaudited;
  if (due.length === 0) return [];
  const needsReplies = due.some((name) => "judge" in (suite.judges[name]?.oracle ?? {}));
  if (needsReplies && !(await store.replaceableBaseline())?.replies && !(await store.latestRun()))
    await run(suite, options);
  const made = (await audit(suite, { ...options, judges: due })).judges;
  // A fallback needs an audit only once another audit has sent a family to it.
  return [...made, ...(await renewAudits(suite, options))];
}
