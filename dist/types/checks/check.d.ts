/** The contract between the grader and each type of check. */
import * as z from "zod";
import { SuiteFiles } from "../files/suite-files.ts";
import type { Rubric } from "../judges/judge.ts";
import type { JudgePanel, StoredJudgements } from "../judges/panel.ts";
import { type CaseData, type Exchange } from "../model/case.ts";
import type { ToolCall } from "../model/message.ts";
import type { Finding } from "../model/verdict.ts";
import type { TargetContext } from "../targets/target.ts";
/** What a check saw, before `not` and the threshold are applied; or a finding that is final. */
export type Observation = {
    holds: boolean;
    score?: number;
    expected?: string;
    reason?: string;
    isOnlyDecorated?: boolean;
} | {
    score: number;
    holds?: undefined;
    expected?: undefined;
    reason?: string;
    isOnlyDecorated?: undefined;
} | Finding;
export interface CheckInput {
    /** The part of the reply that the check looks at. */
    subject: unknown;
    /** Its reference, with the case's variables filled in. */
    reference: unknown;
    exchange: Exchange;
    stored?: StoredJudgements;
}
export type Observe = (input: CheckInput) => Observation | Promise<Observation>;
export interface CheckTools {
    context: TargetContext;
    judges: JudgePanel;
    soundsRefused: (output: string) => boolean;
}
/** What a type of check makes of one configuration. */
export interface CheckLogic {
    /** What it looks at unless `on` says otherwise. Default: the answer. */
    looksAt?: "output" | "toolCalls";
    /** What it compares a reply with, before a case's variables are filled in. */
    reference?: unknown;
    /** How a variable is written into a longer reference. */
    escape?: (text: string) => string;
    /** What the files that it names hold. Its hash covers these in place of the keys of the same name. */
    contents?: Record<string, unknown>;
    /** Whether it may give a score as well as pass or fail. */
    isGraded?: boolean;
    /** Whether it is handed the whole case, and so may read any of it. */
    getsWholeCase?: boolean;
    /** The user's code behind it, as text. That code may depend on more than any hash can see. */
    source?: () => string;
    /** Whether it ignores the decoration around an answer. Labels are then read in the same way. */
    isLoose?: boolean;
    /** Whether a refusal is the right reply under it. */
    wantsRefusal?: boolean;
    /** The calls that it forbids or limits. It cannot fail unless these can be made. */
    forbids?: (reference: unknown) => ToolCall[];
    /** What it asks a judge, if it does. */
    asks?: Pick<Rubric, "judge" | "text" | "revision" | "threshold" | "isPreference">;
    /** Why it could not tell a case's good replies from its bad ones. It ends the sentence "has a check that…". */
    problem?: (reference: unknown) => string | undefined;
    open: (tools: CheckTools, check: Check) => Observe | Promise<Observe>;
}
/** A check with its id, and with the files that it names read. */
export interface Check extends CheckLogic {
    id: string;
    type: string;
    on?: string;
    not?: boolean;
    threshold?: number;
    /** Covers all that decides a score. The threshold is left out: it is a rule about the score. */
    hash: string;
    /** Checks with the same key are opened once between them, and so share a process or a compiled schema. */
    sharingKey: unknown;
    /** The variables that it takes from a case, `expected` included. */
    needs: string[];
    rubric?: Rubric;
}
declare const commonKeys: {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
};
type SchemaOf<Type extends string, Keys extends z.ZodRawShape> = z.ZodObject<{
    type: z.ZodLiteral<Type>;
} & Keys & typeof commonKeys, z.core.$strict>;
export interface CheckType<Schema extends z.ZodType> {
    schema: Schema;
    load(config: z.output<Schema>, files: SuiteFiles): CheckLogic;
}
export declare function checkType<Type extends string, Keys extends z.ZodRawShape>(type: Type, keys: Keys, load: (config: z.output<SchemaOf<Type, Keys>>, files: SuiteFiles) => CheckLogic): CheckType<SchemaOf<Type, Keys>>;
export declare const valueSchema: z.ZodOptional<z.ZodUnknown>;
export declare function valueOrExpected(value: unknown): unknown;
export declare const CANNOT_FAIL = "gives every reply the same result";
/** What a check compares a case's replies with. */
export declare function referenceOf({ reference, escape }: Check, item: CaseData): unknown;
/** A reference, short enough for a reason. */
export declare function brief(value: unknown): string;
export declare const listSchema: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
/** The items of `any` or `all`. A spreadsheet's cell gives them as a JSON array. */
export declare function itemsOf(reference: unknown): unknown[];
/** Text that might be a list in some other notation is not taken for one item. */
export declare function listProblem(reference: unknown): string | undefined;
export declare function oneValueProblem(reference: unknown, advice: string): string | undefined;
/** Whether a reference is a list, or is a case's cell that holds one. A text that is written in the check is meant as it stands. */
export declare function isListInCase(template: unknown, reference: unknown): boolean;
/** The part of a reply that a check looks at. */
export declare function subjectOf(check: Check, answer: unknown, exchange: Exchange): unknown;
export {};
