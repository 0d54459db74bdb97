/** A signal that can be aborted by itself, and is aborted with its parent. `AbortSignal.any` leaks in Node 20. */
export declare function stoppable(parent: AbortSignal | undefined): {
    signal: AbortSignal;
    abort: () => void;
};
