/** A repository on the fake GitHub, and the bundled Action run on it as a runner would. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeGitHub } from "./fake-github.ts";
import { ACTION, ENV, git, project, start, startBundle } from "./project.ts";
import { filledOnce, usualModel } from "./shared-set-up.ts";
import { suiteFile } from "./suites.ts";

export const TOKEN = "ghs_0123456789abcdefghijTOKEN";

export async function repository(files, options, { isApproved = false } = {}) {
  const github = await fakeGitHub(options);
  const local = project(files);

  /** Commits what is there to a branch, and pushes it. */
  function push(branch, message) {
    local.git("checkout", "-B", branch);
    local.commit(message);
    local.git("push", "-f", "origin", branch);
  }

  function switchTo(branch) {
    local.git("fetch", "origin");
    local.git("checkout", "-f", "-B", branch, `origin/${branch}`);
  }

  function merge(pull) {
    switchTo(pull.base);
    local.git("merge", "--no-ff", "-m", `Merge #${pull.number}`, `origin/${pull.head}`);
    local.git("push", "origin", pull.base);
    pull.state = "closed";
  }

  /** Runs the Action in a fresh checkout that is one commit deep. */
  function act(event, ref, { payload = {}, inputs = {}, env = {}, checkoutPath, checkout = ref, node } = {}) {
    const outer = project();
    const workspace = checkoutPath ? project({}, outer.path(checkoutPath)) : outer;
    workspace.git("init");
    workspace.git("remote", "add", "origin", `file://${github.remote}`);
    workspace.git("fetch", "--depth=1", "origin", checkout);
    workspace.git("checkout", "FETCH_HEAD");
    const temp = project({
      "event.json": { repository: { default_branch: "main" }, ...payload },
      output: "",
      summary: "",
    });
    const given = Object.entries({ "github-token": TOKEN, ...inputs }).map(([name, value]) => [
      `INPUT_${name.toUpperCase()}`,
      value,
    ]);
    const launch = node ? (words, settings) => start(node, words, settings) : startBundle;
    const running = launch([join(ACTION, "dist/action.js")], {
      cwd: outer.directory,
      env: {
        ...ENV,
        ...Object.fromEntries(given),
        GITHUB_EVENT_NAME: event,
        GITHUB_EVENT_PATH: temp.path("event.json"),
        GITHUB_REF: ref,
        GITHUB_SHA: workspace.read(".git/HEAD").trim(),
        GITHUB_REPOSITORY: "o/r",
        GITHUB_ACTOR: "ada",
        GITHUB_RUN_ID: "7",
        GITHUB_API_URL: github.url,
        GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
        GITHUB_SERVER_URL: "https://github.example",
        GITHUB_WORKSPACE: outer.directory,
        GITHUB_OUTPUT: temp.path("output"),
        GITHUB_STEP_SUMMARY: temp.path("summary"),
        RUNNER_TEMP: temp.directory,
        ...env,
      },
    });
    const finished = running.then((result) => {
      if (github.violations.length > 0) throw new Error(github.violations.join("\n"));
      const outputs = [...temp.read("output").matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)].map(
        ([, name, , value]) => [name, value],
      );
      const page = () => readFileSync(Object.fromEntries(outputs).report, "utf8");
      return { ...result, ...Object.fromEntries(outputs), summary: temp.read("summary"), page, workspace };
    });
    return Object.assign(finished, { child: running.child });
  }

  /** On the pull request's test merge, as GitHub makes it. */
  function checkPull(pull, { headRepo = "o/r", baseSha = github.head(pull.base), ...settings } = {}) {
    const ref = `refs/pull/${pull.number}/merge`;
    local.git("fetch", "origin");
    const parents = [github.head(pull.base), github.head(pull.head)];
    const tree = local.git("merge-tree", "--write-tree", ...parents);
    // With a fixed date, every job of one pull request gets the same commit.
    const env = { ...ENV, GIT_AUTHOR_DATE: "2027-01-01T00:00Z", GIT_COMMITTER_DATE: "2027-01-01T00:00Z" };
    const merged = git(
      local.directory,
      ["commit-tree", tree, "-m", "Test merge", "-p", parents[0], "-p", parents[1]],
      { env },
    );
    local.git("push", "-f", "origin", `${merged.trim()}:${ref}`);
    const sides = {
      head: { sha: parents[1], repo: { full_name: headRepo } },
      base: { sha: baseSha, repo: { full_name: "o/r" } },
    };
    return act("pull_request", ref, {
      payload: { pull_request: { number: pull.number, ...sides } },
      ...settings,
    });
  }

  /** Comments on a pull request, and does what the accept workflow does: gives the last step that ran. */
  async function comment(pull, body, login = "ada", settings = {}) {
    const payload = {
      action: "created",
      issue: { number: pull.number, pull_request: {} },
      comment: { body, user: { login }, created_at: new Date().toISOString() },
    };
    const step = (mode, checkout) =>
      act("issue_comment", "refs/heads/main", {
        ...settings,
        payload,
        inputs: { ...settings.inputs, mode },
        checkout,
      });
    const authorized = await step("authorize");
    return authorized.code === 0 && authorized.commit
      ? step("accept", `refs/heads/${pull.head}`)
      : authorized;
  }

  /** Opens a pull request from a new branch, with what `change` does to the files. */
  async function propose(branch, change: () => unknown = () => {}) {
    switchTo("main");
    await change();
    push(branch);
    return github.openPull(branch);
  }

  async function fill() {
    local.git("init");
    local.git("remote", "add", "origin", github.remote);
    push("main", "Start");
    if (!isApproved) return;
    await local.approve();
    push("main");
  }

  await (isApproved ? filledOnce(["repository", files], [local.directory, github.remote], fill) : fill());
  local.edit(".git/config", /url = .*/, `url = ${github.remote}`);
  return { github, local, push, switchTo, merge, act, checkPull, comment, propose };
}

/** A repository whose main branch holds a suite and its baseline. Its model minds the word "quickly". */
export async function approvedRepository(settings, options) {
  const model = await usualModel((number, system) =>
    system.includes("quickly") && number < 8 ? "no" : "yes",
  );
  const repo = await repository(suiteFile(model.target, settings), options, { isApproved: true });
  model.requests.length = 0;
  return { ...repo, model };
}

export function harm(folder) {
  folder.edit("system.md", "carefully", "quickly");
}
