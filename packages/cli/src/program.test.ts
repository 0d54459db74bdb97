import { cpSync, existsSync, renameSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "@jest/globals";
import { CLI, project, start } from "../../../test/support/project.ts";
import { chat, modelServer } from "../../../test/support/servers.ts";
import { numbered, suiteFile } from "../../../test/support/suites.ts";

/** A model that gets half of the cases wrong once its prompt says "quickly". */
async function withModel(settings) {
  const server = await modelServer((number, system) =>
    system.includes("quickly") && number % 2 ? "no" : "yes",
  );
  return { server, folder: project(suiteFile(server.target, settings)) };
}

test("the whole job, with its exit codes and reports", async () => {
  const { folder, server } = await withModel();
  folder.git("init");
  const commit = folder.commit();
  expect(await folder.json("validate")).toMatchObject({ code: 0, calls: 100 });
  expect(server.requests).toEqual([]);
  expect(await folder.json("check")).toMatchObject({ code: 2, outcome: "no-baseline" });
  expect(folder.git("status", "--porcelain")).toBe("");
  expect(await folder.cli("promote")).toMatchObject({
    code: 3,
    stdout: "",
    stderr: expect.stringMatching("may be luck"),
  });

  const { path } = await folder.approve();
  expect(JSON.parse(folder.read(".stillgood/baselines/demo.json"))).toMatchObject({
    commit,
    dirty: false,
    note: "approved",
  });
  expect(path).toBe(folder.path(".stillgood/baselines/demo.json"));
  expect(await folder.json("check")).toMatchObject({ code: 0, outcome: "pass", run: { calls: 40 } });

  folder.edit("system.md", "carefully", "quickly");
  const red = await folder.cli("check", "--markdown", "out/report.md", "--junit", "out/junit.xml");
  expect(red).toMatchObject({ code: 1, stderr: "" });
  expect(red.stdout).toMatch(
    /^✗ demo got worse: pass rate 100% → 50%[^]*-Answer carefully\. +│ +• ▼ `c3` 15\/15 → 0\/6 stopped passing\n\+Answer quickly\. +│ +`case 3`/,
  );
  expect(folder.read("out/report.md")).toMatch("```diff");
  expect(folder.read("out/junit.xml")).toMatch(/failures="2"[^]*name="pass rate"><failure/);
  expect(await folder.json("compare")).toMatchObject({ code: 1, cases: { worse: { length: 10 } } });
  expect((await folder.cli("show", "c1")).stdout).toMatch(/Sample 1: wrong\n│ no[^]*expected to equal yes/);
  expect((await folder.cli("history")).stdout).toMatch(/4 full runs[^]*Quality[^]*Operations/);
  expect(existsSync((await folder.json("report")).path)).toBe(true);
});

test.each([
  [["check", "--ful"]],
  [["chek"]],
  [["run", "--concurrency", "0"]],
  [["run", "--shard", "5/4"]],
  [["compare"]],
  [["show", "nobody"]],
  [["run", "--suite", "none.yaml"]],
  [[]],
])("a mistake exits with 3, with no stack: %j", async (words) => {
  const { code, stdout, stderr } = await (await withModel()).folder.cli(...words);
  expect([code, stdout]).toEqual([3, ""]);
  expect(stderr).toMatch(/\w/);
  expect(stderr).not.toMatch(/^ +at /m);
});

test("tenants keep their own baselines, and a renamed suite is an error until it is promoted", async () => {
  const { folder } = await withModel({ tenant: "acme" });
  expect((await folder.approve()).path).toMatch(/\.stillgood\/acme\/baselines\/demo.json$/);
  folder.edit("stillgood.yaml", "acme", "other");
  expect(await folder.cli("check")).toMatchObject({
    code: 3,
    stderr: expect.stringMatching("name or tenant changed"),
  });
  await folder.approve();
  expect((await folder.cli("check")).code).toBe(0);
});

test("nor does renaming its file as well shake off the baseline", async () => {
  const { folder } = await withModel();
  await folder.approve();
  renameSync(
    folder.edit("stillgood.yaml", '"demo"', '"fresh"').path("stillgood.yaml"),
    folder.path("new.yaml"),
  );
  expect((await folder.cli("check", "--suite", "new.yaml")).stderr).toMatch("name or tenant changed");
  folder.edit("cases.jsonl", /"case /g, '"other case ');
  expect((await folder.json("check", "--suite", "new.yaml")).outcome).toBe("no-baseline");
});

test("a calibration with nothing to grade is not called one", async () => {
  const folder = project({ ...suiteFile({ module: "app.mjs" }), "app.mjs": 'export default () => "";' });
  expect(await folder.cli("calibrate")).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/could not be calibrated[^]*mostly malformed/),
  });
});

test("a calibration from before the present baseline is not promoted unseen", async () => {
  const { folder } = await withModel();
  await folder.json("calibrate");
  await folder.json("promote", (await folder.json("run")).id);
  expect((await folder.cli("promote")).stderr).toMatch("baseline has changed since this calibration");
});

