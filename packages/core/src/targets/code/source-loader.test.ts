import { describe, expect, test } from "@jest/globals";
import { project } from "../../../../../test/support/project.ts";
import { suiteFile } from "../../../../../test/support/suites.ts";
import { SuiteFiles } from "../../files/suite-files.ts";

const tsconfig = (compilerOptions, more) => ({ compilerOptions, ...more });
const ALIASES = { paths: { "@/*": ["./src/*"] } };
const [YES, NO] = ['export const label = "yes";', 'export const label = "no";'];
const VIA_ALIAS = 'export { label } from "@/label";';

/** Each exports `label` from `entry`. It is "yes" only if `source` was found and compiled as its project says. */
const APPS = {
  "one package's alias in another's import": {
    entry: "web/app.ts",
    source: "ai/src/label.ts",
    files: {
      "web/app.ts": 'export { label } from "../ai/src/index";',
      "web/src/label.ts": NO,
      "web/tsconfig.json": tsconfig(ALIASES),
      "ai/src/index.ts": VIA_ALIAS,
      "ai/src/label.ts": YES,
      "ai/tsconfig.json": tsconfig(ALIASES),
    },
  },
  "project references, one of them unreadable": {
    entry: "src/app.ts",
    source: "src/label.ts",
    files: {
      "tsconfig.json": {
        files: [],
        references: ["./gone", "./tsconfig.node.json", "./tsconfig.app.json"].map((path) => ({ path })),
      },
      "tsconfig.node.json": tsconfig({ paths: { "@/*": ["./tools/*"] } }, { include: ["tools"] }),
      "tsconfig.app.json": tsconfig(ALIASES, { include: ["src"] }),
      "tools/label.ts": NO,
      "src/app.ts": VIA_ALIAS,
      "src/label.ts": YES,
    },
  },
  "a file outside `include`, with a stale build beside its import": {
    entry: "evals/app.ts",
    source: "src/label.ts",
    files: {
      "tsconfig.json": tsconfig(ALIASES, { include: ["src"] }),
      "evals/app.ts": VIA_ALIAS,
      "src/label.js": NO,
      "src/label.ts": YES,
    },
  },
  "classic JSX": {
    entry: "app.ts",
    source: "(chat)/[id]/index.tsx",
    files: {
      "tsconfig.json": tsconfig({ jsx: "react" }),
      "app.ts": 'export { label } from "./(chat)/[id]";',
      "(chat)/[id]/index.tsx":
        "const React = { createElement: (_: string, __: null, text: string) => text };\nexport const label = <b>yes</b>;",
    },
  },
  "JSX that is left to a bundler, beside imports for the bundler": {
    entry: "app.ts",
    source: "view.tsx",
    files: {
      "tsconfig.json": tsconfig({ jsx: "preserve", jsxImportSource: "ui" }),
      "node_modules/ui/jsx-runtime.js": "exports.jsx = (_, { children }) => children;",
      "app.ts": 'import "server-only";\nexport { label } from "./view.js";',
      "view.tsx": '"use client";\nimport "./view.css";\nexport const label = <b>yes</b>;',
    },
  },
  "standard decorators": {
    entry: "app.ts",
    files: {
      "tsconfig.json": tsconfig({}),
      "app.ts": `const named = (_: unknown, { name }: ClassMethodDecoratorContext) => () => name;
        class Answers { @named yes() { return "no"; } }
        export const label = new Answers().yes();`,
    },
  },
  "experimental decorators, and fields as an older target sets them": {
    entry: "app.ts",
    files: {
      "tsconfig.json": tsconfig({ experimentalDecorators: true, target: "ES2021" }),
      "app.ts": `const filled = (owner: any, key: string) => void (owner[key] = key);
        class Answers { @filled yes!: string; }
        export const label = new Answers().yes;`,
    },
  },
  "a script that mixes both kinds of module": {
    entry: "app.ts",
    source: "src/label.ts",
    files: {
      "tsconfig.json": tsconfig(ALIASES),
      "app.ts": `#!/usr/bin/env tsx
        import { basename } from "path";
        const name = "label";
        const [late, early] = [await import(\`@/\${name}\`), require("@/label")];
        export const label = basename(__filename) === "app.ts" && late.label === early.label && late.label;`,
      "src/label.ts": YES,
    },
  },
};
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

async function runOf(module, files) {
  const folder = project({ ...suiteFile({ module }, { size: 1, samples: 1 }), "package.json": {}, ...files });
  return folder.cli("run", "--json");
}

describe("a module's source", () => {
  // The compiler is slow to start, so one monorepo holds all the apps.
  test("is loaded as each file's own project says, from JavaScript too, with no warning", async () => {
    const apps = Object.entries(APPS);
    const { stderr } = await runOf("all.js", {
      ...Object.assign({}, ...apps.map(([, { files }], index) => within(`app${index}`, files))),
      "all.js": `${apps.map(([, { entry }], index) => `import * as app${index} from "./app${index}/${entry}";`).join("\n")}
        ${apps.map(([name], index) => `console.error(${JSON.stringify(name)}, app${index}.label);`).join("\n")}
        export default () => "yes";`,
    });
    expect(stderr.trim().split("\n")).toEqual(apps.map(([name]) => `${name} yes`));
  });

  test("that cannot be parsed is named with its line", async () => {
    const files = {
      "app.ts": 'export { default } from "./broken";',
      "broken.ts": "\nexport default (: => 1;",
    };
    expect(await runOf("app.ts", files)).toMatchObject({
      code: 3,
      stderr: expect.stringMatching("broken.ts:2: "),
    });
  });

  test.each(Object.entries(APPS))(
    "is hashed and watched as it is loaded: %s",
    (_, { entry, source = entry, files }) => {
      const folder = project(files);
      const suiteFiles = new SuiteFiles(folder.directory);
      const texts = suiteFiles.codeTexts({ module: entry });
      expect(texts).toContain(files[source]);
      expect(texts).not.toContain(NO);
      expect([...suiteFiles.used]).toEqual(
        expect.arrayContaining([source, expect.stringMatching("tsconfig")]),
      );
    },
  );

  test("stops at a tsconfig.json that cannot be read, unless it is JavaScript", () => {
    const source = 'import "openai";';
    const folder = project({
      "tsconfig.json": { extends: "@acme/tsconfig" },
      "app.ts": source,
      "app.js": source,
    });
    const suiteFiles = new SuiteFiles(folder.directory);
    expect(() => suiteFiles.codeHash({ module: "app.ts" })).toThrow(/tsconfig.json: cannot be read.*@acme/);
    expect(suiteFiles.codeTexts({ module: "app.js" })).toEqual([source]);
  });
});
