export type Variables = Readonly<Record<string, unknown>>;
export declare function lookUp(variables: Variables, name: string): unknown;
/** The names that a text, or any text inside a JSON value, asks for. */
export declare function placeholdersIn(template: unknown): string[];
/** Fills in one pass, so a value that itself holds `{{…}}` stays as it is. Objects become JSON. */
export declare function fill(template: string, variables: Variables, encode?: (text: string) => string): string;
/** Fills every text in a JSON value. A lone `"{{name}}"` keeps the type of its variable. */
export declare function fillValue(template: unknown, variables: Variables, encode?: (text: string) => string): unknown;
