// A suite with no labels, whose only check is a preference.
import { calibrate, check, defineSuite, promote } from "../dist/index.js";
import { OPTIONS } from "./gate-trial.js";

/**
 * `pairs` say how a real judge did on some pairs of outputs: whether it picked the better one when that came first,
 * and when it came second. Each comparison here takes one of them. A reply is its quality and a serial number.
 */
export async function preferring({ size, pairs, firstPlace = 0 }, random) {
  let [serial, isWorse] = [0, () => false];
  const luck = new Map();
  const qualityOf = (reply) => Number(reply.split(" ")[0]) || 0;
  function judge({ vars: { first, second } }) {
    const key = [first, second].sort((a, b) => (a < b ? -1 : 1)).join();
    if (!luck.has(key))
      luck.set(key, { pair: pairs[Math.floor(random() * pairs.length)], isSwapped: random() < 0.5 });
    const { pair, isSwapped } = luck.get(key);
    // Between equals, the one that the judge takes for better is a matter of chance.
    const isFirstBetter =
      qualityOf(first) === qualityOf(second)
        ? first < second !== isSwapped
        : qualityOf(first) > qualityOf(second);
    const picksFirst = isFirstBetter ? pair[0] : !pair[1];
    return picksFirst || random() < firstPlace ? "one" : "two";
  }
  const suite = defineSuite({
    name: "benchmark",
    cases: Array.from({ length: size }, (_, index) => ({ id: `${index}` })),
    target: ({ id }) => `${isWorse(Number(id)) ? 1 : 2} ${++serial}`,
    checks: [{ type: "preference", judge: "j", rubric: { text: "Better." } }],
    judges: { j: { target: judge, prompt: { text: "{{first}} {{second}}" }, choices: { one: 1, two: 0 } } },
  });
  const baseline = await promote(suite, (await calibrate(suite, OPTIONS)).runs, OPTIONS);
  const unchanged = await check(suite, baseline, OPTIONS);
  isWorse = (index) => index < 0.3 * size;
  return {
    "unchanged is red": unchanged.outcome !== "pass",
    "30% worse is caught": (await check(suite, baseline, OPTIONS)).outcome === "fail",
    "calls a case when unchanged": unchanged.run.calls / size,
  };
}
