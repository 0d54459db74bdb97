export declare class TooSlow extends Error {
}
/**
 * Gives a way to run work that may never end, such as a user's pattern that backtracks. Only `node:vm` can
 * interrupt that. `what` starts the message of the error.
 */
export declare function timeLimited(what: string): <T>(work: () => T) => T;
