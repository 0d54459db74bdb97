/** Real SDKs in one process, sixteen samples at a time, against servers on loopback. */
import { once } from "node:events";
import { createServer } from "node:http2";
import { join } from "node:path";
import { text as textOf } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "@jest/globals";
import { project, ROOT } from "../support/project.ts";
import { serve } from "../support/servers.ts";
import { REPLIES, SDKS } from "./api-replies.ts";
import { storedSamples } from "./stored.ts";

test("each SDK's call is read, and tied to its own sample", async () => {
  const held = [];
  async function answer(path, sent, headers, response) {
    // Nothing is answered until sixteen calls are open, and then the last comes first.
    if (held.length < 16)
      await new Promise((release) => held.unshift(release) === 16 && held.forEach((one) => one()));
    const number = Number(/question (\d+)/.exec(sent)[1]);
    const api = Object.keys(REPLIES).find((name) => path.includes(name));
    const { body, events } = REPLIES[api](`The answer to ${number}`, number % 2 === 1, 100 + number);
    if (/stream/.test(path) || JSON.parse(sent).stream) {
      response.setHeader(
        "content-type",
        api === "converse" ? "application/vnd.amazon.eventstream" : "text/event-stream",
      );
      for (const event of events) response.write(event);
      response.end();
    } else {
      response.writeHead(200, {
        "content-type": "application/json",
        ...(headers["x-gzip"] && { "content-encoding": "gzip" }),
      });
      response.end(headers["x-gzip"] ? gzipSync(JSON.stringify(body)) : JSON.stringify(body));
    }
  }
  const server = await serve(({ url, body, headers }, response) =>
    answer(url, JSON.stringify(body), headers, response),
  );
  const bedrock = createServer(
    (request, response) => void textOf(request).then((sent) => answer(request.url, sent, {}, response)),
  );
  await once(bedrock.listen(0, "127.0.0.1").unref(), "listening");

  const cases = SDKS.flatMap((sdk) => [sdk, sdk]).map((sdk, number) => ({
    id: `c${number}`,
    sdk,
    question: `question ${number}?`,
    expected: `The answer to ${number}`,
  }));
  const folder = project({
    "app.mjs": `export default (await import(process.env.APP)).default;`,
    "stillgood.yaml": { name: "sdks", target: { module: "app.mjs" }, samples: 1, cases },
  });
  Object.assign(folder.env, {
    APP: join(ROOT, "test/observing/sdk-app.mjs"),
    MODEL_URL: server.url,
    BEDROCK_URL: `http://127.0.0.1:${bedrock.address().port}`,
  });
  const { stderr } = await folder.cli("run");
  bedrock.close();

  const samples = storedSamples(folder);
  const seen = cases.map(({ id, sdk }) => {
    const { verdict, reply } = samples.find((sample) => sample.case === id);
    const { output, model, usage, modelCalls } = reply;
    return [
      sdk,
      verdict,
      output,
      model,
      usage?.inputTokens,
      usage?.outputTokens,
      modelCalls.map(({ request }) => request),
    ];
  });
  expect(seen).toEqual(
    cases.map(({ sdk, expected }, number) => [
      sdk,
      number % 2 === 1 ? "truncated" : "ok",
      expected,
      sdk.startsWith("bedrock") ? "served:0" : "served",
      100 + number,
      5,
      [[{ role: "user", text: "‹question›" }]],
    ]),
  );
  expect(stderr).not.toContain("alone");
  expect(folder.stored()).not.toContain("sk-test");
});
