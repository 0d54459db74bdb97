import type { Reply } from "../model/reply.ts";
import { type CaseStory } from "../run/case-story.ts";
import { Run } from "../run/run.ts";
import { type Report } from "./document.ts";
/** Every raw reply to one case, and why each got its verdict. */
export declare function caseReport(story: CaseStory): Report;
/** A quick try: what each case asked, and its replies beside the baseline's. */
export declare function partialRunReport(run: Run, stories: readonly CaseStory[]): Report;
export declare function rawText({ thinking, output, toolCalls, metadata }: Reply): string;
