import type { RaceResult } from "../experiments/race.ts";
import { type Report } from "./document.ts";
export declare function raceReport(result: RaceResult, isListed?: (name: string) => boolean): Report;
