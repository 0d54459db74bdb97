import { Repository } from "../files/repository.ts";
/** A file's bytes, or for a link its target, with git's mode. */
export interface FileContent {
    bytes: Buffer;
    mode?: string;
}
export declare class ScratchCopy {
    #private;
    /** The suite's folder in the copy. */
    readonly directory: string;
    constructor(suiteDirectory: string, repository?: Repository | undefined);
    /**
     * Makes the copy like the user's files, apart from these, whose paths start at the suite's folder. One with no
     * content is removed. A link is followed unless the content has a mode, which says what the path itself must be.
     */
    apply(files: ReadonlyMap<string, FileContent | undefined>): void;
    remove(): void;
}
