/** The texts and images of a page, each stored once, within what a browser opens quickly. */
import { type Attachment } from "../../common/attachment.ts";
import type { TextId } from "./data.ts";
export declare class PageTexts {
    #private;
    readonly texts: string[];
    readonly images: string[];
    add(text: string, maxLength?: number): TextId;
    /** Undefined for a PDF, and once the page has no more room. */
    addImage(file: Attachment): number | undefined;
}
