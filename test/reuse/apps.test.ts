/** Playing an app's recorded replies back, through the command line. */
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { REPLIES, SDKS } from "../observing/api-replies.ts";
import { installed, project, ROOT } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";
import { numbered } from "../support/suites.ts";

const numberIn = (body) => Number(/case (\d+)/.exec(JSON.stringify(body))[1]);

/** A repository with a baseline: of one run, unless the settings name `samples`. */
async function approvedApp(files, settings, answer, env = {}) {
  const server = await serve(answer);
  const suite = { name: "app", target: { module: "app.mjs" }, reuse: true, samples: 1, cases: numbered(8) };
  const folder = project({ ...files, "stillgood.yaml": { ...suite, ...settings } });
  Object.assign(folder.env, { MODEL_URL: server.url, ...env });
  folder.git("init");
  folder.commit();
  const approving = settings.samples ? ["accept"] : ["promote", (await folder.json("run")).id];
  expect((await folder.json(...approving)).code).toBe(0);
  folder.commit();
  async function push(...flags) {
    server.requests.length = 0;
    const result = await folder.json("check", "--since", "HEAD", "--markdown", ".git/comment.md", ...flags);
    const asked = [...new Set(server.requests.map(({ body }) => numberIn(body)))].sort((a, b) => a - b);
    return { ...result, asked, comment: folder.read(".git/comment.md") };
  }
  return { folder, server, push };
}

const APP = `const system = (number) => "Answer carefully.";
export default async ({ vars: { question } }) => {
  const messages = [{ role: "system", content: system(Number(question.slice(5))) }, { role: "user", content: question }];
  const options = { method: "POST", body: JSON.stringify({ model: "small", messages }) };
  const response = await fetch(process.env.MODEL_URL + "/v1/chat/completions", options);
  return (await response.json()).choices[0].message.content;
};`;
const minding = ({ body }) => chat(body.messages[0].content.includes("quickly") ? "no" : "yes");

test("a refactoring is free, and an edit that reaches 8 of 60 cases samples those and is red", async () => {
  const { folder, server, push } = await approvedApp(
    { "app.mjs": APP },
    { cases: numbered(60), samples: 3 },
    minding,
  );
  folder.write({ "app.mjs": APP.replaceAll("options", "init") });
  expect(await push()).toMatchObject({ outcome: "pass", reused: 60, asked: [], spent: { calls: 0 } });

  folder.edit("app.mjs", '"Answer carefully."', 'number < 8 ? "Answer quickly." : "Answer carefully."');
  const red = await push();
  expect(red).toMatchObject({
    outcome: "fail",
    reused: 52,
    asked: [0, 1, 2, 3, 4, 5, 6, 7],
    cause: { kind: "edit" },
  });
  expect(red.comment).toContain("52 of 60 cases send the same requests as before");
  folder.write({ "README.md": "An app" });
  expect(await push()).toMatchObject({ outcome: "fail", asked: [] });

  server.requests.length = 0;
  expect(await folder.json("accept", "--note", "fine")).toMatchObject({ code: 0, reused: 52 });
  expect(server.requests).toHaveLength(8 * 9 - red.run.calls);
  // The new baseline knows what the kept cases send.
  folder.commit();
  folder.edit("app.mjs", '"Answer carefully."', '"Answer with care."');
  expect((await push()).comment).toContain("changed in 52 of 60 cases");
});

