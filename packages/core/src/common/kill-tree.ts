import type { ChildProcess } from "node:child_process";

/** A launcher such as `npm`, `uv` or a shell would otherwise leave the app itself running, and paying. */
export async function killTree(child: ChildProcess): Promise<void> {
  const { pidtree } = await import("pidtree");
  const descendants = await pidtree(child.pid ?? NaN).catch(() => []);
  child.kill("SIGKILL");
  // A daemon that has left the tree could hold these open for ever.
  child.stdout?.destroy();
  child.stderr?.destroy();
  // Some may have ended since they were listed.
  await Promise.allSettled(descendants.map(async (pid) => process.kill(pid, "SIGKILL")));
}
