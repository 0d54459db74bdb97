/**
 * Ties each call to a model to the sample that made it, inside the process that runs the user's module.
 *
 * The async context usually tells. But a queue or a batcher in the app runs one sample's call in the context of
 * another. Where there is any sign of that, the samples are reported as mixed, and are drawn again one to a process.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { stringsIn } from "../../common/values.ts";
import type { UserCode } from "../code/user-code.ts";
import { Exchange, type StartExchange } from "./exchange.ts";
import { modelApiOf } from "./model-api.ts";
import { insideFetch, watchFetch } from "./watch-fetch.ts";
import { watchHttp } from "./watch-http.ts";
import { watchUndici } from "./watch-undici.ts";

/** Whether the process is given many samples at once, or one at a time. */
export type Watching = "together" | "alone";

interface Watched {
  input: { vars?: unknown; messages?: { content: string }[] };
  marks?: string[];
  hasFailed?: boolean;
  /** `isProven` is set where the request quotes this sample's input, and no other running sample has that input. */
  calls: { exchange: Exchange; isProven: boolean }[];
}

const MARK_LENGTH = { least: 6, most: 200 };

/** Call it before the module is loaded, since SDKs keep the `fetch` that they find. It gives a wrapper for the module's function. */
export function watchSamples(watching: Watching): (run: UserCode) => UserCode {
  const context = new AsyncLocalStorage<Watched>();
  const running = new Set<Watched>();
  let areMixed = false;

  function attribute(exchange: Exchange, owner: Watched | undefined, body: string): void {
    const others = [...running].filter((sample) => sample !== owner);
    const isProven = owner !== undefined && others.every((other) => quotes(body, marksOnlyOf(owner, other)));
    // Short values, such as a category, turn up in anyone's request. So only another's longest text counts.
    const isAnothers = others.some(
      (other) =>
        quotes(body, marksOnlyOf(other, owner).slice(0, 1)) && !quotes(body, marksOnlyOf(owner, other)),
    );
    if (owner && running.has(owner)) {
      owner.calls.push({ exchange, isProven });
      areMixed ||= isAnothers;
    } else if (watching === "together") {
      // After a timeout, an SDK goes on retrying for a sample that has ended.
      areMixed ||= others.length > 0 && (isAnothers || (!isProven && !owner?.hasFailed));
    } else {
      // A worker of the app makes every sample's calls, in the context in which it was started.
      const [only] = others;
      if (only && quotes(body, marksOf(only)) && !quotes(body, marksOnlyOf(owner, only)))
        only.calls.push({ exchange, isProven: true });
    }
  }

  const start: StartExchange = (method, url) => {
    if (!modelApiOf(method, url) || insideFetch.getStore()) return undefined;
    const owner = context.getStore();
    const exchange: Exchange = new Exchange(url, (body) => attribute(exchange, owner, body.toString()));
    return exchange;
  };
  watchFetch(start);
  watchHttp(start);
  watchUndici(start);

  return (run) => async (input) => {
    const sample: Watched = { input, calls: [] };
    const started = performance.now();
    running.add(sample);
    const result = await context.run(sample, run, input);
    // A queue starts its next call just after this sample's has ended.
    if (sample.calls.length > 0 && running.size > 1) await new Promise(setImmediate);
    running.delete(sample);
    sample.hasFailed = "error" in result;
    areMixed ||=
      !sample.hasFailed &&
      running.size > 0 &&
      sample.calls.some(({ exchange, isProven }) => exchange.isOpen && !isProven);
    if (areMixed) return { ...result, isMixed: true };
    return { ...result, captured: sample.calls.map(({ exchange }) => exchange.captured(started)) };
  };
}

function quotes(body: string, marks: readonly string[]): boolean {
  return marks.some((mark) => body.includes(mark));
}

function marksOnlyOf(sample: Watched | undefined, other: Watched | undefined): string[] {
  const theirs = other ? marksOf(other) : [];
  return sample ? marksOf(sample).filter((mark) => !theirs.includes(mark)) : [];
}

/** The start of each text in a sample's input, as JSON writes it, the longest first. */
function marksOf(sample: Watched): string[] {
  const { vars, messages = [] } = sample.input;
  return (sample.marks ??= stringsIn([vars, messages.at(-1)?.content])
    .map((text) => JSON.stringify(text.trim().slice(0, MARK_LENGTH.most)).slice(1, -1))
    .filter((mark) => mark.length >= MARK_LENGTH.least)
    .sort((a, b) => b.length - a.length));
}