test("an edit that leaves the request's body alone is noticed too", async () => {
  const slowOnce = async (request) => (numberIn(request.body) === 3 && (await delay(300)), minding(request));
  const { folder, push } = await approvedApp({ "app.mjs": APP }, {}, slowOnce);
  const edits = [
    ['"POST",', '"POST", signal: AbortSignal.timeout(200),', "No case was reused"],
    [
      "  return (await",
      "  if (question === 'case 5') process.exit();\n  return (await",
      "code after the model",
    ],
    ['"POST",', '"POST", headers: { "x-gateway-route": "cheap" },', "still good"],
    [
      '"Answer carefully."',
      '"Answer carefully.\\nIt is " + new Date().toDateString()',
      "Line 2 of the system message holds today's date",
    ],
    [
      '"Answer carefully."',
      '"Ticket " + crypto.randomUUID()',
      "Line 1 of the system message differs every time",
    ],
    [
      '"Answer carefully."',
      '(globalThis.n = (globalThis.n ?? 0) + 1) === 2 ? "Guess." : "Answer carefully."',
      "at one time and other ones at another",
    ],
  ];
  for (const [from, to, said] of edits) {
    folder.write({ "app.mjs": APP.replace(from, to) });
    const { reused, comment } = await push("--no-blame");
    expect({ to, reused, comment }).toEqual({
      to,
      reused: 0,
      comment: expect.stringContaining(said),
    });
  }
});

test("each SDK takes a played reply, plain or streamed, as it took the real one", async () => {
  // The app on `node:http` unzips every response, and a played one is not compressed.
  const sdks = SDKS.filter((sdk) => !/^(bedrock|undici|node:http)/.test(sdk));
  const expected = "A first line,\n\nand a second one é😀 ";
  function answer({ url, body }) {
    const api = Object.keys(REPLIES).find((name) => url.includes(name));
    const { body: whole, events } = REPLIES[api](expected, false, 100);
    if (/stream/.test(url) || body.stream)
      return { headers: { "content-type": "text/event-stream" }, body: events.join("") };
    return { body: whole };
  }
  const { push } = await approvedApp(
    { "app.mjs": `export default (await import(process.env.APP)).default;` },
    { cases: numbered(sdks.length, (number) => ({ sdk: sdks[number], expected })) },
    answer,
    { APP: join(ROOT, "test/observing/sdk-app.mjs") },
  );
  expect(await push()).toMatchObject({ outcome: "pass", reused: sdks.length, asked: [] });
});

test("a call through node:http is played, and one that cannot be played never reaches the model", async () => {
  const { folder, server, push } = await approvedApp({ "app.mjs": APP }, {}, minding);
  const viaHttp = `import { request } from "node:http";
    import { json } from "node:stream/consumers";
    const fetch = (url, { method, body }) =>
      new Promise((done) => request(url, { method }, (response) => done({ json: () => json(response) })).end(body));`;
  folder.write({ "app.mjs": viaHttp + APP });
  expect(await push()).toMatchObject({ reused: 8, asked: [] });

  const undici = JSON.stringify(join(ROOT, "node_modules/undici/index.js"));
  folder.write({ "app.mjs": `import { fetch } from ${undici};\n${APP}` });
  const { reused, run, comment } = await push("--no-blame");
  expect([reused, server.requests.length]).toEqual([0, run.calls]);
  expect(comment).toContain("the app calls its model in another way");
});

(installed("python3") ? test : test.skip)("Python is played back through the pass-through", async () => {
  const app = `import json, os, urllib.request
def answer(given):
    question = given["vars"]["question"]
    messages = [{"role": "system", "content": "Answer carefully."}, {"role": "user", "content": question}]
    body = json.dumps({"model": "small", "messages": messages}).encode()
    request = urllib.request.Request(os.environ["BASE"] + "/chat/completions", body, {"content-type": "application/json"})
    return json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"]
`;
  const target = { module: "app.py:answer", observe: { BASE: "${MODEL_URL}/v1" } };
  const { folder, push } = await approvedApp(
    { "app.py": app, ".gitignore": "__pycache__" },
    { target },
    minding,
  );
  folder.edit(
    "app.py",
    '"Answer carefully."',
    '"Answer well." if question == "case 2" else "Answer carefully."',
  );
  expect(await push("--concurrency", "1")).toMatchObject({ outcome: "pass", reused: 7, asked: [2] });
  folder.edit("app.py", '["content"]\n', '["content"].upper()\n');
  expect(await push("--concurrency", "1", "--no-blame")).toMatchObject({
    reused: 0,
    comment: expect.stringContaining("code after the model"),
  });
});
