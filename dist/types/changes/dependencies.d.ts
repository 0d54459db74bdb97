import type { Repository } from "../files/repository.ts";
export declare class Dependencies {
    #private;
    /** False where the code may load files that its text does not name, or is in a language that is not read here. */
    isComplete: boolean;
    /** `programs` holds the files that each module or command starts from. They run in `directory`. */
    constructor(programs: readonly string[][], directory: string, repository: Repository);
    has(path: string): boolean;
    /** Whether the code names this very file, and not only a folder or a package that holds it. */
    names(path: string): boolean;
}
