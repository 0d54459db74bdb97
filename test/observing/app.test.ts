/** An app with no glue, through the command line. */
import { describe, expect, test } from "@jest/globals";
import { project } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";
import { numbered } from "../support/suites.ts";
import { storedSamples } from "./stored.ts";

const ASK = `const ask = async (messages, more) => {
  const body = JSON.stringify({ model: "gpt-4o-mini", messages, ...more });
  const response = await fetch(process.env.MODEL_URL + "/v1/chat/completions", { method: "POST", body });
  return (await response.json()).choices[0].message.content;
};
const user = (content) => [{ role: "user", content }];
`;
const PASSAGE = "Mrs Okafor's contract, which is confidential, ends in March.";
const numberIn = ({ body }) => Number(/case (\d+)/.exec(JSON.stringify(body))?.[1]);

async function appFolder(
  code,
  { answer = () => chat("yes", { model: "gpt-4o-mini" }), size = 8, target, ...settings } = {},
) {
  const server = await serve(answer);
  const folder = project({
    "app.mjs": ASK + code,
    "stillgood.yaml": {
      name: "app",
      target: { module: "app.mjs", ...target },
      samples: 1,
      cases: numbered(size),
      ...settings,
    },
  });
  folder.env.MODEL_URL = server.url;
  return Object.assign(folder, { server });
}

describe("a prompt that lives outside the repository", () => {
  const APP = `export default ({ vars }) => ask([
    { role: "system", content: ["You answer for the help desk.", process.env.RULE].join("\\n") },
    { role: "user", content: process.env.PASSAGE + "\\nPassage " + vars.question.replace("case", "no.") + "\\nQuestion: " + vars.question },
  ], { temperature: Number(process.env.HEAT ?? 0) });`;

  async function edited(settings) {
    const folder = await appFolder(APP, settings);
    Object.assign(folder.env, { RULE: "Be polite to everyone.", PASSAGE });
    folder.git("init");
    folder.commit();
    expect((await folder.json("accept", "--note", "first")).code).toBe(0);
    folder.commit();
    Object.assign(folder.env, { RULE: "Be rude to everyone.", HEAT: "1" });
    const { stdout } = await folder.cli("check", "--markdown", "comment.md");
    return {
      folder,
      stdout,
      comment: folder.read("comment.md"),
      committed: folder.git("grep", "-h", "", "--", ".stillgood"),
    };
  }

  test("is told as changed, and git gets only the lines that it has already", async () => {
    const { folder, comment, committed } = await edited();
    expect(comment).toMatch(
      /prompt that the app sends changed in 8 of 8 cases, though no file of the app changed/,
    );
    expect(comment).toMatch(
      /-temperature: 0\n\+temperature: 1\n@@ system @@\n-\(1 line, not shown\)\n\+\(1 line, not shown\)/,
    );
    expect(comment).toContain("keepPrompts");
    expect(committed).toContain("You answer for the help desk.");
    expect(committed).toContain("Question: ‹question›");
    expect(committed + comment).not.toMatch(/Okafor|polite|rude|Passage no/);

    const { stdout } = await folder.cli("show", "c3");
    expect(stdout).toMatch(
      /Baseline[^]*temperature: 0[^]*temperature: 1[^]*Be rude to everyone[^]*\[reply\] yes/,
    );
  });

  test("is shown with keepPrompts, without the lines of single cases", async () => {
    const { comment, committed } = await edited({ keepPrompts: true });
    expect(comment).toContain("-Be polite to everyone.\n+Be rude to everyone.");
    expect(committed + comment).not.toContain("Passage no");
  });

  test("is stored nowhere with keepReplies: false", async () => {
    const { folder, comment } = await edited({ keepPrompts: true, keepReplies: false });
    expect(comment).toContain("prompt that the app sends changed in 8 of 8 cases");
    expect(folder.stored() + comment).not.toMatch(/Okafor|polite|rude|help desk/);
  });
});

