import type { Environment } from "./target.ts";
export declare const SECRET_NAME: RegExp;
export declare const ENV_PLACEHOLDER: RegExp;
export declare function requireEnv(env: Environment, name: string): string;
/** Fills `${NAME}`. It runs before a case's variables are filled in, so that a case cannot ask for a secret. */
export declare function withEnv(template: string, env: Environment): string;
export declare function envNamesIn(value: unknown): string[];
/** Blanks these values in each way that they may be spelt. A very short one would match ordinary text. */
export declare function redactor(known: readonly string[]): (text: string) => string;
/** Providers quote part of a rejected key, as in `sk-ab***wxyz`. */
export declare function withoutKeyFragments(message: string): string;
