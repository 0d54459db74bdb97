/**
 * The standard for samples that are all in hand: one test over all of them, with no fresh batch and no coverage.
 * `accept` asks it what a new baseline gives up, and experiments ask it about other versions of a feature.
 */
import { type GateName, gateKey } from "../../suite/gate-config.ts";
import { Contrast } from "../contrast.ts";
import { type Gate, gatesFor } from "../gates.ts";
import type { Standard } from "../rule.ts";
import { crosses, measureGate } from "../rules/bound.ts";
import { collapseRule } from "../rules/collapse.ts";
import { isRealDrop } from "../rules/drop.ts";

export interface PooledSettings {
  /** The gates to apply. Default: all. */
  only?: readonly GateName[];
  /** Factors on each gate's level and tolerance, to make a weaker sign of a drop count. */
  caution?: Pick<Gate, "alpha" | "tolerance">;
  mostSamples?: number;
}

/** A gate fails where its metric really dropped. Floors and ceilings play no part. */
export function pooledDrops({ only, caution, mostSamples }: PooledSettings = {}): Standard {
  const isWanted = among(only);
  const cautious = (gate: Gate): Gate =>
    caution
      ? {
          ...gate,
          alpha: caution.alpha * gate.alpha,
          tolerance: caution.tolerance * gate.tolerance,
          isThin: true,
        }
      : gate;
  return (pairs, rules) => {
    const gates = gatesFor(pairs, rules);
    const passRate = gates.find(({ isMain }) => isMain);
    return {
      gates: gates.filter(isWanted).map(cautious),
      drop(gate) {
        const contrast = new Contrast(gate, "both");
        return { status: isRealDrop(contrast, gate) ? "fail" : "pass", contrast };
      },
      collapses: isWanted({ metric: "collapses" })
        ? () => {
            const { status, collapsed, mended } = collapseRule(pairs, rules, passRate);
            return { status: status === "pass" ? "pass" : "fail", collapsed, mended };
          }
        : undefined,
      mostSamples,
    };
  };
}

/** A gate fails where it is past its floor or ceiling. Drops play no part. */
export function pooledBounds(only: readonly GateName[]): Standard {
  return (pairs, rules) => ({
    gates: gatesFor(pairs, rules).filter(among(only)),
    bound(gate) {
      const measure = measureGate(gate, "both");
      return { status: measure.value !== null && crosses(gate, measure.value) ? "fail" : "pass", measure };
    },
  });
}

function among(gates: readonly GateName[] | undefined): (gate: GateName) => boolean {
  const keys = gates && new Set(gates.map(gateKey));
  return (gate) => keys?.has(gateKey(gate)) ?? true;
}

/** For the same replies under two gradings. No samples were drawn, so any overall drop past the tolerance fails. */
export const anyDrop: Standard = (pairs, rules) => ({
  gates: gatesFor(pairs, rules).filter(({ family }) => family === undefined),
  drop(gate) {
    const contrast = new Contrast(gate, "both");
    return { status: contrast.isPastTolerance ? "fail" : "pass", contrast };
  },
});
