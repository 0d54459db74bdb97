import { expect, test } from "@jest/globals";
import { chat, serve } from "../../../../test/support/servers.ts";
import { numbered } from "../../../../test/support/suites.ts";
import { defineSuite, run } from "../index.ts";

const env = { OPENAI_API_KEY: "ZQX-usual", OWN_KEY: "ZQX-own", GATE: "ZQX-gate", OTHER_KEY: "for-the-other" };

/** The one request that a variant makes. `first` and `second` are two servers. */
async function sentBy(targets) {
  const servers = [await serve(() => chat("yes")), await serve(() => chat("yes"))];
  const [target, variant] = targets(...servers.map(({ url }) => url));
  const prompt = { user: { text: "{{question}}" } };
  const variants = { other: { target: variant } };
  const suite = defineSuite({ name: "demo", samples: 1, cases: numbered(1), prompt, target, variants });
  await run({ ...suite, ...suite.variants.other }, { env });
  const [{ headers, body }] = servers.flatMap(({ requests }) => requests);
  return JSON.stringify({ headers, body });
}

const openai = (baseUrl, more = {}) => ({ provider: "openai", model: "m", baseUrl, ...more });
const headers = { "x-gate": "${GATE}", cookie: "s=ZQX-cookie", "x-team": "kept" };

test.each([
  ["the usual key", (first, second) => [openai(first), { baseUrl: second }]],
  ["a named key", (first, second) => [openai(first, { apiKeyEnv: "OWN_KEY" }), { baseUrl: second }]],
  ["headers", (first, second) => [openai(first, { headers }), { baseUrl: second }]],
  [
    "a key among the parameters",
    (first, second) => [openai(first, { params: { extra: { api_key: "ZQX-extra" } } }), { baseUrl: second }],
  ],
  [
    "a key that two providers share",
    (first, second) => [{ ...openai(first), provider: "openai-responses" }, openai(second)],
  ],
  [
    "a service's headers and body",
    (first, second) => [
      { http: { url: first, headers, body: { q: "{{message}}", login: [{ as: "${OWN_KEY}" }] } } },
      { http: { url: second } },
    ],
  ],
])("a variant at another server is not sent %s", async (_, targets) => {
  expect(await sentBy(targets)).not.toMatch("ZQX");
});

test("it keeps all that is no secret, and is sent the key that it names", async () => {
  const sent = await sentBy((first, second) => [
    openai(first, { headers, params: { extra: { stop_token: "END" } } }),
    { baseUrl: second, apiKeyEnv: "OTHER_KEY" },
  ]);
  expect(JSON.parse(sent)).toMatchObject({
    headers: { authorization: "Bearer for-the-other", "x-team": "kept" },
    body: { stop_token: "END" },
  });
});

test("another path on the same server keeps the keys", async () => {
  const sent = await sentBy((first) => [openai(first, { headers }), { baseUrl: `${first}/beta` }]);
  expect(JSON.parse(sent).headers).toMatchObject({ authorization: "Bearer ZQX-usual", "x-gate": "ZQX-gate" });
});
