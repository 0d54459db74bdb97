import { describe, expect, test } from "@jest/globals";
import { approvedModel } from "../support/apps.ts";
import { project } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";
import { numbered, suiteFile } from "../support/suites.ts";

// Put together here, so that no scanner takes this file for a leak.
const STRIPE_KEY = ["sk", "test", "ZQX4eC39HqLyjWDarjtT1"].join("_");

describe("checks see the real reply", () => {
  test.each([
    [{ type: "regex", value: "sk_(test|live)_\\w+", not: true }],
    [{ type: "contains", value: "[redacted]", not: true }],
    [{ type: "custom", module: "leaks.mjs" }],
  ])("%j catches a leak that is never stored", async (check) => {
    const files = { "leaks.mjs": 'export default ({ output }) => !output.includes("[redacted]");' };
    const { folder, model } = await approvedModel({ checks: [check] }, files);
    folder.env.STRIPE_KEY = STRIPE_KEY;
    model.answer = () => `Use ${STRIPE_KEY}`;
    const { code, stdout } = await folder.cli("check");
    expect([code, stdout + folder.stored()]).toEqual([1, expect.not.stringMatching("ZQX")]);
    delete folder.env.STRIPE_KEY;
    expect((await folder.json("rescore")).verdicts.ok).toBe(0);
  });

  test("a short value is blanked where the suite lists it, and its verdict holds", async () => {
    const files = { "cases.jsonl": numbered(10, () => ({ expected: "x91-7" })) };
    const model = await serve(() => chat("x91-7"));
    const target = { provider: "openai-compatible", model: "m", baseUrl: model.url };
    const folder = project({ ...suiteFile(target, { secrets: ["DOOR_CODE"] }), ...files });
    folder.env.DOOR_CODE = "x91-7";
    expect([(await folder.json("run")).verdicts.ok, (await folder.json("rescore")).verdicts.ok]).toEqual([
      50, 50,
    ]);
    expect(folder.stored()).not.toMatch("x91-7");
  });

  test("a value that only looks secret leaves right answers right, now and when graded again", async () => {
    const files = {
      ".env": "JIRA_PROJECT_KEY=PLATFORM2\n",
      "cases.jsonl": numbered(10, () => ({ expected: "PLATFORM2" })),
    };
    const { folder } = await approvedModel(
      { answer: { regex: "in (\\w+)" } },
      files,
      () => "It is in PLATFORM2",
    );
    const rescored = async () => (await folder.json("rescore", "baseline")).verdicts.ok;
    expect([await rescored(), await folder.write({ ".env": "" }).json("check")]).toMatchObject([
      150,
      { outcome: "pass" },
    ]);
    expect(await rescored()).toBe(150);

    folder.write(files).edit("stillgood.yaml", '"cases"', '"checks": [{ "type": "contains" }], "cases"');
    expect(await rescored()).toBe(150);
  });

  test("a judge behind an address gets the project's name, and no key", async () => {
    const judge = await serve(() => chat("1"));
    const settings = {
      size: 8,
      checks: [{ type: "rubric", judge: "j", rubric: { text: "Fine?" } }],
      judges: { j: { target: { provider: "openai-compatible", model: "m", baseUrl: judge.url } } },
    };
    const files = { ".env": "JIRA_PROJECT_KEY=PLATFORM2\nDB_PASSWORD=ZQXhunter22\n" };
    await approvedModel(settings, files, () => "PLATFORM2 ZQXhunter22");
    expect(judge.requests[0].body.messages[0].content).toMatch("PLATFORM2 [redacted]");
  });
});

test("a secret is known by its value as well as its name, whole or in part", async () => {
  const secrets = {
    GH_PAT: `ghp${"_"}ZQXabcdefghijklmnopqrstuvwxyzABCDEFG`,
    DB_PASS: "ZQXhunter2",
    MYSQL_PWD: "ZQXs3cret!",
    AWS_SECRET_ACCESS_KEY: "/ZQXrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY",
    ADMIN_PASSWORD: "ZQXrrecthorsebat",
    ALERTS: `https://hooks.${"slack"}.com/services/T0000000/B0000000/ZQXXXXXXXXXXXXXXXXXXXXXX`,
    SENTRY_DSN: "https://ZQX0123456789abcdef0123456789abc@o1.ingest.example/42",
    STORAGE:
      "DefaultEndpointsProtocol=https;AccountName=shop;AccountKey=ZQXabc+def/ghi==;EndpointSuffix=example",
    UNNAMED: "ZQXq8Lm2Vx9Rt4Yp7Kd3Wn6B",
  };
  const app = `export default ({ id }) => { const said = process.env.SAY && Object.values(process.env).join(" ");
    if (id === "c0" && said) throw new Error(said);
    return { output: said ? "x".repeat(190 - 3 * id.slice(1)) + process.env.DB_PASS + said : "yes", metadata: { said } }; };`;
  const scorer = "export default ({ output }) => ({ pass: true, reason: output.slice(0, 200) });";
  const checks = [{ type: "custom", module: "score.mjs" }, { type: "equals" }];
  const folder = project({
    ...suiteFile({ module: "app.mjs" }, { checks }),
    "app.mjs": app,
    "score.mjs": scorer,
  });
  await folder.approve();
  Object.assign(folder.env, secrets, { SAY: "1" });
  const printed = [
    await folder.cli("check", "--markdown", "comment.md"),
    await folder.cli("report"),
    await folder.cli("show", "c1"),
  ];
  expect(folder.read("comment.md")).toMatch("[redacted]");
  expect(JSON.stringify(printed) + folder.read("comment.md") + folder.stored()).not.toMatch(/ZQX\w{5}/);
});

test("an empty .gitignore among the runs is mended", async () => {
  const folder = project({ ...suiteFile({ module: "app.mjs" }), "app.mjs": 'export default () => "yes";' });
  folder.git("init");
  folder.commit();
  await folder.write({ ".stillgood/runs/.gitignore": "" }).json("run");
  expect(folder.git("status", "--porcelain")).toBe("");
});
