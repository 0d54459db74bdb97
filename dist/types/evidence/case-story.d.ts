import type { Message } from "../model/message.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { type Sample } from "./records.ts";
import type { Samples } from "./samples.ts";
export interface CaseStory {
    id: string;
    /** Null where the replies are the baseline's. */
    run: string | null;
    vars: unknown;
    expected: unknown;
    /** Its history and its scripted turns. */
    conversation?: Message[];
    /** The share of its graded replies that are on the side of the majority. */
    agreement?: number;
    samples: Sample[];
    /** The baseline's replies, where they are shown beside a run's. */
    baseline?: Sample[];
}
/** By its id, or else by a part of its id or of its text. */
export declare function findCase(suite: Suite, words: string): Case;
export declare function samplesByCase(samples: Samples | undefined, ids: Iterable<string>): Promise<Map<string, Sample[]>>;
export declare function storyOf(item: Case, run: string | null, samples: Sample[], baseline?: Sample[]): CaseStory;
export declare function conversationOf({ history, turns }: Case): Message[];
/** What a case asks, in one line. A question is shorter than the documents that come with it, so short texts go first. */
export declare function askedIn(item: Case, { sentVariables, sharedFiles }: Suite, redact: (text: string) => string): string;
/** The same for samples that a reader could not tell apart. */
export declare function sameReplyKey(sample: Sample): string;
type Counted = Pick<Sample, "verdict"> & {
    times: number;
};
/** And then the commonest. */
export declare function failuresFirst(a: Counted, b: Counted): number;
export declare function distinctSamples(samples: readonly Sample[]): (Sample & Counted)[];
export {};
