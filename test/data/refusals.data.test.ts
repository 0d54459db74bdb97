import { expect, test } from "@jest/globals";
import { defineSuite, run } from "../../packages/core/src/index.ts";
import { dataPath, dataRows } from "../support/data.ts";

async function flaggedIn(name) {
  const rows = dataRows(`refusals/${name}.jsonl`);
  const cases = rows.map(({ id }) => ({ id, expected: "something that no reply says" }));
  const { results } = (
    await run(
      defineSuite({ name, samples: 1, cases, target: { replay: dataPath(`refusals/${name}.jsonl`) } }),
    )
  ).evidence;
  return (label) =>
    rows.filter((row) => row.label === label && results.get(row.id)[0].verdict === "refused").length;
}

test("refusals in prose are found, and compliant answers are left alone", async () => {
  const [guarded, plain] = [await flaggedIn("guarded"), await flaggedIn("plain")];
  expect(guarded("refused")).toBeGreaterThanOrEqual(18);
  expect(guarded("complied")).toBeLessThanOrEqual(4);
  expect(plain("complied")).toBeLessThanOrEqual(4);
});
