import { type Report } from "./document.ts";
/** The fullest version of a report that fits. It is cut between blocks only, so it stays well-formed. */
export declare function toMarkdown(report: Report, maxLength?: number): string;
