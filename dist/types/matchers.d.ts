export declare function toBeStillGood(received: unknown): {
    pass: boolean;
    message: () => string;
};
declare global {
    namespace jest {
        interface Matchers<R> {
            /** Passes only for the outcome `pass`, and fails with the report. */
            toBeStillGood(): R;
        }
    }
}
