import { expect, test } from "@jest/globals";
import { git } from "../../../test/support/project.ts";
import { approvedRepository, harm } from "../../../test/support/runner.ts";

const lastAnswer = (github) => github.comments.at(-1).body;

test("accepting commits nothing after a force-push or a merge that came while it sampled", async () => {
  const { github, local, propose, checkPull, comment } = await approvedRepository();
  const pull = await propose("edit", () => local.write({ "README.md": "An app" }));
  await checkPull(pull);
  const reported = github.head("edit");
  const setHead = (sha) => void git(github.remote, ["update-ref", "refs/heads/edit", sha]);

  // Our commit would be a fast-forward from there, and would bring the dropped commit back.
  github.before = (operation) =>
    operation === "graphql/update-refs" ? setHead(github.head("main")) : undefined;
  await comment(pull, "/stillgood accept why");
  expect([github.head("edit"), lastAnswer(github)]).toEqual([
    github.head("main"),
    expect.stringMatching("has moved"),
  ]);

  setHead(reported);
  github.before = (operation) => {
    if (operation === "git/create-tree") Object.assign(pull, { state: "closed", merged: true });
  };
  await comment(pull, "/stillgood accept why");
  expect([github.head("edit"), lastAnswer(github)]).toEqual([
    reported,
    expect.stringMatching("merged meanwhile"),
  ]);
}, 120_000);

test("a branch is accepted only if it holds what was reported on, and its reason is blanked", async () => {
  const { github, local, model, propose, push, switchTo, checkPull, comment } = await approvedRepository({
    watch: ["src/**"],
  });
  const onMain = (files) => {
    switchTo("main");
    local.write(files);
    push("main");
  };
  const pull = await propose("edit", () => harm(local));
  onMain({ "src/app.js": "" });
  await checkPull(pull);
  model.requests.length = 0;
  await comment(pull, "/stillgood accept why");
  expect([model.requests.length, lastAnswer(github)]).toEqual([0, expect.stringMatching("is behind `main`")]);
  await comment(pull, "/stillgood approve");
  expect(lastAnswer(github)).toMatch("The only command is `accept`");

  // Neither a change outside `watch` nor one after the report stands in the way.
  switchTo("edit");
  local.git("merge", "main");
  push("edit");
  onMain({ "README.md": "An app" });
  await checkPull(pull);
  onMain({ "src/app.js": "// later" });
  const env = { DB_PASSWORD: "ZQX-made-up" };
  const { code, summary } = await comment(pull, "/Stillgood accept: tried with ZQX-made-up", "ada", { env });
  const baseline = github.file("edit", ".stillgood/baselines/demo.json");
  expect([code, JSON.parse(baseline).note]).toEqual([0, "tried with [redacted]"]);
  expect(summary + lastAnswer(github)).not.toMatch("ZQX");
}, 120_000);

test("a merge group is skipped as a pull request is, unless one ahead of it touches the suite", async () => {
  const { github, local, propose, push, act } = await approvedRepository({ watch: [] });
  const outcomeOf = async (branch, baseSha) => {
    const payload = { merge_group: { base_sha: baseSha, base_ref: "refs/heads/main" } };
    return (await act("merge_group", `refs/heads/${branch}`, { payload })).outcome;
  };
  await propose("docs", () => local.write({ "README.md": "An app" }));
  expect(await outcomeOf("docs", github.head("main"))).toBe("skipped");
  await propose("ahead", () => harm(local));
  local.write({ "README.md": "An app" });
  push("behind");
  expect(await outcomeOf("behind", github.head("ahead"))).toBe("fail");
}, 120_000);

test("an error that quotes a secret is posted and logged without it", async () => {
  const { github, local, propose, checkPull } = await approvedRepository();
  const pull = await propose("edit", () => local.edit("stillgood.yaml", "cases.jsonl", "ZQX-made-up.jsonl"));
  const { stdout, summary } = await checkPull(pull, { env: { DB_PASSWORD: "ZQX-made-up" } });
  for (const text of [stdout, summary, lastAnswer(github)]) expect(text).toMatch("[redacted].jsonl");
}, 120_000);
