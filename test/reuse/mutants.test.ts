/** Generated apps, edited anywhere. What each edit does to each recorded sample is worked out here, apart from stillgood. */
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { project } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";
import { numbered } from "../support/suites.ts";

const [CASES, DRAWS] = [8, 3];
/** More, for a longer search: `MUTANTS=300 npm test -- mutants`. */
const MUTANTS = Number(process.env.MUTANTS ?? 12);
const SEED = Number(process.env.SEED ?? 26);

const ASK = `const ask = async (body) => {
  const response = await fetch(process.env.MODEL_URL + "/v1/chat/completions", { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error("refused");
  return (await response.json()).choices[0].message;
};`;

const apps = fc
  .record({ top: fc.integer({ min: 1, max: 3 }), hasTool: fc.boolean(), hasGuard: fc.boolean() })
  .map(
    ({ top, hasTool, hasGuard }) => `
  const passages = ["Refunds take a week", "Shipping is free", "Gifts are wrapped", "Shops close early"];
  const tools = [{ type: "function", function: { name: "stock", description: "Counts an item" } }];
  const unused = ["Nothing reads this", 7];
  async function answer(question) {
    const number = Number(question.slice(5));
    const found = passages.slice(number % 4, (number % 4) + ${top});
    const tone = number < 3 ? "Be brief" : "Be kind";
    const messages = [{ role: "system", content: [tone, ...found].join("; ") }, { role: "user", content: question }];
    let said = await ask({ model: "small", temperature: 0, messages, tools: ${hasTool} ? tools : undefined });
    if (said.tool_calls) {
      const [{ id, function: { arguments: given } }] = said.tool_calls;
      const left = JSON.parse(given).item > 4 ? "sold out" : "in stock";
      said = await ask({ model: "small", max_tokens: 50, messages: [...messages, said, { role: "tool", tool_call_id: id, content: left }] });
    }
    if (${hasGuard} && number > 5) await ask({ model: "guard", messages: [{ role: "user", content: "Safe? " + said.content }] });
    return said.content.replace("Answer: ", "").replace(" (unsure)", "").trim().slice(0, 20);
  }`,
  );

/** Every literal and operator, and what it can become. */
const TOKENS = /"[^"]*"|\b\d+\b|\btrue\b|\bfalse\b| [<>+] |\.trim\(\)/g;
const mutated = (token) =>
  ({ true: "false", false: "true", " < ": " <= ", " > ": " >= ", " + ": " - ", ".trim()": "" })[token] ??
  (token.startsWith('"') ? `${token.slice(0, -1)}x"` : String(Number(token) + 1));

/** The model's message to a case's nth draw. Only one reply in 24 is unsure, and only one has a space at its end. */
function messageTo({ messages, tools }, number, nth) {
  if (messages.length !== 2) return { content: "Answer: yes" };
  if (tools && (number + nth) % 3 === 0) {
    const call = { name: "stock", arguments: JSON.stringify({ item: number }) };
    return { content: null, tool_calls: [{ id: `call_${number}_${nth}`, type: "function", function: call }] };
  }
  return { content: `Answer: yes${{ "4 1": " (unsure)", "6 2": " " }[`${number} ${nth}`] ?? ""}` };
}

/** For each case and draw: the requests that an app sends, and its result. */
async function traces(source) {
  const all = [];
  for (let number = 0; number < CASES; number++) {
    for (let nth = 0; nth < DRAWS; nth++) {
      const requests = [];
      const ask = async (body) => (requests.push(JSON.stringify(body)), messageTo(body, number, nth));
      // oxlint-disable-next-line typescript/no-implied-eval -- the app is generated
      const answer = new Function("ask", `${source}; return answer;`)(ask);
      const result = await answer(`case ${number}`).catch(() => "thrown");
      all.push({ id: `c${number}`, requests: requests.join(), result });
    }
  }
  return all;
}

test(
  "no mutant that changes a request, or the result of a recorded sample, is called unchanged",
  async () => {
    const seen = new Set();
    for (const [at, source] of (
      await fc.sample(apps, { seed: SEED, numRuns: Math.ceil(MUTANTS / 20) })
    ).entries()) {
      const draws = new Map();
      const server = await serve(({ body }) => {
        const number = Number(/case (\d+)/.exec(JSON.stringify(body))?.[1]);
        const nth = draws.get(number) ?? 0;
        if (body.messages?.length === 2) draws.set(number, nth + 1);
        const reply = chat("");
        Object.assign(reply.body.choices[0].message, messageTo({ messages: [], ...body }, number, nth));
        return reply;
      });
      const appOf = (code) => ({
        "app.mjs": `${ASK}${code}\nexport default ({ vars }) => answer(vars.question);`,
      });
      const suite = {
        name: "app",
        target: { module: "app.mjs" },
        reuse: true,
        samples: 1,
        cases: numbered(CASES),
      };
      const folder = project({ ...appOf(source), "stillgood.yaml": suite });
      folder.env.MODEL_URL = server.url;
      folder.git("init");
      expect((await folder.json("accept")).code).toBe(0);
      folder.commit();
      const before = await traces(source);

      const sites = [...source.matchAll(TOKENS)];
      const site = fc.noBias(fc.nat({ max: sites.length - 1 }));
      // These two are in every run: an edit that only the rarest reply meets, and one that nothing meets.
      const examples = ['" (unsure)"', '"Nothing reads this"'].map((text) => [
        sites.findIndex(([token]) => token === text),
      ]);
      const property = fc.asyncProperty(site, async (which) => {
        const { 0: token, index } = sites[which];
        const mutant = source.slice(0, index) + mutated(token) + source.slice(index + token.length);
        const after = await traces(mutant);
        const otherRequest = new Set(
          before.filter((one, nth) => one.requests !== after[nth].requests).map(({ id }) => id),
        );
        const hasOtherResult = before.some(
          (one, nth) =>
            after[nth].requests &&
            one.requests.startsWith(after[nth].requests) &&
            one.result !== after[nth].result,
        );
        const expected = hasOtherResult
          ? []
          : numbered(CASES).flatMap(({ id }) => (otherRequest.has(id) ? [] : id));
        seen.add(hasOtherResult ? "result" : Math.sign(expected.length % CASES) || expected.length);

        folder.write(appOf(mutant));
        const { run } = await folder.json("check", "--since", "HEAD", "--no-blame");
        const { unchanged } = JSON.parse(folder.read(`.stillgood/runs/${run.id}.jsonl`).split("\n")[0]).reuse;
        expect({ token, index, unchanged }).toEqual({ token, index, unchanged: expected });
      });
      await fc.assert(property, {
        seed: SEED + at,
        numRuns: Math.min(20, MUTANTS),
        examples,
        endOnFailure: true,
      });
    }
    // The mutants changed a result, some cases' requests, all of them, and nothing.
    expect(seen).toEqual(new Set(["result", 1, 0, CASES]));
  },
  MUTANTS * 20_000,
);
