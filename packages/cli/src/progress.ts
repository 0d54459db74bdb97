import type { Progress } from "@stillgood/core";
import { forLog } from "@stillgood/core/common/words";

const BAR_WIDTH = 24;
const REDRAW_EVERY_MS = 80;

interface ProgressBar {
  show: (progress: Progress) => void;
  /** Prints a line of the user's own code above the bar. */
  print: (line: string) => void;
  clear: () => void;
}

/** Draws only on a terminal, so that logs stay clean. */
export function progressBar(stream: NodeJS.WriteStream): ProgressBar {
  let drawnAt = -Infinity;
  const clear = (): void => {
    if (stream.isTTY) stream.write("\r\x1b[K");
  };
  return {
    clear,
    print(line) {
      clear();
      stream.write(`${forLog(line)}\n`);
    },
    show({ stage, done, total }) {
      if (!stream.isTTY || performance.now() - drawnAt < REDRAW_EVERY_MS) return;
      drawnAt = performance.now();
      const bar = "█".repeat(Math.round((BAR_WIDTH * done) / Math.max(done, total))).padEnd(BAR_WIDTH, "░");
      stream.write(`\r\x1b[K${bar} ${done}/${total} ${stage}`);
    },
  };
}
