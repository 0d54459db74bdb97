/** Each recipe is followed from its page. Its model is a fake that does well until the page's edit takes a rule away. */
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { parseYaml } from "../packages/core/src/files/yaml.ts";
import { follow, terminal } from "./support/pages.ts";
import { installed, ROOT } from "./support/project.ts";
import { chat, serve } from "./support/servers.ts";

const QUERIES = {
  count: "select count(*) from orders",
  sum: "select sum(total) from orders",
  largest: "select max(total) from orders",
  smallest: "select min(total) from orders",
  customers: "select count(distinct customer) from orders",
  ada: "select sum(total) from orders where customer = 'Ada'",
  top: "select customer from orders order by total desc",
  above: "select count(*) from orders where total > 20",
};

/** By recipe: the reply, as text or as a tool call. `row` finds the line of a case file that holds the user's message. */
const MODELS = {
  classifier({ system, row }) {
    const label = row("cases.csv").split(",").at(-1);
    return `So it reads. Label: ${label === "unsafe" && !system.includes("injury") ? "praise" : label}`;
  },
  extraction({ system, row }) {
    const { total, currency } = JSON.parse(row("cases.jsonl")).expected;
    return JSON.stringify({ vendor: "A shop", total, currency: system.includes("ISO") ? currency : "money" });
  },
  rag: ({ system, user }) =>
    user.startsWith("You grade") ? '{"reason": "It quotes them.", "score": 1}' : system.split("\n").at(-1),
  agent({ system, user, messages }) {
    const results = messages.filter(({ role }) => role === "tool");
    const call = (name) => ({ name, arguments: JSON.stringify({ id: /[AB]\d/.exec(user)[0] }) });
    if (results.length === 0) return call("find_order");
    const refunds = results[0].content.includes("lost") || !system.includes("only if");
    return results.length === 1 && refunds ? call("refund") : "That is all I can do.";
  },
  "unlabelled-text"({ system, user }) {
    if (!user.startsWith("You compare")) return system.includes("figure") ? user : "Something went wrong.";
    const [, first, , second] = user.split(/^=====\w+=====$/m).map((part) => /\d/.test(part));
    return first === second ? "TIE" : first ? "FIRST" : "SECOND";
  },
  python: ({ system, row }) =>
    system.includes("orders(") ? QUERIES[row("cases.csv").split(",")[0]] : "select count(*) from sales",
  "choosing-a-model": ({ model, row }) =>
    model === "gpt-6-luna" ? "other" : row("cases.csv").split(",").at(-1),
  promptfoo({ user, folder }) {
    const country = /capital of (\w+)/.exec(user)[1];
    return `It is ${new RegExp(`${country}, capital: (\\w+)`).exec(folder.read("promptfooconfig.yaml"))[1]}.`;
  },
};

const textOf = (content = "") =>
  typeof content === "string" ? content : content.map(({ text }) => text).join("");

const asMessage = (item) =>
  typeof item === "string"
    ? { role: "user", content: item }
    : item.type === "function_call_output"
      ? { role: "tool", content: item.output }
      : item;

/** OpenAI's and Anthropic's APIs, in front of one fake model. */
function providers(answer, folder) {
  return serve(({ url, body: { model, input, instructions, system = instructions, messages = [input]
        .flat()
        .map(asMessage) } }) => {
    const said = (role) => textOf(messages.find((message) => message.role === role)?.content);
    const user = said("user");
    const rowsOf = (file) => folder().read(file).split("\n");
    const row = (file) => rowsOf(file).find((line) => line.includes(user));
    const reply = answer({
      model,
      messages,
      system: textOf(system) || said("system"),
      user,
      row,
      folder: folder(),
    });
    if (url.endsWith("/messages")) {
      const content = [{ type: "text", text: reply }];
      const usage = { input_tokens: 20, output_tokens: 5 };
      return { body: { type: "message", role: "assistant", model, content, stop_reason: "end_turn", usage } };
    }
    if (!url.endsWith("/responses")) return chat(reply, { model });
    const item =
      typeof reply === "string"
        ? { type: "message", role: "assistant", content: [{ type: "output_text", text: reply }] }
        : { type: "function_call", call_id: `call-${messages.length}`, ...reply };
    return { body: { object: "response", model, status: "completed", output: [item] } };
  });
}

test("every recipe is followed here", () => {
  const followed = [...Object.keys(MODELS), "chat-service", "gitlab"].map((name) => `${name}.md`);
  expect(new Set(readdirSync(join(ROOT, "docs/recipes")))).toEqual(new Set(followed));
});

for (const [name, answer] of Object.entries(MODELS)) {
  (name === "python" && !installed("python3") ? test.skip : test)(`the ${name} recipe works`, async () => {
    const { url, requests } = await providers(answer, () => reader.folder);
    const reader = terminal({ OPENAI_BASE_URL: `${url}/v1`, ANTHROPIC_BASE_URL: url });
    if (name === "rag" || name === "agent") {
      reader.folder.write({ ".gitignore": "node_modules\n" }).git("init");
      mkdirSync(reader.folder.path("node_modules"));
      symlinkSync(join(ROOT, "node_modules/openai"), reader.folder.path("node_modules/openai"));
    }
    await follow(`docs/recipes/${name}.md`, reader);
    // The key that the page has its reader set is the one that is sent.
    const keys = requests.map(({ headers }) => headers["x-api-key"] ?? headers.authorization?.slice(7));
    expect(new Set(keys)).toEqual(new Set(["your-key"]));
  });
}

test("the chat-service recipe works, and no two conversations share a session", async () => {
  const sessions = new Map();
  const service = await serve(({ url, headers, body: { session, text } }) => {
    if (url !== "/chat" || headers.authorization !== "Bearer your-token") return { status: 401, body: {} };
    sessions.set(session, [...(sessions.get(session) ?? []), text]);
    return { body: { reply: `You said: ${sessions.get(session).join(" ")}` } };
  });
  const reader = terminal({ CHAT_URL: service.url });
  await follow("docs/recipes/chat-service.md", reader);

  expect(new Set([...sessions.values()].map(({ length }) => length))).toEqual(new Set([2, 3]));
  const { passRate } = (
    await reader.type("npx stillgood run --json").then(({ stdout }) => JSON.parse(stdout))
  ).metrics;
  expect(passRate.value).toBe(1);
});

test("the gitlab recipe works, and its job fails a merge request that breaks the prompt", async () => {
  const author = terminal({ SIMULATED_SEED: "1" });
  author.folder.git("init");
  await follow("docs/recipes/gitlab.md", author);
  author.folder.commit();

  // As a runner has it: one commit checked out, and no local branch.
  const runner = terminal({ SIMULATED_SEED: "2", CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main" });
  runner.folder.git("init");
  runner.folder.git("remote", "add", "origin", author.folder.directory);
  runner.folder.git("fetch", "origin", "tidy-prompt");
  runner.folder.git("checkout", "--detach", "FETCH_HEAD");
  const job = parseYaml(runner.folder.read(".gitlab-ci.yml"), ".gitlab-ci.yml").value.stillgood;

  expect(await runner.type(job.script.join(" && "))).toMatchObject({ code: 1 });
  expect(await runner.type(job.after_script.join(" && "))).toMatchObject({ code: 0 });
  for (const path of job.artifacts.paths) expect(runner.folder.read(path)).toMatch("got worse");
  expect(runner.folder.read(job.artifacts.reports.junit)).toMatch("<failure");
});
