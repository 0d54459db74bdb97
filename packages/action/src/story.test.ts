import { expect, test } from "@jest/globals";
import { repository } from "../../../test/support/runner.ts";
import { chat, modelServer } from "../../../test/support/servers.ts";
import { suiteFile } from "../../../test/support/suites.ts";
import { fakeCache } from "../../../test/support/fake-cache.ts";

test("the whole story: first baseline, harmful change, acceptance, drift and recovery", async () => {
  let served = "model-june";
  const server = await modelServer((number, system) => {
    const isWrong = (system.includes("quickly") && number < 5) || (served === "model-july" && number >= 15);
    return chat(isWrong ? "no" : "yes", { model: served });
  });
  const { github, local, act, checkPull, comment, propose, merge, push, switchTo } = await repository({
    "README.md": "An app",
    ".github/workflows/stillgood-accept.yml": "",
  });
  const commentOn = (pull) => github.comments.filter(({ on }) => on === pull.number).map(({ body }) => body);
  const promote = (branch, note) =>
    act("workflow_dispatch", `refs/heads/${branch}`, { inputs: { mode: "promote", note } });
  const cache = await fakeCache();
  const checkPush = (pull, settings) =>
    checkPull(pull, { env: cache.envFor(`refs/pull/${pull.number}/merge`), ...settings });
  const night = () => act("schedule", "refs/heads/main");

  // The first pull request has nothing to compare with, and is not called a pass.
  const first = await propose("add-suite", () => local.write(suiteFile(server.target, { reuse: true })));
  expect(await checkPull(first)).toMatchObject({
    code: 0,
    outcome: "no-baseline",
    stdout: expect.stringMatching("::warning::"),
  });
  expect(commentOn(first)).toEqual([expect.stringMatching("has no baseline")]);
  merge(first);

  // Promotion opens a pull request with only stillgood's files, and leaves main alone.
  const mainBefore = github.head("main");
  const promoted = await promote("main", "Fixes #1, thanks @octocat");
  const offer = github.pulls.at(-1);
  expect(promoted).toMatchObject({
    code: 0,
    "pull-request": expect.stringMatching(`/pull/${offer.number}$`),
  });
  expect(offer.body).toMatch(/first baseline[^]*`ada`[^]*```text\nFixes #1, thanks @octocat\n```[^]*Noise/);
  expect(github.head("main")).toBe(mainBefore);
  merge(offer);
  expect(local.git("diff", "--name-only", mainBefore, "main").split("\n")).toEqual([
    ".stillgood/baselines/.gitattributes",
    ".stillgood/baselines/demo.json",
    ".stillgood/baselines/demo.replies.jsonl",
  ]);

  // A harmful edit is red, with the prompt diff beside the cases.
  const harmful = await propose("faster", () => local.edit("system.md", "carefully", "quickly"));
  const red = await checkPush(harmful);
  expect(red).toMatchObject({ code: 1, outcome: "fail" });
  expect(commentOn(harmful)).toEqual([
    expect.stringMatching(/got worse: pass rate 100% → 75%[^]*<td[^]*\+Answer quickly[^]*<\/td><td[^]*`c0`/),
  ]);
  expect(commentOn(harmful)[0]).toContain(red.summary.trim());
  expect(red.page()).toMatch("got worse");

  expect(red.stdout).toMatch(/^::error title=.*file=system.md,line=1,endLine=1::This edit made demo worse/m);
  expect(commentOn(harmful)[0]).toMatch("comment `/stillgood accept` here");

  // A reader, a fork and a commit that was pushed after the report are refused, in the thread, with no model call.
  const refusal = async (...given) => {
    const [calls, head] = [server.requests.length, github.head("faster")];
    expect(await comment(harmful, "/stillgood accept Speed matters more", ...given)).toMatchObject({
      code: 1,
    });
    expect([server.requests.length, github.head("faster")]).toEqual([calls, head]);
    return github.comments.pop().body;
  };
  expect(await refusal("eve")).toMatch(/Not accepted[^]*write permission/);
  harmful.headRepo = "eve/r";
  expect(await refusal()).toMatch("comes from a fork");
  delete harmful.headRepo;
  push("faster", "One more commit");
  expect(await refusal()).toMatch(`${github.head("faster").slice(0, 7)}, had no report`);

  // That second push sends the same requests as the first. It is free, and as red as before, with the same cause.
  const paidFor = server.requests.length;
  const repeated = await checkPush(harmful);
  expect(repeated).toMatchObject({
    outcome: "fail",
    stdout: expect.stringMatching("This edit made demo worse"),
  });
  expect(commentOn(harmful)[0]).toMatch(/100% → 75%[^]*those of an earlier push[^]*0 calls, \$0\.00/);
  expect(server.requests).toHaveLength(paidFor);

  // A writer's comment commits the baseline to the branch, and our own comment then leads with the move.
  const reported = github.head("faster");
  expect(await comment(harmful, "/stillgood accept Speed matters more")).toMatchObject({
    code: 0,
    outcome: "pass",
  });
  expect(github.comments.pop().body).toMatch(
    /Accepted by `ada`[^]*Approve workflows to run[^]*Speed matters more[^]*pass rate \| 100% \| 75%[^]*\+Answer quickly/,
  );
  switchTo("faster");
  expect(local.git("rev-parse", "HEAD^")).toBe(reported);
  expect(JSON.parse(local.read(".stillgood/baselines/demo.json"))).toMatchObject({
    acceptedBy: "ada",
    note: "Speed matters more",
    gaveUp: ["passRate 100% → 75%", expect.stringMatching("5 cases")],
  });
  expect(await checkPull(harmful)).toMatchObject({ code: 0, outcome: "pass" });
  expect(commentOn(harmful)).toEqual([
    expect.stringMatching(
      /^<!--.*\n### .*replaces the baseline of demo: pass rate 100% → 75%[^]*\+Answer quickly[^]*is still good/,
    ),
  ]);
  merge(harmful);

  // The provider drifts at night: one issue, updated, and known to the pull requests that sample.
  expect((await night()).outcome).toBe("pass");
  switchTo("main");
  push("main", "Tidy the footer");
  served = "model-july";
  expect(await night()).toMatchObject({ code: 1, outcome: "fail" });
  await night();
  expect(github.issues).toMatchObject([
    {
      state: "open",
      body: expect.stringMatching(
        /since the last nightly check that passed: `\w{7} Tidy the footer`[^]*`model-june` → `model-july`/,
      ),
    },
  ]);
  const innocent = await propose("docs", () => local.write({ "README.md": "A fine app" }));
  const beforeDocs = server.requests.length;
  expect((await checkPush(innocent)).outcome).toBe("pass");
  expect(commentOn(innocent)[0]).toMatch("20 of 20 cases send the same requests as before");
  expect(server.requests).toHaveLength(beforeDocs);
  await checkPush(innocent, { inputs: { full: "true" } });
  expect(commentOn(innocent)[0]).toMatch(
    new RegExp(`nightly check already fails the same gate.*issues/${github.issues[0].number}`),
  );

  // It recovers, and the issue closes. The history holds every night, and no text.
  served = "model-june";
  expect((await night()).summary).toMatch(/Trends[^]*Quality[^]*Operations/);
  expect(github.issues).toMatchObject([{ state: "closed" }]);
  switchTo("main");
  expect((await local.json("history")).points.map(({ outcome }) => outcome)).toEqual([
    "pass",
    "fail",
    "fail",
    "pass",
  ]);
  expect(github.file("stillgood-history", ".stillgood/history/demo.jsonl")).not.toMatch(/Answer|yes|case/);
}, 300_000);
