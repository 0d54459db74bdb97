/** The local files that a JavaScript, TypeScript or Python file imports. Python also looks in `home`. */
export declare function localImportsOf(path: string, home: string): string[];
