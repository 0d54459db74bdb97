import type { Comparison } from "../comparison/comparison.ts";
import type { Run } from "../evidence/run.ts";
import type { Sent } from "../evidence/sent.ts";
import { type ModelCall } from "../model/model-call.ts";
/** The finding itself where no file explains it, and otherwise how far the edit reached. */
export declare function sentLine({ sent, promptDiffs, changes, changedFiles }: Comparison): string | undefined;
/** Where samples made no call to a model, though others of the same case did, in this run or in the baseline. */
export declare function cacheLine(runs: readonly Run[], baseline?: Sent): string | undefined;
/** One call in a line of plain text. Its model and stop reason are not our words. */
export declare function callFacts({ model, settings, usage, finish, finishReason, error, latencyMs, }: ModelCall): string;
/** Its settings, and then each part that was kept under its role. */
export declare function requestText(call: ModelCall): string;
/** Empty where the model's reply was not kept. */
export declare function responseText({ api, response }: ModelCall): string;
