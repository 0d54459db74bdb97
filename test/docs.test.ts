import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@jest/globals";
import { suiteSchema } from "../packages/core/src/suite/suite-schema.ts";
import { parseYaml } from "../packages/core/src/files/yaml.ts";
import { checkSchema } from "../packages/core/src/checks/load.ts";
import { PAGES, snippets } from "./support/docs.ts";
import { example, ROOT } from "./support/project.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test.each(snippets("yaml", "# stillgood.yaml"))("the suite in %s is valid", async (_, yaml) => {
  expect(await example("triage").write({ "stillgood.yaml": yaml }).cli("validate")).toMatchObject({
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
  expect(
    missing("docs/suite.md", [
      ...Object.keys(suiteSchema.shape),
      ...checkSchema.options.map(({ shape }) => shape.type.value),
    ]),
  ).toEqual([]);
  expect(missing("docs/action.md", Object.keys({ ...inputs, ...outputs }))).toEqual([]);
});

test("every link leads somewhere, and the README lists every page", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:|#)([^)#]+)/g)].map(([, path]) => join(ROOT, dirname(page), path)),
  );
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
  expect(
    readdirSync(join(ROOT, "docs")).filter((page) => !read("README.md").includes(`docs/${page}`)),
  ).toEqual([]);
});
