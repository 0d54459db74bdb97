import { type CaseScore } from "../../gate/moved-cases.ts";
import type { Compared, NamedEvidence } from "../../evidence/compared.ts";
import type { Sample } from "../../evidence/records.ts";
import type { Suite } from "../../suite/suite.ts";
import type { PageCase, PageData, PageSide } from "./data.ts";
/** How a case moved against the first side. */
export interface Movement extends Pick<PageCase, "isWorse" | "isBetter"> {
    /** For each side, where the case moved by something other than its share of passes. */
    scores?: readonly CaseScore[];
    /** In a race, for each side: how it moved. */
    sides?: readonly PageSide["moved"][];
}
/** `onSample` sees each sample too, so that the stored replies are read only once. */
export declare function pageCasesOf(suite: Suite, { sides, redact }: Compared, moved: ReadonlyMap<string, Movement>, onSample?: (sample: Sample, side: NamedEvidence) => void): Promise<Pick<PageData, "sides" | "cases" | "texts" | "images">>;
