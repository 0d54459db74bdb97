/** What the experiments found after a failed check, as it is reported and stored. */
import * as z from "zod";
import { METRICS } from "../suite/gate-config.ts";

const sideSchema = z.object({
  value: z.number().nullable(),
  count: z.number().optional(),
  of: z.number().optional(),
});
const lines = z.array(z.string());

export const causeSchema = z.object({
  kind: z.enum(["edit", "elsewhere", "unknown"]),
  /** The guilty hunks, where `kind` is `edit`. */
  hunks: z.array(z.object({ file: z.string(), line: z.int(), added: lines, removed: lines })),
  calls: z.int(),
  costUsd: z.number().nullable(),
  /** Some cases today: without the guilty hunks or the whole change, and with them. */
  evidence: z
    .object({
      metric: z.enum(METRICS),
      check: z.string().optional(),
      cases: lines,
      without: sideSchema,
      with: sideSchema,
    })
    .optional(),
  /** Where `kind` is `edit`: set if other cases fell too, so that undoing the hunks may not be enough. */
  isPartial: z.boolean().optional(),
  /** Undoes the guilty hunks. */
  patch: z.string().optional(),
  /** Where `kind` is `elsewhere`: whether the user's own code could be the cause too. */
  mayBeCode: z.boolean().optional(),
  /** Why it is `unknown`. */
  why: z.string().optional(),
});
export type DropCause = z.output<typeof causeSchema>;
