/** What a run stores: a header, a snapshot of the suite, one record for each sample, and an ending. */
import * as z from "zod";
import { type Reply } from "../model/reply.ts";
import { type Grade, type Verdict } from "../model/verdict.ts";
import type { ModelCall } from "../model/model-call.ts";
/** What a check of a change did not have to sample. */
declare const reuseSchema: z.ZodObject<{
    unchanged: z.ZodArray<z.ZodString>;
    taken: z.ZodOptional<z.ZodObject<{
        run: z.ZodString;
        sampledAt: z.ZodString;
        cases: z.ZodInt;
    }, z.core.$strip>>;
    note: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type Reuse = z.output<typeof reuseSchema>;
export declare const runHeaderSchema: z.ZodObject<{
    format: z.ZodLiteral<1 | 2 | 3>;
    id: z.ZodString;
    suite: z.ZodString;
    tenant: z.ZodOptional<z.ZodString>;
    kind: z.ZodEnum<{
        addition: "addition";
        calibration: "calibration";
        check: "check";
        merge: "merge";
        partial: "partial";
        rescore: "rescore";
        run: "run";
    }>;
    createdAt: z.ZodString;
    commit: z.ZodOptional<z.ZodString>;
    dirty: z.ZodOptional<z.ZodBoolean>;
    tree: z.ZodOptional<z.ZodObject<{
        hash: z.ZodString;
        uncommitted: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>>;
    }, z.core.$strip>>;
    remembers: z.ZodOptional<z.ZodBoolean>;
    source: z.ZodString;
    replay: z.ZodOptional<z.ZodObject<{
        fingerprint: z.ZodString;
        share: z.ZodInt;
    }, z.core.$strip>>;
    origin: z.ZodOptional<z.ZodArray<z.ZodString>>;
    calibration: z.ZodOptional<z.ZodString>;
    shard: z.ZodOptional<z.ZodObject<{
        index: z.ZodInt;
        of: z.ZodInt;
    }, z.core.$strip>>;
    baseline: z.ZodOptional<z.ZodString>;
    reuse: z.ZodOptional<z.ZodObject<{
        unchanged: z.ZodArray<z.ZodString>;
        taken: z.ZodOptional<z.ZodObject<{
            run: z.ZodString;
            sampledAt: z.ZodString;
            cases: z.ZodInt;
        }, z.core.$strip>>;
        note: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type RunHeader = z.output<typeof runHeaderSchema>;
/** Where a run's replies came from. A run that is made from another has that one's. */
export type Provenance = Pick<RunHeader, "source" | "replay">;
export declare function provenanceOf({ source, replay }: RunHeader): Provenance;
export declare const storedSnapshotSchema: z.ZodObject<{
    setup: z.ZodObject<{
        configHash: z.ZodString;
        manifestHash: z.ZodString;
        prompts: z.ZodRecord<z.ZodString, z.ZodObject<{
            file: z.ZodOptional<z.ZodString>;
            hash: z.ZodString;
            lines: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        sharedFiles: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            file: z.ZodOptional<z.ZodString>;
            hash: z.ZodString;
            lines: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>>;
        sentVariables: z.ZodOptional<z.ZodArray<z.ZodString>>;
        target: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        code: z.ZodOptional<z.ZodString>;
        price: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
        reader: z.ZodOptional<z.ZodInt>;
        reading: z.ZodRecord<z.ZodString, z.ZodUnknown>;
        checks: z.ZodRecord<z.ZodString, z.ZodObject<{
            type: z.ZodString;
            hash: z.ZodString;
        }, z.core.$strip>>;
        judges: z.ZodRecord<z.ZodString, z.ZodObject<{
            settings: z.ZodRecord<z.ZodString, z.ZodUnknown>;
            prompt: z.ZodObject<{
                file: z.ZodOptional<z.ZodString>;
                hash: z.ZodString;
                lines: z.ZodArray<z.ZodString>;
            }, z.core.$strip>;
        }, z.core.$strip>>;
        rubrics: z.ZodRecord<z.ZodString, z.ZodObject<{
            file: z.ZodOptional<z.ZodString>;
            hash: z.ZodString;
            lines: z.ZodArray<z.ZodString>;
            judge: z.ZodString;
            revision: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        routes: z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodString>>;
        rules: z.ZodObject<{
            samples: z.ZodInt;
            minAgreement: z.ZodOptional<z.ZodNumber>;
            caseTolerance: z.ZodNumber;
            coverage: z.ZodObject<{
                minCases: z.ZodInt;
                maxLost: z.ZodNumber;
            }, z.core.$strip>;
            maxDisagreement: z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodNumber>>;
            gates: z.ZodArray<z.ZodObject<{
                metric: z.ZodEnum<{
                    accuracy: "accuracy";
                    cost: "cost";
                    errors: "errors";
                    f1: "f1";
                    latency: "latency";
                    macroF1: "macroF1";
                    malformed: "malformed";
                    passRate: "passRate";
                    precision: "precision";
                    preference: "preference";
                    recall: "recall";
                    refused: "refused";
                    score: "score";
                    truncated: "truncated";
                    unjudged: "unjudged";
                    unusable: "unusable";
                }>;
                family: z.ZodOptional<z.ZodString>;
                check: z.ZodOptional<z.ZodString>;
                floor: z.ZodOptional<z.ZodNumber>;
                ceiling: z.ZodOptional<z.ZodNumber>;
                tolerance: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
    }, z.core.$strip>;
    cases: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        family: z.ZodOptional<z.ZodString>;
        input: z.ZodString;
        inputs: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        files: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        grading: z.ZodString;
        checked: z.ZodOptional<z.ZodString>;
        grader: z.ZodOptional<z.ZodInt>;
        positive: z.ZodOptional<z.ZodBoolean>;
        label: z.ZodOptional<z.ZodString>;
        thresholds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            threshold: z.ZodNumber;
            not: z.ZodOptional<z.ZodBoolean>;
            minAgreement: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>>;
        rubrics: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            file: z.ZodOptional<z.ZodString>;
            hash: z.ZodString;
            lines: z.ZodArray<z.ZodString>;
            judge: z.ZodString;
            revision: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export declare const endingSchema: z.ZodObject<{
    end: z.ZodEnum<{
        complete: "complete";
        interrupted: "interrupted";
        outage: "outage";
        "over-budget": "over-budget";
        "stopped-early": "stopped-early";
    }>;
    why: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type Ending = z.output<typeof endingSchema>;
export declare const sampleSchema: z.ZodObject<{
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
                toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
                metadata: z.ZodOptional<z.ZodUnknown>;
                misreading: z.ZodOptional<z.ZodEnum<{
                    blocks: "blocks";
                    doubled: "doubled";
                    lost: "lost";
                }>>;
                earlierUsage: z.ZodOptional<z.ZodObject<{
                    inputTokens: z.ZodOptional<z.ZodNumber>;
                    outputTokens: z.ZodOptional<z.ZodNumber>;
                    cachedInputTokens: z.ZodOptional<z.ZodNumber>;
                    cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
                    cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
                    costUsd: z.ZodOptional<z.ZodNumber>;
                }, z.core.$strip>>;
                requestHash: z.ZodOptional<z.ZodString>;
                latencyMs: z.ZodOptional<z.ZodNumber>;
                retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    error: z.ZodString;
                    latencyMs: z.ZodNumber;
                    isOwn: z.ZodOptional<z.ZodBoolean>;
                }, z.core.$strip>>>;
                modelCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    api: z.ZodString;
                    hash: z.ZodString;
                    headersHash: z.ZodOptional<z.ZodString>;
                    settings: z.ZodRecord<z.ZodString, z.ZodString>;
                    request: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        role: z.ZodString;
                        text: z.ZodOptional<z.ZodString>;
                        hashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
                    }, z.core.$strip>>>;
                    repeatedParts: z.ZodOptional<z.ZodInt>;
                    status: z.ZodOptional<z.ZodInt>;
                    isStreamed: z.ZodOptional<z.ZodBoolean>;
                    response: z.ZodOptional<z.ZodUnknown>;
                    finish: z.ZodOptional<z.ZodEnum<{
                        complete: "complete";
                        malformed: "malformed";
                        refused: "refused";
                        transport: "transport";
                        truncated: "truncated";
                    }>>;
                    finishReason: z.ZodOptional<z.ZodString>;
                    error: z.ZodOptional<z.ZodString>;
                    model: z.ZodOptional<z.ZodString>;
                    usage: z.ZodOptional<z.ZodObject<{
                        inputTokens: z.ZodOptional<z.ZodNumber>;
                        outputTokens: z.ZodOptional<z.ZodNumber>;
                        cachedInputTokens: z.ZodOptional<z.ZodNumber>;
                        cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
                        cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
                        costUsd: z.ZodOptional<z.ZodNumber>;
                    }, z.core.$strip>>;
                    latencyMs: z.ZodOptional<z.ZodNumber>;
                }, z.core.$strip>>>;
                asReturned: z.ZodOptional<z.ZodObject<{
                    finish: z.ZodEnum<{
                        complete: "complete";
                        malformed: "malformed";
                        refused: "refused";
                        transport: "transport";
                        truncated: "truncated";
                    }>;
                    finishReason: z.ZodOptional<z.ZodString>;
                    error: z.ZodOptional<z.ZodString>;
                    isBusy: z.ZodOptional<z.ZodBoolean>;
                    toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        id: z.ZodOptional<z.ZodString>;
                        name: z.ZodString;
                        arguments: z.ZodOptional<z.ZodUnknown>;
                        result: z.ZodOptional<z.ZodUnknown>;
                    }, z.core.$strip>>>;
                    toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
                }, z.core.$strip>>;
                isAsReturned: z.ZodOptional<z.ZodBoolean>;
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
    case: z.ZodString;
    batch: z.ZodLiteral<1 | 2>;
    extra: z.ZodOptional<z.ZodEnum<{
        diagnosis: "diagnosis";
        redraw: "redraw";
    }>>;
    reply: z.ZodObject<{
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
        toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
        metadata: z.ZodOptional<z.ZodUnknown>;
        misreading: z.ZodOptional<z.ZodEnum<{
            blocks: "blocks";
            doubled: "doubled";
            lost: "lost";
        }>>;
        earlierUsage: z.ZodOptional<z.ZodObject<{
            inputTokens: z.ZodOptional<z.ZodNumber>;
            outputTokens: z.ZodOptional<z.ZodNumber>;
            cachedInputTokens: z.ZodOptional<z.ZodNumber>;
            cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
            cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
            costUsd: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
        requestHash: z.ZodOptional<z.ZodString>;
        latencyMs: z.ZodOptional<z.ZodNumber>;
        retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
            error: z.ZodString;
            latencyMs: z.ZodNumber;
            isOwn: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>>;
        modelCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
            api: z.ZodString;
            hash: z.ZodString;
            headersHash: z.ZodOptional<z.ZodString>;
            settings: z.ZodRecord<z.ZodString, z.ZodString>;
            request: z.ZodOptional<z.ZodArray<z.ZodObject<{
                role: z.ZodString;
                text: z.ZodOptional<z.ZodString>;
                hashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strip>>>;
            repeatedParts: z.ZodOptional<z.ZodInt>;
            status: z.ZodOptional<z.ZodInt>;
            isStreamed: z.ZodOptional<z.ZodBoolean>;
            response: z.ZodOptional<z.ZodUnknown>;
            finish: z.ZodOptional<z.ZodEnum<{
                complete: "complete";
                malformed: "malformed";
                refused: "refused";
                transport: "transport";
                truncated: "truncated";
            }>>;
            finishReason: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
            model: z.ZodOptional<z.ZodString>;
            usage: z.ZodOptional<z.ZodObject<{
                inputTokens: z.ZodOptional<z.ZodNumber>;
                outputTokens: z.ZodOptional<z.ZodNumber>;
                cachedInputTokens: z.ZodOptional<z.ZodNumber>;
                cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
                cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
                costUsd: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strip>>;
            latencyMs: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>>;
        asReturned: z.ZodOptional<z.ZodObject<{
            finish: z.ZodEnum<{
                complete: "complete";
                malformed: "malformed";
                refused: "refused";
                transport: "transport";
                truncated: "truncated";
            }>;
            finishReason: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
            isBusy: z.ZodOptional<z.ZodBoolean>;
            toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
                id: z.ZodOptional<z.ZodString>;
                name: z.ZodString;
                arguments: z.ZodOptional<z.ZodUnknown>;
                result: z.ZodOptional<z.ZodUnknown>;
            }, z.core.$strip>>>;
            toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
        }, z.core.$strip>>;
        isAsReturned: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    earlier: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
        toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
        metadata: z.ZodOptional<z.ZodUnknown>;
        misreading: z.ZodOptional<z.ZodEnum<{
            blocks: "blocks";
            doubled: "doubled";
            lost: "lost";
        }>>;
        earlierUsage: z.ZodOptional<z.ZodObject<{
            inputTokens: z.ZodOptional<z.ZodNumber>;
            outputTokens: z.ZodOptional<z.ZodNumber>;
            cachedInputTokens: z.ZodOptional<z.ZodNumber>;
            cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
            cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
            costUsd: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
        requestHash: z.ZodOptional<z.ZodString>;
        latencyMs: z.ZodOptional<z.ZodNumber>;
        retried: z.ZodOptional<z.ZodArray<z.ZodObject<{
            error: z.ZodString;
            latencyMs: z.ZodNumber;
            isOwn: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>>;
        modelCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
            api: z.ZodString;
            hash: z.ZodString;
            headersHash: z.ZodOptional<z.ZodString>;
            settings: z.ZodRecord<z.ZodString, z.ZodString>;
            request: z.ZodOptional<z.ZodArray<z.ZodObject<{
                role: z.ZodString;
                text: z.ZodOptional<z.ZodString>;
                hashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strip>>>;
            repeatedParts: z.ZodOptional<z.ZodInt>;
            status: z.ZodOptional<z.ZodInt>;
            isStreamed: z.ZodOptional<z.ZodBoolean>;
            response: z.ZodOptional<z.ZodUnknown>;
            finish: z.ZodOptional<z.ZodEnum<{
                complete: "complete";
                malformed: "malformed";
                refused: "refused";
                transport: "transport";
                truncated: "truncated";
            }>>;
            finishReason: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
            model: z.ZodOptional<z.ZodString>;
            usage: z.ZodOptional<z.ZodObject<{
                inputTokens: z.ZodOptional<z.ZodNumber>;
                outputTokens: z.ZodOptional<z.ZodNumber>;
                cachedInputTokens: z.ZodOptional<z.ZodNumber>;
                cacheWriteTokens: z.ZodOptional<z.ZodNumber>;
                cacheWrite1hTokens: z.ZodOptional<z.ZodNumber>;
                costUsd: z.ZodOptional<z.ZodNumber>;
            }, z.core.$strip>>;
            latencyMs: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>>;
        asReturned: z.ZodOptional<z.ZodObject<{
            finish: z.ZodEnum<{
                complete: "complete";
                malformed: "malformed";
                refused: "refused";
                transport: "transport";
                truncated: "truncated";
            }>;
            finishReason: z.ZodOptional<z.ZodString>;
            error: z.ZodOptional<z.ZodString>;
            isBusy: z.ZodOptional<z.ZodBoolean>;
            toolCalls: z.ZodOptional<z.ZodArray<z.ZodObject<{
                id: z.ZodOptional<z.ZodString>;
                name: z.ZodString;
                arguments: z.ZodOptional<z.ZodUnknown>;
                result: z.ZodOptional<z.ZodUnknown>;
            }, z.core.$strip>>>;
            toolSteps: z.ZodOptional<z.ZodArray<z.ZodNumber>>;
        }, z.core.$strip>>;
        isAsReturned: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>>;
    isReused: z.ZodOptional<z.ZodBoolean>;
    blanked: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
export type Sample = z.output<typeof sampleSchema>;
export type Slot = Pick<Sample, "batch" | "extra">;
export declare function sampleOf(id: string, { batch, extra }: Slot, grade: Grade, reply: Reply, earlier?: Reply[]): Sample;
/** A sample without its texts: all that metrics and gates need. */
export interface SampleResult extends Slot {
    verdict: Verdict;
    positive?: boolean;
    answered?: string;
    /** By graded check. */
    scores?: Record<string, number[]>;
    /** By `preference` check, against one of the baseline's replies. */
    preferences?: Record<string, number>;
    /** The ids of the checks that failed. */
    failed?: string[];
    /** Whether the target failed on it, on any attempt, other than by being busy. */
    hadError?: boolean;
    /** Whether a check broke down on it, even if another then decided the verdict. A busy judge does not count. */
    hadCheckError?: boolean;
    /** Set where some check gave no pass or fail: whether each of the others passed. */
    partial?: Record<string, boolean>;
    costUsd?: number;
    /** Set where version 0.2 would have counted another cost. */
    earlierCostUsd?: number;
    latencyMs?: number;
}
export declare function sampleResultOf(sample: Sample): SampleResult;
export declare function errorIn(sample: Sample): string | undefined;
/** Undefined where that check gave no result. */
export declare function passedCheck(result: SampleResult, check: string): boolean | undefined;
export declare function repliesOf({ earlier, reply }: Sample): Reply[];
/** The calls that an observed app made for a sample, over all of its turns. */
export declare function modelCallsOf(sample: Sample): ModelCall[];
export declare function judgeRepliesOf({ checks }: Pick<Grade, "checks">): Reply[];
/** For where an unusable reply is simply a failure of the feature. */
export declare function withUnusableAsWrong(result: SampleResult): SampleResult;
export {};
