import type { Suite } from "../suite/suite.ts";
import type { Environment } from "../targets/target.ts";
/** The files that the user's own code may load keys from. They are read only to learn what to blank. */
export declare function dotenvsAround(directory: string): Environment[];
export declare function secretsOf(suite: Suite, env: Environment, privateEnv: readonly string[], dotenvs: readonly Environment[]): string[];
