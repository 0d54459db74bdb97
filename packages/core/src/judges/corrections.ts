/** Where one output has been labelled more than once, the correction replaces the earlier label. */
import * as z from "zod";

export const passOrFail = z
  .string("must be pass or fail.")
  .trim()
  .toLowerCase()
  .pipe(z.enum(["pass", "fail"]));

/** The page dates each label, since the names of downloaded files do not sort by time. */
export const labelledAtSchema = z.string().nullish();

export interface GivenLabel {
  /** Stands for the output that it is about. */
  key: string;
  label: "pass" | "fail";
  /** Whether the page saved it. Otherwise a person typed it. */
  isFromPage: boolean;
  labelledAt?: string | null;
  place: string;
}

/**
 * The label that counts for each output: the latest by its date, and else the last in the files. Nothing tells whether a
 * typed label came before or after one from the page, so where those disagree, a message stands in place of the label.
 */
export function latestLabels<Label extends GivenLabel>(
  labels: readonly Label[],
): Map<string, Label | string> {
  const inOrder = labels.toSorted((a, b) => (a.labelledAt ?? "").localeCompare(b.labelledAt ?? ""));
  const latest = [...Map.groupBy(inOrder, ({ key }) => key)].map(([key, all]): [string, Label | string] => {
    const [typed, saved] = [false, true].map((isFromPage) =>
      all.findLast((one) => one.isFromPage === isFromPage),
    );
    if (!typed || !saved || typed.label === saved.label) return [key, (saved ?? typed)!];
    return [
      key,
      `${typed.place} says ${typed.label} and ${saved.place} says ${saved.label} about the same output. Remove the one that is wrong.`,
    ];
  });
  return new Map(latest);
}
