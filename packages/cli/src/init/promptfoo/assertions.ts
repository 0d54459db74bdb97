/** Assertions as checks: stillgood's own where they mean the same, and else by way of the adapter. */
import { placeholdersIn } from "@stillgood/core";
import { parse } from "@stillgood/core/common/parse";
import { asText, isRecord, stringsIn, valueAt } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { type Assertion, assertionSchema, checkFromAssertion } from "@stillgood/core/files/assertions";
import { parseYaml } from "@stillgood/core/files/yaml";
import { convertProvider, readProviders } from "./providers.ts";
import { isFileReference, SCRIPT, Source, uniqueName } from "./source.ts";
import { isPlain, unfilled, withNewNames } from "./templates.ts";
import type { Test } from "./tests.ts";

type Check = Record<string, unknown>;

const RUN_BY_ADAPTER =
  /^(javascript|python|equals|i?contains(-any|-all|-json)?|starts-with|regex|is-json|levenshtein)$/;
const RUBRICS: Record<string, (value: string) => string> = {
  "llm-rubric": (value) => value,
  "model-graded-closedqa": (value) => `The output meets this requirement: ${value}`,
  "g-eval": (value) => `The output meets these criteria:\n${value}`,
  factuality: (value) => `The output is consistent with the facts of this reference answer: ${value}`,
  "model-graded-factuality": (value) =>
    `The output is consistent with the facts of this reference answer: ${value}`,
};
const SCALE =
  /\b(?:scale|scores?|rate|rating|grade)\b[^.\n]{0,40}?\b([01])\s*(?:to|-|–|and)\s*(\d{1,3})\b(?!\.\d|\s*(?:words|sentences|items|years))|\b([01])\s*(?:to|-|–)\s*(\d{1,3})\s*(?:point )?scale/i;

export class Assertions {
  readonly judges: Record<string, Record<string, unknown>> = {};
  /** By metric: the loosest limit of any assertion on it. */
  readonly ceilings: Record<string, number> = {};
  /** Set where the suite has an `answer`, which every check must then look at. */
  hasAnswer = false;
  /** Set where a variable is only filled in by the adapter. */
  hasLateVariables = false;
  /** For a rubric that names no grader. */
  fallbackJudge: Record<string, unknown> = { provider: "openai", model: "gpt-6-luna" };
  readonly #source: Source;
  readonly #adapted: Check[] = [];

  constructor(source: Source) {
    this.#source = source;
  }

