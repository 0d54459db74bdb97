/** Everything in a case reaches the target, or `validate` says that it does not. */
import type { Attachment } from "../../common/attachment.ts";
import { type Variables } from "../../model/template.ts";
import type { Case } from "../cases.ts";
import type { Suite } from "../suite.ts";
/** Why a case's history would not be the conversation that its writer meant. It ends the sentence "case X…". */
export declare function historyProblem(item: Case, suite: Suite): string | undefined;
/** The images and PDFs that these placeholders stand for, whole or as a part. */
export declare function filesBehind(placeholders: readonly string[], vars: Variables): Attachment[];
/** What the cases hold and the target is not sent. It may be meant so, as with a column of notes. */
export declare function unsentNotes(suite: Suite): string[];
