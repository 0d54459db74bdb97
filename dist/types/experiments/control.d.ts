import { type Experiments, type Version } from "./experiments.ts";
import { type Failure, type SideBySide } from "./failure.ts";
/** `edit` means that the change does harm, and `gone` that an old drop does not show today. */
export type ControlResult = {
    finding: "edit" | "elsewhere";
    shown: SideBySide;
} | {
    finding: "unclear" | "gone";
};
export declare function runControl(lab: Experiments, approved: Version, failure: Failure): Promise<ControlResult>;
