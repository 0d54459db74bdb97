/** Recorded model output, from the folder given to `npm run test:data`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const dataPath = (name) => join(process.env.STILLGOOD_DATA, name);
export const dataJson = (name) => JSON.parse(readFileSync(dataPath(name), "utf8"));
export const dataRows = (name) =>
  readFileSync(dataPath(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
