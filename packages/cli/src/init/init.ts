import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { list, type Report, StillgoodError, suiteJsonSchema, text } from "@stillgood/core";
import { relativePath, repositoryRoot, shown } from "@stillgood/core/common/files";
import { quote } from "@stillgood/core/common/words";
import { type Result, writeOut } from "../commands.ts";
import type { Draft } from "./draft.ts";
import { convertPromptfoo } from "./promptfoo.ts";

const WORKFLOWS = ["stillgood.yml", "stillgood-accept.yml", "stillgood-nightly.yml", "stillgood-promote.yml"];
const STARTER_FILES = ["prompts/system.md", "prompts/ticket.md", "cases.csv", "simulated-model.mjs"];
const SCHEMA_PATH = ".stillgood/suite.schema.json";
const SCHEMA_LINE = `# yaml-language-server: $schema=${SCHEMA_PATH}\n`;
const ACTION_PLACEHOLDER = "YOUR_ORG/stillgood@main";
const KEY_PLACEHOLDER = /^( +)OPENAI_API_KEY: .*$/m;

/** Writes a suite and the workflows. A file that is already there stays as it is. */
export async function init(flags: { suite: string; from?: string; action?: string }): Promise<Result> {
  const suitePath = resolve(flags.suite);
  const directory = dirname(suitePath);
  const hasSuite = existsSync(suitePath);
  if (hasSuite && flags.from)
    throw new StillgoodError(
      "bad-input",
      `${quote(flags.suite)} already exists. Name a new file with --suite.`,
    );
  const draft = flags.from ? convertPromptfoo(flags.from, directory) : starter();
  const root = repositoryRoot(process.cwd()) ?? process.cwd();

  const workflow = (name: string): string =>
    template(name)
      .replaceAll(ACTION_PLACEHOLDER, flags.action ?? ACTION_PLACEHOLDER)
      .replace("suite: stillgood.yaml", () => `suite: ${relativePath(root, suitePath)}`)
      .replace(
        KEY_PLACEHOLDER,
        (line, indent: string) =>
          draft.keys.map((key) => `${indent}${key}: \${{ secrets.${key} }}`).join("\n") || line,
      );
  const suiteFiles = { [suitePath]: SCHEMA_LINE + draft.suite, ...draft.files };
  const wanted = [
    ...Object.entries({
      ...(hasSuite ? { [suitePath]: "" } : suiteFiles),
      [SCHEMA_PATH]: `${JSON.stringify(suiteJsonSchema())}\n`,
    }),
    ...WORKFLOWS.map((name) => [join(root, ".github/workflows", name), workflow(name)] as const),
  ].map(([path, content]) => ({
    path: resolve(directory, path),
    content,
    isNew: !existsSync(resolve(directory, path)),
  }));
  for (const { path, content, isNew } of wanted) if (isNew) writeOut(path, content);

  const [written, kept] = [true, false].map((wasNew) =>
    wanted.filter(({ isNew }) => isNew === wasNew).map(({ path }) => shown(path)),
  );
  const command = (words: string): string =>
    quote(`stillgood ${words}${flags.suite === "stillgood.yaml" ? "" : ` --suite ${flags.suite}`}`, 300);
  const isStarter = !flags.from && !hasSuite;
  const report: Report = () => [
    { kind: "title", text: written?.length ? "Wrote" : "Nothing to write", tone: "good" },
    ...list(written?.map((path) => quote(path, 300)) ?? []),
    ...list(kept?.map((path) => `${quote(path, 300)} was already there, and is unchanged.`) ?? []),
    ...text(
      draft.notConverted.length > 0 &&
        "**Not converted.** The suite does not test these until you port them:",
    ),
    ...list(draft.notConverted),
    { kind: "heading", text: "Next" },
    ...list([
      !isStarter && `${command("validate")} checks the suite, without a paid call.`,
      `${command("calibrate")} runs it three times.${isStarter ? " Its model is simulated, so it needs no key." : ""}`,
      `${command("promote")} makes the median run the baseline. Commit \`.stillgood\`.`,
      `Edit ${isStarter ? "`stillgood/prompts/system.md` (try deleting the billing line)" : "a prompt"}, then run ${command("check")}.`,
      isStarter && `Put your own prompt, cases and model in ${quote(flags.suite)}: its comments show how.`,
      !flags.action &&
        `In the workflows, replace ${quote(ACTION_PLACEHOLDER)} with the repository where you keep stillgood.`,
    ]),
  ];
  return { json: { written, kept, notConverted: draft.notConverted }, report };
}

/** The repository's own example, with its files in a folder where they meet none of the user's. */
function starter(): Draft {
  const suite = STARTER_FILES.reduce(
    (yaml, file) => yaml.replaceAll(file, `stillgood/${file}`),
    template("starter/stillgood.yaml"),
  );
  const files = Object.fromEntries(
    STARTER_FILES.map((file) => [`stillgood/${file}`, template(`starter/${file}`)]),
  );
  return { suite: suite.replace(/^# yaml-language-server.*\n/, ""), files, keys: [], notConverted: [] };
}

/** The bundler puts these beside the program. */
function template(name: string): string {
  return readFileSync(new URL(`./templates/${name}`, import.meta.url), "utf8");
}
