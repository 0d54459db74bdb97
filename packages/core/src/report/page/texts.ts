/** The texts and images of a page, each stored once, within what a browser opens quickly. */
import { type Attachment, dataUrlOf } from "../../common/attachment.ts";
import { clip, inert } from "../../common/words.ts";
import type { TextId } from "./data.ts";

const IMAGE_BUDGET = 24 * 2 ** 20;

export class PageTexts {
  readonly texts: string[] = [];
  readonly images: string[] = [];
  readonly #ids = new Map<string, TextId>();
  readonly #imageIds = new Map<string, number>();
  #imageBytes = 0;

  add(text: string, maxLength = Infinity): TextId {
    // A copy, because a slice would keep the whole of a long reply in memory.
    const short =
      text.length > maxLength
        ? structuredClone(`${clip(text, maxLength)}\n(cut here; \`stillgood show\` has all of it)`)
        : text;
    if (!this.#ids.has(short)) this.#ids.set(short, this.texts.push(inert(short)) - 1);
    return this.#ids.get(short)!;
  }

  /** Undefined for a PDF, and once the page has no more room. */
  addImage(file: Attachment): number | undefined {
    const fits = file.mediaType.startsWith("image/") && this.#imageBytes + file.size <= IMAGE_BUDGET;
    if (fits && !this.#imageIds.has(file.sha256)) {
      this.#imageBytes += file.size;
      this.#imageIds.set(file.sha256, this.images.push(dataUrlOf(file)) - 1);
    }
    return this.#imageIds.get(file.sha256);
  }
}
