import { type Secret } from "../model/redactor.ts";
import type { Environment } from "../targets/target.ts";
import type { Suite } from "./suite.ts";
export interface SecretSources {
    env?: Environment;
    /** Variables that the user's code is not given. */
    privateEnv?: readonly string[];
}
/** The variables that a run needs. */
export declare function neededEnv(suite: Suite, env: Environment): string[];
export declare function secretsOf(suite: Suite, { env, privateEnv }: SecretSources): Secret[];
/** What is known to be secret before any suite has loaded. */
export declare function secretsIn({ env }: SecretSources): Secret[];
