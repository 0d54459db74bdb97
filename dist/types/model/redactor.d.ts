export declare const REDACTED = "[redacted]";
/** Credentials that are known by their form, wherever they came from. */
export declare const SECRET_FORMS: string;
export interface Secret {
    value: string;
    /** Stands for it in a stored reply, so that it can be put back for grading. It tells nothing of the value. */
    name: string;
    /** Unset where only its looks or its variable's name suggest that it is a secret. */
    isCertain?: boolean;
    isListed?: boolean;
}
export declare class Redactor {
    #private;
    constructor(known: readonly Secret[]);
    /** `onBlank` is told of each marker in the result, in order. */
    readonly redact: (text: string, onBlank?: (secret: Secret) => void) => string;
    /** For a judge on another machine: a mere guess must not change what it grades. */
    readonly redactCertain: (text: string) => string;
    /**
     * For a finished report or message, which also holds ids, dates and figures. It blanks only the secrets that none of
     * those can be mistaken for, and the start of one where a quotation was cut short.
     */
    readonly redactShown: (text: string) => string;
    /** Undefined where that secret is not known here. */
    valueNamed(name: string): string | undefined;
}
/** Blanks an error in place, so that it keeps its class and its code. */
export declare function blankedError(error: unknown, blank: (text: string) => string): unknown;
/** Also blanks the pieces of these secrets that are left where a text was cut, or picked out of a longer one. */
export declare function withoutPiecesOf(secrets: readonly string[], text: string): string;
