/** Runs a JavaScript or TypeScript module in one child process, which takes all calls at once. */
import { fork } from "node:child_process";
import { createInterface } from "node:readline";
import { OWN_GROUP } from "../../common/kill-tree.ts";
import type { TargetContext } from "../target.ts";
import type { ModuleSettings, Runtime } from "./runtime.ts";
import { newestNode } from "./newest-node.ts";
import { type HostProcess, superviseHost, type Worker } from "./worker.ts";

/** The bundler puts it beside this file. */
const HOST = new URL("./module-host.js", import.meta.url);
/** The host times its own calls. We step in a little later, when it is too stuck to do so. */
const GRACE_SECONDS = 2;

export async function javaScriptRuntime(
  { path, name, seconds, watching }: ModuleSettings,
  context: TargetContext,
): Promise<Runtime> {
  const node = await newestNode(context);
  const start = (): Worker => {
    const child = fork(
      HOST,
      [path, String(seconds), name, watching ?? "", watching && context.isPlayback ? "playback" : ""],
      {
        ...OWN_GROUP,
        cwd: context.directory,
        env: context.childEnv,
        execPath: node,
        // Users' own tools load their files without a `type` in package.json, and do not warn of it.
        execArgv: ["--disable-warning=MODULE_TYPELESS_PACKAGE_JSON"],
        stdio: ["ignore", "pipe", "pipe", "ipc"],
      },
    );
    for (const input of [child.stdout, child.stderr])
      if (input) createInterface({ input }).on("line", context.log);
    const host: HostProcess = {
      child,
      send: (call) => child.send(call),
      onAnswer: (listener) => child.on("message", listener),
      graceSeconds: GRACE_SECONDS,
    };
    return superviseHost(host, seconds, context.signal);
  };
  return { start, mostWorkers: 1, callsEach: Infinity };
}
