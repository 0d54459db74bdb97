/** What a schema cannot see: mistakes between the parts of a suite. All are found before any paid call. */
import { type Check, referenceOf } from "../checks/check.ts";
import { allChecks } from "../checks/grader.ts";
import { messageOf, StillgoodError } from "../common/errors.ts";
import { unique } from "../common/values.ts";
import { didYouMean, quote, quoteList, suggest } from "../common/words.ts";
import { type Judge, judgeChain } from "../judges/judge.ts";
import { caseVariablesIn } from "../judges/prompt.ts";
import { isPositive } from "../model/answer.ts";
import { attachmentsIn } from "../model/attachments.ts";
import { caseVariables } from "../model/case.ts";
import { lookUp, placeholdersIn } from "../model/template.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import { type Case, countLabels } from "./cases.ts";
import type { GateConfig } from "./gate-config.ts";
import { openingOf, placeholdersOf } from "./prompts.ts";
import type { Suite } from "./suite.ts";
import { templateProblems } from "./problems/template-problems.ts";
import { forbiddenCallProblems } from "./problems/forbidden-calls.ts";
import { filesBehind, historyProblem } from "./problems/unsent.ts";

type Path = (string | number)[];
type Problem = [path: Path, text: string];

const MOST_PROBLEMS_SHOWN = 10;

export function validateSuite(suite: Suite, placeOf: (path: Path) => string): void {
  const problems = [...settingProblems(suite)].map(
    ([path, text]) => `${placeOf(path)}: ${path.join(".")}: ${text}`,
  );
  if (problems.length === 0) problems.push(...caseProblems(suite));
  if (problems.length === 0) problems.push(...forbiddenCallProblems(suite));
  if (problems.length === 0) return;
  const more =
    problems.length > MOST_PROBLEMS_SHOWN ? [`…and ${problems.length - MOST_PROBLEMS_SHOWN} more.`] : [];
  throw new StillgoodError("bad-suite", [...problems.slice(0, MOST_PROBLEMS_SHOWN), ...more].join("\n"));
}

export function validateVariant(suite: Suite, place: string): void {
  const [problem] = [
    suite.target.problem ?? [],
    [...templateProblems(suite)].map(([, text]) => text),
    ...caseProblems(suite),
  ].flat();
  if (problem) throw new StillgoodError("bad-suite", `${place}: ${problem}`);
}

function* settingProblems(suite: Suite): Generator<Problem> {
  if (suite.cases.length === 0) {
    yield [
      ["cases"],
      suite.skipped.length > 0 ? "every case is skipped, so nothing could fail." : "there are none.",
    ];
  }
  yield* targetProblems(["target"], suite.target);
  yield* templateProblems(suite);
  yield* roundedFraction(["minAgreement"], suite.minAgreement, suite.samples);
  if (suite.caseTolerance !== 2 / 5)
    yield* roundedFraction(["caseTolerance"], suite.caseTolerance, suite.samples);
  if (suite.answer && "regex" in suite.answer)
    yield* badPattern(["answer"], suite.answer.regex, suite.answer.flags);
  for (const [index, pattern] of suite.refusals.entries())
    yield* badPattern(["refusals", index], pattern, "iu");
  if (
    suite.positive !== undefined &&
    !suite.cases.some((item) => isPositive(item.expected, suite.positive))
  ) {
    yield [["positive"], `no case expects ${quote(suite.positive)}. Name one of the expected answers.`];
  }
  const families = unique([...suite.cases, ...suite.skipped].flatMap((item) => item.family ?? []));
  for (const [index, gate] of suite.gates.entries()) {
    const problem = gateProblem(gate, suite, families);
    if (problem) yield [["gates", index], problem];
  }
  for (const judge of Object.values(suite.judges)) yield* judgeProblems(judge, suite);
}

function* targetProblems(path: Path, { problem }: TargetDefinition): Generator<Problem> {
  if (problem) yield [path, problem];
}

/** 0.67 is a little more than 2/3, so with three samples it would demand all three. */
function* roundedFraction(path: Path, value: number | undefined, samples: number): Generator<Problem> {
  if (value === undefined) return;
  const nearest = Math.round(value * samples);
  const gap = Math.abs(value - nearest / samples);
  if (gap > 1e-12 && gap < 0.01 && (nearest * 100) % samples !== 0) {
    yield [path, `no case can score exactly ${value} with ${samples} samples. Write ${nearest}/${samples}.`];
  }
}

function* badPattern(path: Path, pattern: string, flags?: string): Generator<Problem> {
  try {
    RegExp(pattern, flags);
  } catch (error) {
    yield [path, `${messageOf(error)}. Use JavaScript's syntax, and put options such as i in \`flags\`.`];
  }
}

