import { symlinkSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { Ajv } from "ajv";
import * as fc from "fast-check";
import { project } from "../../../../test/support/project.ts";
import { numbered } from "../../../../test/support/suites.ts";
import { snapshotOf } from "../evidence/snapshot.ts";
import { suiteJsonSchema } from "./suite-schema.ts";
import { defineSuite, loadSuite } from "./load.ts";

const define = (settings) => () =>
  defineSuite({ name: "demo", cases: numbered(2), target: () => "yes", ...settings });
const load = (yaml, files = {}) =>
  loadSuite(project({ "stillgood.yaml": yaml, "r.jsonl": "", ...files }).path("stillgood.yaml"));
const BASE = "name: demo\ntarget: { replay: r.jsonl }\ncases: [{ id: a, expected: x }]\n";
const judge = { target: () => "" };
const rubric = { type: "rubric", judge: "j", rubric: { text: "Polite?" } };

describe("mistakes are named before any call", () => {
  test.each([
    [`${BASE}sampels: 3`, /stillgood.yaml:4: .*Did you mean `samples`/],
    [`${BASE}checks:\n  - type: equals\n  - type: contians`, /:6: checks.1.type: .*Did you mean `contains`/],
    [`${BASE}gates:\n  - { metric: pass_rate }`, /:5: .*Did you mean `passRate`/],
    [
      BASE.replace("replay: r.jsonl", "provider: opnai, model: m"),
      /:2: target.provider: .*Did you mean `openai`/,
    ],
    [
      BASE.replace("replay: r.jsonl", "provider: openai, model: m, params: { max_tokens: 5 }"),
      /Did you mean `maxTokens`/,
    ],
    [BASE.replace("replay: r.jsonl", "provider: openai"), /target.model: is missing/],
    [BASE.replace("replay: r.jsonl", "modul: app.js"), /Did you mean `module`/],
    [BASE.replace("replay: r.jsonl", "provider: openai-compatible, model: m"), /needs `baseUrl`/],
    [`${BASE}prompt: { user: "Say {{x}}" }`, /no such file.*\{ text: /],
    [`${BASE}\tsamples: 3`, /stillgood.yaml:4: .*spaces, not tabs/],
    [`${BASE}name: again`, /:4: duplicated/],
    ["", /name: is missing/],
  ])("in the file: %#", async (yaml, message) => {
    await expect(load(yaml)).rejects.toThrow(message);
  });

  test.each([
    [{ prompt: { user: { text: "{{questoin}}" } } }, /has no `questoin`.*Did you mean `question`/],
    [{ prompt: { user: { text: "{{expected}}" } } }, /show the target its answer/],
    [{ cases: [...numbered(1), ...numbered(1)] }, /cases\[1\]: the id `c0` is already used at cases\[0\]/],
    [{ prompt: { user: { text: "{{ question | trim }}" } } }, /there are no filters/],
    [{ cases: [{ order: 2 ** 60, expected: "x" }] }, /`order` is too long a number/],
    [{ cases: [] }, /there are none/],
    [{ cases: numbered(2, () => ({ skip: "later" })) }, /every case is skipped/],
    [{ cases: [{ id: "a" }] }, /has no `expected`/],
    [{ cases: [{ id: "a", expcted: "x" }] }, /Did you mean `expected`/],
    [{ cases: [{ vars: { q: "hi" }, assert: [{ type: "equals" }] }] }, /promptfoo's key/],
    [{ checks: [] }, /nothing could fail/],
    [{ checks: [{ type: "contains", value: "" }] }, /same result/],
    [{ checks: [{ type: "contains", all: [] }] }, /same result/],
    [{ checks: [{ type: "regex", value: ".*" }] }, /same result/],
    [{ checks: [{ type: "regex", value: "(" }] }, /not a JavaScript pattern/],
    [{ checks: [{ type: "length", min: 0 }] }, /same result/],
    [{ checks: [{ type: "json-equals", value: {}, subset: true }] }, /same result/],
    [{ checks: [{ type: "similarity", threshold: 0 }] }, /passes every reply/],
    [{ checks: [{ type: "similarity" }] }, /threshold/],
    [{ checks: [{ type: "rubric", rubric: { text: "x" } }] }, /no default judge/],
    [
      { checks: [rubric], judges: { j: { ...judge, prompt: { text: "{{output}} {{source}}" } } } },
      /has no `source`, which the prompt of the judge/,
    ],
    [
      {
        checks: [rubric],
        judges: {
          j: { ...judge, oracle: { judge: "k" }, fallback: "k" },
          k: { ...judge, oracle: { judge: "j" }, fallback: "j" },
        },
      },
      /circle/,
    ],
    [{ gates: [{ metric: "passRate", family: "vip" }] }, /no case has the family `vip`/],
    [{ gates: [{ metric: "recall" }] }, /needs `positive`/],
    [{ gates: [{ metric: "accuracy", floor: 60 }] }, /write 60% as 0.6/],
    [{ positive: "maybe" }, /no case expects `maybe`/],
    [{ name: "../../escape" }, /name: must start with/],
    [{ tenant: "a/../.." }, /tenant: must start with/],
    [{ target: { provider: "anthropic", model: "m", params: { seed: 1 } } }, /anthropic has no `seed`/],
  ])("between its parts: %#", (settings, message) => {
    expect(define(settings)).toThrow(message);
  });
});

describe("fractions", () => {
  test("a rounded one is refused with the one that was meant", () => {
    expect(define({ samples: 3, minAgreement: 0.67 })).toThrow("Write 2/3.");
    expect(define({ samples: 3, caseTolerance: 0.33 })).toThrow("Write 1/3.");
    expect(define({ samples: 5, minAgreement: 0.6 })().minAgreement).toBe(0.6);
  });

  test("every exact one is taken", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 100 }), fc.nat(), (samples, seed) => {
        const top = seed % (samples + 1);
        expect(define({ samples, minAgreement: `${top}/${samples}` })().minAgreement).toBe(top / samples);
      }),
      { seed: 1 },
    );
  });
});

