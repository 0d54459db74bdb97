import { type TsConfigJsonResolved } from "get-tsconfig";
export declare const TYPESCRIPT_FILE: RegExp;
/** One `tsconfig.json`, with all that it extends. */
interface Project {
    path: string;
    config: TsConfigJsonResolved;
    includes: (file: string) => unknown;
    aliased: ((name: string) => string[]) | null;
}
export declare class ScriptResolver {
    #private;
    /** The file that a relative path or an alias names. Undefined for a package, and for a file that is not there. */
    resolve(name: string, importer: string): string | undefined;
    /** The nearest project, or one that it refers to, that includes a file. A file that none includes gets the nearest. */
    projectOf(file: string): Project | undefined;
}
export {};
