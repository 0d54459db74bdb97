import { appendFileSync, closeSync, openSync } from "node:fs";

const SINGLE_WRITES_A_SECOND = 100;
const MOST_UNWRITTEN = 2 ** 16;

/**
 * Appends JSON lines to a new file, so that a killed process keeps them. Each line is written at once. Only where they
 * come too fast for that to be cheap do several share a write, which is made before the process next waits or exits.
 */
export class LineWriter {
  readonly #descriptor: number;
  #unwritten = "";
  #second = { end: 0, lines: 0 };
  #scheduled: NodeJS.Immediate | undefined;
  #failure: unknown;

  constructor(path: string) {
    this.#descriptor = openSync(path, "ax");
  }

  append(line: object): void {
    this.#unwritten += `${JSON.stringify(line)}\n`;
    const now = performance.now();
    if (now >= this.#second.end) this.#second = { end: now + 1000, lines: 0 };
    const isFast = ++this.#second.lines > SINGLE_WRITES_A_SECOND;
    if (!isFast || this.#failure || this.#unwritten.length > MOST_UNWRITTEN) this.flush();
    else if (!this.#scheduled) {
      this.#scheduled = setImmediate(this.#write);
      process.on("exit", this.#write);
    }
  }

  /** Also throws where an earlier write has failed. */
  flush(): void {
    this.#write();
    if (this.#failure) throw this.#failure;
  }

  close(): void {
    this.flush();
    closeSync(this.#descriptor);
  }

  readonly #write = (): void => {
    const text = this.#unwritten;
    clearImmediate(this.#scheduled);
    process.off("exit", this.#write);
    this.#scheduled = undefined;
    this.#unwritten = "";
    // After a failed write the file may end in half a line, and nothing may be joined to that.
    if (this.#failure || text === "") return;
    try {
      appendFileSync(this.#descriptor, text);
    } catch (error) {
      this.#failure = error;
    }
  };
}
