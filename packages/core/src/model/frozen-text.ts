import * as z from "zod";
import { hashOf } from "../common/values.ts";

/** Line by line, so that `git diff` shows an edit to one line as one line. */
export const frozenTextSchema = z.object({
  file: z.string().optional(),
  hash: z.string(),
  lines: z.array(z.string()),
});
export type FrozenText = z.output<typeof frozenTextSchema>;

export function freeze(text: string): FrozenText {
  return { hash: hashOf(text), lines: text.split("\n") };
}

export function textOf(frozen: FrozenText | undefined): string | undefined {
  return frozen?.lines.join("\n");
}
