import type { Suite } from "../suite.ts";
export declare function templateProblems(suite: Suite): Generator<[path: string[], text: string]>;
