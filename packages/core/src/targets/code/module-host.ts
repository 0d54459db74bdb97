/** The child process that runs a user's module. What it prints, breaks or exits stays out of our process. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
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

function nearestTsconfig(directory: string): string | undefined {
  const candidate = join(directory, "tsconfig.json");
  if (existsSync(candidate)) return candidate;
  return dirname(directory) === directory ? undefined : nearestTsconfig(dirname(directory));
}

async function defaultExport(): Promise<unknown> {
  if (!/\.[cm]?tsx?$/.test(path))
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
  const { createJiti } = await import("jiti/static");
  const jiti = createJiti(path, { fsCache: false, tsconfigPaths: nearestTsconfig(dirname(path)) ?? false });
  return jiti.import(path, { default: true });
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
