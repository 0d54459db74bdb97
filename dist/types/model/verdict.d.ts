import * as z from "zod";
export declare const VERDICTS: readonly ["ok", "wrong", "malformed", "refused", "truncated", "transport", "unjudged"];
export type Verdict = (typeof VERDICTS)[number];
/** Only content enters quality metrics. */
export declare function isContent({ verdict }: {
    verdict: Verdict;
}): boolean;
export declare function isUnusable({ verdict }: {
    verdict: Verdict;
}): boolean;
/** Who judged a reply, and all that they said. */
declare const judgementSchema: z.ZodObject<{
    name: z.ZodString;
    key: z.ZodString;
    model: z.ZodOptional<z.ZodString>;
    params: z.ZodOptional<z.ZodUnknown>;
    promptHash: z.ZodOptional<z.ZodString>;
    rubricHash: z.ZodString;
    revision: z.ZodOptional<z.ZodString>;
    replies: z.ZodArray<z.ZodObject<{
        finish: z.ZodEnum<{
            complete: "complete";
            malformed: "malformed";
            refused: "refused";
            transport: "transport";
            truncated: "truncated";
        }>;
        output: z.ZodString;
        thinking: z.ZodOptional<z.ZodString>;
        finishReason: z.ZodOptional<z.ZodString>;
        error: z.ZodOptional<z.ZodString>;
        isBusy: z.ZodOptional<z.ZodBoolean>;
        model: z.ZodOptional<z.ZodString>;
        fingerprint: z.ZodOptional<z.ZodString>;
        serviceTier: z.ZodOptional<z.ZodString>;
        usage: z.ZodOptional<z.ZodObject<{
            inputTokens: z.ZodOptional<z.ZodNumber>;
            outputTokens: z.ZodOptional<z.ZodNumber>;
            cachedInputTokens: z.ZodOptional<z.ZodNumber>;
            cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
            cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
            costUsd: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
        toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
            id: z.ZodOptional<z.ZodString>;
            name: z.ZodString;
            arguments: z.ZodOptional<z.ZodUnknown>;
            result: z.ZodOptional<z.ZodUnknown>;
        }, z.core.$strip>>>;
        metadata: z.ZodOptional<z.ZodUnknown>;
        latencyMs: z.ZodOptional<z.ZodNumber>;
        retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
            error: z.ZodString;
            latencyMs: z.ZodNumber;
            isOwn: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Judgement = z.output<typeof judgementSchema>;
declare const checkResultSchema: z.ZodObject<{
    id: z.ZodString;
    status: z.ZodEnum<{
        fail: "fail";
        malformed: "malformed";
        pass: "pass";
        unjudged: "unjudged";
    }>;
    scores: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
    reason: z.ZodOptional<z.ZodString>;
    isOnlyDecorated: z.ZodOptional<z.ZodBoolean>;
    judge: z.ZodOptional<z.ZodObject<{
        name: z.ZodString;
        key: z.ZodString;
        model: z.ZodOptional<z.ZodString>;
        params: z.ZodOptional<z.ZodUnknown>;
        promptHash: z.ZodOptional<z.ZodString>;
        rubricHash: z.ZodString;
        revision: z.ZodOptional<z.ZodString>;
        replies: z.ZodArray<z.ZodObject<{
            finish: z.ZodEnum<{
                complete: "complete";
                malformed: "malformed";
                refused: "refused";
                transport: "transport";
                truncated: "truncated";
            }>;
            output: z.ZodString;
            thinking: z.ZodOptional<z.ZodString>;
            finishReason: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
            isBusy: z.ZodOptional<z.ZodBoolean>;
            model: z.ZodOptional<z.ZodString>;
            fingerprint: z.ZodOptional<z.ZodString>;
            serviceTier: z.ZodOptional<z.ZodString>;
            usage: z.ZodOptional<z.ZodObject<{
                inputTokens: z.ZodOptional<z.ZodNumber>;
                outputTokens: z.ZodOptional<z.ZodNumber>;
                cachedInputTokens: z.ZodOptional<z.ZodNumber>;
                cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
                cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
                costUsd: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strip>>;
            toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
                id: z.ZodOptional<z.ZodString>;
                name: z.ZodString;
                arguments: z.ZodOptional<z.ZodUnknown>;
                result: z.ZodOptional<z.ZodUnknown>;
            }, z.core.$strip>>>;
            metadata: z.ZodOptional<z.ZodUnknown>;
            latencyMs: z.ZodOptional<z.ZodNumber>;
            retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
                error: z.ZodString;
                latencyMs: z.ZodNumber;
                isOwn: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    preference: z.ZodOptional<z.ZodObject<{
        score: z.ZodNumber;
        opponent: z.ZodInt;
        length: z.ZodInt;
        opponentLength: z.ZodInt;
    }, z.core.$strip>>;
    key: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type CheckResult = z.output<typeof checkResultSchema>;
export type Finding = Omit<CheckResult, "id">;
export declare const gradeSchema: z.ZodObject<{
    verdict: z.ZodEnum<{
        malformed: "malformed";
        ok: "ok";
        refused: "refused";
        transport: "transport";
        truncated: "truncated";
        unjudged: "unjudged";
        wrong: "wrong";
    }>;
    answer: z.ZodOptional<z.ZodString>;
    positive: z.ZodOptional<z.ZodBoolean>;
    answered: z.ZodOptional<z.ZodString>;
    reason: z.ZodOptional<z.ZodString>;
    checks: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        status: z.ZodEnum<{
            fail: "fail";
            malformed: "malformed";
            pass: "pass";
            unjudged: "unjudged";
        }>;
        scores: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
        reason: z.ZodOptional<z.ZodString>;
        isOnlyDecorated: z.ZodOptional<z.ZodBoolean>;
        judge: z.ZodOptional<z.ZodObject<{
            name: z.ZodString;
            key: z.ZodString;
            model: z.ZodOptional<z.ZodString>;
            params: z.ZodOptional<z.ZodUnknown>;
            promptHash: z.ZodOptional<z.ZodString>;
            rubricHash: z.ZodString;
            revision: z.ZodOptional<z.ZodString>;
            replies: z.ZodArray<z.ZodObject<{
                finish: z.ZodEnum<{
                    complete: "complete";
                    malformed: "malformed";
                    refused: "refused";
                    transport: "transport";
                    truncated: "truncated";
                }>;
                output: z.ZodString;
                thinking: z.ZodOptional<z.ZodString>;
                finishReason: z.ZodOptional<z.ZodString>;
                error: z.ZodOptional<z.ZodString>;
                isBusy: z.ZodOptional<z.ZodBoolean>;
                model: z.ZodOptional<z.ZodString>;
                fingerprint: z.ZodOptional<z.ZodString>;
                serviceTier: z.ZodOptional<z.ZodString>;
                usage: z.ZodOptional<z.ZodObject<{
                    inputTokens: z.ZodOptional<z.ZodNumber>;
                    outputTokens: z.ZodOptional<z.ZodNumber>;
                    cachedInputTokens: z.ZodOptional<z.ZodNumber>;
                    cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
                    cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
                    costUsd: z.ZodOptional<z.ZodNumber>;
                }, z.core.$strip>>;
                toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    id: z.ZodOptional<z.ZodString>;
                    name: z.ZodString;
                    arguments: z.ZodOptional<z.ZodUnknown>;
                    result: z.ZodOptional<z.ZodUnknown>;
                }, z.core.$strip>>>;
                metadata: z.ZodOptional<z.ZodUnknown>;
                latencyMs: z.ZodOptional<z.ZodNumber>;
                retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    error: z.ZodString;
                    latencyMs: z.ZodNumber;
                    isOwn: z.ZodOptional<z.ZodBoolean>;
                }, z.core.$strip>>>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        preference: z.ZodOptional<z.ZodObject<{
            score: z.ZodNumber;
            opponent: z.ZodInt;
            length: z.ZodInt;
            opponentLength: z.ZodInt;
        }, z.core.$strip>>;
        key: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type Grade = z.output<typeof gradeSchema>;
export declare function verdictCounts(results: readonly {
    verdict: Verdict;
}[]): Partial<Record<Verdict, number>>;
export {};
