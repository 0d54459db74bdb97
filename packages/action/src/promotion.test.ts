import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { git, ROOT } from "../../../test/support/project.ts";
import { approvedRepository, harm, repository } from "../../../test/support/runner.ts";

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
  expect([github.pulls, git(github.remote, ["branch"]).trim()]).toEqual([[], "* main"]);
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
    /The judge or rubric changed.*Like for like: pass rate[^]*change of judge[^]*0.90 → 0.80[^]*approved for 1 of 1/,
  );
  merge(github.pulls[1]);
  expect(local.git("grep", "-l", "A harsher judge")).toMatch(
    /audits\/apologies\/small.json\n.*baselines.*\n.*migrations/,
  );
  expect((await act("push", "refs/heads/main")).outcome).toBe("pass");
});

test("a second dispatch on a branch updates the pull request that the first opened", async () => {
  const { github, local, act, propose } = await approvedRepository();
  await propose("faster", () => harm(local));
  for (const note of ["A first try", "Speed matters more"])
    await act("workflow_dispatch", "refs/heads/faster", { inputs: { mode: "promote", note } });
  expect(github.pulls.filter(({ base }) => base === "faster")).toMatchObject([
    {
      body: expect.stringMatching(
        /Speed matters more[^]*It is worse than the old baseline[^]*pass rate \| 100% \| 60%/,
      ),
    },
  ]);
});

test.each([
  [
    "git/create-ref",
    403,
    "refusing to allow a GitHub App to create or update workflow",
    /workflows: write/,
    false,
  ],
  ["git/create-tree", 422, "Tree is broken", /Tree is broken.*Try again/, true],
])(
  "a failure of %s gets advice that is true, and keeps what was paid for",
  async (failing, status, message, advice, hasPaid) => {
    const { github, model, act } = await approvedRepository();
    github.before = (operation) => (operation === failing ? { status, body: { message } } : undefined);
    const { summary, runs } = await promoteWith(act);
    expect(summary).toMatch(advice);
    expect(summary).not.toMatch("contents: write");
    expect([model.requests.length > 0, runs ? readdirSync(runs).length : 0]).toEqual([
      hasPaid,
      hasPaid ? 3 : 0,
    ]);
  },
);

test("replies that GitHub would not take are refused after one run, not three", async () => {
  const { model, act } = await approvedRepository({ checks: [{ type: "contains" }] });
  model.answer = () => `yes ${model.requests.length} ${Math.random()} ${"long ".repeat(40_000)}`;
  expect((await promoteWith(act)).summary).toMatch("40 MiB");
  expect(model.requests).toHaveLength(100);
});

test("a comment cannot accept over a newer baseline, a report that came after it, or another checkout", async () => {
  const { github, local, model, act, propose, checkPull, comment, switchTo, push } =
    await approvedRepository();
  const pull = await propose("faster", () => harm(local));
  await checkPull(pull);
  const payload = (created_at) => ({
    issue: { number: pull.number, pull_request: {} },
    comment: { body: "/stillgood accept fine", created_at },
  });
  const calls = model.requests.length;
  expect(
    (await act("issue_comment", "refs/heads/faster", { payload: payload("2020-01-01T00:00:00Z") })).summary,
  ).toMatch("had no report");
  expect(
    (await act("issue_comment", "refs/heads/main", { payload: payload(new Date().toISOString()) })).summary,
  ).toMatch("The checkout is not commit");
  expect((await comment(pull, "/stillgood accept")).summary).toMatch("Say why");
  const comments = github.comments.length;
  expect(await comment(pull, "Looks good")).toMatchObject({ code: 0, outcome: "skipped" });
  expect([github.comments.length, model.requests.length]).toEqual([comments, calls]);

  switchTo("main");
  await local.approve();
  push("main");
  expect((await comment(pull, "/stillgood accept fine")).summary).toMatch("has a newer baseline");
});
