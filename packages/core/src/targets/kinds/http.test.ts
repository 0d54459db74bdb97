import { expect, test } from "@jest/globals";
import { serve } from "../../../../../test/support/servers.ts";
import { graded } from "../../../../../test/support/suites.ts";

test("the user's service gets typed variables, and its reply is read by paths", async () => {
  const body = {
    data: [{ text: "yes" }],
    why: "stop",
    tokens: { prompt_tokens: 3, completion_tokens: 1 },
    debug: { route: "faq" },
  };
  const server = await serve(() => ({ body }));
  const http = {
    url: "${APP}/ask/{{q}}",
    headers: { authorization: "Bearer ${TOKEN}" },
    body: { n: "{{n}}", text: "Q: {{q}}" },
    output: "data[0].text",
    finishReason: "why",
    usage: "tokens",
    metadata: "debug",
  };
  const sample = await graded(
    "",
    { target: { http } },
    { n: 2, q: "a/${TOKEN}" },
    { env: { APP: server.url, TOKEN: "t0ken" } },
  );
  expect(server.requests).toMatchObject([
    {
      url: "/ask/a%2F%24%7BTOKEN%7D",
      headers: { authorization: "Bearer t0ken" },
      body: { n: 2, text: "Q: a/${TOKEN}" },
    },
  ]);
  expect(sample).toMatchObject({
    verdict: "ok",
    reply: { finishReason: "stop", usage: { inputTokens: 3 }, metadata: { route: "faq" } },
  });
});

test("a variable in the request is blanked in replies, unless it is a plain word", async () => {
  const server = await serve(({ url, body }) => ({ body: `${url} ${body.code} ${body.text}` }));
  const http = { url: "${APP}&stage=${STAGE}", body: { code: "${CODE}", text: "{{messages.0.content}}" } };
  const env = { APP: `${server.url}/?key=ZQX123456`, STAGE: "production", CODE: "ZQX-7654321" };
  const { reply } = await graded("", { target: { http }, prompt: { user: { text: "hi" } } }, {}, { env });
  expect(reply.output).toMatch("?key=[redacted]&stage=production [redacted] hi");
});

test("a response without the output is no answer, and neither is an error page", async () => {
  const server = await serve(({ url }) =>
    url === "/moved" ? { body: { other: "yes" } } : { status: 500, body: "yes" },
  );
  const verdictAt = async (http) => (await graded("", { target: { http, retries: 0 } })).verdict;
  expect([
    await verdictAt({ url: `${server.url}/moved`, output: "text" }),
    await verdictAt({ url: server.url }),
  ]).toEqual(["transport", "transport"]);
});
