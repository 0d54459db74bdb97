import type { Attempt } from "./failures.ts";
/** Tells an endpoint that has stopped answering from one that fails on some cases. */
export declare class EndpointHealth {
    #private;
    answers: number;
    recordAttempt({ finish, retry }: Attempt, startedAt: number): void;
    /** A case that always fails says nothing about the endpoint, however often it is drawn again. */
    recordLoss(caseId: string): void;
    get isDead(): boolean;
}
