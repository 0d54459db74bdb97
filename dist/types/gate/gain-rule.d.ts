import type { Gate } from "./gates.ts";
import { type Policy, type SamplesNeeded } from "./rule.ts";
export declare function assessGain(gate: Gate, policy: Policy): {
    isBetter: boolean;
    needs?: SamplesNeeded;
};
