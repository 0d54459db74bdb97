import * as z from "zod";
import type { CustomCheck } from "../verdicts/checks/custom.ts";
export declare const checkSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"equals">;
    value: z.ZodOptional<z.ZodUnknown>;
    ignoreCase: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"contains">;
    value: z.ZodOptional<z.ZodUnknown>;
    any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>, z.ZodTransform<string, string | number | boolean>>>, z.ZodString]>>;
    all: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>, z.ZodTransform<string, string | number | boolean>>>, z.ZodString]>>;
    ignoreCase: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"regex">;
    value: z.ZodOptional<z.ZodUnknown>;
    flags: z.ZodOptional<z.ZodString>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"json-schema">;
    schema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"json-equals">;
    value: z.ZodOptional<z.ZodUnknown>;
    subset: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"number">;
    value: z.ZodOptional<z.ZodUnknown>;
    tolerance: z.ZodOptional<z.ZodNumber>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"length">;
    min: z.ZodOptional<z.ZodInt>;
    max: z.ZodOptional<z.ZodInt>;
    unit: z.ZodOptional<z.ZodEnum<{
        characters: "characters";
        words: "words";
    }>>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"similarity">;
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"tool-call">;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodString]>>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"refusal">;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"custom">;
    module: z.ZodOptional<z.ZodString>;
    command: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>, z.ZodTransform<string, string | number | boolean>>>>;
    function: z.ZodOptional<z.ZodCustom<CustomCheck, CustomCheck>>;
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
}, z.core.$strict>, z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
    type: z.ZodLiteral<"rubric">;
    judge: z.ZodString;
    rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>]>;
    revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean]>, z.ZodTransform<string, string | number | boolean>>>;
    threshold: z.ZodDefault<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
}, z.core.$strict>], "type">;
export type CheckConfig = z.output<typeof checkSchema>;
