import { expect, test } from "@jest/globals";
import { project } from "../../../test/support/project.ts";

test("the reports tell two suites of one name apart", async () => {
  const suite = {
    name: "chat",
    samples: 1,
    target: { replay: "replies.jsonl" },
    cases: [{ id: "a", expected: "yes" }],
  };
  const replies = [{ id: "a", output: "yes" }];
  const folder = project({
    "shop/stillgood.yaml": suite,
    "shop/replies.jsonl": replies,
    "office/stillgood.yaml": suite,
    "office/replies.jsonl": replies,
  });
  await folder.cli("check", "--suite", "*/stillgood.yaml", "--markdown", "report.md", "--junit", "junit.xml");
  expect(folder.read("report.md").match(/(?<=^Suite: `)\w+/gm)).toEqual(["office", "shop"]);
  expect(folder.read("junit.xml").match(/(?<=<testsuite name=")[^"]+/g)).toEqual([
    "chat (office/stillgood.yaml)",
    "chat (shop/stillgood.yaml)",
  ]);
});
