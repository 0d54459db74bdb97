/** A check's samples as the start of a calibration. */
import { Run } from "../evidence/run.ts";
import type { Samples } from "../evidence/samples.ts";

/** A provider may have changed since an older one. */
const MOST_AGE_MS = 86_400_000;

/** Whether a run was made lately, and under the baseline that stands now. */
export function isRecent({ header }: Pick<Run, "header">, now: Date, baseline: string | undefined): boolean {
  const sampledAt = header.reuse?.taken?.sampledAt ?? header.createdAt;
  return header.baseline === baseline && now.getTime() - Date.parse(sampledAt) < MOST_AGE_MS;
}

/**
 * Each case's samples are dealt out in order, whatever they were drawn for. Every case ends with the same number of
 * them, so it does not matter that the check drew more where it saw trouble.
 */
export function shareOf(check: Run, part: number, size: number): Samples {
  return async function* () {
    const seen = new Map<string, number>();
    for await (const sample of check.evidence.samples()) {
      if (sample.verdict === "transport" && (check.status === "outage" || sample.reply.isBusy)) continue;
      const position = seen.get(sample.case) ?? 0;
      seen.set(sample.case, position + 1);
      if (Math.floor(position / size) === part) {
        // Its preferences were against the baseline that is about to be replaced.
        const checks = sample.checks?.map((result) =>
          result.preference ? { id: result.id, status: result.status } : result,
        );
        yield { ...sample, checks, batch: 1, extra: undefined };
      }
    }
  };
}
