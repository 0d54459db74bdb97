/** Many tests start from the same approved suite. Each worker makes it once, and later tests get a copy. */
import { cpSync } from "node:fs";
import { project } from "./project.ts";
import { modelServer } from "./servers.ts";

// This file is loaded again for each test file.
const shared = (globalThis.sharedSetUp ??= { port: 0, copies: new Map() });

/** A model whose `answer` can be replaced. A baseline holds its address, so it takes the same port where that is free. */
export async function usualModel(answer) {
  const model = await modelServer((...given) => model.answer(...given), shared.port);
  shared.port ||= model.http.address().port;
  return Object.assign(model, { answer });
}

/** Has `fill` fill the folders, or copies what it put there for the same `key` before. */
export async function filledOnce(key, folders, fill) {
  const name = JSON.stringify(key);
  const copy = (from, to) => from.forEach((path, at) => cpSync(path, to[at], { recursive: true }));
  if (shared.copies.has(name)) return copy(shared.copies.get(name), folders);
  await fill();
  const copies = folders.map(() => project().directory);
  copy(folders, copies);
  shared.copies.set(name, copies);
}
