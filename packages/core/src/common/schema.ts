/** Parts for the schemas of the files that users write. */
import * as z from "zod";
import { unknownKeys } from "./parse.ts";
import { Spelled } from "./spelled.ts";
import { asText } from "./values.ts";

/** An object whose unknown keys are errors that suggest the right one. */
export function settings<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: unknownKeys(Object.keys(shape)) });
}

export const nonEmpty = z.string().min(1, "is empty. Fill it in or remove it.");

const FRACTION = /^\s*\d+(\.\d+)?\s*(\/\s*[1-9]\d*\s*)?$/;
const FRACTION_HELP = "must be a number such as 0.6, or a fraction such as 3/5.";

/** A number, or a fraction written as one: `2/3`. */
export const amount = z
  .union([z.number(), z.string().regex(FRACTION, FRACTION_HELP)], FRACTION_HELP)
  .transform((value) => {
    if (typeof value === "number") return value;
    const [top = 0, bottom = 1] = value.split("/").map(Number);
    return top / bottom;
  })
  .refine((value) => value >= 0, "cannot be negative.");

export const share = amount.refine((value) => value <= 1, "must lie between 0 and 1: write 60% as 0.6.");

export const threshold = share.refine((value) => value > 0, "of 0 passes every reply. Raise it.");

/** Text that YAML may have read as a number or a boolean. */
export const label = z
  .union(
    [nonEmpty, z.number(), z.boolean(), z.custom<Spelled>((value) => value instanceof Spelled)],
    "must be text.",
  )
  .transform(asText);

/** A file's path, or the text itself. */
export const textSource = z.union(
  [nonEmpty, settings({ text: nonEmpty }), settings({ file: nonEmpty, trim: z.boolean().optional() })],
  'must be a path, or { text: "…" }.',
);
export type TextSource = z.output<typeof textSource>;

/** A JSON or YAML file's path, or the object itself. */
export const objectSource = z.union(
  [nonEmpty, z.record(z.string(), z.unknown())],
  "must be a path or an object.",
);

/** Names become parts of paths, so they cannot hold a separator or start with a dot. */
export const fileSafeName = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}$/u,
    "must start with a letter or digit, and hold at most 80 letters, digits, spaces, dots, dashes or underscores.",
  );

export const commandLine = z
  .array(label, "must be a list of words, as in [python, app.py]. No shell splits it.")
  .min(1, "needs a program, as in [python, app.py].");

export function callback<T>(): z.ZodCustom<T, T> {
  return z.custom<T>((value) => typeof value === "function", "must be a function.");
}
