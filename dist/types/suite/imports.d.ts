/** The files that a JavaScript, TypeScript or Python file imports by a path from its own folder. */
export declare function localImportsOf(path: string): string[];