function gateProblem(gate: GateConfig, suite: Suite, families: string[]): string | undefined {
  const { metric, family, check, floor, ceiling, tolerance } = gate;
  if (family !== undefined && !families.includes(family)) {
    return `no case has the family ${quote(family)}. ${suggest(family, families)}`;
  }
  if (["precision", "recall", "f1"].includes(metric) && suite.positive === undefined) {
    return `${metric} needs \`positive\`: the label that it counts.`;
  }
  if (metric === "macroF1" && countLabels(suite.cases) < 2)
    return "macroF1 needs cases with at least two different `expected` labels.";
  if (metric === "score" || metric === "preference") {
    const fitting = allChecks(suite).filter(({ isGraded, rubric }) =>
      metric === "score" ? isGraded : rubric?.isPreference,
    );
    const ids = unique(fitting.map(({ id }) => id));
    if (ids.length === 0)
      return metric === "score"
        ? "`score` needs a graded check: rubric, similarity or custom."
        : "`preference` needs a check of that type.";
    if (check !== undefined && !ids.includes(check)) return `unknown graded check. ${suggest(check, ids)}`;
  } else if (check !== undefined) return "`check` goes only with the metrics `score` and `preference`.";
  if (metric !== "cost" && metric !== "latency" && Math.max(floor ?? 0, ceiling ?? 0, tolerance ?? 0) > 1) {
    return `${metric} lies between 0 and 1: write 60% as 0.6.`;
  }
  if (floor !== undefined && ceiling !== undefined && floor > ceiling)
    return "its floor is above its ceiling.";
  const same = suite.gates.find(
    (other) => other.metric === metric && other.family === family && other.check === check,
  );
  return same === gate ? undefined : "repeats an earlier gate. Merge the two.";
}

function* judgeProblems(judge: Judge, { judges }: Suite): Generator<Problem> {
  const at = (key: string): Path => ["judges", judge.name, key];
  const others = Object.keys(judges).filter((name) => name !== judge.name);
  yield* targetProblems(at("target"), judge.target);
  yield* roundedFraction(at("minAgreement"), judge.minAgreement, judge.samples);
  if (judge.name === "human") yield [at("target"), "a judge cannot be called `human`. Rename it."];
  if (judge.choices && judge.scale) yield [at("scale"), "cannot go with `choices`. Keep one."];
  if (judge.choices && unique(Object.values(judge.choices)).length < 2) {
    yield [at("choices"), "needs two phrases with different scores."];
  }
  if (judge.scale && judge.scale[0] >= judge.scale[1]) yield [at("scale"), "must go from low to high."];
  if (judge.prompt !== undefined && placeholdersIn(judge.prompt).length === 0) {
    yield [at("prompt"), "never shows the judge the reply. Add {{output}}."];
  }
  if (judge.oracle && "judge" in judge.oracle && !others.includes(judge.oracle.judge)) {
    yield [at("oracle"), `must name another judge. ${suggest(judge.oracle.judge, others)}`];
  }
  if (judge.fallback === undefined) return;
  if (!judge.oracle)
    yield [at("fallback"), "needs an `oracle`: only an audit sends a family to the fallback."];
  if (judge.fallback !== "human" && !others.includes(judge.fallback)) {
    yield [at("fallback"), `must name another judge. ${suggest(judge.fallback, [...others, "human"])}`];
  }
  let next: string | undefined = judge.fallback;
  for (let step = 0; next && next !== judge.name && step < others.length; step++)
    next = judges[next]?.fallback;
  if (next === judge.name) yield [at("fallback"), "leads back to this judge. Break the circle."];
}

function* caseProblems(suite: Suite): Generator<string> {
  const { target, prompt } = suite;
  const needed = [...placeholdersOf(prompt), ...(target.variables ?? [])];
  if (needed.includes("expected")) {
    yield "prompt: {{expected}} would show the target its answer. Remove it.";
    return;
  }
  for (const item of suite.cases) {
    const hasUserMessage =
      openingOf(prompt).user !== undefined ||
      openingOf(prompt).lead.some(({ role }) => role === "user") ||
      item.turns.length > 0 ||
      item.history.length > 0;
    const problem =
      missingVariable("the prompt", needed, { id: item.id, ...item.vars }) ??
      (target.needsMessages && !hasUserMessage
        ? "has nothing to send. Add `prompt.user` to the suite."
        : undefined) ??
      conversationProblem(item, suite, hasUserMessage) ??
      historyProblem(item, suite) ??
      attachmentProblem(item, suite) ??
      item.checks.map((check) => checkProblem(check, item, suite)).find(Boolean);
    if (problem) yield `${item.place}: case ${quote(item.id)} ${problem}`;
  }
}

