import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { ROOT } from "../../../test/support/project.ts";
import { approvedRepository, repository } from "../../../test/support/runner.ts";

const promoteWith = (act, note = "why") =>
  act("workflow_dispatch", "refs/heads/main", { inputs: { mode: "promote", note } });

test("it needs a note, and a refusal opens nothing and says why", async () => {
  const { github, model, act } = await approvedRepository();
  expect(await promoteWith(act, "")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching("needs a `note`"),
  });
  model.answer = (number) => (number === 3 ? "" : "yes");
  expect(await promoteWith(act)).toMatchObject({
    code: 1,
    summary: expect.stringMatching("undecided case: `c3`"),
  });
  expect(github.requests).toMatchObject([{ url: "/repos/o/r/git/blobs", body: { content: "" } }]);
});

test("a token that cannot push is found before any paid call", async () => {
  const { github, model, act } = await approvedRepository();
  github.isReadOnly = true;
  expect(await promoteWith(act)).toMatchObject({
    code: 1,
    summary: expect.stringMatching("contents: write"),
  });
  expect(model.requests).toEqual([]);
});

test("where Actions may not open pull requests, it keeps the branch and gives the link and the setting", async () => {
  const { github, act } = await approvedRepository();
  github.mayOpenPulls = false;
  const { summary } = await promoteWith(act);
  expect(summary).toMatch("Allow GitHub Actions to create and approve pull requests");
  expect(github.head(/compare\/main\.\.\.(\S+)\?/.exec(summary)[1])).toMatch(/^\w{40}$/);
});

test("it renews a stale audit, and records a judge's migration with the same note", async () => {
  const { github, local, act, push, merge } = await repository({ "README.md": "" });
  cpSync(join(ROOT, "examples/judged"), local.directory, { recursive: true });
  push("main");
  await promoteWith(act);
  merge(github.pulls[0]);
  local.edit("simulated-judge.mjs", "0.4 * marks", "0.35 * marks");
  push("main");
  expect((await act("push", "refs/heads/main")).summary).toMatch("is stale");

  await promoteWith(act, "A harsher judge");
  expect(github.pulls[1].body).toMatch(
    /The ruler changed.*Like for like: pass rate[^]*change of judge[^]*0.90 → 0.80[^]*approved for 1 of 1/,
  );
  merge(github.pulls[1]);
  expect(local.git("grep", "-l", "A harsher judge")).toMatch(
    /audits\/apologies\/small.json\n.*baselines.*\n.*migrations/,
  );
  expect((await act("push", "refs/heads/main")).outcome).toBe("pass");
});
