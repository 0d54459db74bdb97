import type { Result } from "./commands.ts";

export const EXIT: Record<NonNullable<Result["outcome"]>, number> = {
  pass: 0,
  skipped: 0,
  fail: 1,
  inconclusive: 2,
  "no-baseline": 2,
  error: 3,
};
