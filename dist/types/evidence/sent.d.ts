import { type RequestLine } from "../model/model-call.ts";
import { type Sample } from "./records.ts";
/** The lines that every sample of a case sent. What a model's reply led to differs between samples, and so drops out. */
export interface CaseRequests {
    /** Those of its first call, which depends on nothing but the case. */
    first: string[];
    /** Those that only later calls held. */
    later: string[];
    /** Set where the first call differs between samples, as with a time or a random id in it. */
    isVarying?: boolean;
}
export interface Sent {
    /** Only the cases that made a call. */
    cases: ReadonlyMap<string, CaseRequests>;
    /** By hash: the lines that more than one case sent. */
    shared: ReadonlyMap<string, RequestLine>;
    /** Set where `shared` has only the texts that may be committed. */
    isScreened?: boolean;
}
/** What is known of a run's calls to models. */
export declare class SentLog implements Sent {
    #private;
    readonly cases: Map<string, CaseRequests>;
    readonly shared: Map<string, RequestLine>;
    /** For each case, how many samples were answered with no call. */
    readonly silent: Map<string, number>;
    /** The cases with a reply whose ending or tool calls were taken from the wire. */
    readonly amended: Set<string>;
    /** Whether such a reply was graded as the app returned it, for the sake of a baseline with no observations. */
    isGradedAsReturned: boolean;
    add(sample: Sample): void;
}
/** Several runs of one version of the app. Undefined where none was observed. */
export declare function joinSent(all: readonly (Sent | undefined)[]): Sent | undefined;
/** How many cases always send each shared line. */
export declare function reachOfLines({ cases, shared }: Sent): Map<string, number>;
