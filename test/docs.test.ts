import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { suiteSchema } from "../packages/core/src/suite/suite-schema.ts";
import { parseYaml } from "../packages/core/src/files/yaml.ts";
import { checkSchema } from "../packages/core/src/checks/load.ts";
import { PAGES, snippets } from "./support/docs.ts";
import { example, ROOT } from "./support/project.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test.each(snippets("yaml", "# stillgood.yaml"))("the suite in %s is valid", async (_, yaml) => {
  expect(
    await example("triage")
      .write({ "stillgood.yaml": yaml, "app.ts": "export default () => '';" })
      .cli("validate"),
  ).toMatchObject({
    code: 0,
    stderr: "",
  });
});

test.each(snippets("sh", "stillgood "))("the commands in %s work", async (_, script) => {
  const folder = example("triage");
  await folder.approve();
  for (const line of script.trim().split("\n")) {
    const [, ...words] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    expect({ line, ...(await folder.cli(...words)) }).toMatchObject({ line, code: 0 });
  }
});

test("every suite key, check and input of the Action is documented", () => {
  const missing = (page, names) =>
    names.filter((name) => name !== "$schema" && !read(page).includes(`\`${name}\``));
  const { inputs, outputs } = parseYaml(read("action.yml"), "action.yml").value;
  const checkTypes = checkSchema.options.map(({ shape }) => shape.type.value);
  expect(missing("docs/suite.md", Object.keys(suiteSchema.shape))).toEqual([]);
  expect(missing("docs/checks.md", checkTypes)).toEqual([]);
  expect(missing("docs/action.md", Object.keys({ ...inputs, ...outputs }))).toEqual([]);
});

test("every link leads to a file and a heading, and the README lists every page", () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...PAGES, "CHANGELOG.md"].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      const isThere = existsSync(join(ROOT, path)) && (!anchor || anchorsOf(path).includes(anchor));
      return isThere ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
  expect(PAGES.filter((page) => page.startsWith("docs") && !read("README.md").includes(page))).toEqual([]);
});
