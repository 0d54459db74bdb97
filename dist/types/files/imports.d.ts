/** The files that a command runs: any word that names one below its folder, and Python's `-m package.module`. */
export declare function scriptsOf(command: readonly string[], directory: string): string[];
/** The local files that a JavaScript, TypeScript or Python file imports. Python also looks in `home`. */
export declare function localImportsOf(path: string, home: string): string[];