describe("files", () => {
  test("a case's file is read from the repository and from nowhere else", () => {
    const folder = project({ "secret.txt": "s", "repo/.git/config": "token", "repo/doc.txt": "inside" });
    symlinkSync(folder.path("secret.txt"), folder.path("repo/link.txt"));
    const read = (file) => () =>
      defineSuite(
        { name: "x", target: () => "", cases: [{ doc: { file }, expected: "x" }] },
        { directory: folder.path("repo") },
      );
    expect(read("doc.txt")().cases[0].vars.doc).toBe("inside");
    for (const file of ["../secret.txt", folder.path("secret.txt"), "link.txt", ".git/config"])
      expect(read(file)).toThrow("outside the repository");
  });

  test("track leaves out what git ignores", async () => {
    const folder = project({
      ".gitignore": ".env\n*.key\n",
      "src/.env": "A=1",
      "src/a.key": "k",
      "src/p.txt": "prompt",
      "r.jsonl": "",
    });
    folder.write({ "src/latin.txt": Buffer.from([0xe9]), "src/draft.txt": "x", "src/sub/q.txt": "inner" });
    folder.write({ "stillgood.yaml": `${BASE}track: [src/**, src/.env, "!src/draft.txt"]` }).git("init");
    folder.git("init", "src/sub");
    symlinkSync("a.key", folder.path("src/link.txt"));
    expect((await loadSuite(folder.path("stillgood.yaml"))).tracked).toEqual({
      "src/p.txt": "prompt",
      "src/latin.txt": expect.stringMatching("not UTF-8"),
      "src/sub/q.txt": "inner",
    });
  });

  test("CRLF, a byte-order mark and the order of cases change no hash", async () => {
    const hashes = async (end, start, rows) => {
      const yaml = "name: demo\ntarget: { replay: r.jsonl }\ncases: c.csv\nprompt: { user: p.md }\n";
      const files = { "p.md": `${start}One${end}{{q}}${end}`, "c.csv": ["q,expected", ...rows].join(end) };
      const { config, cases } = snapshotOf(await load(yaml.replaceAll("\n", end), files), {}, String);
      return [config.configHash, config.manifestHash, cases.map(({ id }) => id).sort()];
    };
    expect(await hashes("\r\n", "\ufeff", ["b,2", "a,1"])).toEqual(await hashes("\n", "", ["a,1", "b,2"]));
  });
});

test("the editor's schema takes a real suite and refuses a typo", () => {
  const isValid = new Ajv({ strict: false }).compile(suiteJsonSchema());
  const suite = {
    name: "demo",
    target: { provider: "openai", model: "m" },
    cases: "c.csv",
    minAgreement: "3/5",
  };
  expect(isValid(suite)).toBe(true);
  expect(isValid({ ...suite, target: { provder: "openai", model: "m" } })).toBe(false);
});
