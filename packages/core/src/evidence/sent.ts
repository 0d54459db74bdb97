/** What an observed app sent to models for each case, as hashes of lines. Two sides' requests are compared by this. */
import { unique } from "../common/values.ts";
import {
  linesOfPart,
  type ModelCall,
  type RequestLine,
  requestLine,
  settingLines,
  SETTINGS_ROLE,
} from "../model/model-call.ts";
import { modelCallsOf, repliesOf, type Sample } from "./records.ts";

/** The lines that every sample of a case sent. What a model's reply led to differs between samples, and so drops out. */
export interface CaseRequests {
  /** Those of its first call, which depends on nothing but the case. */
  first: string[];
  /** Those that only later calls held. */
  later: string[];
  /** Set where the first call differs between samples, as with a time or a random id in it. */
  isVarying?: boolean;
}

export interface Sent {
  /** Only the cases that made a call. */
  cases: ReadonlyMap<string, CaseRequests>;
  /** By hash: the lines that more than one case sent. */
  shared: ReadonlyMap<string, RequestLine>;
  /** Set where `shared` has only the texts that may be committed. */
  isScreened?: boolean;
}

/** What is known of a run's calls to models. */
export class SentLog implements Sent {
  readonly cases = new Map<string, CaseRequests>();
  readonly shared = new Map<string, RequestLine>();
  /** For each case, how many samples were answered with no call. */
  readonly silent = new Map<string, number>();
  /** The cases with a reply whose ending or tool calls were taken from the wire. */
  readonly amended = new Set<string>();
  /** Whether such a reply was graded as the app returned it, for the sake of a baseline with no observations. */
  isGradedAsReturned = false;
  readonly #firstSenders = new Map<string, string>();

  add(sample: Sample): void {
    const { case: id } = sample;
    const replies = repliesOf(sample);
    if (replies.some(({ asReturned }) => asReturned)) this.amended.add(id);
    this.isGradedAsReturned ||= replies.some(({ isAsReturned }) => isAsReturned);
    // A sample that an error cut short says nothing of what the app would have sent.
    if (sample.verdict === "transport") return;
    const [first, ...later] = modelCallsOf(sample).map(promptLinesOf);
    if (!first) return void this.silent.set(id, (this.silent.get(id) ?? 0) + 1);

    for (const line of [...first, ...later.flat()]) {
      const sender = this.#firstSenders.get(line.hash);
      if (sender === undefined) this.#firstSenders.set(line.hash, id);
      else if (sender !== id) this.shared.set(line.hash, line);
    }
    const opening = first.map(({ hash }) => hash);
    const known = new Set(opening);
    const rest = unique(later.flat().map(({ hash }) => hash)).filter((hash) => !known.has(hash));
    this.cases.set(id, inBoth(this.cases.get(id), { first: opening, later: rest }));
  }
}

/** What the app wrote, without what models and tools said. */
function promptLinesOf(call: ModelCall): RequestLine[] {
  const written = (call.request ?? []).filter(({ role }) => role !== "model" && role !== "result");
  return [
    ...settingLines(call).map((text) => requestLine(SETTINGS_ROLE, text)),
    ...written.flatMap(linesOfPart),
  ];
}

function inBoth(known: CaseRequests | undefined, more: CaseRequests): CaseRequests {
  if (!known) return more;
  const common = (a: string[], b: string[]): string[] => {
    const kept = new Set(b);
    return a.filter((hash) => kept.has(hash));
  };
  return {
    first: common(known.first, more.first),
    later: common(known.later, more.later),
    isVarying: known.isVarying || more.isVarying || known.first.join() !== more.first.join(),
  };
}

/** Several runs of one version of the app. Undefined where none was observed. */
export function joinSent(all: readonly (Sent | undefined)[]): Sent | undefined {
  const sides = all.filter((sent) => sent !== undefined);
  if (sides.length === 0) return undefined;
  const cases = new Map<string, CaseRequests>();
  for (const [id, requests] of sides.flatMap((sent) => [...sent.cases]))
    cases.set(id, inBoth(cases.get(id), requests));
  return { cases, shared: new Map(sides.flatMap((sent) => [...sent.shared])) };
}

/** How many cases always send each shared line. */
export function reachOfLines({ cases, shared }: Sent): Map<string, number> {
  const reach = new Map<string, number>();
  for (const { first, later } of cases.values()) {
    for (const hash of new Set([...first, ...later]))
      if (shared.has(hash)) reach.set(hash, (reach.get(hash) ?? 0) + 1);
  }
  return reach;
}
