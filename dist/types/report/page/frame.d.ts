import type { Block, Limits } from "../document.ts";
import type { PageData } from "./data.ts";
/** Replies are not quoted in the summary, since each case shows its own. */
export declare const PAGE_LIMITS: Limits;
export interface PageContent {
    title: string;
    /** What stands above the cases. */
    summary: readonly Block[];
    /** HTML that stands below them. */
    below?: string;
    data: PageData;
}
export declare function framed({ title, summary, below, data }: PageContent): string;
