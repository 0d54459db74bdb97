/** Draws fresh samples from other versions of a feature, under today's checks. They are stored nowhere. */
import { codeOf, StillgoodError } from "../common/errors.ts";
import { stoppable } from "../common/stoppable.ts";
import { quote } from "../common/words.ts";
import { Grading } from "../grading/grading.ts";
import type { Sample, SampleResult } from "../evidence/records.ts";
import { unstoredLog } from "../session/unstored-log.ts";
import { Sampler } from "../sampling/sampler.ts";
import type { Session } from "../session/session.ts";
import { joinSpending, noSpending } from "../evidence/tally.ts";
import type { Case } from "../suite/cases.ts";
import type { Feature } from "../suite/prompts.ts";
import type { Suite } from "../suite/suite.ts";
import { parseTools } from "../suite/tools.ts";
import { openTarget } from "../targets/open.ts";
import type { Target } from "../targets/target.ts";
import type { FeatureText } from "./feature-texts.ts";
import { ScratchCopy } from "./scratch-copy.ts";

/** How a version differs from today's feature. */
export interface Version {
  texts: ReadonlyMap<FeatureText, string | undefined>;
  /** What replaces the suite's own. */
  feature?: Partial<Feature>;
}

export const TODAY: Version = { texts: new Map() };

export type Results = ReadonlyMap<string, readonly SampleResult[]>;

export class Experiments {
  spent = noSpending();
  /** What the judges spent on its samples. */
  judging = noSpending();
  readonly #grading: Grading;
  readonly #cases: ReadonlyMap<string, Case>;
  /** The files that the app may read for itself. */
  readonly #files: readonly FeatureText[];
  readonly #onSample: ((sample: Sample) => void) | undefined;
  #copy: ScratchCopy | undefined;
  #open: { version: Version; session: Session; target: Target } | undefined;

  /** `varied` are the texts that some version changes. */
  constructor(grading: Grading, varied: readonly FeatureText[], onSample?: (sample: Sample) => void) {
    this.#onSample = onSample;
    const { suite } = grading.session;
    this.#grading = grading;
    this.#cases = new Map(suite.cases.map((item) => [item.id, item]));
    this.#files = suite.target.runsInFolder ? varied.filter(({ file }) => file !== undefined) : [];
  }

  /** It throws a `StillgoodError` where the version cannot be run, or no more samples can be drawn. */
  async draw(version: Version, ids: readonly string[], times: number, stage: string): Promise<Results> {
    const { session, target } = await this.#opened(version);
    if (ids.some((id) => (target.remaining?.(id) ?? Infinity) < times))
      throw new StillgoodError("bad-input", "its replay has no more rows");
    const sampler = new Sampler(this.#grading, target, unstoredLog(session, this.#onSample), session);
    const { tally } = sampler.log;
    try {
      await sampler.drawMore(
        ids.map((id) => caseUnder(version, this.#cases.get(id)!)),
        times,
        stage,
      );
    } finally {
      this.spent = joinSpending(this.spent, tally.target);
      this.judging = joinSpending(this.judging, tally.judges);
    }
    if (sampler.halt) throw new StillgoodError("bad-input", sampler.halt.why ?? "it was interrupted");
    return tally.results;
  }

  /** Whether the app reads this tracked file from the copy, and not from elsewhere: without it, the app must fail. */
  async readsFromCopy(text: FeatureText, id: string): Promise<boolean> {
    const version = { texts: new Map([[text, undefined]]) };
    const isLoaded = await this.#opened(version, () => {}).then(Boolean, (error: unknown) =>
      codeOf(error) === "bad-suite" ? false : Promise.reject(error),
    );
    return (
      !isLoaded || Boolean((await this.draw(version, [id], 1, "testing the copy")).get(id)?.[0]?.hadError)
    );
  }

  close(): void {
    this.#open?.session.abort();
    this.#copy?.remove();
  }

  /** One version at a time, since all of them share one copy. */
  async #opened(
    version: Version,
    log = this.#grading.session.context.log,
  ): Promise<{ session: Session; target: Target }> {
    if (this.#open?.version === version && !this.#open.session.context.signal.aborted) return this.#open;
    this.#open?.session.abort();
    const session = sessionWith(this.#grading.session, suiteUnder(version, this.#grading.session.suite));
    const directory = this.#folderFor(version);
    const context = {
      ...session.context,
      directory,
      log,
      childEnv: { ...session.context.childEnv, PWD: directory },
    };
    const target = await openTarget(session.suite.target, context, session.suite.tools).catch(
      (error: unknown) => {
        session.abort();
        throw error;
      },
    );
    this.#open = { version, session, target };
    return this.#open;
  }

  #folderFor({ texts }: Version): string {
    const { directory } = this.#grading.session.suite;
    if (this.#files.length === 0) return directory;
    if (!this.#copy) {
      const copy = (this.#copy = new ScratchCopy(directory));
      const outside = this.#files.find(({ file }) => !copy.holds(file!));
      if (outside)
        throw new StillgoodError(
          "bad-input",
          `${quote(outside.name)} lies outside what can be copied to experiment in`,
        );
    }
    for (const text of this.#files)
      this.#copy.write(text.file!, texts.has(text) ? texts.get(text) : text.today);
    return this.#copy.directory;
  }
}

/** For another version of the feature. It can be ended by itself, and ends with its parent. */
function sessionWith(parent: Session, suite: Suite): Session {
  const { signal, abort } = stoppable(parent.context.signal);
  return { ...parent, suite, context: { ...parent.context, signal }, abort };
}

function suiteUnder({ texts, feature }: Version, suite: Suite): Suite {
  const prompt = { ...(feature?.prompt ?? suite.prompt) };
  for (const [{ role }, text] of texts) if (role) prompt[role] = text;
  const tools = prompt.tools === undefined ? undefined : parseTools(prompt.tools);
  return { ...suite, ...feature, prompt, tools };
}

function caseUnder({ texts }: Version, item: Case): Case {
  const changed = Object.entries(item.fileVariables).flatMap(([name, path]) =>
    [...texts].flatMap(([{ file, today }, text]) =>
      file === path ? [[name, item.vars[name] === today ? text : text?.trim()] as const] : [],
    ),
  );
  return changed.length > 0 ? { ...item, vars: { ...item.vars, ...Object.fromEntries(changed) } } : item;
}
