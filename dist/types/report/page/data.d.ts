/** What the page's script is given. `packages/page` draws it. */
import type { Message, ToolCall } from "../../model/message.ts";
import type { Verdict } from "../../model/verdict.ts";
/** A position in `texts`. Most texts repeat, and each is stored once. */
export type TextId = number;
export interface PageData {
    /** The names of what is compared. Where there are several, the others were held against the first. */
    sides: string[];
    /** Those that moved come first, and then those that fail. */
    cases: PageCase[];
    /** The cases behind a gate, a variant or a cell of the confusion matrix, by a key that the address can hold. */
    groups: Record<string, CaseGroup>;
    texts: string[];
    /** As data URLs. */
    images: string[];
    labelling?: Labelling;
}
export interface CaseGroup {
    /** A sentence, as in a report. */
    title: string;
    ids: string[];
}
export interface PageCase {
    id: string;
    family?: string;
    isWorse?: boolean;
    isBetter?: boolean;
    isFailing?: boolean;
    /** Its input in one line. */
    asked: TextId;
    input: InputPart[];
    expected?: TextId;
    rubrics?: PageRubric[];
    sides: PageSide[];
}
/** A variable, or a message of the case's conversation. */
export interface InputPart {
    name: string;
    text: TextId;
    /** A position in `images`. */
    image?: number;
}
export interface PageRubric {
    check: string;
    text: TextId;
    /** Set where a reply must not meet it. */
    not?: boolean;
}
export interface PageSide {
    /** Such as 4/5. */
    figure: string;
    /** In a race: where this variant clearly differs from the first side. */
    moved?: "worse" | "better";
    verdicts: Partial<Record<Verdict, number>>;
    /** The failures come first, and then the commonest. */
    replies: PageReply[];
    /** Why some of its replies are not shown, or not counted. */
    note?: TextId;
}
/** Identical replies with the same verdict. */
export interface PageReply {
    times: number;
    verdict: Verdict;
    /** Set where no check's reason explains the verdict. */
    reason?: TextId;
    parts: ReplyPart[];
    checks: PageCheck[];
    /** The calls to models that an observed app made for the first of them, in order. */
    modelCalls?: PageModelCall[];
}
export interface PageModelCall {
    facts: TextId;
    request: TextId;
    response?: TextId;
}
export interface ReplyPart {
    kind: "reasoning" | "text" | "call" | "result" | "user" | "metadata" | "answer";
    text: TextId;
}
/** What one check said about some identical replies. A judge that wavers has one for each status. */
export interface PageCheck {
    id: string;
    status: "pass" | "fail" | "malformed" | "unjudged" | "won" | "tied" | "lost";
    times: number;
    reason?: TextId;
    /** The lowest and the highest. */
    scores?: [number, number];
    threshold?: number;
    /** Set where the score must stay under the threshold. */
    not?: boolean;
    judge?: TextId;
}
export interface Labelling {
    /** The name of the file to save. */
    file: string;
    /** Where `fallback: human` looks for it, from the suite's folder. */
    folder: string;
    outputs: OutputToLabel[];
}
export interface OutputToLabel {
    /** Its line in the saved file, apart from the label. */
    row: {
        id: string;
        check: string;
        output: string;
        metadata?: unknown;
        earlierMetadata?: unknown[];
        toolCalls?: ToolCall[];
        messages?: Message[];
        reviewKey: string;
        caseKey: string;
    };
    /** What the judge said. Undefined where it waits for a person, or gave no verdict. */
    judged?: "pass" | "fail";
}