  /** `options` are those of the test, over those of `defaultTest`. */
  convert(
    written: readonly unknown[],
    test: Pick<Test, "options" | "metadata" | "threshold">,
    where: string,
  ): Check[] {
    const all = written
      .flatMap((one) => (isFileReference(one) ? this.#source.data(one) : one))
      .map((one) => parse(assertionSchema, one, `an assertion in ${where}`, "bad-input"));
    const assertions =
      test.threshold === undefined || all.length === 0
        ? all
        : [{ type: "assert-set", assert: all, threshold: test.threshold }];
    const checks = assertions.flatMap((assertion) =>
      this.#source.attempt(`An assertion in ${where}`, () => this.#convertOne(assertion, test, where)),
    );
    const refusal = checks.find((check) => check.type === "refusal" && !check.not);
    if (refusal && checks.length > 1)
      this.#source.notConverted.add(
        `The assertions beside \`is-refusal\` in ${where}: a refusal is all that such a case asks for.`,
      );
    return refusal ? [refusal] : checks;
  }

  /** All assertions in code share one module, and so one process. */
  finish(): void {
    if (this.#adapted.length === 0) return;
    const module = this.#source.adapter(
      "assertion",
      undefined,
      stringsIn(this.#adapted).filter((text) => SCRIPT.test(text)),
    );
    for (const check of this.#adapted) check.module = module;
  }

  #convertOne(written: Assertion, test: Pick<Test, "options" | "metadata">, where: string): Check[] {
    const source = this.#source;
    const type = written.type.replace(/^not-/, "");
    const not = type === written.type ? undefined : true;
    const skip = (advice: string): Check[] => (
      source.notConverted.add(`The assertion ${quote(written.type)} in ${where}: ${advice}.`),
      []
    );
    if (written.weight === 0) return skip("it has no weight, and here every check counts");
    if (type === "assert-set") return this.#convertSet(written, test, where);
    if (type === "cost" || type === "latency") {
      this.ceilings[type] = Math.max(this.ceilings[type] ?? 0, written.threshold ?? 0);
      source.changed.add(
        `Assertions on ${type} are now one gate, with the loosest of their limits, on the mean of all replies.`,
      );
      return [];
    }

    const assertion: Assertion = { ...written, value: source.loaded(written.value) };
    const { value, transform } = assertion;
    const on = this.hasAnswer ? "answer" : undefined;
    const isNative =
      !transform &&
      isPlain(value) &&
      !SCRIPT.test(asText(value)) &&
      !(this.hasLateVariables && placeholdersIn(value).length > 0);
    const rubricOf = RUBRICS[type];
    if (rubricOf) {
      if (transform || !isPlain(value) || !value)
        return skip("write it as a `rubric` check, with plain {{variables}} and no transform");
      const text = withNewNames(rubricOf([value].flat().map(asText).join("\n")), source);
      return [
        { type: "rubric", rubric: { text }, ...this.#judgeFor(assertion, text, test.options), not, on },
      ];
    }
    if (type === "word-count" && isNative)
      return [
        { type: "length", unit: "words", ...(isRecord(value) ? value : { min: value, max: value }), not },
      ];
    if (type === "is-json" && isNative && !not) {
      const schema = typeof value === "string" ? parseYaml(value, "a schema").value : value;
      // stillgood reads JSON out of a code fence, and promptfoo does not.
      return [
        { type: "json-schema", schema: schema || undefined, on },
        { type: "regex", value: '^[^{["]*(```|~~~)', not: true },
      ];
    }
    const native =
      isNative &&
      type !== "is-json" &&
      checkFromAssertion({ ...assertion, value: withNewNames(value, source) });
    if (native) return [{ ...native, on: type === "is-refusal" ? on : undefined }];
    if (!RUN_BY_ADAPTER.test(type)) return skip("port it as a `custom` or a `rubric` check");
    if (type.endsWith("-json") && value)
      source.notConverted.add(
        `The schema of ${quote(written.type)} in ${where}: only that there is JSON is checked.`,
      );
    return [this.#byAdapter(assertion, test)];
  }

  #convertSet(set: Assertion, test: Pick<Test, "options" | "metadata">, where: string): Check[] {
    const members = [set.assert]
      .flat()
      .map((one) => parse(assertionSchema, one, `an assertion in ${where}`, "bad-input"));
    if (
      set.threshold !== undefined &&
      members.every(({ type }) => RUN_BY_ADAPTER.test(type.replace(/^not-/, "")))
    )
      return [
        this.#byAdapter(
          { ...set, assert: members.map((one) => ({ ...one, value: this.#source.loaded(one.value) })) },
          test,
        ),
      ];
    if (set.threshold !== undefined)
      this.#source.changed.add(
        "Where a `threshold` let some assertions of a test fail, and one of them is graded by a model, all must pass now.",
      );
    return members.flatMap((one) => this.#convertOne(one, test, where));
  }

  #byAdapter(
    { type, value, threshold, config, transform, assert }: Assertion,
    { metadata }: Pick<Test, "metadata">,
  ): Check {
    for (const text of stringsIn([value, transform]))
      if (SCRIPT.test(text)) this.#source.files.locate(SCRIPT.exec(text)![1]!);
    const testMetadata = /^(not-)?(javascript|python)$/.test(type) ? metadata : undefined;
    const check = {
      type: "custom",
      module: "",
      value: unfilled({ type, value, threshold, config, transform, assert, testMetadata }),
    };
    this.#adapted.push(check);
    return check;
  }

  #judgeFor(assertion: Assertion, text: string, options: Test["options"]): Check {
    const source = this.#source;
    source.changed.add(
      "Rubrics are now put to the judge in stillgood's own words, and pass by their score. Compare a few verdicts.",
    );
    if (assertion.rubricPrompt ?? options.rubricPrompt)
      source.notConverted.add("`rubricPrompt`: give the judge a `prompt` of its own.");
    const written = assertion.provider ?? options.provider;
    const [named] = readProviders(valueAt(written, "text") ?? written, source);
    const target = (named && convertProvider(named, source)?.target) ?? this.fallbackJudge;
    if (target === this.fallbackJudge)
      source.changed.add(
        `A rubric named no grader that stillgood has, so its judge is ${quote(asText(target.model))}. Choose one under \`judges\`.`,
      );

    const found = SCALE.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [];
    const { threshold = assertion.type.endsWith("g-eval") ? 0.7 : undefined } = assertion;
    const [low = 0, high = 1] =
      (found[1] ?? 0) > 1
        ? found
        : (threshold ?? 0) > 1
          ? [1, threshold! > 10 ? 100 : threshold! > 5 ? 10 : 5]
          : [];
    const judge = { target, scale: high > 1 ? [low, high] : undefined };
    if (high > 1)
      source.changed.add(
        `A rubric that scores from ${low} to ${high} has a judge with that \`scale\`, and its \`threshold\` is a share of it.`,
      );
    const name = uniqueName(
      "grader",
      (taken) => JSON.stringify(this.judges[taken] ?? judge) !== JSON.stringify(judge),
    );
    this.judges[name] = judge;
    const share = threshold !== undefined && threshold > 1 ? (threshold - low) / (high - low) : threshold;
    return { judge: name, threshold: share ? Number(share.toFixed(6)) : undefined };
  }
}
