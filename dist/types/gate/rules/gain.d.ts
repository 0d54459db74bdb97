import type { Gate } from "../gates.ts";
import { type Batching, type GainResult } from "../rule.ts";
export declare function gainRule(gate: Gate, batching: Batching): GainResult;
