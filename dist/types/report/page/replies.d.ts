import { type Sample } from "../../evidence/records.ts";
import type { Case } from "../../suite/cases.ts";
import type { PromptTexts } from "../../suite/prompts.ts";
import type { PageReply } from "./data.ts";
import type { PageTexts } from "./texts.ts";
export interface CaseRoom {
    item: Case;
    prompts: PromptTexts;
    texts: PageTexts;
    redact: (text: string) => string;
    /** How many characters one side's replies may take, and how many one text may. */
    room: number;
    longestText: number;
}
export declare class GatheredReplies {
    #private;
    /** The samples that were drawn for a closer look at this case, and so enter no gate. */
    diagnoses: number;
    constructor(room: CaseRoom);
    get replies(): PageReply[];
    add(sample: Sample): void;
}
