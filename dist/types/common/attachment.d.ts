/** By its first bytes, since a file's name may be wrong. */
export declare function mediaTypeOf(bytes: Buffer): string | undefined;
/** An image or a PDF as the value of a variable. Its bytes stay on disk, and only its hash is stored. */
export declare class Attachment {
    readonly path: string;
    readonly mediaType: string;
    readonly size: number;
    readonly sha256: string;
    constructor(path: string, mediaType: string, bytes: Buffer);
    get base64(): string;
    /** Stands for it in a text, until that is sent. */
    get marker(): string;
    /** For the user's code. */
    get plain(): {
        path: string;
        mediaType: string;
        base64: string;
    };
    toJSON(): object;
}
export declare function dataUrlOf({ mediaType, base64 }: {
    mediaType: string;
    base64: string;
}): string;
