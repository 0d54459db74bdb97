export type CodeResult = ({
    value: unknown;
} | {
    error: string;
    isAssertion?: boolean;
    status?: number;
}) & {
    /** Why the module's process went down during a first attempt at this call. */
    afterCrash?: string;
};
export type UserCode = (input: object) => Promise<CodeResult>;
/** Node's assert, chai and jest's expect each mark their errors in their own way. */
export declare function thrownResult(error: unknown): CodeResult;
export declare function functionCode(call: (input: never) => unknown, seconds: number, stop?: AbortSignal): UserCode;
