/** Where a run's replies come from: a live target, or a recording of which no row may count twice. */
import type { Suite } from "../suite/suite.ts";
import { withCommonSteps } from "../targets/open.ts";
import { Recording } from "../targets/recording.ts";
import { requireEnv } from "../targets/secrets.ts";
import type { Target } from "../targets/target.ts";
import type { Provenance } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { openRestartable } from "./restartable.ts";

export interface Source {
  target: Target;
  /** Undefined for a live target, whose every run is new evidence. */
  provenance?: Provenance;
}

/** Undefined where the target is live. */
export function recordingOf({ target, cases, samples }: Suite): Recording | undefined {
  const recording = target.readRecording?.();
  recording?.requireRows(
    cases.map(({ id }) => id),
    samples,
  );
  return recording;
}

/** For one run, which may carry on from an earlier one. */
export async function openSource(session: Session, earlier?: Run): Promise<Source> {
  const recording = recordingOf(session.suite);
  if (!recording) return openLive(session);
  const fingerprint = fingerprintOf(recording, session.suite);
  return replayed(session, recording.play(rowsSpentBy(earlier, fingerprint)), fingerprint, 0);
}

/** For several runs. A recording that is too short to share out gives each the same rows, and the same provenance. */
export async function openSources(
  session: Session,
  runs: number,
  earlier: readonly Run[],
): Promise<Source[]> {
  const { suite } = session;
  const recording = recordingOf(suite);
  if (!recording) return Array<Source>(runs).fill(await openLive(session));
  const fingerprint = fingerprintOf(recording, suite);
  return Array.from({ length: runs }, (_, index) => {
    const share = recording.share(index, runs, suite.samples);
    const spent = [...(earlier[index]?.evidence.results ?? [])].map(
      ([id, drawn]) => [id, drawn.length] as const,
    );
    return replayed(session, (share ?? recording).play(new Map(spent)), fingerprint, share ? index : 0);
  });
}

async function openLive({ suite, context }: Session): Promise<Source> {
  for (const name of suite.secrets) requireEnv(context.env, name);
  return { target: await openRestartable(suite.target, context, suite.tools) };
}

function replayed({ suite, context }: Session, player: Target, fingerprint: string, share: number): Source {
  return {
    target: withCommonSteps(player, suite.target, context),
    provenance: {
      source: `replay-${fingerprint}${share > 0 ? `-${share}` : ""}`,
      replay: { fingerprint, share },
    },
  };
}

function fingerprintOf(recording: Recording, { cases, skipped, samples }: Suite): string {
  return recording.fingerprint(
    [...cases, ...skipped].map(({ id }) => id),
    samples,
  );
}

/** A run that had a later share took its rows from the middle, so for it all rows count as spent. */
function rowsSpentBy(earlier: Run | undefined, fingerprint: string): Map<string, number> {
  const replay = earlier?.header.replay;
  if (!earlier || replay?.fingerprint !== fingerprint) return new Map();
  return new Map(
    [...earlier.evidence.results].map(([id, drawn]) => [id, replay.share === 0 ? drawn.length : Infinity]),
  );
}
