import { type Secret } from "../model/redactor.ts";
import type { Environment } from "../targets/target.ts";
import type { Suite } from "./suite.ts";
/** The files that the user's own code may load keys from. They are read only to learn what to blank. */
export declare function dotenvsAround(directory: string): Environment[];
/** The variables that a run needs. */
export declare function neededEnv(suite: Suite, env: Environment): string[];
export declare function secretsOf(suite: Suite, env: Environment, privateEnv: readonly string[], dotenvs: readonly Environment[]): Secret[];
