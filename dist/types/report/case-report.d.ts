import type { Reply } from "../targets/target.ts";
import type { CaseStory } from "../use-cases/show.ts";
import { type Report } from "./document.ts";
/** Every raw reply to one case, and why each got its verdict. */
export declare function caseReport({ id, run, vars, expected, samples }: CaseStory): Report;
export declare function rawText({ thinking, output, toolCalls, metadata }: Reply): string;
