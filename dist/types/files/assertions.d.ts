import * as z from "zod";
export declare const assertionSchema: z.ZodObject<{
    type: z.ZodString;
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>;
export type Assertion = z.output<typeof assertionSchema>;
/** The check that does the same as an assertion, if there is one. */
export declare function checkFromAssertion(assertion: Assertion): Record<string, unknown> | undefined;
export declare function isAssertionColumn(name: string): boolean;
/** A cell of an `__expected` column: `type: value` names an assertion, and a bare value means equals. */
export declare function assertionInCell(cell: string): Assertion;
