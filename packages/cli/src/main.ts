#!/usr/bin/env node
/**
 * Starts the bundle of cli.ts, with the code that V8 compiled when the same command last ran. Node's own compile cache
 * saves a file before it has run, when hardly any of its functions are compiled, so it gains far less.
 */
import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire, enableCompileCache, getCompileCacheDir } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { EXIT } from "./exit-codes.ts";

/** Set by scripts/bundle.js. The name holds a hash of the file, so a cache never outlives the code it was made from. */
declare const BUNDLE_NAME: string;

// Node 24 can run the bundle, which the Action shares. An older one would fail later, with no hint of the cause.
if (Number.parseInt(process.versions.node) < 24) {
  process.stderr.write(
    `stillgood needs Node 26, and this is Node ${process.versions.node}. Install a newer one.\n`,
  );
  process.exit(EXIT.error);
}

enableCompileCache();
const folder = getCompileCacheDir();
const command = /^[a-z]+$/.exec(process.argv[2] ?? "")?.[0] ?? "";
const cachePath = folder && join(folder, `stillgood-${BUNDLE_NAME}-${command}`);

/** The temporary folder is shared, and code that another user put there must not be run. */
function readCache(path: string): Buffer | undefined {
  try {
    return statSync(path).uid === (process.getuid?.() ?? 0) ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function saveCache(path: string, code: Buffer): void {
  const draft = `${path}.${process.pid}`;
  try {
    writeFileSync(draft, code, { flag: "wx", mode: 0o600, flush: true });
    renameSync(draft, path);
  } catch {
    // Without a cache, the next start is only slower.
  }
}

const filename = join(import.meta.dirname, BUNDLE_NAME);
const cachedData = cachePath ? readCache(cachePath) : undefined;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
if (cachePath && (!cachedData || script.cachedDataRejected)) {
  process.on("exit", (code) => {
    // A command that ended in an error has compiled little of what it usually needs.
    if (code !== EXIT.error) saveCache(cachePath, script.createCachedData());
  });
}
const start = script.runInThisContext() as (require: NodeJS.Require, url: string) => { main(): void };
start(createRequire(filename), import.meta.url).main();
