/** Runs the workflows that `init` writes under act, and prints what became of them. Start it with loopback alone. */
import { networkInterfaces } from "node:os";
import { ACTION, project, start } from "./project.ts";
import { approvedRepository, harm, TOKEN } from "./runner.ts";
import { closeServers } from "./servers.ts";

const addresses = Object.values(networkInterfaces()).flat();
if (addresses.some(({ internal }) => !internal))
  throw new Error("This must run in a network namespace with loopback alone.");

const { github, local, model, propose, push, switchTo } = await approvedRepository();
await local.cli("init", "--action", "acme/stillgood@v1");
push("main");
// Uploading needs GitHub's own servers, so a stand-in checks that there is a report to upload.
const steps = [{ run: 'test -s "${{ inputs.path }}" && echo "would upload the report"', shell: "bash" }];
const upload = project({
  "action.yml": {
    name: "upload",
    description: "stand-in",
    inputs: { name: {}, path: {} },
    runs: { using: "composite", steps },
  },
});

const setupNode = project({
  "action.yml": {
    name: "setup-node",
    description: "stand-in",
    inputs: { "node-version": {}, "package-manager-cache": {} },
    runs: { using: "composite", steps: [{ run: "true", shell: "bash" }] },
  },
});

// act copies the folder for a plain checkout, and has nothing for one that names a commit.
const checkout = project({
  "action.yml": {
    name: "checkout",
    description: "stand-in",
    inputs: { ref: {}, "persist-credentials": {} },
    runs: {
      using: "composite",
      steps: [
        { run: `git clone -q ${github.remote} . && git checkout -q \${{ inputs.ref }}`, shell: "bash" },
      ],
    },
  },
});

async function act(event, workflow, payload) {
  const eventFile = project({ "event.json": { repository: { default_branch: "main" }, ...payload } }).path(
    "event.json",
  );
  const env = {
    GITHUB_REPOSITORY: "o/r",
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.url,
  };
  const words = [
    [
      event,
      "-W",
      `.github/workflows/${workflow}`,
      "-e",
      eventFile,
      "-P",
      "ubuntu-latest=-self-hosted",
      "-s",
      `GITHUB_TOKEN=${TOKEN}`,
    ],
    ["--container-daemon-socket", "-", "--no-cache-server", "--action-offline-mode"],
    [
      "--local-repository",
      `acme/stillgood@v1=${ACTION}`,
      "--local-repository",
      `actions/upload-artifact@v7=${upload.directory}`,
      "--local-repository",
      `actions/setup-node@v7=${setupNode.directory}`,
    ],
    event === "issue_comment" ? ["--local-repository", `actions/checkout@v7=${checkout.directory}`] : [],
    Object.entries(env).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
  ];
  const { code, stdout, stderr } = await start("act", words.flat(), {
    cwd: local.directory,
    env: { ...local.env, ACT_DISABLE_VERSION_CHECK: "1" },
  });
  return { code, log: stdout + stderr };
}

const pull = await propose("edit", () => harm(local));
const sideOf = (ref) => ({ ref, sha: github.head(ref), repo: { full_name: "o/r" } });
const pullRequest = await act("pull_request", "stillgood.yml", {
  number: pull.number,
  pull_request: { number: pull.number, head: sideOf("edit"), base: sideOf("main") },
});
const commentBy = (login) =>
  act("issue_comment", "stillgood-accept.yml", {
    action: "created",
    issue: { number: pull.number, pull_request: { url: "x" } },
    comment: { body: "/stillgood accept please", user: { login } },
  });
const promote = await act("workflow_dispatch", "stillgood-promote.yml", {
  ref: "refs/heads/edit",
  inputs: { note: "On purpose" },
});
const [reader, writer] = [await commentBy("eve"), await commentBy("ada")];
switchTo("main");
model.answer = () => "no";
const nightly = await act("schedule", "stillgood-nightly.yml", {});

const { comments, issues, pulls, violations } = github;
console.log(
  JSON.stringify({ pullRequest, reader, writer, promote, nightly, comments, issues, pulls, violations }),
);
closeServers();
