/** Draws fresh samples from other versions of a feature, under today's checks. They are stored nowhere. */
import { codeOf, StillgoodError } from "../common/errors.ts";
import { sum } from "../common/numbers.ts";
import { stoppable } from "../common/stoppable.ts";
import type { Grading } from "../grading/grading.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Sample } from "../evidence/records.ts";
import type { RunLog } from "../evidence/run.ts";
import type { Order } from "../sampling/loop.ts";
import { unstoredLog } from "../session/unstored-log.ts";
import { openRestartable } from "../sampling/restartable.ts";
import { Sampler } from "../sampling/sampler.ts";
import type { Session } from "../session/session.ts";
import { joinSpending, noSpending, type Spending } from "../evidence/tally.ts";
import type { Case } from "../suite/cases.ts";
import type { Feature } from "../suite/prompts.ts";
import type { Suite } from "../suite/suite.ts";
import { parseTools } from "../suite/tools.ts";
import type { Target } from "../targets/target.ts";
import type { FeatureText } from "./feature-texts.ts";
import { type FileContent, ScratchCopy } from "./scratch-copy.ts";

/** How a version differs from today's feature. */
export interface Version {
  texts: ReadonlyMap<FeatureText, string | undefined>;
  /** The app's files that differ, by their path from the suite. Undefined for one that is not there. */
  files?: ReadonlyMap<string, FileContent | undefined>;
  /** What replaces the suite's own. */
  feature?: Partial<Feature>;
}

export const TODAY: Version = { texts: new Map() };

/** The samples of one version in one experiment. They are kept apart from any others of that version. */
export class Trial {
  readonly #log: RunLog;
  readonly fill: Sampler["fill"];

  constructor(log: RunLog, fill: Sampler["fill"]) {
    this.#log = log;
    this.fill = fill;
  }

  get evidence(): Evidence {
    return this.#log.evidence;
  }

  /** An order for the sampling loop: bring each of these cases up to `rounds` samples. */
  upTo(rounds: number, ids: readonly string[], stage: string): Order {
    return { sampler: this, needs: [{ cases: ids.map((id) => ({ id })), batch: 1, rounds }], stage };
  }
}

export class Experiments {
  readonly #grading: Grading;
  readonly #logs: RunLog[] = [];
  /** The files that the app may read for itself. */
  readonly #files: readonly FeatureText[];
  readonly #onSample: ((sample: Sample) => void) | undefined;
  #copy: ScratchCopy | undefined;
  #open: { version: Version; session: Session; target: Target } | undefined;

  /** `varied` are the texts that some version changes. */
  constructor(grading: Grading, varied: readonly FeatureText[], onSample?: (sample: Sample) => void) {
    this.#onSample = onSample;
    this.#grading = grading;
    this.#files = grading.session.suite.target.runsInFolder
      ? varied.filter(({ file }) => file !== undefined)
      : [];
  }

  /** Requests to the target so far. */
  get calls(): number {
    return sum(this.#logs.map(({ tally }) => tally.target.calls));
  }

  /** What the target and the judges have spent together. */
  get spent(): Spending {
    return this.#logs.flatMap(({ tally }) => [tally.target, tally.judges]).reduce(joinSpending, noSpending());
  }

  /** Sampling it throws a `StillgoodError` where the version cannot be run, or no more samples can be drawn. */
  trial(version: Version): Trial {
    const log = unstoredLog(this.#grading.session, this.#onSample);
    this.#logs.push(log);
    return new Trial(log, async (needs, stage) => {
      const { session, target } = await this.#opened(version);
      const sampler = new Sampler(this.#grading, target, log, { session, redraws: false });
      if (!needs.every((one) => sampler.canFill(one)))
        throw new StillgoodError("bad-input", "its replay has no more rows");
      await sampler.fill(needs, stage);
      if (sampler.halt) throw new StillgoodError("bad-input", sampler.halt.why ?? "it was interrupted");
    });
  }

  /** A trial of a fixed size. */
  async draw(version: Version, ids: readonly string[], times: number, stage: string): Promise<Evidence> {
    const trial = this.trial(version);
    if (ids.length > 0) await trial.fill(trial.upTo(times, ids, stage).needs, stage);
    return trial.evidence;
  }

  /** False where the app's code does not load in this version. */
  loads(version: Version): Promise<boolean> {
    return this.#opened(version).then(Boolean, (error: unknown) =>
      codeOf(error) === "bad-suite" ? false : Promise.reject(error),
    );
  }

  /** Whether this version does not load, or ends in an error on a case. */
  async failsWith(version: Version, id: string): Promise<boolean> {
    return (
      !(await this.loads(version)) ||
      Boolean((await this.draw(version, [id], 1, "testing the copy")).results.get(id)?.[0]?.hadError)
    );
  }

  close(): void {
    this.#open?.session.abort();
    this.#copy?.remove();
  }

  /** One version at a time, since all of them share one copy. */
  async #opened(version: Version): Promise<{ session: Session; target: Target }> {
    if (this.#open?.version === version && !this.#open.session.context.signal.aborted) return this.#open;
    this.#open?.session.abort();
    const session = sessionWith(this.#grading.session, suiteUnder(version, this.#grading.session.suite));
    const directory = this.#folderFor(version);
    const context = {
      ...session.context,
      directory,
      // The errors of code that we put together would read as the user's own.
      log: this.#copy ? () => {} : session.context.log,
      childEnv: { ...session.context.childEnv, PWD: directory },
    };
    const target = await openRestartable(session.suite.target, context, session.suite.tools).catch(
      (error: unknown) => {
        session.abort();
        throw error;
      },
    );
    this.#open = { version, session, target };
    return this.#open;
  }

  #folderFor({ texts, files }: Version): string {
    const { suite, repository } = this.#grading.session;
    if (!this.#copy && this.#files.length === 0 && !files?.size) return suite.directory;
    this.#copy ??= new ScratchCopy(suite.directory, repository);
    const varied = this.#files.flatMap((text) => {
      const content = texts.get(text);
      return texts.has(text)
        ? [[text.file!, content === undefined ? undefined : { bytes: Buffer.from(content) }] as const]
        : [];
    });
    this.#copy.apply(new Map([...varied, ...(files ?? [])]));
    return this.#copy.directory;
  }
}

/** For another version of the feature. It can be ended by itself, and ends with its parent. */
function sessionWith(parent: Session, suite: Suite): Session {
  const { signal, abort } = stoppable(parent.context.signal);
  return { ...parent, suite, context: { ...parent.context, signal }, abort };
}

function suiteUnder(version: Version, suite: Suite): Suite {
  const { texts, feature } = version;
  const prompt = { ...(feature?.prompt ?? suite.prompt) };
  for (const [{ role }, text] of texts) if (role) prompt[role] = text;
  const tools = prompt.tools === undefined ? undefined : parseTools(prompt.tools);
  return { ...suite, ...feature, prompt, tools, cases: suite.cases.map((item) => caseUnder(version, item)) };
}

function caseUnder({ texts }: Version, item: Case): Case {
  const changed = Object.entries(item.fileVariables).flatMap(([name, path]) =>
    [...texts].flatMap(([{ file, today }, text]) =>
      file === path ? [[name, item.vars[name] === today ? text : text?.trim()] as const] : [],
    ),
  );
  return changed.length > 0 ? { ...item, vars: { ...item.vars, ...Object.fromEntries(changed) } } : item;
}
