const MANY_CASES = 3000;

/**
 * On a machine with memory to spare, V8 lets garbage grow to several times what is in use. For a large
 * suite the CLI and the Action ask it not to. The library leaves that choice to the program that hosts it.
 */
export async function keepHeapSmall(cases: number): Promise<void> {
  if (cases < MANY_CASES) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=50");
}
