import type { Evidence } from "../evidence/evidence.ts";
import type { Suite } from "../suite/suite.ts";
import type { Experiments, Version } from "./experiments.ts";
export declare function mayIgnorePrompt({ identity }: Suite["target"]): boolean;
/** Whether an observed app sent the same requests in two versions. Undefined where no call was seen. */
export declare function sendsAlike({ sent: one }: Evidence, { sent: other }: Evidence): boolean | undefined;
/** For an app whose calls cannot be seen: whether it does worse in a version that lacks a whole prompt. */
export declare function missesPrompt(lab: Experiments, emptied: Version, whole: Evidence): Promise<boolean>;
