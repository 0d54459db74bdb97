/** The last whole phrase wins, unless the judge was only quoting it from the output. */
export declare function readChoice(reply: string, choices: Record<string, number>, judged: string): {
    score: number;
    reason?: string;
} | string;
