import { expect, test } from "@jest/globals";
import { PNG } from "../../../../../test/support/files.ts";
import { installed, project } from "../../../../../test/support/project.ts";
import { chat, serve } from "../../../../../test/support/servers.ts";

/** Converts `config`, in which MODEL(name) is a provider on a loopback server, and draws one sample of each case. */
async function converted(config, files = {}, answer = () => "Bonjour, Paris") {
  const server = await serve(
    ({ body }) => [answer(body)].map((reply) => (typeof reply === "string" ? chat(reply) : reply))[0],
  );
  const text = config
    .replace(
      /MODEL\((\w+)(.*?)\)/g,
      (_, name, more) => `{ id: "openai:chat:${name}", config: { apiBaseUrl: "${server.url}"${more} } }`,
    )
    .replaceAll("URL", server.url);
  const folder = project({ "promptfooconfig.yaml": text, ...files });
  folder.env.OPENAI_API_KEY = "k";
  const notes = await folder.json("init", "--from", "promptfooconfig.yaml");
  const tried = async () =>
    (await folder.json("run", "--samples", "1", "--concurrency", "1")).cases.map(({ samples: [one] }) => one);
  const verdicts = async () => (await tried()).map(({ verdict }) => verdict).join(" ");
  return { folder, notes, tried, verdicts, sent: () => server.requests.map(({ body }) => body) };
}

test("models and prompts become variants, and chat, $ref, globs, dump and CSV carry over", async () => {
  const { folder, notes, verdicts, sent } = await converted(
    `prompts: [file://chat.json, "Another {{city}}"]
providers: ["MODEL", anthropic:messages:other]
assertionTemplates: { city: { type: contains, value: "{{city}}" } }
defaultTest: { vars: { tone: warm }, assert: [{ type: not-icontains, value: sorry }] }
tests:
  - vars: { city: [Paris, Lyon], id: 7 }
    assert: [{ $ref: "#/assertionTemplates/city" }, { type: similar, value: x }, { type: contains, value: "file://word.txt" }]
  - file://more/*.csv`.replace('"MODEL"', "MODEL(small, max_tokens: 20, frequency_penalty: 1)"),
    {
      "word.txt": "Bonjour\n",
      "chat.json": `[{ "role": "system", "content": {{ tone | dump }} }, { "role": "assistant", "content": "Hi" }, { "role": "user", "content": "Greet {{ city }} {{id}}" }]`,
      "more/a.csv":
        'city,id,__expected1,__expected2\nNice,1,"contains-any: Hi, Bonjour",starts-with: Bon\nMetz,2,Salut,\n',
    },
  );
  expect([notes.notConverted, await verdicts()]).toEqual([
    Array(2).fill(expect.stringMatching("`similar`")),
    "ok wrong ok wrong",
  ]);
  expect(sent()[0]).toEqual({
    model: "small",
    temperature: 0,
    max_tokens: 20,
    frequency_penalty: 1,
    messages: [
      { role: "system", content: "warm" },
      { role: "assistant", content: "Hi" },
      { role: "user", content: "Greet Paris 7" },
    ],
  });
  expect(folder.read("stillgood.yaml")).toMatch(
    /watch: \[\]\nvariants:\n  prompt-2:[^]*  other:[^]*  other-prompt-2:/,
  );
});

