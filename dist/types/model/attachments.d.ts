import { Attachment } from "../common/attachment.ts";
export declare function attachmentsIn(value: unknown): Attachment[];
/** The value with each file passed through `change`. A part that holds no file is not copied. */
export declare function mapAttachments(value: unknown, change: (file: Attachment) => unknown): unknown;
/** A value as a report shows it. */
export declare function withFileNames(value: unknown): unknown;
