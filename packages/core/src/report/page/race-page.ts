/** One self-contained HTML page about a race of variants. */
import { unique } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import type { RaceResult } from "../../experiments/race.ts";
import type { Suite } from "../../suite/suite.ts";
import { raceReport } from "../race-report.ts";
import { type Movement, pageCasesOf } from "./cases.ts";
import type { CaseGroup } from "./data.ts";
import { framed, PAGE_LIMITS } from "./frame.ts";

export async function toRacePage(suite: Suite, race: RaceResult): Promise<string> {
  const differing = unique(
    (["worse", "better"] as const).flatMap((way) => race.variants.flatMap(({ cases }) => cases[way])),
  );
  const moved = new Map(
    differing.map((id): [string, Movement] => {
      const moves = race.variants.map(({ cases }) =>
        cases.worse.includes(id) ? "worse" : cases.better.includes(id) ? "better" : undefined,
      );
      return [
        id,
        {
          isWorse: moves.includes("worse"),
          isBetter: moves.includes("better"),
          sides: [undefined, ...moves],
        },
      ];
    }),
  );
  const groups = race.variants.map(({ name, cases }): [string, CaseGroup] => {
    const ids = [...cases.worse, ...cases.better];
    return ids.length > 0
      ? [name, { title: `Cases on which ${quote(name)} clearly differs`, ids }]
      : [
          name,
          {
            title: `${quote(name)} clearly differs on no case, so these are all of them`,
            ids: suite.cases.map(({ id }) => id),
          },
        ];
  });
  return framed({
    title: `${suite.name}: a race of variants`,
    summary: raceReport(race, (name) => Object.hasOwn(suite.variants, name))(PAGE_LIMITS),
    data: { ...(await pageCasesOf(suite, race.evidence(), moved)), groups: Object.fromEntries(groups) },
  });
}
