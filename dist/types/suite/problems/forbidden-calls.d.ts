import type { Suite } from "../suite.ts";
export declare function forbiddenCallProblems(suite: Suite): Generator<string>;
/** An app need not declare its tools, so there a name that nothing else in the suite uses is only pointed out. */
export declare function unknownToolsNote(suite: Suite): string | undefined;
