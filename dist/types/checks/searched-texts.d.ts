export interface SearchedText {
    text: string;
    /** Whether it is an item of a list, or a part of one, and so may be an id. */
    isItem: boolean;
}
export declare function isTranscript(on?: string): boolean;
/** `on` is the path at which the subject was found. */
export declare function searchedTexts(subject: unknown, on?: string): SearchedText[];
/** All of them as one text, in order. */
export declare function joinedText(subject: unknown, on?: string): string;
/** Whether a value or a pattern spells out a key with its colon, and so is meant for the JSON itself. */
export declare function namesJsonKey(text: string): boolean;
