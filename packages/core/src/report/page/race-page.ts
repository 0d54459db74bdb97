/** One self-contained HTML page about a race of variants. */
import { quote } from "../../common/words.ts";
import type { RaceResult } from "../../experiments/race.ts";
import type { Suite } from "../../suite/suite.ts";
import { raceReport } from "../race-report.ts";
import { type Movement, pageCasesOf } from "./cases.ts";
import type { CaseGroup } from "./data.ts";
import { framed, PAGE_LIMITS } from "./frame.ts";

export async function toRacePage(suite: Suite, race: RaceResult): Promise<string> {
  const moved = new Map<string, Movement>();
  for (const id of race.variants.flatMap(({ cases }) => cases.worse)) moved.set(id, { isWorse: true });
  for (const id of race.variants.flatMap(({ cases }) => cases.better))
    moved.set(id, { ...moved.get(id), isBetter: true });
  const groups = race.variants.map(({ name, cases }): [string, CaseGroup] => [
    name,
    { title: `Cases on which ${quote(name)} clearly differs`, ids: [...cases.worse, ...cases.better] },
  ]);
  return framed({
    title: `${suite.name}: a race of variants`,
    summary: raceReport(race, (name) => Object.hasOwn(suite.variants, name))(PAGE_LIMITS),
    data: { ...(await pageCasesOf(suite, race.evidence(), moved)), groups: Object.fromEntries(groups) },
  });
}
