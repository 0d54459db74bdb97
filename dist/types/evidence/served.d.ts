import * as z from "zod";
/** The revisions that really answered, which can change under one model name. */
export declare const servedSchema: z.ZodObject<{
    target: z.ZodArray<z.ZodString>;
    fingerprints: z.ZodArray<z.ZodString>;
    judges: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
    misreadings: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
export type Served = z.output<typeof servedSchema>;
export declare function remember(names: string[], name: string | undefined): void;
export declare function joinServed(all: readonly Served[]): Served;
/** Only a revision that is new counts: a short run may meet just one of several that the baseline met. */
export declare function isServedAnew(before?: readonly string[], after?: readonly string[]): boolean;
/** The judges that answer as another revision now, under whatever name. */
export declare function judgesServedAnew(before: Served, after: Served): string[];
