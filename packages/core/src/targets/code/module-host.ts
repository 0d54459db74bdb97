/** The child process that runs a user's module. What it prints, breaks or exits stays out of our process. */
import { pathToFileURL } from "node:url";
import { codeOf } from "../../common/errors.ts";
import type { HostAnswer, HostCall } from "./module.ts";
import { functionCode, thrownResult } from "./user-code.ts";

const [path = "", seconds = ""] = process.argv.slice(2);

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
async function defaultExport(): Promise<unknown> {
  if (!/\.([cm]?ts|[jt]sx)$/.test(path)) {
    try {
      return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
    } catch (error) {
      if (!(error instanceof SyntaxError) && !NEEDS_COMPILER.test(codeOf(error) ?? "")) throw error;
    }
  }
  return (await import("./source-loader.ts")).importSource(path);
}

process.on("disconnect", () => process.exit());
try {
  const exported = await defaultExport();
  if (typeof exported !== "function") throw new Error("its default export must be a function");
  const run = functionCode(exported as () => unknown, Number(seconds));
  // Each call in a turn of its own, so that one that blocks is answered before the next starts.
  process.on("message", ({ call, input }: HostCall) =>
    setImmediate(() => void run(input).then((result) => answer({ call, result }))),
  );
  answer({ call: 0, result: { value: "loaded" } });
} catch (error) {
  answer({ call: 0, result: thrownResult(error) });
}
