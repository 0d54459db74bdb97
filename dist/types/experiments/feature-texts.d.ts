import type { FrozenConfig } from "../evidence/snapshot.ts";
import type { FrozenText } from "../model/frozen-text.ts";
import type { Suite } from "../suite/suite.ts";
export interface FeatureText {
    /** As reports name it: its file, or else a key such as `prompt.system`. */
    name: string;
    /** Its key in a frozen configuration. */
    key: string;
    file?: string;
    role?: keyof Suite["prompt"];
    /** Undefined for a prompt that the suite does not have. */
    today?: string;
    /** Whether it reaches the target only if the user's app reads the file. */
    isOnlyTracked: boolean;
    /** Whether another text can be tried in its place. */
    canVary: boolean;
    isProse: boolean;
}
export declare const PROSE_FILE: RegExp;
export declare function featureTextsOf(suite: Suite): FeatureText[];
export declare function frozenIn({ prompts, sharedFiles }: FrozenConfig, { key }: FeatureText): FrozenText | undefined;
