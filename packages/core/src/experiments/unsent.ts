/** An app is handed the suite's prompt, and may ignore it. "No case noticed" then says nothing about the prompt. */
import { idsOf } from "../common/values.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { compareEvidence } from "../gate/compare.ts";
import { pooledDrops } from "../gate/standards/pooled.ts";
import { ABLATION } from "../gate/thresholds.ts";
import type { Suite } from "../suite/suite.ts";
import type { Experiments, Version } from "./experiments.ts";

export function mayIgnorePrompt({ identity }: Suite["target"]): boolean {
  return identity.module !== undefined || identity.command !== undefined;
}

/** Whether an observed app sent the same requests in two versions. Undefined where no call was seen. */
export function sendsAlike({ sent: one }: Evidence, { sent: other }: Evidence): boolean | undefined {
  const ids = [...(one?.cases.keys() ?? [])].filter((id) => other?.cases.has(id));
  if (!one || !other || ids.length === 0) return undefined;
  const lacksAny = (a: typeof one, b: typeof one): boolean => {
    const known = new Set([...b.cases.values()].flatMap(({ first, later }) => [...first, ...later]));
    return ids.some((id) => {
      const { first, later } = a.cases.get(id)!;
      // Which later calls an app makes depends on the model's replies, so those lines count only if no case has them.
      return first.join() !== b.cases.get(id)!.first.join() || later.some((hash) => !known.has(hash));
    });
  };
  return !lacksAny(one, other) && !lacksAny(other, one);
}

/** For an app whose calls cannot be seen: whether it does worse in a version that lacks a whole prompt. */
export async function missesPrompt(lab: Experiments, emptied: Version, whole: Evidence): Promise<boolean> {
  const after = await lab.draw(
    emptied,
    idsOf(whole.cases),
    ABLATION.rounds,
    "testing whether the app uses the prompt",
  );
  const { failed, moved } = compareEvidence(
    { today: whole, before: whole, after },
    pooledDrops({ caution: { alpha: ABLATION.doubtful, tolerance: 0 } }),
  );
  return failed.length > 0 || moved.length > 0;
}
