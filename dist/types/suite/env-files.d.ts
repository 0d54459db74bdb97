import type { Environment } from "../targets/target.ts";
export interface EnvFile {
    /** From the suite's folder. */
    path: string;
    variables: Environment;
}
/** Those beside the suite come first, then those at the repository's root, then all others. */
export declare function envFilesAround(directory: string): EnvFile[];
