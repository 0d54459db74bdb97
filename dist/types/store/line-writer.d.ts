/**
 * Appends JSON lines to a new file, so that a killed process keeps them. Each line is written at once. Only where they
 * come too fast for that to be cheap do several share a write, which is made before the process next waits or exits.
 */
export declare class LineWriter {
    #private;
    constructor(path: string);
    append(line: object): void;
    /** Also throws where an earlier write has failed. */
    flush(): void;
    close(): void;
}
