import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { TargetContext } from "../target.ts";

const ANSWER_SECONDS = 20;

/**
 * The `node` on the PATH where it is newer than ours, and else ours. GitHub runs an Action on a Node of its own,
 * whatever the workflow has set up for the user's code.
 */
export async function newestNode({ directory, childEnv }: TargetContext): Promise<string> {
  const ask = async (...words: string[]): Promise<string> => {
    const options = { cwd: directory, env: childEnv, timeout: ANSWER_SECONDS * 1000 };
    return (await promisify(execFile)("node", words, options)).stdout.trim();
  };
  const version = await ask("--version").catch(() => "");
  if (!(rankOf(version) > rankOf(process.version))) return process.execPath;
  // A version manager's shim may not pass on the channel that we talk over, so we go round it.
  return (await ask("--print", "process.execPath")).split("\n").at(-1)!;
}

/** NaN for what is no version. */
function rankOf(version: string): number {
  const [, major, minor, patch] = /^v(\d+)\.(\d+)\.(\d+)/.exec(version) ?? [];
  return Number(major) * 1e6 + Number(minor) * 1e3 + Number(patch);
}
