/**
 * Proves, with no call to a model, for which cases today's feature does just what some stored samples show. A case is
 * the same only if every one of its samples was played back, and sent the same requests, and gave the same result.
 */
import pMap from "p-map";
import { stoppable } from "../common/stoppable.ts";
import { spreadOver } from "../common/values.ts";
import { quote } from "../common/words.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Sample } from "../evidence/records.ts";
import { only, type Samples } from "../evidence/samples.ts";
import { sameInputs } from "../grading/staleness.ts";
import type { Session } from "../session/session.ts";
import type { Case } from "../suite/cases.ts";
import { openTarget } from "../targets/open.ts";
import { canPlay, chainKey, durationsOf, play, type Played } from "./chains.ts";
import { isOnOwnNetwork } from "./own-network.ts";
import { unsteadyLine } from "./unsteady-lines.ts";

export interface Sameness {
  same: ReadonlySet<string>;
  /** Whether the feature was seen to do something else, in any case. Samples that cannot be played show neither. */
  differs: boolean;
  /** What stood in the way, for the report. */
  note?: string;
}

export interface Question {
  /** The cases to ask about. */
  among: (item: Case) => boolean;
  /** Is given each chain that came out the same, with today's replies. */
  onSame?: (key: string, played: Played) => void;
}

type Play = (sample: Sample, withDelays?: boolean) => Promise<Played>;

/** How many of the cases that sent another request are played a second time. */
const SECOND_LOOKS = 16;
const NOTHING_KNOWN: Sameness = { same: new Set(), differs: false };

/** Ends the proof, because no case may be reused. */
class Obstacle extends Error {}

export async function samenessWith(
  session: Session,
  side: Evidence,
  { among, onSame }: Question,
): Promise<Sameness> {
  const items = await playableCases(
    side,
    new Map([...sameInputs(session.suite, side)].filter(([, item]) => among(item))),
  );
  if (items.size === 0) return NOTHING_KNOWN;

  // The app gets processes of its own, so that nothing that it remembers of a playback reaches a live sample.
  const { signal, abort } = stoppable(session.context.signal);
  const context = { ...session.context, signal, isPlayback: true, log: () => {}, onPaid: undefined };
  try {
    const target = await openTarget(session.suite.target, context, session.suite.tools);
    const requireHosted = hostedGuard(session);
    const playOne: Play = async (sample, withDelays) => {
      const played = await play({ ...session, context }, target, items.get(sample.case)!, sample, withDelays);
      await requireHosted(played.urls);
      if (!played.isUnplayable) return played;
      throw new Obstacle(
        "No case was reused: recorded replies can be played only to the global `fetch` and to `node:http`, and the app calls its model in another way.",
      );
    };
    const samples = only(side.samples!, (sample) => items.has(sample.case));
    const departed = await playEachChain(session, samples, playOne, target.concurrency, onSame);
    const note = await lookAgain(session, departed, playOne);
    await playSlowest(
      only(samples, (sample) => !departed.has(sample.case)),
      playOne,
    );
    if (signal.aborted) return NOTHING_KNOWN;
    return { same: new Set(items.keys()).difference(departed), differs: departed.size > 0, note };
  } catch (error) {
    if (!(error instanceof Obstacle)) throw error;
    return { same: new Set(), differs: true, note: (!signal.aborted && error.message) || undefined };
  } finally {
    abort();
  }
}

/** Those of which every sample is stored, and can be played. */
async function playableCases(
  { samples, results }: Evidence,
  items: Map<string, Case>,
): Promise<Map<string, Case>> {
  const playable = new Map<string, number>();
  for await (const sample of samples?.() ?? [])
    if (canPlay(sample)) playable.set(sample.case, (playable.get(sample.case) ?? 0) + 1);
  return new Map(
    [...items].filter(([id]) => playable.has(id) && playable.get(id) === results.get(id)?.length),
  );
}

/** Unless the suite sets `reuse`, a model on the team's own network ends the proof, and needs no word in the report. */
function hostedGuard({ suite }: Session): (urls: readonly string[]) => Promise<void> {
  const known = new Map<string, Promise<boolean>>();
  return async (urls) => {
    if (suite.reuse) return;
    for (const host of urls.map((url) => URL.parse(url)?.hostname ?? "localhost")) {
      if (!known.has(host)) known.set(host, isOnOwnNetwork(host));
      if (await known.get(host)) throw new Obstacle();
    }
  };
}

interface Departure {
  sample: Sample;
  played: Played;
}

/** Gives the cases that sent another request, each with the first chain in which it did. */
async function playEachChain(
  { context, onProgress }: Session,
  samples: Samples,
  playOne: Play,
  concurrency: number,
  onSame: Question["onSame"],
): Promise<Map<string, Departure>> {
  const keys = new Set<string>();
  for await (const sample of samples()) keys.add(chainKey(sample));
  const total = keys.size;
  const departed = new Map<string, Departure>();
  /** The cases whose opening request differs. It is the same in all of a case's chains, so they need no playing. */
  const settled = new Set<string>();
  await pMap(
    samples(),
    async (sample) => {
      const key = chainKey(sample);
      if (!keys.delete(key) || settled.has(sample.case) || context.signal.aborted) return;
      const played = await playOne(sample);
      onProgress?.({ stage: "playing recorded replies back", done: total - keys.size, total });
      if (played.finding === "same") return onSame?.(key, played);
      if (played.finding === "other-result")
        throw new Obstacle(
          `No case was reused: with the same requests and the same replies from the model, ${quote(sample.case, 60)} now gives another result. The code after the model has changed, or its result holds a time or an id.`,
        );
      if (!departed.has(sample.case)) departed.set(sample.case, { sample, played });
      const [opening] = played.replies[0]!.modelCalls ?? [];
      if (opening && opening.response === undefined) settled.add(sample.case);
    },
    { concurrency },
  );
  return departed;
}

/** An app that sends another request only now and then would have passed for unchanged in most cases. */
async function lookAgain(
  { now }: Session,
  departed: ReadonlyMap<string, Departure>,
  playOne: Play,
): Promise<string | undefined> {
  const lines = await pMap(spreadOver([...departed.values()], SECOND_LOOKS), async ({ sample, played }) => {
    const again = await playOne(sample);
    if (again.finding !== "other-request")
      throw new Obstacle(
        `No case was reused: for ${quote(sample.case, 60)}, the app sends the old requests at one time and other ones at another.`,
      );
    const line = unsteadyLine(played.sent, again.sent, now());
    return (
      line &&
      `${line}, for example in ${quote(sample.case, 60)}. A case that sends it cannot be reused, so give it a fixed value in tests.`
    );
  });
  return lines.find(Boolean);
}

/** A timeout that was shortened shows only where a reply takes its time. */
async function playSlowest(samples: Samples, playOne: Play): Promise<void> {
  const slowest = new Map<string, { ms: number; sample: Sample }>();
  for await (const sample of samples()) {
    if (sample.reply.finish === "transport") continue;
    for (const [kind, ms] of durationsOf(sample))
      if (ms > (slowest.get(kind)?.ms ?? -1)) slowest.set(kind, { ms, sample });
  }
  await pMap(new Set([...slowest.values()].map(({ sample }) => sample)), async (sample) => {
    if ((await playOne(sample, true)).finding === "same") return;
    throw new Obstacle(
      `No case was reused: ${quote(sample.case, 60)} goes another way when the model takes as long as it did then. A timeout may have been shortened.`,
    );
  });
}
