/** What makes one judge the same as another. Audits, migrations, trends and reused judgements all go by this. */
import * as z from "zod";
import type { Judge } from "./judge.ts";
export declare const judgeIdentitySchema: z.ZodObject<{
    settings: z.ZodRecord<z.ZodString, z.ZodUnknown>;
    prompt: z.ZodObject<{
        file: z.ZodOptional<z.ZodString>;
        hash: z.ZodString;
        lines: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
}, z.core.$strip>;
export type JudgeIdentity = z.output<typeof judgeIdentitySchema>;
/** For stored identities, which may have had their secrets blanked. */
export declare function judgeHash(identity: JudgeIdentity | undefined): string;
export declare function judgeIdentity({ target, choices, scale, samples, minAgreement, prompt, }: Judge): JudgeIdentity;
