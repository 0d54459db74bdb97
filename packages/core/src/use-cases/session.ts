/** What every use case needs around it, and the clean-up afterwards. */
import { evidenceOf } from "../baseline/format.ts";
import { parse } from "../common/parse.ts";
import { stoppable } from "../common/stoppable.ts";
import { type FetchCommit, Repository } from "../files/repository.ts";
import { bindTextLabels } from "../grading/text-labels.ts";
import type { Audit } from "../judges/audit.ts";
import { Reviews } from "../judges/reviews.ts";
import { routingOf } from "../judges/routing.ts";
import { blankedError, Redactor } from "../model/redactor.ts";
import { Budget } from "../session/budget.ts";
import type { Progress, Session } from "../session/session.ts";
import { snapshotOf } from "../evidence/snapshot.ts";
import { Store } from "../store/store.ts";
import { secretsOf } from "../suite/known-secrets.ts";
import type { Suite } from "../suite/suite.ts";
import type { Environment, TargetContext } from "../targets/target.ts";
import * as z from "zod";
import { type Paid, totalPaid } from "../evidence/spend-record.ts";
import { noSpending, spend } from "../evidence/tally.ts";

export interface Options {
  /** Where runs, baselines and audits are kept. Without one, nothing is written. */
  store?: Store;
  /** The most calls at once. By default it adapts to the server. */
  concurrency?: number;
  /** In US dollars, for target and judges together. */
  maxCost?: number;
  /** Holds several calls to one `maxCost` between them. */
  budget?: Budget;
  /** Stops sampling. What has arrived is kept. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Is told what was paid to the target and the judges, each time that a part of the work ends. */
  onSpent?: (spent: Paid) => void;
  /** Takes each line that the user's modules and commands print. Default: standard error. */
  log?: (line: string) => void;
  /** Default: `process.env`. */
  env?: Environment;
  /** Variables that the user's modules and commands must not get, unless the suite lists them under `secrets`. */
  privateEnv?: readonly string[];
  /** Default: those in the store. */
  audits?: readonly Audit[];
  /** For a shallow checkout, which lacks the commit that the change starts from. */
  fetchCommit?: FetchCommit;
  now?: () => Date;
}

const limitsSchema = z.object({
  concurrency: z.int().positive().optional(),
  maxCost: z.number().positive().optional(),
});

export async function withSession<T>(
  suite: Suite,
  options: Options,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { signal, abort } = stoppable(options.signal);
  const redactor = new Redactor(secretsOf(suite, options));
  const { store, maxCost, onProgress, now = () => new Date() } = options;
  const spent = noSpending();
  const started = Date.now();
  const repository = options.store && Repository.around(suite.directory, options.fetchCommit);
  repository?.addOutputs(store!.loadOutputs());
  try {
    const context = contextOf(suite, options, signal, redactor);
    context.onPaid = (reply) => spend(spent, reply);
    const { redact } = redactor;
    store?.blankWith(redactor);
    const audits = options.audits ?? store?.loadAudits() ?? [];
    const routing = routingOf(suite, audits);
    const today = snapshotOf(suite, routing.routes, redact);
    const reviews = new Reviews(store?.loadReviews() ?? [], (row) => store?.addReview(row), redact);
    const budget = options.budget ?? new Budget(maxCost);
    const session = {
      suite,
      today,
      audits,
      routing,
      reviews,
      context,
      repository,
      budget,
      now,
      abort,
      onProgress,
    };
    await bindTextLabels(session, async () => {
      const baseline = await store?.replaceableBaseline();
      return baseline && evidenceOf(baseline);
    });
    return await work(session);
  } catch (error) {
    throw blankedError(error, redactor.redactShown);
  } finally {
    abort();
    if (spent.calls > 0) {
      const paid = totalPaid([spent]);
      store?.addSpending({ at: now().toISOString(), ...paid });
      options.onSpent?.(paid);
    }
    if (repository) options.store!.addOutputs(repository.writtenSince(started));
  }
}

function contextOf(suite: Suite, options: Options, signal: AbortSignal, redactor: Redactor): TargetContext {
  const { concurrency, maxCost } = parse(limitsSchema, options, "options", "bad-input");
  const { env = { ...process.env }, privateEnv = [] } = options;
  const { log = (line: string) => void process.stderr.write(`${line}\n`) } = options;
  return {
    directory: suite.directory,
    env,
    childEnv: Object.fromEntries(
      Object.entries(env).filter(([name]) => !privateEnv.includes(name) || suite.secrets.includes(name)),
    ),
    python: suite.target.python,
    redactor,
    concurrency,
    needsPrices: maxCost !== undefined,
    signal,
    log: (line) => log(redactor.redact(line)),
  };
}
