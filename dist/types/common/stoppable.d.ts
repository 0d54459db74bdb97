/** A signal that can be aborted by itself, and is aborted with its parent. */
export declare function stoppable(parent: AbortSignal | undefined): {
    signal: AbortSignal;
    abort: () => void;
};
