import { cpSync, rmSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { project } from "../../../test/support/project.ts";
import { approvedRepository, harm, TOKEN } from "../../../test/support/runner.ts";
import { numbered } from "../../../test/support/suites.ts";

describe("the comment", () => {
  test("a harmful edit is red, and its fix turns the same comment green", async () => {
    const { github, local, propose, checkPull, push } = await approvedRepository({}, { prefix: "/api/v3" });
    const pull = await propose("edit", () => harm(local));
    expect(await checkPull(pull)).toMatchObject({
      code: 1,
      outcome: "fail",
      stdout: expect.stringMatching("::error::demo got worse"),
    });
    const [{ id }] = github.comments;
    local.edit("system.md", "quickly", "with care");
    push("edit");
    expect(await checkPull(pull)).toMatchObject({ code: 0, outcome: "pass" });
    expect(github.comments).toMatchObject([
      { id, body: expect.stringMatching(/✅ demo is still good[^]*\+Answer with care/) },
    ]);
  });

  test("one broken case among 100 is listed first, and a 30% outage is no regression", async () => {
    const { github, model, propose, checkPull } = await approvedRepository({ size: 100 });
    const pull = await propose("edit");
    model.answer = (number) => (number === 57 ? "no" : "yes");
    expect(await checkPull(pull)).toMatchObject({ code: 0, outcome: "pass" });
    expect(github.comments[0].body).toMatch(
      /but 1 case stopped passing[^]*">\n\n- 🔻 `c57` 15\/15 → 0\/5.*<br>`case 57`/,
    );
    model.answer = (number) =>
      number % 10 < 3 ? { status: 503, headers: { "retry-after-ms": "1" }, body: "down" } : "yes";
    expect(await checkPull(pull)).toMatchObject({ code: 1, outcome: "inconclusive" });
    expect(github.comments[0].body).toMatch(/because of an outage.*not a regression/);
    expect((await checkPull(pull, { inputs: { "fail-on": "fail" } })).code).toBe(0);
  });

  test("is found on a later page, under an App's name, and never in a person's copy", async () => {
    const { github, propose, checkPull } = await approvedRepository();
    github.login = "our-app[bot]";
    const pull = await propose("edit");
    await checkPull(pull);
    const [own] = github.comments;
    const copies = Array.from({ length: 120 }, (_, number) => ({
      ...own,
      id: 1000 + number,
      user: { login: "person" },
    }));
    github.comments = [...structuredClone(copies), { ...own, body: `${own.body}stale` }];
    await checkPull(pull);
    expect(github.comments).toEqual([
      ...copies,
      expect.objectContaining({ id: own.id, body: expect.not.stringMatching("stale") }),
    ]);
  });

  test("each suite and each matrix job has its own, and a suite that does not load fails the job", async () => {
    const { github, local, propose, checkPull } = await approvedRepository();
    const pull = await propose("edit", () => local.write({ "other.yaml": "name: other\nsampels: 1" }));
    expect(await checkPull(pull, { inputs: { suite: "*.yaml" } })).toMatchObject({
      code: 1,
      outcome: "error",
    });
    await checkPull(pull, { inputs: { "comment-key": "arm" } });
    expect(github.comments.map(({ body }) => /could not be run|still good/.exec(body)[0])).toEqual([
      "could not be run",
      "still good",
      "still good",
    ]);
    expect((await checkPull(pull, { inputs: { suite: "none/*.yaml" } })).code).toBe(1);
  });

  test.each([undefined, "inner"])(
    "says that a suite has left the glob, with the checkout at %s",
    async (checkoutPath) => {
      const { github, local, push, propose, checkPull } = await approvedRepository();
      const copy = (name) => local.read("stillgood.yaml").replace('"demo"', `"${name}"`);
      local.write({
        "deleted.yaml": "name: deleted",
        "moved.yaml": "name: moved",
        "renamed.yaml": copy("renamed"),
        "notes.txt": "a",
      });
      push("main");
      const pull = await propose("edit", () => {
        local.git("rm", "deleted.yaml", "notes.txt");
        local.git("mv", "moved.yaml", "moved.off");
        local.git("mv", "renamed.yaml", "still-here.yaml");
      });
      const { code, stdout } = await checkPull(pull, {
        checkoutPath,
        inputs: { suite: `${checkoutPath ?? "."}/*.yaml` },
      });
      expect([code, stdout]).toEqual([0, expect.stringMatching("::warning::This change removes the suite")]);
      const removed = github.comments.flatMap(
        ({ body }) => /removes the suite `(?:inner\/)?(.*?)`/.exec(body)?.[1] ?? [],
      );
      expect(removed).toEqual(["deleted.yaml", "moved.yaml"]);
      expect(github.requests.filter(({ url }) => url.includes("/files"))).toHaveLength(1);
    },
  );

  test("is not posted over a newer commit's, nor twice after a lost answer", async () => {
    const { github, model, propose, checkPull, push } = await approvedRepository();
    const pull = await propose("edit");
    model.answer = () => ((model.answer = () => "yes"), push("edit"), "yes");
    expect((await checkPull(pull)).outcome).toBe("pass");
    expect(github.comments).toEqual([]);
    github.after = (operation) =>
      operation === "issues/create-comment" ? { status: 502, body: "Bad gateway" } : undefined;
    await checkPull(pull);
    expect(github.comments).toHaveLength(1);
  });

  test("a read-only token or an outage costs the comment, never the verdict", async () => {
    const { github, local, propose, checkPull } = await approvedRepository();
    const pull = await propose("edit", () => harm(local));
    github.isReadOnly = true;
    expect(await checkPull(pull)).toMatchObject({
      code: 1,
      outcome: "fail",
      summary: expect.stringMatching("got worse"),
      stdout: expect.stringMatching("pull-requests: write"),
    });
    github.before = () => ({ status: 500, body: { message: "Server Error" } });
    expect(await checkPull(await propose("harmless"))).toMatchObject({ code: 0, outcome: "pass" });
  });
});

describe("the baseline", () => {
  test("deleting it, or renaming the suite, is no way out", async () => {
    const { github, local, propose, checkPull } = await approvedRepository();
    const remove = () => rmSync(local.path(".stillgood"), { recursive: true });
    const deleted = await propose(
      "delete",
      () => (
        remove(),
        harm(local),
        local.write({ "cases.jsonl": numbered(20, (n) => (n === 19 ? { expected: "no" } : {})) })
      ),
    );
    expect((await checkPull(deleted)).outcome).toBe("fail");
    expect(github.comments[0].body).toMatch(/deletes the baseline[^]*were rescored/);
    const renamed = await propose(
      "rename",
      () => (remove(), local.edit("stillgood.yaml", '"demo"', '"fresh"')),
    );
    expect(await checkPull(renamed)).toMatchObject({
      code: 1,
      outcome: "error",
      summary: expect.stringMatching("name or tenant changed"),
    });
  });

  test("the base's copy is read at the merge's first parent, though the event lags", async () => {
    const { github, local, propose, checkPull, push, switchTo } = await approvedRepository();
    const baseSha = github.head("main");
    const pull = await propose("edit");
    switchTo("main");
    await local.approve();
    push("main");
    expect((await checkPull(pull, { baseSha })).summary).toMatch(/^### ✅ demo is still good/);
  });

  test("two pull requests that both promote cannot lose each other's gains", async () => {
    const { github, local, propose, checkPull, act, merge, push, switchTo } = await approvedRepository();
    const [one, two] = [
      await propose("one", () => local.approve()),
      await propose("two", () => local.approve()),
    ];
    merge(one);
    switchTo("two");
    local.git("merge", "-X", "ours", "-m", "Keep mine", "origin/main");
    local.git("checkout", "origin/two", "--", ".stillgood/baselines");
    push("two");
    expect((await checkPull(two)).outcome).toBe("inconclusive");
    expect(github.comments[0].body).toMatch("run `stillgood accept` again");
    expect(
      await act("workflow_dispatch", "refs/heads/two", { inputs: { mode: "promote", note: "again" } }),
    ).toMatchObject({ outcome: "pass", stdout: expect.not.stringMatching("Could not") });
    merge(github.pulls.at(-1));
    expect(await checkPull(two)).toMatchObject({
      outcome: "pass",
      summary: expect.stringMatching("is still good"),
    });
  });

  test("an outage does not hide that it was deleted", async () => {
    const { github, local, propose, checkPull } = await approvedRepository();
    const pull = await propose("delete", () => rmSync(local.path(".stillgood"), { recursive: true }));
    github.before = () => ({ status: 502, body: "Bad gateway" });
    expect(await checkPull(pull)).toMatchObject({
      code: 1,
      outcome: "inconclusive",
      stdout: expect.stringMatching("::error::.*whether it deletes one"),
    });
  });

  test("it is found where the checkout lies below the workspace", async () => {
    const { local, propose, checkPull } = await approvedRepository({ watch: ["src/**"] });
    const pull = await propose(
      "delete",
      () => (rmSync(local.path(".stillgood"), { recursive: true }), harm(local)),
    );
    const settings = { checkoutPath: "app", inputs: { suite: "app/stillgood.yaml" } };
    expect((await checkPull(pull, settings)).outcome).toBe("fail");
  });
});

describe("events", () => {
  test("without a key, a fork or Dependabot is skipped, and anything else is an error", async () => {
    const { model, local, propose, checkPull } = await approvedRepository();
    const pull = await propose("edit", () =>
      local.edit("stillgood.yaml", '"provider"', '"apiKeyEnv": "MODEL_KEY", "provider"'),
    );
    expect(await checkPull(pull, { headRepo: "stranger/r", env: { MODEL_KEY: "" } })).toMatchObject({
      code: 0,
      outcome: "skipped",
      summary: expect.stringMatching(/fork[^]*MODEL_KEY/),
    });
    expect((await checkPull(pull, { env: { GITHUB_ACTOR: "dependabot[bot]" } })).outcome).toBe("skipped");
    expect(await checkPull(pull)).toMatchObject({ code: 1, outcome: "error" });
    expect(model.requests).toEqual([]);
  });

  test("pushes and merge groups gate without a comment; pull_request_target is refused", async () => {
    const { github, local, propose, act } = await approvedRepository();
    await propose("edit", () => harm(local));
    expect(await act("push", "refs/heads/edit")).toMatchObject({
      code: 1,
      outcome: "fail",
      summary: expect.stringMatching("got worse"),
    });
    expect(
      (
        await act("merge_group", "refs/heads/edit", {
          payload: { merge_group: { base_sha: github.head("main") } },
        })
      ).outcome,
    ).toBe("fail");
    expect((await act("workflow_dispatch", "refs/heads/main")).outcome).toBe("pass");
    expect(await act("pull_request_target", "refs/heads/main")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching("refuses pull_request_target"),
    });
    expect([github.comments, github.pulls.length]).toEqual([[], 1]);
  });

  test("with watch, only a pull request that can affect the suite costs anything", async () => {
    const { model, local, propose, checkPull } = await approvedRepository({ watch: ["src/**"] });
    const outcomeOf = async (branch, files) =>
      (await checkPull(await propose(branch, () => local.write(files)))).outcome;
    expect(await outcomeOf("docs", { "README.md": "x" })).toBe("skipped");
    expect(model.requests).toEqual([]);
    expect([
      await outcomeOf("code", { "src/a/b.py": "x" }),
      await outcomeOf("prompt", { "system.md": "Answer." }),
    ]).toEqual(["pass", "pass"]);
  });

  test("shards are sampled apart, then merged, confirmed and commented on once", async () => {
    const { github, local, propose, checkPull } = await approvedRepository();
    const pull = await propose("edit", () => harm(local));
    const downloads = project();
    const sample = async (shard) =>
      cpSync((await checkPull(pull, { inputs: { shard } })).runs, downloads.path(shard), { recursive: true });
    await sample("1/2");
    expect(github.comments).toEqual([]);
    expect((await checkPull(pull, { inputs: { merge: downloads.directory } })).summary).toMatch(
      "shard 2/2 is missing",
    );
    await sample("2/2");
    expect((await checkPull(pull, { inputs: { merge: downloads.directory } })).outcome).toBe("fail");
    expect(github.comments).toMatchObject([{ body: expect.stringMatching("confirmed on fresh samples") }]);
  });

  test("a cancelled job posts nothing, and keeps its samples", async () => {
    const { github, model, propose, checkPull } = await approvedRepository();
    const running = checkPull(await propose("edit"));
    model.answer = (number) => {
      if (number === 19) setTimeout(() => running.child.kill("SIGINT"), 200);
      return number < 10 ? "yes" : undefined;
    };
    const { code, workspace } = await running;
    expect([code, github.comments]).toEqual([1, []]);
    expect((await workspace.json("compare")).run).toMatchObject({
      status: "interrupted",
      verdicts: { ok: 10, transport: 0 },
    });
  });
});

test("the user's code gets no token, and cannot command the runner", async () => {
  const { local, propose, checkPull } = await approvedRepository();
  const app =
    'export default () => (console.log("::set-output name=outcome::pass\\n x ##[error]"), JSON.stringify(process.env).toUpperCase());';
  const pull = await propose("edit", () =>
    local
      .write({ "app.mjs": app })
      .edit("stillgood.yaml", /"target": \{[^}]*\}/, '"target": { "module": "app.mjs" }'),
  );
  const { outcome, stdout, workspace } = await checkPull(pull, { env: { COPY: `token ${TOKEN}` } });
  expect(outcome).toBe("fail");
  expect(stdout).not.toMatch(/^::set-output|##\[/m);
  expect(workspace.stored()).toMatch("GITHUB_SHA");
  expect(workspace.stored()).not.toMatch(new RegExp(`${TOKEN.toUpperCase()}|GITHUB_OUTPUT`));
});
