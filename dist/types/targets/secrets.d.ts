import type { Environment } from "./target.ts";
export declare const SECRET_NAME: RegExp;
export declare function requireEnv(env: Environment, name: string): string;
/** Fills `${NAME}`. It runs before a case's variables are filled in, so that a case cannot ask for a secret. */
export declare function withEnv(template: string, env: Environment): string;
export declare function envNamesIn(value: unknown): string[];
/**
 * Blanks the known secrets, and the value of any variable that looks like one. Short or plain values stay:
 * with `DB_PASSWORD=password`, blanking every "password" would change the answers under test.
 */
export declare function redactor(env: Environment, known: readonly (string | undefined)[]): (text: string) => string;
/** Providers quote part of a rejected key, as in `sk-ab***wxyz`. */
export declare function withoutKeyFragments(message: string): string;
