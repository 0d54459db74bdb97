import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const SIGNATURES: Record<string, RegExp> = {
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF[^]{4}WEBP/,
  "application/pdf": /^%PDF-/,
};

/** By its first bytes, since a file's name may be wrong. */
export function mediaTypeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString("latin1", 0, 12);
  return Object.keys(SIGNATURES).find((type) => SIGNATURES[type]!.test(start));
}

/** An image or a PDF as the value of a variable. Its bytes stay on disk, and only its hash is stored. */
export class Attachment {
  readonly path: string;
  readonly mediaType: string;
  readonly size: number;
  readonly sha256: string;

  constructor(path: string, mediaType: string, bytes: Buffer) {
    this.path = path;
    this.mediaType = mediaType;
    this.size = bytes.length;
    this.sha256 = hash("sha256", bytes);
  }

  get base64(): string {
    return readFileSync(this.path, "base64");
  }

  /** Stands for it in a text, until that is sent. */
  get marker(): string {
    return `[file ${basename(this.path)} ${this.sha256.slice(0, 8)}]`;
  }

  /** For the user's code. */
  get plain(): { path: string; mediaType: string; base64: string } {
    return { path: this.path, mediaType: this.mediaType, base64: this.base64 };
  }

  toJSON(): object {
    return { mediaType: this.mediaType, sha256: this.sha256 };
  }
}

export function dataUrlOf({ mediaType, base64 }: { mediaType: string; base64: string }): string {
  return `data:${mediaType};base64,${base64}`;
}
