import type { Redactor } from "../model/redactor.ts";
/** Every file that is committed passes through here, so a new field of text is blanked without being named. */
export declare function blankedRecord<T extends object>(record: T, { redact, redactShown }: Redactor): T;
