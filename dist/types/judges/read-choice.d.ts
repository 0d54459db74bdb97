import { type Reading } from "./candidates.ts";
export declare function readChoice(reply: string, choices: Record<string, number>, judged: string): Reading;
