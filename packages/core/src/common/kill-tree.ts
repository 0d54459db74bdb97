/** A launcher such as `npm`, `uv` or a shell starts the app as a child of its own, which must end with it. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import type { Socket } from "node:net";

const IS_WINDOWS = process.platform === "win32";
const DRAIN_MS = 500;

/** Options for `spawn` that give a child and all that it starts a process group, which one signal can end. */
export const OWN_GROUP = { detached: !IS_WINDOWS };

/** Kills a child that was started with `OWN_GROUP`, and everything that it started. */
export function killTree(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  else for (const group of groupsBelow(pid)) unlessGone(() => process.kill(-group, "SIGKILL"));
  // The pipes may still hold its last lines, but a daemon that has left the tree could keep them open for ever.
  setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()), DRAIN_MS).unref();
}

/** Some programs, such as `timeout` and browsers, start groups of their own. Linux lets us find those too. */
function groupsBelow(leader: number): Set<number> {
  const ids = process.platform === "linux" ? readdirSync("/proc").filter((name) => /^\d+$/.test(name)) : [];
  const processes = ids.map((id) => {
    // The numbers follow the program's name, which stands in brackets and may hold anything.
    const stat = unlessGone(() => readFileSync(`/proc/${id}/stat`, "utf8")) ?? "";
    const [, parent, group, session] = stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .map(Number);
    return { pid: Number(id), parent, group, session };
  });
  const tree = new Set(processes.filter(({ session }) => session === leader));
  for (const { pid } of tree) for (const other of processes) if (other.parent === pid) tree.add(other);
  return new Set([leader, ...tree.values().flatMap(({ group }) => (group ? [group] : []))]);
}

function unlessGone<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** Remembers the last line of its input, and kills the groups that it lists when the input ends. */
const WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';
const running = new Set<number>();
let watchdog: Socket | undefined;

/**
 * Ctrl-C does not reach a child in a group of its own, and we may be killed with no chance to act. So one small
 * shell waits for our end of a pipe to close, and then kills the children that were still running.
 */
export function killWhenWeEnd(child: ChildProcess): void {
  const { pid } = child;
  if (IS_WINDOWS || pid === undefined) return;
  const tell = (): void => void (watchdog ??= startWatchdog()).write(`${[...running].join(" ")}\n`);
  running.add(-pid);
  tell();
  child.once("close", () => {
    running.delete(-pid);
    tell();
  });
}

function startWatchdog(): Socket {
  const shell = spawn("/bin/sh", ["-c", WATCHDOG], {
    ...OWN_GROUP,
    cwd: "/",
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
  });
  // An image with no shell does without.
  shell.on("error", () => {}).unref();
  return (shell.stdin as Socket).on("error", () => {}).unref();
}