test("JavaScript runs unchanged: assertions, providers, prompt functions, variables and transforms", async () => {
  const { folder, verdicts } = await converted(
    `prompts: [file://code/prompt.js:make]
providers: [{ id: "file://code/provider.ts", config: { mark: "!" } }]
defaultTest: { options: { transform: output.text } }
tests:
  - vars: { q: "{{inner}} there", inner: "file://code/var.cjs", expected: "HELLO THERE!" }
    assert:
      - { type: javascript, value: "const same = output === context.vars.expected; same" }
      - { type: javascript, value: "file://code/assert.mjs", config: { least: 3 } }
      - { type: not-contains, value: "{{ inner | default('x') }}" }
      - { type: equals, value: "12", transform: output.length }
  - { vars: { q: a }, assert: [{ type: javascript, value: "0.4", threshold: 0.5 }] }
  - { vars: { q: b }, assert: [{ type: javascript, value: "null.crash" }] }`,
    {
      "code/prompt.js": "module.exports.make = ({ vars }) => vars.q;",
      "code/var.cjs": 'module.exports = () => ({ output: "hello" });',
      "code/provider.ts":
        "export default class { mark: string; constructor({ config }) { this.mark = config.mark; } async callApi(prompt: string) { return { output: { text: prompt.toUpperCase() + this.mark } }; } }",
      "code/assert.mjs":
        'export default (output, { config }) => ({ pass: output.length >= config.least, score: 1, reason: "" });',
    },
  );
  expect(await verdicts()).toBe("ok wrong wrong");
  await folder.json("run");
  expect(
    (
      await folder
        .edit("code/provider.ts", "Upper", "Lower")
        .cli("promote", (await folder.json("compare")).run.id)
    ).stderr,
  ).toMatch("code was edited");
});

(installed("python3") ? test : test.skip)("so does Python", async () => {
  const { verdicts } = await converted(
    `prompts: [file://app.py:prompt]
providers: [python:app.py]
tests:
  - { vars: { q: é }, assert: [{ type: python, value: "output == 'É?'" }, { type: python, value: "file://app.py" }] }
  - { vars: { q: b }, assert: [{ type: python, value: "x = len(output)\\nreturn x > 5" }] }`,
    {
      "app.py":
        "def prompt(context): return context['vars']['q'] + '?'\nasync def call_api(prompt, options, context):\n  print('noise')\n  return {'output': prompt.upper()}\ndef get_assert(output, context): return {'pass': True}\n",
    },
  );
  expect(await verdicts()).toBe("ok wrong");
});

test("tools carry over, and assertions see their calls as promptfoo shows them", async () => {
  const message = {
    content: null,
    tool_calls: [{ id: "1", function: { name: "book", arguments: '{"at":9}' } }],
  };
  const { verdicts, sent } = await converted(
    `prompts: [Book it]
providers: [MODEL(m, tools: file://tools.yaml, tool_choice: required)]
tests: [{ assert: [{ type: javascript, value: "JSON.parse(output[0].function.arguments).at === 9" }, { type: contains, value: book }] }]`,
    { "tools.yaml": "- { type: function, function: { name: book, parameters: { type: object } } }" },
    () => ({ body: { choices: [{ finish_reason: "tool_calls", message }] } }),
  );
  expect([await verdicts(), sent()[0]]).toMatchObject([
    "ok",
    { tools: [{ function: { name: "book" } }], tool_choice: "required" },
  ]);
});

test("each grader stays, and a rubric from 1 to 5 is read on that scale", async () => {
  const { verdicts, sent } = await converted(
    `prompts: [Hi]
providers: [MODEL(m)]
tests:
  - assert: [{ type: llm-rubric, value: Polite, provider: MODEL(one) }]
  - assert: [{ type: llm-rubric, value: "Rate it from 1 to 5.", threshold: 4, provider: MODEL(two) }]
  - assert: [{ type: llm-rubric, value: "Rate it from 1 to 5.", threshold: 5, provider: MODEL(two) }]`,
    {},
    ({ model }) => (model === "m" ? "Hello" : JSON.stringify({ score: model === "two" ? 4 : 1 })),
  );
  expect([
    await verdicts(),
    sent()
      .map(({ model }) => model)
      .join(" "),
  ]).toEqual(["ok ok wrong", "m one m two m two"]);
});

test("an edit to a system prompt from defaultTest is red", async () => {
  const tests = Array.from({ length: 8 }, (_, q) => `{ vars: { q: ${q} } }`).join(", ");
  const { folder } = await converted(
    `prompts: ["{{system}} {{q}}"]\nproviders: [MODEL(m)]\ndefaultTest: { vars: { system: Be French. }, assert: [{ type: contains, value: Bonjour }] }\ntests: [${tests}]`,
    {},
    ({ messages }) => (messages[0].content.includes("French") ? "Bonjour" : "Hello"),
  );
  await folder.json("accept");
  expect(await folder.edit("stillgood/vars/system.txt", "French", "brief").json("check")).toMatchObject({
    outcome: "fail",
    cause: { hunks: [{ file: "stillgood/vars/system.txt" }] },
  });
});

