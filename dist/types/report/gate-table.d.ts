import type { GateResult, Outcome } from "../gate/result.ts";
import { type Block, type Limits } from "./document.ts";
export declare function shownGates(gates: readonly GateResult[]): GateResult[];
/** What the page's address calls the cases behind a gate. */
export declare function groupKeyOf({ metric, check, family }: GateResult): string;
export declare function gateTables(gates: readonly GateResult[], outcome: Outcome, { rows }: Limits): Record<"open" | "folded", Block[]>;
/** A bound covers new cases too, so it may be crossed by another figure than the one compared. */
export declare function crossedApart({ reason, metric, bounded, current }: GateResult): boolean;
