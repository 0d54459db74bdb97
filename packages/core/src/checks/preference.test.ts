import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { chat, modelServer, serve } from "../../../../test/support/servers.ts";
import { suiteFile } from "../../../../test/support/suites.ts";

const worth = (text) => (text.includes("thorough") ? 2 : text.includes("brief") ? 1 : 0);
const OWN_PROMPT = { prompt: { text: "{{first}}\n=====\n{{second}}" }, choices: { One: 1, Two: 0 } };

/** The judge's `pick` gets the two replies, and says whether the first is better. */
async function unlabelled(keys = {}) {
  let replies = 0;
  const model = await modelServer(
    (number, system) =>
      `A ${system.includes("quickly") && number < 12 ? "brief" : "thorough"} reply, number ${++replies}.`,
  );
  const judge = await serve(({ body }) => {
    const parts = body.messages[0].content.split(/\n=====\w*=*\n?/);
    const isFirst = keys.prompt ? judge.pick(...parts) : judge.pick(parts[1], parts[3]);
    return chat(
      keys.prompt
        ? isFirst
          ? "One"
          : "Two"
        : JSON.stringify({ reason: "It says more.", verdict: isFirst ? "FIRST" : "SECOND" }),
    );
  });
  judge.pick = (first, second) => worth(first) >= worth(second);
  const settings = {
    checks: [{ type: "preference", judge: "j", rubric: { text: "More helpful." } }],
    judges: { j: { target: { provider: "openai-compatible", model: "judge", baseUrl: judge.url }, ...keys } },
  };
  const folder = project(suiteFile(model.target, settings));
  await folder.approve();
  return { folder, judge };
}

test.each([[{}], [OWN_PROMPT]])(
  "alone in a suite, it passes unchanged, counts a flip as a tie, and fails on worse replies: %#",
  async (keys) => {
    const { folder, judge } = await unlabelled(keys);
    expect(judge.requests).toEqual([]);
    expect(await folder.json("check")).toMatchObject({
      outcome: "pass",
      preferences: [{ wins: 0, losses: 0 }],
    });
    const red = await folder
      .edit("system.md", "carefully", "quickly")
      .json("check", "--markdown", "report.md");
    expect(red).toMatchObject({
      outcome: "fail",
      cause: { kind: "edit" },
      preferences: [{ wins: 0, worst: { length: 5 } }],
    });
    expect(folder.read("report.md")).toMatch(
      /win rate of `preference` 50% → 20%, confirmed[^]*0 wins, \d+ ties and \d+ losses.*% shorter[^]*before: A thorough[^]*now: A brief/,
    );

    expect(folder.read("report.md")).not.toMatch("fell only a little");

    const calls = judge.requests.length;
    expect([(await folder.json("compare")).outcome, judge.requests.length]).toEqual(["fail", calls]);
    await folder.json("accept", "--note", "brief is fine");
    expect(await folder.json("check")).toMatchObject({ outcome: "pass", preferences: [{ losses: 0 }] });
  },
);

test("a run that met no baseline is compared when it is gated", async () => {
  const { folder } = await unlabelled();
  const { id } = await folder.edit("system.md", "carefully", "quickly").json("run");
  expect((await folder.json("compare")).outcome).toBe("fail");
  expect((await folder.json("check", "--from", id, "--no-blame")).outcome).toBe("fail");
});

test("a judge that always picks the first has measured nothing", async () => {
  const { folder, judge } = await unlabelled();
  judge.pick = () => true;
  expect(await folder.edit("system.md", "carefully", "quickly").json("check")).toMatchObject({
    outcome: "inconclusive",
    headline: expect.stringMatching("bad on purpose only 0 of 16 times"),
  });
});

test("a change of judge is recorded and approved like any other", async () => {
  const { folder } = await unlabelled();
  expect(
    (await folder.edit("stillgood.yaml", '"model": "judge"', '"model": "next"').json("check")).outcome,
  ).toBe("pass");
  await folder.json("judge", "migrate", "--note", "newer");
  expect((await folder.json("accept")).code).toBe(0);
});
