/** Parts for the schemas of the files that users write. */
import * as z from "zod";
import { Spelled } from "./spelled.ts";
/** An object whose unknown keys are errors that suggest the right one. */
export declare function settings<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict>;
export declare const nonEmpty: z.ZodString;
/** A number, or a fraction written as one: `2/3`. */
export declare const amount: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
export declare const share: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
export declare const threshold: z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>;
/** Text that YAML may have read as a number or a boolean. */
export declare const label: z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<Spelled, Spelled>]>, z.ZodTransform<string, string | number | boolean | Spelled>>;
/** A file's path, or the text itself. */
export declare const textSource: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
    text: z.ZodString;
}, z.core.$strict>, z.ZodObject<{
    file: z.ZodString;
    trim: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>]>;
export type TextSource = z.output<typeof textSource>;
/** A JSON or YAML file's path, or the object itself. */
export declare const objectSource: z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>;
/** Names become parts of paths, so they cannot hold a separator or start with a dot. */
export declare const fileSafeName: z.ZodString;
export declare const commandLine: z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<Spelled, Spelled>]>, z.ZodTransform<string, string | number | boolean | Spelled>>>;
export declare function callback<T>(): z.ZodCustom<T, T>;
