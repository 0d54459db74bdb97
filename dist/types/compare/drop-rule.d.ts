import { Contrast } from "./contrast.ts";
import type { Gate } from "./gates.ts";
import { type Policy, type Standing } from "./standing.ts";
export declare function judgeDrop(gate: Gate, policy: Policy): Standing & {
    contrast: Contrast;
};
