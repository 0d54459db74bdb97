import type { RaceResult } from "../../experiments/race.ts";
import type { Suite } from "../../suite/suite.ts";
export declare function toRacePage(suite: Suite, race: RaceResult): Promise<string>;
