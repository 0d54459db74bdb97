/** Where one output has been labelled more than once, the correction replaces the earlier label. */
import * as z from "zod";
export declare const passOrFail: z.ZodPipe<z.ZodString, z.ZodEnum<{
    fail: "fail";
    pass: "pass";
}>>;
/** The page dates each label, since the names of downloaded files do not sort by time. */
export declare const labelledAtSchema: z.ZodOptional<z.ZodNullable<z.ZodString>>;
export interface GivenLabel {
    /** Stands for the output that it is about. */
    key: string;
    label: "pass" | "fail";
    /** Whether the page saved it. Otherwise a person typed it. */
    isFromPage: boolean;
    labelledAt?: string | null;
    place: string;
}
/**
 * The label that counts for each output: the latest by its date, and else the last in the files. Nothing tells whether a
 * typed label came before or after one from the page, so where those disagree, a message stands in place of the label.
 */
export declare function latestLabels<Label extends GivenLabel>(labels: readonly Label[]): Map<string, Label | string>;
