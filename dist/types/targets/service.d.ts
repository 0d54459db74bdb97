import type { HttpConfig } from "../suite/target-schema.ts";
import { type Target, type TargetContext } from "./target.ts";
/** The user's own HTTP service. */
export declare function serviceTarget(config: HttpConfig, context: TargetContext): Promise<Target>;
