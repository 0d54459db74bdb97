import { type Block } from "./document.ts";
/** The addresses that quoted names lead to. */
export type Links = Record<"ids" | "families", ReadonlyMap<string, string>>;
/** Safe in an element and in a quoted attribute, in XML too. */
export declare function escapeHtml(text: string): string;
/** A view of the page's cases. `packages/page/src/address.ts` reads it. */
export declare function addressOf(view: Partial<Record<"case" | "family" | "group" | "search", string>>): string;
export declare function groupLink(group: string, html: string): string;
/** With a `group`, the sentence is that group's name. Its words lead there, apart from a family that it quotes. */
export declare function sentenceHtml(sentence: string, links?: Links, group?: string): string;
export declare function toHtml(blocks: readonly Block[], links: Links): string;
