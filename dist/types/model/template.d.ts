export type Variables = Readonly<Record<string, unknown>>;
/** The first tag of another tool's template language that names one of these variables. */
export declare function foreignTagIn(template: string, variables: readonly string[]): string | undefined;
/** The first `{name}` or `${name}`, as Python and JavaScript write a variable. */
export declare function singleBracesIn(template: string, variables: readonly string[]): string | undefined;
export declare function lookUp(variables: Variables, name: string): unknown;
/** The variables that these placeholders may read: `a.b` is one of that name, or a part of `a`. */
export declare function variablesBehind(placeholders: readonly string[]): string[];
/** The names that a text, or any text inside a JSON value, asks for. */
export declare function placeholdersIn(template: unknown): string[];
/** Fills in one pass, so a value that itself holds `{{…}}` stays as it is. Objects become JSON. */
export declare function fill(template: string, variables: Variables, encode?: (text: string) => string): string;
/** Fills every text in a JSON value. A lone `"{{name}}"` keeps the type of its variable. */
export declare function fillValue(template: unknown, variables: Variables, encode?: (text: string) => string): unknown;
/** A template that fills to this very text. */
export declare function withoutFilling(text: string): string;
