// Runs the bundled CLI or Action again and again, one job at a time, as if each were a process of its own.
// warm-processes.js starts it and reads what it prints.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

let cli;
let jobs = 0;

/** Only the entry point runs again. The modules behind it stay loaded, as they do for a user of the library. */
function evaluate(entry) {
  const url = pathToFileURL(entry).href;
  if (basename(entry) !== "cli.js") return void import(`${url}?${++jobs}`);
  if (!cli) {
    const name = readdirSync(dirname(entry)).find((file) => /^cli-.*\.cjs$/.test(file));
    const filename = join(dirname(entry), name);
    cli = runInThisContext(readFileSync(filename, "utf8"), { filename })(createRequire(entry), url);
  }
  cli.main();
}

/** Gives a function that removes the listeners added from now on. */
function rememberListeners(emitter) {
  const before = new Set(emitter.eventNames().flatMap((name) => emitter.rawListeners(name)));
  return () => {
    for (const name of emitter.eventNames())
      for (const listener of emitter.rawListeners(name))
        if (!before.has(listener)) emitter.off(name, listener);
  };
}

process.on("message", ({ words, cwd, env, endMark }) => {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, ...words];
  const removers = [process, process.stdout, process.stderr].map(rememberListeners);

  // A job ends where a process would: when nothing is left to wait for.
  process.channel.unref();
  process.once("beforeExit", () => {
    const code = process.exitCode ?? 0;
    for (const listener of process.listeners("exit")) listener(code);
    for (const remove of removers) remove();
    process.exitCode = 0;
    process.channel.ref();
    for (const stream of [process.stdout, process.stderr]) stream.write(`${endMark}${code}\n`);
  });
  evaluate(words[0]);
});
process.on("disconnect", () => process.exit());