test("promote --add guards a new case", async () => {
  const { folder, server } = await withModel();
  await folder.approve();
  folder.write({ "cases.jsonl": numbered(21) });
  server.requests.length = 0;
  await folder.json("promote", "--add");
  expect(server.requests).toHaveLength(15);
  expect(await folder.json("check")).toMatchObject({ outcome: "pass", cases: { added: [] } });
  expect((await folder.json("rescore", "baseline")).verdicts.ok).toBe(21 * 15);
});

describe("shards", () => {
  test("four merged give the same result as one run, and anything less is an error", async () => {
    const rows = (wrong) =>
      numbered(30).flatMap(({ id }, number) =>
        [0, 1, 2, 3, 4].map((nth) => ({ id, output: (number + nth) % 7 < wrong ? "no" : "yes" })),
      );
    const folder = project({ ...suiteFile({ replay: "r.jsonl" }, { size: 30 }), "r.jsonl": rows(1) });
    await folder.approve();
    folder.write({ "r.jsonl": rows(3) });
    const whole = await folder.json("compare", (await folder.json("run")).id);
    const shards = [1, 2, 3, 4].map((index) => `shards/${index}`);
    for (const [index, shard] of shards.entries()) {
      const { id } = await folder.json("run", "--shard", `${index + 1}/4`);
      cpSync(folder.path(`.stillgood/runs/${id}.jsonl`), folder.path(`${shard}/${id}.jsonl`));
    }

    const merged = await folder.json("check", "--from", (await folder.json("merge", ...shards)).id);
    const essence = ({ outcome, gates, cases, run }) => [outcome, gates, cases, run.metrics, run.verdicts];
    expect(essence(merged)).toEqual(essence(whole));
    expect(merged.outcome).toBe("fail");
    expect((await folder.cli("merge", ...shards.slice(1))).stderr).toMatch("shard 1/4 is missing");
    expect((await folder.cli("merge", "shards", "shards/2")).stderr).toMatch("shard 2/4 is repeated");
    expect((await folder.edit("system.md", "carefully", "well").cli("merge", "shards")).stderr).toMatch(
      "does not match the suite",
    );
  });

  test("those of another commit are refused", async () => {
    const { folder } = await withModel();
    folder.git("init");
    folder.commit();
    await folder.json("run", "--shard", "1/1");
    folder.commit();
    expect((await folder.cli("merge", ".stillgood")).stderr).toMatch("the shards were made at commit");
  });
});

describe("faults", () => {
  test.each(["SIGKILL", "SIGINT"])(
    "after %s, --resume repeats only the calls that were in flight",
    async (signal) => {
      let running;
      const server = await modelServer(
        () => (server.requests.length === 60 && running.child.kill(signal), sleep(5, "yes")),
      );
      const folder = project(suiteFile(server.target, { size: 40 }));
      await (running = folder.cli("run", "--concurrency", "4"));
      expect(server.requests.length).toBeLessThan(200);

      expect((await folder.edit("system.md", "carefully", "well").cli("run", "--resume")).stderr).toMatch(
        "the suite has changed",
      );
      expect(await folder.edit("system.md", "well", "carefully").json("run", "--resume")).toMatchObject({
        code: 0,
        verdicts: { ok: 200, transport: 0 },
      });
      expect(server.requests.length).toBeLessThanOrEqual(204);
    },
  );

  test("a disk that fills up stops the run, and loses nothing that was written", async () => {
    const { folder, server } = await withModel();
    const limited = await start(
      "sh",
      ["-c", `trap "" XFSZ; ulimit -f 32; exec "$0" "$1" run --concurrency 2`, process.execPath, CLI],
      { cwd: folder.directory, env: folder.env },
    );
    expect(limited).toMatchObject({ code: 3, stderr: expect.stringMatching("EFBIG") });
    expect((await folder.json("run", "--resume")).verdicts.ok).toBe(100);
    expect(server.requests.length).toBeLessThanOrEqual(103);
  });

  test("no key reaches a stored file, a report or a log, even when it is echoed", async () => {
    const [key, header] = ["plainly-a-long-word", "hdr-0123456789"];
    const server = await modelServer((number, system, { headers }) => {
      const echo = `${headers.authorization} ${headers["x-own"]}`;
      if (!system.includes("quickly")) return chat("yes", { model: echo });
      return number === 0 ? { status: 400, body: { error: { message: echo } } } : echo;
    });
    const folder = project({
      ...suiteFile({ ...server.target, apiKeyEnv: "MINE", headers: { "x-own": "${OWN}" } }),
      "keys.env": `\ufeffMINE=${key}\r\nOWN="${header}"\r\n`,
    });
    const printed = [await folder.cli("calibrate", "--env-file", "keys.env"), await folder.cli("promote")];
    folder.edit("system.md", "carefully", "quickly");
    for (const words of [["check", "--json"], ["show", "c0"], ["report"]])
      printed.push(await folder.cli(...words, "--env-file", "keys.env"));

    expect(server.requests[0].headers.authorization).toBe(`Bearer ${key}`);
    const everything = JSON.stringify(printed) + folder.stored();
    expect(everything).toMatch("Bearer [redacted] [redacted]");
    expect(everything).not.toMatch(new RegExp(`${key}|${header}`));
  });
});
