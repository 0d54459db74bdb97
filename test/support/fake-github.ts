/** A GitHub on loopback, over a real bare repository. What it takes and gives is checked against the API description. */
import { join } from "node:path";
import { completed, operationFor, problemWith, requestProblem, UPDATE_REFS_INPUT } from "./github-api.ts";
import { ENV, git, project } from "./project.ts";
import { serve } from "./servers.ts";

const refuse = (status, message) => Object.assign(new Error(message), { httpStatus: status });

const REPOSITORY_ID = "R_1";

export async function fakeGitHub({ prefix = "" } = {}) {
  const remote = project().directory;
  const inRemote = (...words) => git(remote, words).trim();
  const revision = (name) => git(remote, ["for-each-ref", "--format=%(objectname)", `refs/${name}`]).trim();
  inRemote("init", "--bare");

  const state = {
    remote,
    comments: [],
    issues: [],
    pulls: [],
    /** Where a request or reply strayed from the description. */
    violations: [],
    login: "github-actions[bot]",
    /** By user. Anyone else may only read. */
    permissions: { ada: "write" },
    isReadOnly: false,
    mayOpenPulls: true,
    /** Runs before each operation, and may give the reply in its place. */
    before: (_operation): unknown => undefined,
    /** Runs after it. */
    after: () => undefined,
    head: (branch) => revision(`heads/${branch}`),
    file: (branch, path) => inRemote("show", `${branch}:${path}`),
    openPull(head, base = "main", fields = {}) {
      state.pulls.push({ number: ++lastNumber, state: "open", head, base, ...fields });
      return state.pulls.at(-1);
    },
  };
  let lastNumber = 0;
  const authored = (fields) => ({
    id: ++lastNumber,
    user: { login: state.login },
    updated_at: new Date().toISOString(),
    ...fields,
  });
  const numbered = (list, number) => list.find((one) => one.number === Number(number));
  const pullView = ({ head, base, headRepo = "o/r", ...pull }) => ({
    ...pull,
    html_url: `https://github.example/o/r/pull/${pull.number}`,
    head: { ref: head, sha: state.head(head), repo: { full_name: headRepo } },
    base: { ref: base, sha: state.head(base), repo: { node_id: REPOSITORY_ID } },
  });
  const refView = (ref) => ({ ref: `refs/${ref}`, object: { sha: revision(ref) } });

  function filesChanged(range) {
    const changes = inRemote("diff", "--name-status", "-M", range)
      .split("\n")
      .filter(Boolean)
      .map((line) => line.split("\t"));
    return changes.map(([letter, first, second]) =>
      second
        ? { status: "renamed", filename: second, previous_filename: first }
        : { status: { A: "added", D: "removed" }[letter] ?? "modified", filename: first },
    );
  }

  /** The two GraphQL operations that the Action uses. A refusal there has status 200. */
  async function graphql({ query, variables }) {
    if (!query.includes("updateRefs"))
      return { data: { viewer: { login: state.login.replace("[bot]", "") } } };
    const problem = problemWith(UPDATE_REFS_INPUT, variables.input);
    if (problem) state.violations.push(`updateRefs: ${problem}`);
    await state.before("graphql/update-refs");
    const { repositoryId, refUpdates } = variables.input;
    const isStale = ({ name, beforeOid }) => beforeOid && revision(name.slice(5)) !== beforeOid;
    if (state.isReadOnly || repositoryId !== REPOSITORY_ID || refUpdates.some(isStale))
      return { data: { updateRefs: null }, errors: [{ message: "The references were not updated." }] };
    for (const { name, afterOid } of refUpdates) inRemote("update-ref", name, afterOid);
    return { data: { updateRefs: { clientMutationId: null } } };
  }

  const operations = {
    "issues/list-comments": ({ issue_number }) =>
      state.comments.filter(({ on }) => on === Number(issue_number)),
    "issues/create-comment": ({ issue_number }, { body }) =>
      state.comments[state.comments.push(authored({ on: Number(issue_number), body })) - 1],
    "issues/update-comment": ({ comment_id }, { body }) =>
      Object.assign(
        state.comments.find(({ id }) => id === Number(comment_id)),
        { body, updated_at: new Date().toISOString() },
      ),
    "issues/delete-comment": ({ comment_id }) =>
      void (state.comments = state.comments.filter(({ id }) => id !== Number(comment_id))),
    "issues/list-for-repo": () =>
      [
        ...state.issues,
        ...state.pulls.map(({ number, body, state: is }) => ({
          number,
          body,
          state: is,
          user: { login: state.login },
          pull_request: {},
        })),
      ].filter((issue) => issue.state === "open"),
    "issues/create": (_, fields) =>
      state.issues[state.issues.push({ ...authored(fields), number: lastNumber, state: "open" }) - 1],
    "issues/update": ({ issue_number }, fields) =>
      Object.assign(numbered(state.issues, issue_number), fields),
    "pulls/get": ({ pull_number }) => pullView(numbered(state.pulls, pull_number)),
    "pulls/list": ({ head }) =>
      state.pulls.filter((pull) => pull.state === "open" && `o:${pull.head}` === head).map(pullView),
    "pulls/update": ({ pull_number }, fields) =>
      pullView(Object.assign(numbered(state.pulls, pull_number), fields)),
    "pulls/create"(_, { head, base, ...fields }) {
      if (!state.mayOpenPulls)
        throw refuse(403, "GitHub Actions is not permitted to create or approve pull requests.");
      if (state.pulls.some((pull) => pull.state === "open" && pull.head === head))
        throw refuse(422, "A pull request already exists");
      return pullView(state.openPull(head, base, fields));
    },
    "pulls/list-files"({ pull_number }) {
      const { head, base } = numbered(state.pulls, pull_number);
      return filesChanged(`${base}...${head}`);
    },
    "repos/get-content"({ path, ref }) {
      if (!inRemote("ls-tree", ref, "--", path)) throw refuse(404, "Not Found");
      return git(remote, ["show", `${ref}:${path}`], { maxBuffer: Infinity });
    },
    "repos/compare-commits-with-basehead"({ basehead }) {
      const lines = inRemote("log", "--reverse", "--format=%H %s", basehead.replace("...", ".."))
        .split("\n")
        .filter(Boolean);
      return {
        files: filesChanged(basehead).slice(0, 300),
        merge_base_commit: { sha: inRemote("merge-base", ...basehead.split("...")) },
        commits: lines.map((line) => ({ sha: line.slice(0, 40), commit: { message: line.slice(41) } })),
      };
    },
    "repos/get-collaborator-permission-level": ({ username }) => ({
      permission: state.permissions[username] ?? "read",
    }),
    "git/delete-ref": ({ ref }) => void inRemote("update-ref", "-d", `refs/${ref}`),
    "git/get-ref"({ ref }) {
      if (!revision(ref)) throw refuse(404, "Not Found");
      return refView(ref);
    },
    "git/create-ref"(_, { ref, sha }) {
      if (revision(ref.slice(5))) throw refuse(422, "Reference already exists");
      inRemote("update-ref", ref, sha);
      return refView(ref.slice(5));
    },
    "git/update-ref"({ ref }, { sha, force }) {
      if (!force && !inRemote("rev-list", sha).includes(revision(ref)))
        throw refuse(422, "Update is not a fast forward");
      inRemote("update-ref", `refs/${ref}`, sha);
      return refView(ref);
    },
    "git/create-blob": (_, { content }) => ({
      sha: git(remote, ["hash-object", "-w", "--stdin"], { input: content }).trim(),
    }),
    "git/get-commit": ({ commit_sha }) => ({
      sha: commit_sha,
      parents: inRemote("rev-parse", `${commit_sha}^@`)
        .split("\n")
        .filter(Boolean)
        .map((sha) => ({ sha })),
      tree: { sha: inRemote("rev-parse", `${commit_sha}^{tree}`) },
    }),
    "git/create-commit": (_, { message, tree, parents }) => ({
      sha: inRemote("commit-tree", tree, "-m", message, ...parents.flatMap((sha) => ["-p", sha])),
    }),
    "git/create-tree"(_, { base_tree, tree }) {
      const env = { ...ENV, GIT_INDEX_FILE: join(remote, `index-${++lastNumber}`) };
      git(remote, ["read-tree", base_tree ?? "--empty"], { env });
      for (const { path, mode, sha: blob } of tree) {
        git(remote, ["update-index", "--index-info"], {
          env,
          input: blob ? `${mode} ${blob}\t${path}\n` : `0 ${"0".repeat(40)}\t${path}\n`,
        });
      }
      return { sha: git(remote, ["write-tree"], { env }).trim() };
    },
  };

  function respond(operation, url, { method, body }) {
    if (method !== "GET" && state.isReadOnly) throw refuse(403, "Resource not accessible by integration");
    if (body?.body?.length > 65_536) throw refuse(422, "Body is too long");
    const query = Object.fromEntries(url.searchParams);
    const known = operations[operation.id]({ ...operation.parameters, ...query }, body);
    if (typeof known !== "object")
      return {
        status: operation.status,
        body: known ?? "",
        headers: { "content-type": "application/vnd.github.raw" },
      };

    const [size, page] = [Math.min(100, Number(query.per_page ?? 30)), Number(query.page ?? 1)];
    const reply = completed(
      operation.response,
      Array.isArray(known) ? known.slice((page - 1) * size, page * size) : known,
    );
    const problem = problemWith(operation.response, reply);
    if (problem) state.violations.push(`the reply to ${operation.id}: ${problem}`);
    url.searchParams.set("page", String(page + 1));
    return {
      status: operation.status,
      body: reply,
      headers: known.length > page * size ? { link: `<${url.href}>; rel="next"` } : {},
    };
  }

  const server = await serve(async (request) => {
    const url = new URL(request.url, server.url);
    if (url.pathname.endsWith("/graphql")) return { body: await graphql(request.body) };
    const operation =
      url.pathname.startsWith(prefix) && operationFor(request.method, url.pathname.slice(prefix.length));
    const problem = operation
      ? requestProblem(operation, url.searchParams, request.body)
      : "no such operation";
    if (problem) state.violations.push(`${request.method} ${url.pathname}: ${problem}`);
    try {
      if (problem) throw refuse(422, problem);
      const reply = (await state.before(operation.id)) ?? respond(operation, url, request);
      return state.after(operation.id) ?? reply;
    } catch (error) {
      if (!error.httpStatus) state.violations.push(`the fake failed: ${error.stack}`);
      return { status: error.httpStatus ?? 500, body: { message: error.message } };
    }
  });
  return Object.assign(state, { url: server.url + prefix, requests: server.requests });
}
