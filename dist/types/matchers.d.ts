export declare function toBeStillGood(received: unknown): {
    pass: boolean;
    message: () => string;
};
interface StillGood<R> {
    /** Passes only for the outcome `pass`, and fails with the report. */
    toBeStillGood(): R;
}
declare module "vitest" {
    interface Matchers<R, T> extends StillGood<R> {
    }
}
declare module "expect" {
    interface Matchers<R, T> extends StillGood<R> {
    }
}
declare global {
    namespace jest {
        interface Matchers<R> extends StillGood<R> {
        }
    }
}
export {};
