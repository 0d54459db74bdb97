import { describe, expect, test } from "@jest/globals";
import { approvedModel } from "../support/apps.ts";
import { numbered } from "../support/suites.ts";

/** Breaks the first cases of 100, and gives them these fields in the same change. */
async function breakAndEdit(broken, fields, withIds = true) {
  const cases = (edit) =>
    numbered(100, (number) => ({ ...(!withIds && { id: undefined }), ...(number < broken && edit(number)) }));
  const { folder, model } = await approvedModel({}, { "cases.jsonl": cases(() => ({})) });
  model.answer = (number) => (number < broken ? "no" : "yes");
  return folder.write({ "cases.jsonl": cases(fields) });
}
const reworded = (number) => ({ question: `case ${number}, please` });

describe.each([true, false])("cases with ids of their own: %s", (withIds) => {
  test("a column that nothing reads is no part of their input", async () => {
    const folder = await breakAndEdit(90, () => ({ notes: "checked" }), withIds);
    expect(await folder.json("check")).toMatchObject({
      outcome: "fail",
      cases: { edited: [], added: [], removed: [] },
    });
  });

  test("a few edited ones that would fail a gate wait for approval, which shows what is given up", async () => {
    const folder = await breakAndEdit(10, reworded, withIds);
    expect(await folder.json("check")).toMatchObject({
      code: 2,
      headline: expect.stringMatching("would fail if the edited cases"),
    });
    expect(await folder.cli("promote", "--add")).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/10 edited cases do worse.*15\/15 → 0\/15.*--note/),
    });
    expect((await folder.cli("promote", "--add", "--note", "harder on purpose")).stdout).toMatch("(0/15)");
    expect(await folder.json("check")).toMatchObject({ outcome: "pass", cases: { removed: [] } });
  });
});

test.each([
  ["skipping", () => ({ skip: "later" })],
  ["editing", reworded],
])("%s 90 of 100 broken cases is inconclusive", async (_, fields) => {
  expect(await (await breakAndEdit(90, fields)).json("check")).toMatchObject({
    code: 2,
    headline: expect.stringMatching("90 of the 100 approved cases are no longer compared"),
  });
});

test("a few that are skipped are named in the headline", async () => {
  expect(await (await breakAndEdit(2, () => ({ skip: "later" }))).json("check")).toMatchObject({
    code: 0,
    headline: expect.stringMatching("but 2 approved cases are no longer compared .skipped: `c0`, `c1`"),
  });
});

test("a file that several cases share is diffed like a prompt, and its cases stay paired", async () => {
  const cases = numbered(20, (number) => ({ policy: number < 10 ? { file: "policy.txt" } : "None." }));
  const { folder } = await approvedModel(
    {},
    { "cases.jsonl": cases, "policy.txt": "Refund in 30 days.", "system.md": "{{policy}}" },
    (_, system) => (system.includes("never") ? "no" : "yes"),
  );
  folder.write({ "policy.txt": "Refund never." });
  expect(await folder.cli("check")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/100% → 50%[^]*policy.txt[^]*\+Refund never/),
  });
  expect((await folder.cli("promote", "--add")).stderr).toMatch("`policy.txt` was edited");
});

test("a new check that the broken cases always failed does not hide them", async () => {
  const { folder, model } = await approvedModel({ size: 50 });
  model.answer = (number) => (number < 8 ? "no" : "yes");
  folder.write({
    "cases.jsonl": numbered(50, (number) =>
      number < 8 ? { checks: [{ type: "equals" }, { type: "length", min: 9 }] } : {},
    ),
  });
  expect(await folder.json("check")).toMatchObject({
    code: 1,
    headline: expect.stringMatching("pass rate of `equals` 100% → 84%"),
  });
});
