import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { list, type Report, StillgoodError, suiteJsonSchema, text } from "@stillgood/core";
import { relativePath, repositoryRoot, shown } from "@stillgood/core/common/files";
import { quote, quoteList } from "@stillgood/core/common/words";
import { SuiteFiles } from "@stillgood/core/files/suite-files";
import type { Result } from "../commands.ts";
import { writeOut } from "../output-files.ts";
import type { Draft } from "./draft.ts";
import { convertPromptfoo } from "./promptfoo/convert.ts";
import { uniqueName } from "./promptfoo/source.ts";
import { template } from "./template.ts";
import { ACTION_PLACEHOLDER, newWorkflow, withSuite, WORKFLOWS } from "./workflows.ts";

const STARTER_FILES = [
  "prompts/system.md",
  "prompts/ticket.md",
  "cases.csv",
  "simulated-model.mjs",
  "simulated-small.mjs",
  "simulated-tiny.mjs",
];
const SCHEMA_PATH = ".stillgood/suite.schema.json";
const SCHEMA_LINE = `# yaml-language-server: $schema=${SCHEMA_PATH}\n`;

interface InitFlags {
  suite: string;
  from?: string;
  action?: string;
}

/** Writes a suite and the workflows. A file that is already there stays as it is, except that a workflow gains the suite and the editor's schema is renewed. */
export async function init(flags: InitFlags): Promise<Result> {
  const suitePath = resolve(flags.suite);
  const directory = dirname(suitePath);
  const hasSuite = existsSync(suitePath);
  if (hasSuite && flags.from)
    throw new StillgoodError(
      "bad-input",
      `${quote(flags.suite)} already exists. Name a new file with --suite.`,
    );
  const ownName = basename(suitePath)
    .replace(/\.\w+$/, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-");
  // A second suite in one folder must share neither files nor a baseline with the first.
  const isSecond = existsSync(join(directory, "stillgood")) && !hasSuite;
  const folder = isSecond
    ? uniqueName(`stillgood-${ownName}`, (name) => existsSync(join(directory, name)))
    : "stillgood";
  const draft = flags.from ? convertPromptfoo(flags.from, directory, folder) : starter(folder);
  const suite =
    SCHEMA_LINE + (isSecond ? draft.suite.replace(/^name: .*/m, `name: ${ownName}`) : draft.suite);

  const root = repositoryRoot(process.cwd()) ?? process.cwd();
  const fromRoot = relativePath(root, suitePath);
  const forWorkflows = {
    path: fromRoot,
    text: hasSuite ? readFileSync(suitePath, "utf8") : suite,
    keys: draft.keys,
    // The small adapters name the scripts that they run.
    otherTexts: Object.entries(hasSuite ? {} : draft.files).flatMap(([path, text]) =>
      /promptfoo\/(?!adapter\.)[^/]+$/.test(path) ? [text] : [],
    ),
  };
  const workflows = WORKFLOWS.map(
    (name) => [join(root, ".github/workflows", name), newWorkflow(name, forWorkflows, flags.action)] as const,
  );
  const files = Object.entries({
    [suitePath]: suite,
    ...(hasSuite ? {} : draft.files),
    [SCHEMA_PATH]: `${JSON.stringify(suiteJsonSchema())}\n`,
  });
  const done: Record<"written" | "updated" | "kept" | "toEdit", string[]> = {
    written: [],
    updated: [],
    kept: [],
    toEdit: [],
  };
  for (const [name, content] of [...files, ...workflows]) {
    const path = resolve(directory, name);
    const present = existsSync(path) ? readFileSync(path, "utf8") : undefined;
    const isWorkflow = workflows.some(([own]) => own === path);
    const next =
      present === undefined || name === SCHEMA_PATH
        ? content
        : isWorkflow
          ? withSuite(present, fromRoot, (glob) => new SuiteFiles(root).wouldMatch(glob, suitePath))
          : present;
    if (next !== undefined && next !== present) writeOut(path, next);
    done[present === undefined ? "written" : (next ?? present) === present ? "kept" : "updated"].push(
      shown(path),
    );
    if (next === undefined) done.toEdit.push(shown(path));
  }

  const { notConverted, changed } = draft;
  const isStarter = !flags.from && !hasSuite;
  const report: Report = () => [
    { kind: "title", text: done.written.length > 0 ? "Wrote" : "Nothing to write", tone: "good" },
    ...list(done.written.map((path) => quote(path, 300))),
    ...list(
      done.updated.map(
        (path) =>
          `${quote(path, 300)} ${path.endsWith(".json") ? "now describes this version" : "now runs this suite too"}.`,
      ),
    ),
    ...list(done.kept.map((path) => `${quote(path, 300)} was already there, and is unchanged.`)),
    ...text(
      notConverted.length > 0 && "**Not converted.** The suite does not test these until you port them:",
    ),
    ...list(notConverted),
    ...text(changed.length > 0 && "**Converted with a change of meaning:**"),
    ...list(changed),
    { kind: "heading", text: "Next" },
    ...list([
      ...nextSteps(flags, isStarter && folder),
      done.toEdit.length > 0 &&
        `Add ${quote(fromRoot, 300)} to the \`suite\` input in ${quoteList(done.toEdit)}. It takes one path a line.`,
      done.updated.length > 0 &&
        draft.keys.length > 0 &&
        `See that the workflows' \`env\` has ${quoteList(draft.keys)}.`,
      !flags.action &&
        workflows.some(([path]) => done.written.includes(shown(path))) &&
        `In the workflows, replace ${quote(ACTION_PLACEHOLDER)} with the repository where you keep stillgood.`,
    ]),
  ];
  return {
    json: { written: done.written, updated: done.updated, kept: done.kept, notConverted, changed },
    report,
  };
}

function nextSteps({ suite }: InitFlags, starterFolder: string | false): (string | false)[] {
  const command = (words: string): string =>
    quote(`stillgood ${words}${suite === "stillgood.yaml" ? "" : ` --suite ${suite}`}`, 300);
  return [
    !starterFolder && `${command("validate")} checks the suite, without a paid call.`,
    `${command("accept")} runs it three times, and makes that the baseline. Commit \`.stillgood\`.${starterFolder ? " Its model is simulated, so it needs no key." : ""}`,
    `Edit ${starterFolder ? `${quote(`${starterFolder}/prompts/system.md`)} (try deleting the billing line)` : "a prompt"}, then run ${command("check")}.`,
    `${command("try")} compares the suite's \`variants\`, and names the cheapest that is still good.`,
    starterFolder && `Put your own prompt, cases and model in ${quote(suite)}: its comments show how.`,
  ];
}

/** The repository's own example, with its files in a folder where they meet none of the user's. */
function starter(folder: string): Draft {
  const suite = STARTER_FILES.reduce(
    (yaml, file) => yaml.replaceAll(file, `${folder}/${file}`),
    template("starter/stillgood.yaml"),
  );
  const files = Object.fromEntries(
    STARTER_FILES.map((file) => [`${folder}/${file}`, template(`starter/${file}`)]),
  );
  return {
    suite: suite.replace(/^# yaml-language-server.*\n/, ""),
    files,
    keys: [],
    notConverted: [],
    changed: [],
  };
}
