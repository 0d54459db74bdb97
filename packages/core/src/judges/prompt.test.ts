/** What a judge is shown of a conversation, and which of its scores counts. */
import { expect, test } from "@jest/globals";
import { graded } from "../../../../test/support/suites.ts";

const checks = [{ type: "rubric", judge: "reader", rubric: { text: "Every claim is supported." } }];

async function shownWith(metadata, judge = {}) {
  let shown;
  const reader = { target: (input) => ((shown = input), '{"score": 1}'), ...judge };
  const target = ({ messages }) => ({ output: "24 months.", metadata: metadata[(messages.length - 1) / 2] });
  const { verdict } = await graded(
    "",
    { target, checks, judges: { reader } },
    { turns: metadata.map(() => "How long?") },
  );
  return { verdict, text: shown.messages[0].content, vars: shown.vars };
}

test.each([
  [[{ passages: ["Clause W7"] }, { passages: [] }], undefined],
  [[undefined, { passages: ["Clause W7"] }, undefined], undefined],
  [[{ passages: ["Clause W7"] }, { passages: [] }], "{{metadata.passages}} {{output}}"],
  [[{ passages: ["Clause W7"] }, undefined], "{{metadata.passages[0]}} {{output}}"],
  [[{ passages: ["Clause W7"] }, { passages: [] }], "{{metadata}} {{output}}"],
])("a judge sees the passage of an earlier turn in %j, with the prompt %j", async (metadata, text) => {
  expect(await shownWith(metadata, text && { prompt: { text } })).toMatchObject({
    verdict: "ok",
    text: expect.stringContaining("Clause W7"),
  });
});

test("a judge that is code gets the last reply's metadata, and the earlier ones beside it", async () => {
  expect((await shownWith([{ turn: 1 }, undefined, { turn: 3 }])).vars).toMatchObject({
    metadata: { turn: 3 },
    earlierMetadata: [{ turn: 1 }, null],
  });
});

test.each([
  [
    '{"reason": "No refund.", "score": 0.3, "checks": [{"name": "polite", "score": 1}, {"score": 0}]}',
    "wrong",
  ],
  ['{"criteria": {"tone": {"score": 2}, "facts": {"rating": "5/5"}}, "score": 0.9}', "ok"],
  [
    'Here it is:\n```json\n{"parts": [[{"score": 1}]], "reason": "a } and a [", "score": "0.2"}\n```',
    "wrong",
  ],
  ['{"score": null, "checks": [{"score": 1}]}', "unjudged"],
  ['{"checks": [{"score": 1}, {"score": 1}]}', "unjudged"],
  ['{"score": 1, "checks": [{"score": 1}], "score": 0}', "unjudged"],
])("the judge's own score decides in %s", async (reply, verdict) => {
  expect((await graded("Sorry.", { checks, judges: { reader: { target: () => reply } } })).verdict).toBe(
    verdict,
  );
});
