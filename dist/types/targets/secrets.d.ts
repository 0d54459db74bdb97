import type { Environment } from "./target.ts";
export declare const SECRET_NAME: RegExp;
export declare const ENV_PLACEHOLDER: RegExp;
/** A field that a case fills in holds nothing of the suite's own. */
export declare function isCredentialField(name: string, value: unknown): value is string;
export declare function requireEnv(env: Environment, name: string): string;
/** Fills `${NAME}`. It runs before a case's variables are filled in, so that a case cannot ask for a secret. */
export declare function withEnv(template: string, env: Environment): string;
export declare function envNamesIn(value: unknown): string[];
/** What decides the answers is stored in the baseline, so it cannot come from the environment. */
export declare function unfilledEnvProblem(settings: unknown, whereItWorks: string): string | undefined;
/** Providers quote part of a rejected key, as in `sk-ab***wxyz`. */
export declare function withoutKeyFragments(message: string): string;
export declare function publicUrl(url: string | undefined): string | undefined;
export declare function publicHeaders(headers: Record<string, string> | undefined): Record<string, string> | undefined;
