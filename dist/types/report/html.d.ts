import { type Block } from "./document.ts";
/** Safe in an element and in a quoted attribute, in XML too. */
export declare function escapeHtml(text: string): string;
export declare function sentenceHtml(sentence: string): string;
export declare function toHtml(blocks: readonly Block[]): string;
