import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { chat, serve } from "../../../../test/support/servers.ts";

test("from an empty folder to a red check, by what the commands print", async () => {
  const folder = project();
  folder.env.SIMULATED_SEED = "1";
  const { stdout } = await folder.cli("init");
  expect(stdout).toMatch(
    /stillgood-nightly.yml[^]*stillgood calibrate[^]*stillgood promote[^]*`stillgood\/prompts\/system.md` \(try deleting the billing line\)/,
  );
  expect((await folder.cli("calibrate")).stdout).toMatch("stillgood promote");
  expect((await folder.cli("promote")).stdout).toMatch("stillgood check");
  expect((await folder.cli("check")).code).toBe(0);
  expect((await folder.edit("stillgood/prompts/system.md", /- billing.*\n/, "").cli("check")).code).toBe(1);
});

test("it overwrites nothing", async () => {
  const folder = project({ "evals/s.yaml": "mine", ".github/workflows/stillgood.yml": "mine" });
  const { kept } = await folder.json("init", "--suite", "evals/s.yaml", "--action", "acme/stillgood@v1");
  expect(kept.map(folder.read)).toEqual(["mine", "mine"]);
  expect(folder.read(".github/workflows/stillgood-promote.yml")).toMatch(
    /uses: acme\/stillgood@v1[^]*suite: evals\/s.yaml/,
  );
});

test("a promptfoo configuration converts into a suite that runs, with a list of what did not", async () => {
  const server = await serve(({ body }) => chat(body.model === "grader" ? '{"score":1}' : "Bonjour, Paris"));
  const provider = (model) =>
    `{ id: "openai:chat:${model}", config: { apiBaseUrl: "${server.url}", temperature: 0, max_tokens: 20, frequency_penalty: 1 } }`;
  const folder = project({
    "promptfooconfig.yaml": `
description: French greetings!
prompts: [file://chat.json, "Another {{city}}"]
providers: [${provider("small")}, anthropic:messages:other]
defaultTest:
  vars: { tone: warm }
  assert: [{ type: not-icontains, value: sorry }]
  options: { provider: ${provider("grader")} }
tests:
  - description: both cities
    vars: { city: [Paris, Lyon], id: 7 }
    assert:
      - { type: contains, value: "{{city}}" }
      - { type: llm-rubric, value: Is French }
      - { type: equals, value: unweighted, weight: 0 }
      - { type: contains, value: "file://word.txt" }
      - { type: javascript, value: output.length > 0 }
  - file://more.csv
`,
    "word.txt": "Bonjour\n",
    "chat.json": `[{ "role": "system", "content": {{ tone | dump }} }, { "role": "user", "content": "Greet {{ city }} {{id}}" }]`,
    "more.csv":
      'city,id,__expected1,__expected2\nNice,1,"contains-any: Hi, Bonjour",starts-with: Bon\nMetz,2,Salut,\n',
  });
  folder.env.OPENAI_API_KEY = "k";
  const { notConverted } = await folder.json("init", "--from", "promptfooconfig.yaml");
  expect(notConverted.join("\n")).toMatch(
    /anthropic:messages:other[^]*prompt after the first[^]*frequency_penalty[^]*`javascript` in `both cities`/,
  );
  expect((await folder.json("run")).verdicts).toMatchObject({ ok: 10, wrong: 10 });
  expect(server.requests[0].body).toMatchObject({
    temperature: 0,
    max_completion_tokens: 20,
    messages: [{ content: "warm" }, { content: "Greet Paris 7" }],
  });
});
