/**
 * Whether `a` is really greater than `b`. Every comparison that decides anything goes through here:
 * the margin is above any float error in our sums and below the gap between any two of our fractions.
 */
export function exceeds(a: number, b: number): boolean {
  return a - b > 1e-11 * Math.max(1, Math.abs(b));
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index]!;
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function meanOrNull(values: readonly number[]): number | null {
  return values.length === 0 ? null : mean(values);
}

/** The unbiased variance of one list, or of two taken together; 0 for a single value. */
export function variance(values: readonly number[], more: readonly number[] = []): number {
  const size = values.length + more.length;
  if (size < 2) return 0;
  const centre = (sum(values) + sum(more)) / size;
  return (squaresAround(centre, values) + squaresAround(centre, more)) / (size - 1);
}

function squaresAround(centre: number, values: readonly number[]): number {
  let squares = 0;
  for (let index = 0; index < values.length; index++) squares += (values[index]! - centre) ** 2;
  return squares;
}

export function count<T>(items: readonly T[], matches: (item: T) => boolean | undefined): number {
  let total = 0;
  for (const item of items) if (matches(item)) total++;
  return total;
}

/** For stored figures, where trailing float digits would only clutter a diff. */
export function rounded(value: number): number {
  return Number(value.toPrecision(12));
}
