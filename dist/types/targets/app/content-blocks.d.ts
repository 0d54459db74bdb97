export interface Content {
    text: string;
    thinking: string;
    isRefusal: boolean;
    /** The blocks that call a tool. */
    calls: unknown[];
    /** The place of the first block of a kind that is not known, which may be a part of the answer. */
    unknownAt?: number;
}
/** Undefined where the value is any other list or object. That is then the answer itself, as JSON. */
export declare function readContentBlocks(value: unknown): Content | undefined;