test.each([
  [
    "a queue of callbacks",
    `const waiting = []; let isBusy = false;
    const next = () => { isBusy = waiting.length > 0; waiting.shift()?.(); };
    const queued = (task) => new Promise((done) => { waiting.push(() => task().then(done).finally(next)); if (!isBusy) next(); });`,
  ],
  [
    "a worker that the first sample starts",
    `const waiting = []; let worker;
    const queued = (task) => new Promise((done) => {
      worker ??= setInterval(() => waiting.splice(0).forEach((job) => job()), 1);
      waiting.push(() => task().then(done));
    });`,
  ],
  [
    "a worker that starts with the module",
    `const waiting = [];
    setInterval(() => waiting.splice(0).forEach((job) => job()), 1);
    const queued = (task) => new Promise((done) => waiting.push(() => task().then(done)));`,
  ],
])("no call is tied to the wrong sample by %s", async (_, queue) => {
  const folder = await appFolder(
    `${queue}\nexport default ({ vars }) => queued(() => ask(user(vars.question)));`,
    {
      answer: (request) => chat("yes", { usage: { prompt_tokens: 100 + numberIn(request) } }),
    },
  );
  await folder.cli("run");
  const seen = storedSamples(folder).map(({ case: id, reply }) => [
    id,
    reply.modelCalls.map(({ usage }) => usage.inputTokens),
  ]);
  expect(Object.fromEntries(seen)).toEqual(
    Object.fromEntries(numbered(8).map(({ id }, number) => [id, [100 + number]])),
  );
});

test("an app that hangs up on a stream still closes the connection", async () => {
  const closed = Promise.withResolvers();
  const folder = await appFolder(
    `export default async () => {
      const post = () => fetch(process.env.MODEL_URL + "/v1/chat/completions", { method: "POST", body: '{"messages":[]}' });
      const reader = (await post()).body.getReader();
      await reader.read();
      await reader.cancel();
      return ask(user("closed?"));
    };`,
    {
      size: 1,
      answer({ body }, response) {
        if (body.messages.length > 0) return closed.promise.then(() => chat("yes"));
        response
          .on("close", closed.resolve)
          .writeHead(200, { "content-type": "text/event-stream" })
          .write("data: {}\n\n");
      },
    },
  );
  expect((await folder.json("run")).verdicts.ok).toBe(1);
});

test("--max-cost holds, and a cache is named", async () => {
  const folder = await appFolder(
    `const cache = new Map();
    export default ({ vars: { question } }) => process.env.BYPASS ? "yes" :
      (process.env.CACHE && cache.get(question)) || cache.set(question, ask(user(question))).get(question);`,
    { samples: 3 },
  );
  // A call costs $0.000006.
  expect((await folder.json("run", "--max-cost", "0.00002")).status).toBe("over-budget");
  expect(folder.server.requests).toHaveLength(3);

  await folder.json("accept", "--note", "first");
  folder.env.CACHE = "1";
  expect((await folder.cli("run")).stdout).toMatch(/cache seems to be answering:\S* 16 repeated samples/);
  folder.env.BYPASS = "1";
  expect((await folder.cli("check")).stdout).toContain("A cache or a bypass is answering");
  expect((await folder.cli("run", "--max-cost", "1")).stderr).toContain("cannot be enforced");
});

test("a baseline with no observations is compared like with like, until the next accept", async () => {
  const folder = await appFolder(`export default ({ vars }) => ask(user(vars.question));`, {
    target: { observe: false },
    size: 12,
    samples: 3,
    coverage: { maxLost: 0.5 },
    answer: (request) => chat("yes", { finish: isCutting && numberIn(request) < 5 ? "length" : "stop" }),
  });
  let isCutting = true;
  await folder.json("accept", "--note", "first");
  folder.edit("stillgood.yaml", '"observe": false', '"timeout": 60');
  expect(await folder.json("check")).toMatchObject({ outcome: "pass", isBaselineUnobserved: true });
  const { id, verdicts } = await folder.json("run");
  expect(verdicts.truncated).toBeGreaterThan(0);
  expect((await folder.json("compare", id)).outcome).toBe("pass");

  isCutting = false;
  await folder.json("accept", "--note", "observed");
  isCutting = true;
  expect((await folder.json("check")).outcome).toBe("fail");
});
