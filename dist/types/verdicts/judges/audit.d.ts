import * as z from "zod";
import type { Check, CheckOf } from "../../suite/checks.ts";
import { type Setup } from "../../suite/setup.ts";
import type { Judge, Suite } from "../../suite/suite.ts";
import type { Finding } from "../verdict.ts";
export declare const MIN_LABELS = 20;
declare const familySchema: z.ZodObject<{
    family: z.ZodNullable<z.ZodString>;
    agreed: z.ZodInt;
    of: z.ZodInt;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    kappa: z.ZodNullable<z.ZodNumber>;
    falsePasses: z.ZodInt;
    falseFails: z.ZodInt;
    unreadable: z.ZodInt;
    costUsd: z.ZodNullable<z.ZodNumber>;
    action: z.ZodEnum<{
        block: "block";
        fallback: "fallback";
        keep: "keep";
    }>;
}, z.core.$strip>;
export type FamilyAudit = z.output<typeof familySchema>;
export declare const auditSchema: z.ZodObject<{
    format: z.ZodLiteral<1>;
    name: z.ZodString;
    binding: z.ZodString;
    auditedAt: z.ZodString;
    note: z.ZodOptional<z.ZodString>;
    served: z.ZodArray<z.ZodString>;
    families: z.ZodArray<z.ZodObject<{
        family: z.ZodNullable<z.ZodString>;
        agreed: z.ZodInt;
        of: z.ZodInt;
        interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
        kappa: z.ZodNullable<z.ZodNumber>;
        falsePasses: z.ZodInt;
        falseFails: z.ZodInt;
        unreadable: z.ZodInt;
        costUsd: z.ZodNullable<z.ZodNumber>;
        action: z.ZodEnum<{
            block: "block";
            fallback: "fallback";
            keep: "keep";
        }>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Audit = z.output<typeof auditSchema>;
/** The rubric checks that a judge can come to decide, as their first judge or as a fallback. */
export declare function checksOf(judge: Judge, checks: readonly Check[], { judges }: Suite): CheckOf<"rubric">[];
export declare function bindingOf(judge: Judge, suite: Suite): string;
export interface AuditedOutput {
    label: "pass" | "fail";
    status: Finding["status"];
    costUsd: number | undefined;
}
export declare function auditFamily(family: string | null, outputs: readonly AuditedOutput[], judge: Judge): FamilyAudit;
export interface Routing {
    routes: Setup["routes"];
    /** Why judged results cannot be trusted yet. Each names the command that mends it. */
    blocks: string[];
    /** The judges whose audit is missing or stale. */
    unaudited: string[];
}
/** Sends each family to the first judge in its chain that is approved for it, by today's `maxDisagreement`. */
export declare function routingOf(suite: Suite, audits: readonly Audit[]): Routing;
/** An audit holds for the revision that it measured, not for whatever is served under the same name later. */
export declare function outdatedAudits(suite: Suite, audits: readonly Audit[], served: Record<string, string[]>): Map<string, string>;
export {};
