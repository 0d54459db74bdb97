import { expect, test } from "@jest/globals";
import { dataRows } from "../support/data.ts";
import { project } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";

const FAMILIES = ["Natural", "Neighbor", "GPTInst", "GPTOut", "Manual"];
const CHOICES = { "Output (a)": 1, "Output (b)": 0 };
const idOf = ({ id, swapped }) => `${id}${swapped ? "-swapped" : ""}`;
const items = dataRows("judges/items.jsonl").flatMap((item) =>
  [false, true].map((swapped) => ({
    id: idOf({ ...item, swapped }),
    family: item.family,
    output: "two outputs",
    label: (item.gold === 1) !== swapped ? "pass" : "fail",
  })),
);
const repliesOf = (judge) =>
  dataRows(`judges/replies/${judge}.jsonl`).map((row) => ({
    id: idOf(row),
    output: row.reply,
    finishReason: row.finish,
  }));

function judgedBy(judges, files = {}, cases = items) {
  const checks = [
    {
      type: "rubric",
      judge: Object.keys(judges)[0],
      rubric: { text: "The first output is the better one." },
    },
  ];
  const suite = {
    name: "pairs",
    samples: 1,
    target: { replay: "system.jsonl" },
    cases: "cases.jsonl",
    checks,
    judges,
  };
  const rows = {
    "system.jsonl": cases.map(({ id }) => ({ id, output: "two outputs" })),
    "cases.jsonl": cases.map(({ id, family }) => ({ id, family })),
  };
  return project({ "stillgood.yaml": suite, "oracle.jsonl": items, ...rows, ...files });
}

/** Serves each model's recorded replies, by the id that the judge's prompt starts with. */
async function recordedJudges() {
  const recordings = new Map(
    ["GPT-4", "ChatGPT", "ChatGPT-0301"].map((model) => [model, repliesOf(`${model}.Vanilla`)]),
  );
  const idIn = ({ messages }) => messages[0].content.split(" ")[0];
  const server = await serve(({ body }) =>
    chat(recordings.get(body.model).find(({ id }) => id === idIn(body)).output, { model: body.model }),
  );
  const judge = (model) => ({
    target: { provider: "openai-compatible", baseUrl: server.url, model },
    prompt: { text: "{{id}} {{output}}" },
    choices: CHOICES,
  });
  const familiesOf = (model) =>
    [
      ...new Set(
        server.requests
          .filter(({ body }) => body.model === model)
          .map(({ body }) => idIn(body).split("-")[0]),
      ),
    ].sort((a, b) => a.localeCompare(b));
  return { server, judge, familiesOf };
}

test.each([
  ["GPT-4.Vanilla", "191/200 211/268 159/184 73/94 74/92"],
  ["ChatGPT.Vanilla", "163/200 52/268 49/184 39/94 32/92"],
])("the audit of %s reproduces the published agreement", async (name, published) => {
  const folder = judgedBy(
    { j: { target: { replay: "j.jsonl" }, choices: CHOICES, oracle: { labels: "oracle.jsonl" } } },
    { "j.jsonl": repliesOf(name) },
  );
  const { code, judges } = await folder.json("judge", "audit");
  expect(
    FAMILIES.map((family) => judges[0].families.find((one) => one.family === family))
      .map(({ agreed, of }) => `${agreed}/${of}`)
      .join(" "),
  ).toBe(published);
  expect(code).toBe(1);
});

test("ChatGPT keeps Natural, and a run calls GPT-4 for the other four families", async () => {
  const { server, judge, familiesOf } = await recordedJudges();
  const audited = { oracle: { labels: "oracle.jsonl" }, maxDisagreement: 0.25 };
  const folder = judgedBy({
    small: { ...judge("ChatGPT"), ...audited, fallback: "large" },
    large: { ...judge("GPT-4"), ...audited },
  });
  expect((await folder.json("judge", "audit")).code).toBe(0);
  server.requests.length = 0;
  await folder.json("run");
  expect([familiesOf("ChatGPT"), familiesOf("GPT-4")]).toEqual([["Natural"], FAMILIES.slice(1).sort()]);
});

test("ChatGPT-0301 to ChatGPT is a change of judge, with its shift by family", async () => {
  const { judge } = await recordedJudges();
  const folder = judgedBy({ small: judge("ChatGPT-0301") });
  await folder.approve();
  folder.edit("stillgood.yaml", "ChatGPT-0301", "ChatGPT");
  const checked = await folder.json("check");
  expect(checked).toMatchObject({
    outcome: "pass",
    changes: [{ kind: "judge", text: expect.stringMatching("`ChatGPT-0301` → `ChatGPT`") }],
  });
  expect(checked.rescored.flatMap(({ family }) => family ?? []).sort()).toEqual(FAMILIES.toSorted());

  const [before, after] = [repliesOf("ChatGPT-0301.Vanilla"), repliesOf("ChatGPT.Vanilla")];
  const flips = (family) =>
    before.filter(
      ({ id, output }) => id.startsWith(family) && output !== after.find((row) => row.id === id).output,
    ).length;
  const { families } = await folder.json("judge", "migrate", "--note", "0301 is retired");
  expect(families.map(({ flipped }) => flipped)).toEqual(families.map(({ family }) => flips(family)));
  expect((await folder.approve()).code).toBe(0);
});

test.each([
  [
    "ChatGPT.CoT",
    { choices: { "Output (a) is better": 1, "Output (b) is better": 0 } },
    [
      "Natural-17",
      ...["Neighbor-47", "GPTInst-32", "GPTInst-51", "GPTOut-31", "Manual-39"].map((id) => `${id}-swapped`),
    ],
  ],
  ["GPT-4.Rating", { scale: [0, 9] }, ["Neighbor-92", "GPTInst-61"]],
  [
    "PaLM2.Vanilla",
    { choices: CHOICES },
    repliesOf("PaLM2.Vanilla").flatMap(({ id, output }) => (output ? [] : id)),
  ],
])("the unreadable replies of %s are unjudged, and no others", async (name, reading, unreadable) => {
  const replies = repliesOf(name);
  const folder = judgedBy(
    { j: { target: { replay: "j.jsonl" }, ...reading } },
    { "j.jsonl": replies },
    items.filter(({ id }) => replies.some((row) => row.id === id)),
  );
  const { undecided, verdicts } = await folder.json("run");
  expect([undecided.sort(), verdicts.unjudged]).toEqual([unreadable.toSorted(), unreadable.length]);
});
