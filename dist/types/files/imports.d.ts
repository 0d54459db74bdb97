import type { ScriptResolver } from "./script-resolver.ts";
export declare const SCRIPT_IMPORT: RegExp;
export declare const TYPE_IMPORT: RegExp;
/** The files that a command runs: any word that names one below its folder, and Python's `-m package.module`. */
export declare function scriptsOf(command: readonly string[], directory: string): string[];
/** The local files that a JavaScript, TypeScript or Python file imports. Python also looks in `home`. */
export declare function localImportsOf(path: string, home: string, scripts: ScriptResolver): string[];
/** In `from a import b`, either name may be a file. */
export declare function pythonImports(source: string): string[];
