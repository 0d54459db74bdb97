/** The child process that runs a user's module. What it prints, breaks or exits stays out of our process. */
import { flushCompileCache } from "node:module";
import { pathToFileURL } from "node:url";
import { codeOf } from "../../common/errors.ts";
import type { HostAnswer, HostCall } from "./worker.ts";
import { functionCode, thrownResult, type UserCode } from "./user-code.ts";
import { type Watching, watchSamples } from "../observing/watch-samples.ts";

const [path = "", seconds = "", name = "", watching = "", playback = ""] = process.argv.slice(2);

function answer(message: HostAnswer): void {
  try {
    process.send?.(message);
  } catch (error) {
    process.send?.({ call: message.call, result: thrownResult(error) });
  }
}

/** How Node refuses an import or a syntax that only a compiler or a bundler understands. */
const NEEDS_COMPILER =
  /^(ERR_)?MODULE_NOT_FOUND$|^ERR_(UNKNOWN_FILE_EXTENSION|UNSUPPORTED_|IMPORT_ATTRIBUTE_)/;

/** Plain JavaScript is left to Node, which loads it sooner. */
async function namedExport(): Promise<unknown> {
  if (!/\.([cm]?ts|[jt]sx)$/.test(path)) {
    try {
      const module: unknown = await import(pathToFileURL(path).href);
      return name ? memberOf(module) : (module as { default?: unknown }).default;
    } catch (error) {
      if (!(error instanceof SyntaxError) && !NEEDS_COMPILER.test(codeOf(error) ?? "")) throw error;
    }
  }
  const { importSource } = await import("./source-loader.ts");
  return name ? memberOf(await importSource(path, false)) : importSource(path, true);
}

/** The name may lead to a method, as in `bot.answer`. A CommonJS file's exports may show only under `default`. */
function memberOf(module: unknown): unknown {
  const keys = name.split(".");
  let owner = Object(module) as Record<string, unknown>;
  if (!(keys[0]! in owner)) keys.unshift("default");
  for (const key of keys.slice(0, -1)) owner = Object(owner[key]) as Record<string, unknown>;
  const member = owner[keys.at(-1)!];
  return typeof member === "function" ? member.bind(owner) : member;
}

process.on("disconnect", () => process.exit());
const asItIs = (run: UserCode): UserCode => run;
const played = playback ? (await import("../playback/play-in-process.ts")).playInProcess() : asItIs;
const watched = watching ? watchSamples(watching as Watching) : asItIs;
try {
  const exported = await namedExport();
  if (typeof exported !== "function")
    throw new Error(name ? `it exports no function ${name}` : "its default export must be a function");
  const run = watched(played(functionCode(exported as () => unknown, Number(seconds))));
  // Each call in a turn of its own, so that one that blocks is answered before the next starts.
  process.on("message", ({ call, input = {} }: HostCall) =>
    setImmediate(() => void run(input).then((result) => answer({ call, result }))),
  );
  // Node saves its compile cache, where the user has one, only on exit, and this process will be killed.
  flushCompileCache();
  answer({ call: 0, result: { value: "loaded" } });
} catch (error) {
  answer({ call: 0, result: thrownResult(error) });
}
