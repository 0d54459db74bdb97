/** A number or a boolean whose spelling JavaScript would lose: `3.10`, `01234`, `True`, or an id of twenty digits. */
export declare class Spelled {
    readonly text: string;
    readonly value: number | boolean;
    constructor(text: string, value: number | boolean);
    /** Whether it is meant as text, although nobody put it in quotes. */
    get isText(): boolean;
    /** For the user's code: the value itself, or its text where the value would lose digits. */
    get plain(): string | number | boolean;
    get json(): string;
    /** Hashes go by this, so that a case keeps the id and the hashes that format 1 gave it. */
    toJSON(): number | boolean;
}
export declare function spelled(text: string, value: number | boolean): Spelled | number | boolean;
