/** A migration note: the record that a judge or rubric changed, why, and by how much. */
import * as z from "zod";
import type { Pair } from "../gate/pairs.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { type Rules } from "../evidence/snapshot.ts";
import { type Baseline } from "./format.ts";
export declare const migrationSchema: z.ZodObject<{
    format: z.ZodLiteral<1 | 2 | 3>;
    note: z.ZodString;
    migratedAt: z.ZodString;
    baseline: z.ZodString;
    ruler: z.ZodString;
    served: z.ZodObject<{
        target: z.ZodArray<z.ZodString>;
        fingerprints: z.ZodArray<z.ZodString>;
        judges: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
        misreadings: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    changes: z.ZodArray<z.ZodString>;
    families: z.ZodNullable<z.ZodArray<z.ZodObject<{
        family: z.ZodNullable<z.ZodString>;
        passRate: z.ZodObject<{
            before: z.ZodNullable<z.ZodNumber>;
            after: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>;
        score: z.ZodObject<{
            before: z.ZodNullable<z.ZodNumber>;
            after: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>;
        flipped: z.ZodInt;
        of: z.ZodInt;
        gates: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type Migration = z.output<typeof migrationSchema>;
/** The note that records the step from a baseline's judges to these. */
export declare function migrationBetween(baseline: Baseline, next: Evidence, migrations: readonly Migration[]): Migration | undefined;
/** What changed about the judges that no note records. */
export declare function unrecordedJudgeChanges(baseline: Baseline, next: Evidence, migrations: readonly Migration[]): string[];
/** `pairs` holds the same replies on both sides, under the old judge and the new. */
export declare function shiftByFamily(pairs: readonly Pair[], flips: ReadonlyMap<string, number>, rules: Rules): NonNullable<Migration["families"]>;
