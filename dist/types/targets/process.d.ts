import { type TargetContext } from "./target.ts";
export interface Exit {
    stdout: string;
    stderr: string;
    code: number | null;
    signal: NodeJS.Signals | null;
    /** Why we stopped it, if we did. */
    cutShort?: string;
}
export declare function runProcess([program, ...words]: readonly string[], input: string, seconds: number, { directory, childEnv, signal: stopSignal }: TargetContext): Promise<Exit>;
