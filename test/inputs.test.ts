/** Small inputs that other tools have misread, each with the results that are right for it. They are model-labelled. */
import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { loadSuite, run } from "../packages/core/src/index.ts";
import { project } from "./support/project.ts";
import { samplesOf } from "./support/suites.ts";

const rows = ["replies", "more-replies"].flatMap((name) =>
  readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

async function resultOf({ suite, case: fields, file, reply, judgeKeys, judge, cases }) {
  const judged = judge !== undefined && {
    checks: [{ type: "rubric", judge: "j", rubric: { text: "It gives the opening hours." } }],
    judges: { j: { target: { replay: "judge.jsonl" }, ...judgeKeys } },
  };
  const folder = project({
    "stillgood.yaml": {
      name: "one",
      samples: 1,
      target: { replay: "reply.jsonl" },
      cases: file?.name ?? [{ id: "a", ...fields }],
      ...judged,
      ...suite,
    },
    "reply.jsonl": [{ id: "a", ...(typeof reply === "object" ? reply : { output: reply ?? "" }) }],
    "judge.jsonl": [{ id: "a", output: judge ?? "" }],
    ...(file && { [file.name]: file.text }),
  });
  try {
    const loaded = await loadSuite(folder.path("stillgood.yaml"));
    if (cases !== undefined) return loaded.cases.length === cases ? "read" : `${loaded.cases.length} cases`;
    return (await samplesOf(await run(loaded)))[0].verdict;
  } catch (error) {
    if (error.name !== "StillgoodError") throw error;
    return "error";
  }
}

test.each(
  rows.map((row) => [row.kind, JSON.stringify(row.judge ?? row.file?.text ?? row.reply ?? row.suite), row]),
)("%s: %s", async (_kind, _text, row) => {
  expect(row.right).toContain(await resultOf(row));
});
