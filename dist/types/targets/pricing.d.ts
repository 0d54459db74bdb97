import type { TargetConfig } from "../suite/target-schema.ts";
import type { Reply } from "./target.ts";
/** What a reply cost in US dollars, or undefined where that is not known. */
export declare function costOf(reply: Pick<Reply, "usage" | "model">, target: TargetConfig): Promise<number | undefined>;
export declare function canBePriced(target: TargetConfig): Promise<boolean>;
