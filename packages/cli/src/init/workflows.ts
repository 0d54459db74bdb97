/** The workflows that `init` writes, and how a further suite joins them. */
import { template } from "./template.ts";

export const WORKFLOWS = [
  "stillgood.yml",
  "stillgood-accept.yml",
  "stillgood-nightly.yml",
  "stillgood-promote.yml",
];
export const ACTION_PLACEHOLDER = "YOUR_ORG/stillgood@main";
const KEY_PLACEHOLDER = /^( +)OPENAI_API_KEY: .*$/m;
const NODE_STEP = /^ +# For your JavaScript.*\n( +)- uses: actions\/setup-node.*\n(?:\1 .*\n)+/m;
/** A suite that runs JavaScript names a script, or a program that comes with Node. */
const NAMES_JAVASCRIPT = /\.[cm]?[jt]sx?\b|\b(node|np[mx]|pnpm|yarn|tsx)\b/;
const NAMES_PYTHON = /\.py\b|\bpython3?\b/;
/** The input on one line, or as a block of lines. */
const SUITE_INPUT = /^( +)suite: (?:\|\n((?:\1 +\S.*\n)+)|([^\s"'|>#$]+)\n)/gm;

export function newWorkflow(
  name: string,
  suite: { path: string; text: string; keys: readonly string[]; otherTexts: readonly string[] },
  action = ACTION_PLACEHOLDER,
): string {
  const runsJavaScript = NAMES_JAVASCRIPT.test(`${suite.path}\n${suite.text}`);
  const runsPython = [suite.text, ...suite.otherTexts].some((text) => NAMES_PYTHON.test(text));
  return template(name)
    .replace(NODE_STEP, (step) => (runsJavaScript ? step : "") + (runsPython ? pythonStepLike(step) : ""))
    .replaceAll(ACTION_PLACEHOLDER, action)
    .replace("suite: stillgood.yaml", () => `suite: ${suite.path}`)
    .replace(
      KEY_PLACEHOLDER,
      (line, indent: string) =>
        suite.keys.map((key) => `${indent}${key}: \${{ secrets.${key} }}`).join("\n") || line,
    );
}

/** It has the place and the condition of the step that sets up Node. */
function pythonStepLike(nodeStep: string): string {
  return nodeStep
    .replace("JavaScript", "Python")
    .replace(/setup-node@.*/, "setup-python@v7")
    .replace(/node-version:[^]*/, 'python-version: "3.x"\n');
}

/** The workflow with one more suite. Undefined where it has no `suite` input that is safe to edit. */
export function withSuite(
  workflow: string,
  suite: string,
  isCoveredBy: (pattern: string) => boolean,
): string | undefined {
  if (workflow.match(SUITE_INPUT)?.length !== 1) return undefined;
  return workflow.replace(SUITE_INPUT, (whole, indent: string, block?: string, single?: string) => {
    const listed = (block ?? single!).trim().split(/\s*\n\s*/);
    return listed.some((pattern) => pattern === suite || isCoveredBy(pattern))
      ? whole
      : `${indent}suite: |\n${[...listed, suite].map((path) => `${indent}  ${path}\n`).join("")}`;
  });
}
