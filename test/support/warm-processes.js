// Starting Node and compiling the bundle costs several times what a command does in a test. So each jest worker keeps
// processes that have done so, and hands them one command after another.
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";

const endMark = randomUUID();
const END = new RegExp(`${endMark}(\\d+)\\n$`);
const idle = new Set();

function takeProcess(env) {
  const [waiting] = idle;
  if (idle.delete(waiting)) return waiting;
  const child = fork(new URL("warm-process.js", import.meta.url), { env, execArgv: [], silent: true });
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8");
  return child.on("exit", () => idle.delete(child));
}

function keepAlive(child, isNeeded) {
  for (const handle of [child, child.channel, child.stdin, child.stdout, child.stderr])
    handle?.[isNeeded ? "ref" : "unref"]();
}

/** Does what `node ...words` would. A process that crashes, exits or gets a signal is not used again. */
export function runWarm(words, { cwd, env }) {
  const child = takeProcess(env);
  const printed = { stdout: "", stderr: "" };
  const { promise, resolve } = Promise.withResolvers();
  let isRunning = true;

  function finish(code) {
    isRunning = false;
    child.off("close", finish);
    for (const name of ["stdout", "stderr"]) child[name].removeAllListeners("data");
    keepAlive(child, false);
    if (child.connected && child.killed) child.disconnect();
    else if (child.connected) idle.add(child);
    resolve({ code, stdout: printed.stdout.replace(END, ""), stderr: printed.stderr.replace(END, "") });
  }

  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (text) => {
      printed[name] += text;
      const [out, err] = Object.values(printed).map((all) => END.exec(all.slice(-50)));
      if (out && err) finish(Number(out[1]));
    });
  }
  keepAlive(child, true);
  child.on("close", finish).send({ words, cwd, endMark, env });
  return Object.assign(promise, { child: { kill: (signal) => isRunning && child.kill(signal) } });
}
