import * as actions from "@actions/core";
import { parse } from "@stillgood/core/common/parse";
import * as z from "zod";

const positiveNumber = z.coerce.number("must be a number.").positive("must be above 0.");

const inputsSchema = z
  .object({
    suite: z
      .string()
      .default("stillgood.yaml")
      .transform((lines) => lines.split(/\s*\n\s*/)),
    mode: z.enum(["check", "nightly", "promote", "authorize", "accept"]).optional(),
    "github-token": z.string().default(""),
    note: z.string().default(""),
    full: z.stringbool("must be true or false.").default(false),
    blame: z.stringbool("must be true or false.").default(true),
    shard: z.string().optional(),
    merge: z.string().optional(),
    "max-cost": positiveNumber.optional(),
    concurrency: positiveNumber.int("must be a whole number.").optional(),
    "fail-on": z
      .string()
      .default("fail,inconclusive")
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .pipe(
        z.array(
          z.enum(
            ["fail", "inconclusive", "no-baseline", "skipped", "none"],
            "must list fail, inconclusive, no-baseline or skipped; or be none.",
          ),
        ),
      ),
    "comment-key": z.string().default(""),
  })
  .refine(
    ({ mode, note }) => mode !== "promote" || note !== "",
    "promote needs a `note` that says why this is approved.",
  )
  .refine(({ shard, merge }) => !shard || !merge, "`shard` and `merge` belong to different jobs. Keep one.")
  .refine(({ mode, shard, merge }) => mode !== "promote" || !(shard ?? merge), "promote cannot be sharded.");

export type Inputs = z.output<typeof inputsSchema>;

export function readInputs(): Inputs {
  const given = Object.keys(inputsSchema.shape).map((name) => [name, actions.getInput(name) || undefined]);
  return parse(inputsSchema, Object.fromEntries(given), "The Action's inputs", "bad-input");
}
