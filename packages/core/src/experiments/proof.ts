/** "Not this change" needs proof that the control ran the old files. The proof is that the app fails without each of them. */
import { quote, quoteList } from "../common/words.ts";
import { CAUSE } from "../gate/thresholds.ts";
import type { Edits } from "./edits.ts";
import type { Experiments } from "./experiments.ts";

/** Why the control may have run a part of the change. Undefined where it provably did not. `id` is a case to try. */
export async function unprovenControl(
  lab: Experiments,
  edits: Edits,
  id: string,
): Promise<string | undefined> {
  if (edits.doubt) return edits.doubt;
  const files = edits.filesToProve();
  if (files.length > CAUSE.mostFilesProved)
    return `the change has too many files (${quoteList(
      files.map(({ name }) => name),
      3,
    )}) to show that the app used the old version of each`;
  for (const { name, without } of files) {
    if (!(await lab.failsWith(without, id)))
      return `the app still runs when ${quote(name)} is missing from a scratch copy of the repository. It may get today's version from a running service, an ignored build or an editable install`;
  }
  return undefined;
}
