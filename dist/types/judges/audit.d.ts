import type { Finding } from "../model/verdict.ts";
import { type Judge, type JudgedSuite } from "./judge.ts";
import * as z from "zod";
export declare const MIN_LABELS = 20;
declare const familySchema: z.ZodObject<{
    family: z.ZodNullable<z.ZodString>;
    agreed: z.ZodInt;
    of: z.ZodInt;
    interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
    kappa: z.ZodNullable<z.ZodNumber>;
    sides: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
        fail: "fail";
        pass: "pass";
    }>, z.ZodObject<{
        agreed: z.ZodInt;
        of: z.ZodInt;
    }, z.core.$strip>>>;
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
    format: z.ZodLiteral<1 | 2 | 3>;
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
        sides: z.ZodOptional<z.ZodRecord<z.ZodEnum<{
            fail: "fail";
            pass: "pass";
        }>, z.ZodObject<{
            agreed: z.ZodInt;
            of: z.ZodInt;
        }, z.core.$strip>>>;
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
export declare function bindingOf(judge: Judge, suite: JudgedSuite): string;
export interface AuditedOutput {
    label: "pass" | "fail";
    status: Finding["status"];
    costUsd: number | undefined;
}
export declare function auditFamily(family: string | null, outputs: readonly AuditedOutput[], judge: Judge): FamilyAudit;
/** Why an audit does not show that its judge can say both yes and no, if it does not. */
export declare function oneSidedness({ sides, kappa }: Pick<FamilyAudit, "sides" | "kappa">): string | undefined;
/** Cases without a family could be of any, so without labels of their own they need every family approved. */
export declare function approves(audit: Audit, family: string | undefined, judge: Judge): boolean;
export {};
