import { rmSync } from "node:fs";

export default function cleanUp() {
  rmSync(process.env.STILLGOOD_TESTS, { recursive: true, force: true });
}
