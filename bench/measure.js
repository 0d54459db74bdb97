// Times whole processes, from start to exit.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

const PROBE = fileURLToPath(new URL("probe.cjs", import.meta.url));

function once(words, { exitCode = 0, ...options }) {
  const started = performance.now();
  const child = spawn(process.execPath, ["--require", PROBE, ...words], {
    ...options,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const texts = child.stdio.slice(1).map(async (stream) => Buffer.concat(await stream.toArray()).toString());
  return new Promise((resolve) => child.on("exit", resolve)).then(async (code) => {
    const wall = (performance.now() - started) / 1000;
    const [stdout, stderr, usage] = await Promise.all(texts);
    if (code !== exitCode)
      throw new Error(
        `${words.join(" ")} exited with ${code}:\n${stdout.slice(-1000)}${stderr.slice(-1000)}`,
      );
    return { wall, ...JSON.parse(usage), stdout };
  });
}

/** Runs each contender in turn, `repeats` times over, and keeps each one's median by wall time. */
export async function measure(contenders, options, repeats = 1) {
  const results = Object.keys(contenders).map(() => []);
  for (let round = 0; round < repeats; round++) {
    for (const [index, words] of Object.values(contenders).entries())
      results[index].push(await once(words, options));
  }
  return Object.fromEntries(
    Object.keys(contenders).map((name, index) => [
      name,
      results[index].sort((a, b) => a.wall - b.wall)[repeats >> 1],
    ]),
  );
}
