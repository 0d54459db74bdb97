import { expect, test } from "@jest/globals";
import { approvedModel } from "../support/apps.ts";
import { project } from "../support/project.ts";
import { suiteFile } from "../support/suites.ts";

const judgeThat = (score) =>
  `let calls = 0; export default ({ id, vars }) => JSON.stringify({ score: ${score} });`;
const FAIR = judgeThat('vars.output === "yes" ? 0.9 : 0.1');
const judged = (judge = {}) => ({
  size: 10,
  checks: [{ type: "rubric", judge: "j", rubric: { text: "It agrees." } }],
  judges: { j: { target: { module: "judge.mjs" }, ...judge } },
});

test.each([
  ["passes everything", "0.9", "no", "inconclusive"],
  ["passes everything, and sees a drop", 'vars.output === "yes" ? 0.9 : 0.6', "no", "fail"],
  ["can say no", 'vars.output === "yes" ? 0.8 : 0', "yes", "pass"],
])("under a new judge that %s", async (_, score, reply, outcome) => {
  const { folder, model } = await approvedModel(judged(), { "judge.mjs": FAIR });
  model.answer = () => reply;
  const result = await folder.write({ "judge.mjs": judgeThat(score) }).json("check");
  expect([result.outcome, /has failed nothing/.test(result.headline)]).toEqual([
    outcome,
    outcome === "inconclusive",
  ]);
});

test.each([
  ["passes all 5 bad ones", "0.9", 5, "agrees with only 0 of the 5 labels that say fail"],
  ["has met no bad one", 'vars.output === "yes" ? 1 : 0', 0, "under 3 labels say fail"],
])("an audit on 40 labels does not approve a judge that %s", async (_, score, bad, why) => {
  const labels = Array.from({ length: 40 }, (_, id) => ({
    id,
    output: id < bad ? "no" : "yes",
    label: id < bad ? "fail" : "pass",
  }));
  const folder = project({
    ...suiteFile({ module: "judge.mjs" }, judged({ oracle: { labels: "labels.jsonl" } })),
    "judge.mjs": judgeThat(score),
    "labels.jsonl": labels,
  });
  expect(await folder.cli("judge", "audit")).toMatchObject({ code: 1, stdout: expect.stringMatching(why) });
});

test("promote judges unjudged samples again, and shows what is still lost", async () => {
  const flaky = judgeThat('process.env.FLAKY && id === process.env.FLAKY && calls++ % 5 === 0 ? "?" : 0.9');
  const { folder, model } = await approvedModel(judged(), { "judge.mjs": flaky });
  const promoteWith = async (flakyCase) => {
    folder.env.FLAKY = "c3";
    await folder.json("calibrate");
    model.requests.length = 0;
    folder.env.FLAKY = flakyCase;
    return (await folder.cli("promote")).stdout;
  };
  expect(await promoteWith("")).not.toMatch("gave no answer");
  expect([
    model.requests,
    folder.read(".stillgood/baselines/demo.json").match(/"verdicts":"[^"]*unjudged/),
  ]).toEqual([[], null]);
  expect(await promoteWith("c3")).toMatch("gave no answer to grade: 1 unjudged, in `c3`");
});