function conversationProblem(
  { turns, vars }: Case,
  { target, prompt }: Suite,
  hasUserMessage: boolean,
): string | undefined {
  const takesMessage = target.ownVariables?.includes("message");
  const hasPrompt = openingOf(prompt).user !== undefined;
  if (takesMessage && !hasUserMessage && !("message" in vars))
    return "has no `message`, which the target uses. Add it, or `turns`, or a `prompt.user`.";
  if (turns.length === 0) return undefined;
  if (target.makesPrompt) return "has `turns`, which do not go with `prompt.module`. Use a `module` target.";
  if (takesMessage && "message" in vars && !hasPrompt)
    return "has both `message` and `turns`, so it is unclear what comes first. Put every turn under `turns`.";
  return target.ignoresTurns && turns.length + Number(hasPrompt) > 1
    ? "has several turns, and the target's `body` would send the same on each. Put {{message}} in it, with {{conversation}}, or else {{messages}}."
    : undefined;
}

function attachmentProblem({ vars }: Case, { target, prompt, judges }: Suite): string | undefined {
  const files = Object.keys(vars).flatMap((name) =>
    attachmentsIn(vars[name]).map((file) => ({ name, file })),
  );
  for (const { name, file } of files) {
    const isMisplaced = openingOf(prompt).lead.some(
      ({ role, content }) => role !== "user" && filesBehind(placeholdersIn(content), vars).includes(file),
    );
    const targets = [target, ...Object.values(judges).map((judge) => judge.target)];
    const problem = isMisplaced
      ? "APIs take a file only in a message of the user's. Move it there"
      : targets.map((one) => one.attachmentProblem?.(file)).find(Boolean);
    if (problem) return `cannot send ${quote(name)}: ${problem}.`;
  }
  return undefined;
}

function checkProblem(check: Check, item: Case, { judges, keepReplies }: Suite): string | undefined {
  if (check.wantsRefusal && item.checks.length > 1) return "wants a refusal, so it can have no other check.";
  if (check.needs.includes("expected") && item.expected === undefined) {
    return `has no \`expected\` for the check ${quote(check.id)}. Add it, or give the case its own \`checks\`.`;
  }
  const variables = caseVariables(item);
  const missing = missingVariable(`the check ${quote(check.id)}`, check.needs, variables);
  if (missing) return missing;
  if (check.rubric) {
    const judge = judges[check.rubric.judge];
    if (!judge)
      return `names the unknown judge ${quote(check.rubric.judge)}. ${suggest(check.rubric.judge, Object.keys(judges))}`;
    const unfit = check.rubric.isPreference && comparerProblem(judge, keepReplies);
    if (unfit) return `has a preference check, ${quote(check.id)}, ${unfit}`;
    for (const one of judgeChain(judge, judges)) {
      const lacking = missingVariable(
        `the prompt of the judge ${quote(one.name)}`,
        caseVariablesIn(one, check.rubric),
        variables,
      );
      if (lacking) return lacking;
    }
  }
  const problem = check.problem?.(referenceOf(check, item));
  return problem && `has a check, ${quote(check.id)}, that ${problem}`;
}

function comparerProblem({ prompt, oracle }: Judge, keepsReplies: boolean): string | undefined {
  if (!keepsReplies) return "which needs the baseline's replies. Remove `keepReplies: false`.";
  if (oracle)
    return "whose judge has an `oracle`, which labels single replies. Give the check a judge without one.";
  const isShownBoth =
    prompt === undefined || ["first", "second"].every((name) => placeholdersIn(prompt).includes(name));
  return isShownBoth
    ? undefined
    : "whose judge's prompt does not show both replies. Add {{first}} and {{second}}.";
}

function missingVariable(
  user: string,
  names: string[],
  variables: Record<string, unknown>,
): string | undefined {
  const missing = names.find((name) => (lookUp(variables, name) ?? undefined) === undefined);
  if (missing === undefined) return undefined;
  if (missing.includes("|"))
    return `cannot fill ${quote(`{{${missing}}}`)} in ${user}: there are no filters. Remove the filter, or put a backslash before the braces to keep them.`;
  const known = Object.keys(variables).filter((name) => name !== missing);
  return `has no ${quote(missing)}, which ${user} uses. ${didYouMean(missing, known) ?? `Add it; it has ${quoteList(known)}.`}`;
}
