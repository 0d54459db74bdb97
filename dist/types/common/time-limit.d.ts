export declare class TooSlow extends Error {
}
/**
 * Whether a search is sure to end soon, and so needs no time limit: each of those starts a thread. Unless a group is
 * repeated, every repeat or back reference multiplies the steps by at most the text's length, and every choice by two.
 */
export declare function endsSoon(pattern: string, texts: readonly string[]): boolean;
/**
 * Gives a way to run work that may never end, such as a user's pattern that backtracks. Only `node:vm` can
 * interrupt that. `what` starts the message of the error.
 */
export declare function timeLimited(what: string): <T>(work: () => T) => T;
