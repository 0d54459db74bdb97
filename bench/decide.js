// How long the gates take to decide 10,000 cases, beside the time to sample them from a bare function.
// npm run bench:decide
import { calibrate, compare, promote, run } from "../dist/index.js";
import { suiteFor, VARIANTS } from "./gate-trial.js";
import { seededRandom } from "./random.js";

const CASES = 10_000;
const random = seededRandom(1);

async function timed(work) {
  const started = performance.now();
  return [await work(), (performance.now() - started) / 1000];
}

console.log(`| suite | outcome | deciding s | sampling s |\n|${" --- |".repeat(4)}`);
for (const [name, variant] of Object.entries(VARIANTS).filter(([, { oneRun }]) => !oneRun)) {
  // The worst case: every case is unsteady, and the drop is large enough to need every exact test.
  const system = { chance: () => 0.8, drawn: [] };
  const suite = suiteFor(CASES, variant, system, random);
  const baseline = await promote(suite, (await calibrate(suite)).runs);
  system.chance = () => 0.7;
  const [worse, sampling] = await timed(() => run(suite));
  const [{ outcome }, deciding] = await timed(() => compare(suite, worse, baseline));
  console.log(`| ${name} | ${outcome} | ${deciding.toFixed(2)} | ${sampling.toFixed(2)} |`);
}
