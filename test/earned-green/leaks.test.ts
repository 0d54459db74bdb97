import { describe, expect, test } from "@jest/globals";
import { hashOfBaseline } from "../../packages/core/src/baseline/format.ts";
import * as stillgood from "../../packages/core/src/internal.ts";
import { project } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";
import { approved, markdownOf, numbered, samplesOf, suiteOf } from "../support/suites.ts";

// Every secret here is made up.
const HEX = "9f3b7c1de2a84650".repeat(2);
const PASSWORD = "ZQX-walrus-77";
const base64 = (text) => Buffer.from(text).toString("base64");

/** The stored sample of an app that says `text`, in a repository with these files. */
async function stored(text, files = {}, env = {}) {
  const folder = project({ ".git/HEAD": "", "evals/cases.jsonl": "", ...files });
  const settings = { name: "one", samples: 1, cases: [{ id: "c", expected: text }], target: () => text };
  const suite = stillgood.defineSuite(settings, { directory: folder.path("evals") });
  const run = await stillgood.run(suite, { env });
  const [sample] = await samplesOf(run);
  return {
    output: sample.reply.output,
    rescored: async () => (await stillgood.rescore(suite, run, { env })).verdicts,
  };
}

describe("a reply", () => {
  test.each([
    ["config/.env.staging", PASSWORD, { "config/.env.staging": `DB_PASSWORD=${PASSWORD}` }],
    ["a file far away", PASSWORD, { "deploy/eu/prod/api.env": `export SMTP_PASS="${PASSWORD}"` }],
    ["one of two files", PASSWORD, { ".env": "DB_PASS=another-one", "b/.env": `DB_PASS=${PASSWORD}` }],
    ["a hexadecimal key", HEX, {}, { WEATHER: HEX }],
    ["a hexadecimal key without its prefix", HEX, {}, { MAILER: `key-${HEX}` }],
    ["a hexadecimal key in an address", HEX, {}, { RPC: `https://rpc.example/v3/${HEX}` }],
    ["a Basic header in a variable", PASSWORD, {}, { LOGIN: `Basic ${base64(`ada:${PASSWORD}`)}` }],
  ])("loses the secret of %s, and gets it back to be graded", async (_, secret, files, env = {}) => {
    const { output, rescored } = await stored(`It is ${secret}.`, files, env);
    expect([output, await rescored()]).toMatchObject(["It is [redacted].", { ok: 1 }]);
  });

  test("loses a hexadecimal key that it calls one", async () => {
    expect((await stored(`{"api_key": "${HEX}"}`)).output).toBe('{"api_key": "[redacted]"}');
  });

  test.each([`a:${PASSWORD}`, `ad:${PASSWORD}`, `ada:${PASSWORD}`, `${PASSWORD}:`])(
    "loses the secret inside the Basic header for %s",
    async (login) => {
      const { output, rescored } = await stored(`Basic ${base64(login)}`, {}, { DB_PASS: PASSWORD });
      expect(output).toMatch(/^Basic \S{0,6}\[redacted\]\S{0,4}$/);
      expect(await rescored()).toMatchObject({ ok: 1 });
    },
  );

  test("keeps hashes, ids, plain words and examples", async () => {
    const commit = "4be1f0c2".repeat(5);
    const text = `Basic understanding of ${commit}, ${HEX}, production, created_at, anonymous, get-one-at-signup and ${PASSWORD}`;
    const files = {
      "a/.env.staging": `STAGE=production\nSORT_KEY=created_at\nAUTH_MODE=anonymous\nACCOUNT_ID=${HEX}\nLIVE=${commit}`,
      ".env.example": "API_KEY=get-one-at-signup",
      "node_modules/a/.env": `DB_PASS=${PASSWORD}`,
    };
    expect((await stored(text, files, { GITHUB_SHA: commit })).output).toBe(text);
  });
});

describe("settings and notes", () => {
  const env = { TENANT_SECRET: PASSWORD };

  async function approvedWithSecrets() {
    const server = await serve(() => chat("yes"));
    const judge = await serve(({ body }) =>
      chat(JSON.stringify(body.messages).includes("\\nyes\\n") ? "1" : "0"),
    );
    const folder = project();
    const on = ({ url }, extra) => ({
      provider: "openai-compatible",
      model: "m",
      baseUrl: url,
      params: { extra },
    });
    const suiteWith = (user) =>
      stillgood.defineSuite(
        {
          name: "demo",
          samples: 2,
          cases: numbered(10),
          prompt: { user: { text: "{{question}}" } },
          target: on(server, { user, api_key: "ZQX-written-out" }),
          judges: { j: { target: on(judge, { user: PASSWORD }) } },
          checks: [{ type: "rubric", judge: "j", rubric: { text: "Fine?" } }],
        },
        { directory: folder.directory },
      );
    const suite = suiteWith(PASSWORD);
    const store = stillgood.openStore(suite);
    const baseline = await approved(suite, { env, store, note: `Tried with ${PASSWORD}` });
    return { folder, suite, suiteWith, store, baseline };
  }

  test("are stored without secrets, and blanking is no edit", async () => {
    const { folder, suite, suiteWith, store, baseline } = await approvedWithSecrets();
    expect(folder.stored().match(/.{0,40}ZQX/)?.[0]).toBeUndefined();
    expect(await store.loadBaseline()).toMatchObject({ note: "Tried with [redacted]", hash: baseline.hash });

    // Earlier versions stored the settings as they were written.
    const unblanked = structuredClone({ ...baseline, replies: undefined });
    unblanked.setup.target.extra = { user: PASSWORD, api_key: "ZQX-written-out" };
    unblanked.setup.judges.j.settings.extra = { user: PASSWORD };
    unblanked.hash = hashOfBaseline(unblanked);
    const whereUnknown = await stillgood.check(suite, baseline, { env: {} });
    const upgraded = await stillgood.check(suite, unblanked, { env });
    for (const comparison of [whereUnknown, upgraded])
      expect(comparison).toMatchObject({ outcome: "pass", changes: [] });

    const edited = await stillgood.check(suiteWith(`${PASSWORD}8`), baseline, { env });
    expect(markdownOf(edited)).toMatch("The target changed");
    expect(markdownOf(edited)).not.toMatch("ZQX-");
  });

  test("an error and a finished report lose them too, even where a quotation was cut", async () => {
    const suite = suiteOf(() => "yes");
    const onProgress = () => {
      throw new Error(`Cannot log in with ${PASSWORD}`);
    };
    await expect(stillgood.run(suite, { env, onProgress })).rejects.toThrow("Cannot log in with [redacted]");
    const filter = new stillgood.OutputFilter({ env: { ...env, PIN: "2027" } });
    filter.add({ ...suite, secrets: ["PIN"] });
    expect(filter.blank(`2027-01-05: \`${PASSWORD.slice(0, 9)}…\``)).toBe("2027-01-05: `[redacted]…`");
  });
});
