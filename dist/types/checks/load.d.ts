import * as z from "zod";
import { SuiteFiles } from "../files/suite-files.ts";
import type { Rubric } from "../judges/judge.ts";
import type { Check } from "./check.ts";
export declare const checkSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"contains">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    all: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    ignoreCase: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"custom">;
} & {
    module: z.ZodOptional<z.ZodString>;
    python: z.ZodOptional<z.ZodString>;
    command: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>>;
    function: z.ZodOptional<z.ZodCustom<import("./types/custom.ts").CustomCheck, import("./types/custom.ts").CustomCheck>>;
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"equals">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    ignoreCase: z.ZodOptional<z.ZodBoolean>;
    loose: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"json-equals">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    subset: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"json-schema">;
} & {
    schema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"length">;
} & {
    min: z.ZodOptional<z.ZodInt>;
    max: z.ZodOptional<z.ZodInt>;
    unit: z.ZodOptional<z.ZodEnum<{
        characters: "characters";
        words: "words";
    }>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"number">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    tolerance: z.ZodOptional<z.ZodNumber>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"preference">;
} & {
    judge: z.ZodString;
    rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>;
    revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"refusal">;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"regex">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    flags: z.ZodOptional<z.ZodString>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"rubric">;
} & {
    judge: z.ZodString;
    rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>;
    revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
    threshold: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"similarity">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"tool-call">;
} & {
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodString]>>;
    count: z.ZodOptional<z.ZodUnion<readonly [z.ZodInt, z.ZodObject<{
        min: z.ZodOptional<z.ZodInt>;
        max: z.ZodOptional<z.ZodInt>;
    }, z.core.$strict>]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"tool-order">;
} & {
    value: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodString>, z.ZodString]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>, ...(z.ZodObject<{
    type: z.ZodLiteral<"contains">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    all: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    ignoreCase: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"custom">;
} & {
    module: z.ZodOptional<z.ZodString>;
    python: z.ZodOptional<z.ZodString>;
    command: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>>;
    function: z.ZodOptional<z.ZodCustom<import("./types/custom.ts").CustomCheck, import("./types/custom.ts").CustomCheck>>;
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"equals">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    ignoreCase: z.ZodOptional<z.ZodBoolean>;
    loose: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"json-equals">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    subset: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"json-schema">;
} & {
    schema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"length">;
} & {
    min: z.ZodOptional<z.ZodInt>;
    max: z.ZodOptional<z.ZodInt>;
    unit: z.ZodOptional<z.ZodEnum<{
        characters: "characters";
        words: "words";
    }>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"number">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    tolerance: z.ZodOptional<z.ZodNumber>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"preference">;
} & {
    judge: z.ZodString;
    rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>;
    revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"refusal">;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"regex">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    flags: z.ZodOptional<z.ZodString>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"rubric">;
} & {
    judge: z.ZodString;
    rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>;
    revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../common/spelled.ts").Spelled, import("../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../common/spelled.ts").Spelled>>>;
    threshold: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"similarity">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"tool-call">;
} & {
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodString]>>;
    count: z.ZodOptional<z.ZodUnion<readonly [z.ZodInt, z.ZodObject<{
        min: z.ZodOptional<z.ZodInt>;
        max: z.ZodOptional<z.ZodInt>;
    }, z.core.$strict>]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict> | z.ZodObject<{
    type: z.ZodLiteral<"tool-order">;
} & {
    value: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodString>, z.ZodString]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>)[]], "type">;
export type CheckConfig = z.output<typeof checkSchema>;
/** Gives each check an id that none of `earlier` has, and reads its files. */
export declare function loadChecks(configs: readonly CheckConfig[], earlier: readonly Check[], files: SuiteFiles, place: string): Check[];
export declare function rubricsIn(checks: readonly Check[]): Rubric[];