test.each([
  ['["exec:node make.mjs"]', "{ q: a }", "made a"],
  [`["{{ q | default('none') }} {{ list | dump }}"]`, "{ list: [1, 2] }", "none [1,2]"],
  ['["{{q}}"]', '{ q: "Hi {{name}}", name: Ana }', "Hi Ana"],
  [
    "[file://image.json]",
    "{ q: file://a.png }",
    [
      { type: "text", text: "See" },
      { type: "image_url", image_url: { url: `data:image/png;base64,${PNG.toString("base64")}` } },
    ],
  ],
])("the prompt %s keeps its meaning", async (prompts, vars, content) => {
  const { tried, sent } = await converted(
    `prompts: ${prompts}\nproviders: [MODEL(m)]\ntests: [{ vars: ${vars}, assert: [{ type: contains, value: x }] }]`,
    {
      "make.mjs": 'console.log("made", JSON.parse(process.argv[2]).vars.q);',
      "image.json": [
        {
          role: "user",
          content: [
            { type: "text", text: "See" },
            { type: "image_url", image_url: { url: "{{q}}" } },
          ],
        },
      ],
      "a.png": PNG,
    },
  );
  await tried();
  expect(sent()[0].messages).toEqual([{ role: "user", content }]);
});

test("a hosted prompt is listed, and is never sent as text", async () => {
  const { folder, notes } = await converted(
    "prompts: [langfuse://greeting]\nproviders: [MODEL(m)]\ntests: [{ assert: [{ type: contains, value: x }] }]",
  );
  expect([notes.notConverted[0], (await folder.cli("validate")).code]).toEqual([
    expect.stringMatching("export it"),
    3,
  ]);
});

test.each(["json.text", "\"'[' + json.text + ']'\""])(
  "an HTTP provider with the transform %s",
  async (transform) => {
    const { verdicts, sent } = await converted(
      `prompts: ["Say {{q}}"]\nproviders: [{ id: http, config: { url: URL, body: { ask: "{{prompt}}" }, transformResponse: ${transform} } }]\ntests: [{ vars: { q: hi }, assert: [{ type: regex, value: '^\\[?hi' }] }]`,
      {},
      () => ({ body: { text: "hi" } }),
    );
    expect([await verdicts(), sent()]).toEqual(["ok", [{ ask: "Say hi" }]]);
  },
);

test("code gets a service's JSON reply as an object", async () => {
  const { verdicts } = await converted(
    `providers: [{ id: http, config: { url: URL, body: { ask: "{{q}}" } } }]
tests: [{ vars: { q: hi }, assert: [{ type: javascript, value: "output.intent === 'billing'" }] }]`,
    {},
    () => ({ body: { intent: "billing" } }),
  );
  expect(await verdicts()).toBe("ok");
});

test("model settings under defaultTest.options reach the request", async () => {
  const { notes, verdicts, sent } = await converted(`prompts: ["Say {{q}}"]
providers: [MODEL(small)]
defaultTest: { options: { temperature: 0.7, response_format: { type: json_object } } }
tests: [{ vars: { q: hi }, assert: [{ type: contains, value: Paris }] }]`);
  expect([await verdicts(), notes.notConverted]).toEqual(["ok", []]);
  expect(sent()).toMatchObject([{ temperature: 0.7, response_format: { type: "json_object" } }]);
});

test("a second provider at another address keeps the key and the headers that promptfoo sends there", async () => {
  const { folder } = await converted(`prompts: [Hi]
providers:
  - MODEL(small, headers: { x-token: "{{env.GATE}}" })
  - { id: "openai:chat:big", config: { apiBaseUrl: "http://127.0.0.1:9/v1", headers: { x-token: "{{env.GATE}}" } } }
tests: [{ assert: [{ type: contains, value: Paris }] }]`);
  expect(folder.read("stillgood.yaml")).toMatch(
    /variants:[^]*apiKeyEnv: OPENAI_API_KEY[^]*x-token: \$\{GATE\}/,
  );
});
