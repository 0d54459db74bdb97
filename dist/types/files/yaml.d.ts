export interface YamlFile {
    value: unknown;
    /** `file:line` of the value at a path, or of its nearest parent. */
    placeOf: (path: readonly PropertyKey[]) => string;
    /** The same value with each number and boolean as it was typed, so that `007` and `1.10` survive. */
    asTyped: () => unknown;
}
/** Reads YAML, and so JSON, with the line of every value. */
export declare function parseYaml(source: string, filename: string): YamlFile;
export declare function toYaml(value: unknown): string;
