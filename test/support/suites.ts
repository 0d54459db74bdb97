/** Suites for tests: numbered cases that all expect "yes". */
import { join } from "node:path";
import {
  calibrate,
  comparisonReport,
  defineSuite,
  promote,
  run,
  toMarkdown,
} from "../../packages/core/src/index.ts";

export { seededRandom } from "../../bench/random.js";

/** Every run searches its suite's repository for env files, which in this one takes longer than the run. */
export function inEmptyFolder(input) {
  return defineSuite(input, { directory: join(process.env.STILLGOOD_TESTS, "empty") });
}

export function numbered(size, extra = () => ({})) {
  return Array.from({ length: size }, (_, number) => ({
    id: `c${number}`,
    question: `case ${number}`,
    expected: "yes",
    ...extra(number),
  }));
}

/** `answer` gets a case's number, and how often this suite has been asked it before. */
export function suiteOf(answer, { size = 20, ...settings } = {}) {
  const asked = new Map();
  return inEmptyFolder({
    name: "demo",
    cases: numbered(size),
    target(input) {
      const nth = asked.set(input.id, (asked.get(input.id) ?? -1) + 1).get(input.id);
      return answer(Number(input.id.slice(1)), nth, input);
    },
    ...settings,
  });
}

export function suiteFile(target, { size = 20, ...settings } = {}) {
  return {
    "stillgood.yaml": {
      name: "demo",
      prompt: { system: "system.md", user: { text: "{{question}}" } },
      target,
      cases: "cases.jsonl",
      ...settings,
    },
    "system.md": "Answer carefully.\n",
    "cases.jsonl": numbered(size),
  };
}

export async function approved(suite, options) {
  return promote(suite, (await calibrate(suite, options)).runs, options);
}

export async function samplesOf(finished) {
  const samples = [];
  for await (const sample of finished.evidence.samples()) samples.push(sample);
  return samples;
}

/** The first sample of one case, whose target gives `reply`. */
export async function graded(reply, settings = {}, item = {}, options = {}) {
  const suite = inEmptyFolder({
    name: "one",
    samples: 1,
    cases: [{ id: "c", expected: "yes", ...item }],
    target: () => reply,
    ...settings,
  });
  return (await samplesOf(await run(suite, options)))[0];
}

export function markdownOf(comparison) {
  return toMarkdown(comparisonReport(comparison));
}
