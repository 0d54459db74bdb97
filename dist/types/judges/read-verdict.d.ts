import type { Reply } from "../model/reply.ts";
import type { Reading } from "./candidates.ts";
import type { Judge } from "./judge.ts";
/** `judged` is the text that the judge was shown, and `threshold` the score that its check asks for. */
export declare function readVerdict(reply: Reply, judge: Pick<Judge, "choices" | "scale">, judged: string, threshold: number): Reading;
