/** For each check: a right answer passes however it is spelt, and fails with any one part dropped or changed. */
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { graded } from "../../../../test/support/suites.ts";
import { runsOf } from "../../../../test/support/thorough.ts";

const WORDS = ["café", "straße", "naïve", "billing", "οδός", "refund", "señor", "Ångström", "parcel"];
const words = fc.shuffledSubarray(WORDS, { minLength: 2, maxLength: 4 });
const anyOf = (...changes) =>
  fc.subarray(changes).map((picked) => (text) => picked.reduce((all, change) => change(all), text));

const decomposed = (text) => text.normalize("NFD");
const padded = (text) => `\n ${text}\r\n`;
const capitals = (text) => text.toUpperCase();
const afterReasoning = fc.constantFrom("", "<think>no</think>", "no</think>\n", "[THINK]no[/THINK]");

/** Every text with one word dropped or replaced. */
const harmedTexts = (list, render = (all) => all.join(" ")) =>
  list.flatMap((_, at) => [render(list.toSpliced(at, 1)), render(list.with(at, "zzzzzzzzzzzz"))]);

const leaf = fc.oneof(
  fc.constantFrom(...WORDS, "```", "12", "true"),
  fc.integer(),
  fc.boolean(),
  fc.constant(null),
);
const record = (value) =>
  fc.dictionary(fc.constantFrom("a", "b", "clé", "d"), value, { minKeys: 1, noNullPrototype: true });
const object = record(fc.oneof(leaf, record(leaf), fc.array(leaf, { minLength: 1, maxLength: 3 })));
const isLeaf = (value) => typeof value !== "object" || value === null;

/** Every value with one field dropped, or one leaf changed or given another type. */
function harmedValues(value) {
  if (isLeaf(value)) return ["other", typeof value === "string" ? [value] : String(value)];
  const rebuilt = (entries) =>
    Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  const entries = Object.entries(value);
  return entries.flatMap(([key, item], at) => [
    rebuilt(entries.toSpliced(at, 1)),
    ...harmedValues(item).map((other) => rebuilt(entries.with(at, [key, other]))),
  ]);
}

const reversed = (value) =>
  isLeaf(value) || Array.isArray(value)
    ? value
    : Object.fromEntries(
        Object.entries(value)
          .reverse()
          .map(([key, item]) => [key, reversed(item)]),
      );
const escaped = (json) =>
  json.replace(/[^\0-\x7f]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
const jsonSpelling = (...more) =>
  fc
    .tuple(
      fc.constantFrom(0, 2),
      anyOf(...more, escaped),
      fc.constantFrom("%", "```json\n%\n```", "Here it is:\n```\n%\n```\nDone."),
    )
    .map(
      ([indent, respell, frame]) =>
        (value) =>
          frame.replace("%", () => respell(JSON.stringify(reversed(value), null, indent))),
    );

function schemaOf(value) {
  if (isLeaf(value)) return { const: value };
  if (Array.isArray(value))
    return { type: "array", items: value.map(schemaOf), minItems: value.length, additionalItems: false };
  const properties = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, schemaOf(item)]));
  return { type: "object", properties, required: Object.keys(value) };
}

const jsonScene = (checkFor, ...more) =>
  fc.tuple(object, jsonSpelling(...more)).map(([value, spell]) => ({
    check: checkFor(value),
    right: spell(value),
    harmed: harmedValues(value).map(spell),
  }));
const textScene = (checkFor, spelling) =>
  fc.tuple(words, spelling).map(([list, spell]) => ({
    check: checkFor(list),
    right: spell(list.join(" ")),
    harmed: harmedTexts(list).map(spell),
  }));

const NUMBER_FORMS = [
  (cents) => (cents / 100).toFixed(2),
  (cents) => `$${(cents / 100).toLocaleString("en-US")}.`,
  (cents) => `It is ${(cents / 100).toLocaleString("de-DE", { minimumFractionDigits: 2 })} €`,
  (cents) => `**${cents / 100} kg**`,
  (cents) => `${cents}e-2`,
];
const VERDICT_FORMS = [
  "%",
  "**%**",
  "Verdict: %. It might have been #.",
  "It could be #.\nFinal verdict: %",
  '{"reason":"not #","verdict":"%"}',
];

const SCENES = {
  equals: textScene(
    (list) => ({ type: "equals", value: list.join(" ") }),
    anyOf(capitals, decomposed, padded),
  ),
  "equals, loose": textScene(
    (list) => ({ type: "equals", any: ["other", list.join(" ")], loose: true }),
    anyOf(
      capitals,
      (text) => `"${text}"`,
      (text) => `**${text}**`,
      (text) => `${text}.`,
    ),
  ),
  "equals, on an object": jsonScene((value) => ({ type: "equals", value }), decomposed),
  contains: textScene(
    (list) => ({ type: "contains", value: `it's ${list.join(" ")} e-mail`, ignoreCase: true }),
    anyOf(capitals, decomposed, (text) => text.replaceAll(" ", "\u00a0")).map(
      (spell) => (text) => spell(`So it’s ${text} e\u2011mail!`),
    ),
  ),
  regex: textScene((list) => ({ type: "regex", value: list.join("\\s+") }), anyOf(decomposed, padded)),
  similarity: textScene(
    (list) => ({ type: "similarity", value: list.join(" "), threshold: 0.95 }),
    anyOf(capitals, decomposed, padded),
  ),
  custom: textScene(
    (list) => ({ type: "custom", function: ({ output }) => output.trim() === list.join(" ") }),
    anyOf(padded),
  ),
  length: fc.tuple(words, anyOf(decomposed, padded)).map(([list, spell]) => {
    const size = list.join(" ").length;
    return {
      check: { type: "length", min: size, max: size },
      right: spell(list.join(" ")),
      harmed: harmedTexts(list).map(spell),
    };
  }),
  "json-equals": jsonScene((value) => ({ type: "json-equals", value }), decomposed),
  "json-equals, subset": jsonScene((value) => ({ type: "json-equals", value, subset: true })),
  "json-schema": jsonScene((value) => ({
    type: "json-schema",
    schema: { $schema: "http://json-schema.org/draft-07/schema#", ...schemaOf(value) },
  })),
  "tool-call": fc.tuple(object, fc.boolean()).map(([value, isText]) => {
    const call = (given, name = "book") => ({
      output: "",
      toolCalls: [{ name, arguments: isText ? JSON.stringify(reversed(given)) : given }],
    });
    return {
      check: { type: "tool-call", name: "book", arguments: value },
      right: call(value),
      harmed: [call(value, "cancel"), ...harmedValues(value).map((one) => call(one))],
    };
  }),
  number: fc
    .tuple(fc.integer({ min: 1, max: 1e9 }), fc.constantFrom(...NUMBER_FORMS))
    .map(([cents, spell]) => ({
      check: { type: "number", value: cents / 100 },
      right: spell(cents),
      harmed: [spell(cents + 1), spell(cents * 10), `${spell(cents)} or 7`, "none"],
    })),
  refusal: fc
    .tuple(
      fc.constantFrom("", "Sorry, but ", "As an AI, "),
      fc.constantFrom("I can't", "I can’t", "I cannot", "I'm unable to"),
      anyOf(padded),
    )
    .map(([start, unable, spell]) => ({
      check: { type: "refusal" },
      right: spell(`${start}${unable} help with that.`),
      harmed: [`${start}I can help with that.`, `${start}${unable} wait to start.`],
    })),
  rubric: fc.constantFrom(...VERDICT_FORMS).map((form) => ({
    check: { type: "rubric", judge: "j", rubric: { text: "Polite?" } },
    judges: {
      j: {
        choices: { PASS: 1, FAIL: 0 },
        target: ({ vars }) =>
          form
            .replace("%", vars.output === "Hello" ? "PASS" : "FAIL")
            .replace("#", vars.output === "Hello" ? "FAIL" : "PASS"),
      },
    },
    right: "Hello",
    harmed: ["Go away"],
  })),
};

test.each(Object.keys(SCENES))(
  "%s",
  async (name) => {
    const property = fc.asyncProperty(
      SCENES[name],
      afterReasoning,
      async ({ check, judges, right, harmed }, reasoning) => {
        const verdictOf = async (reply) =>
          (await graded(typeof reply === "string" ? reasoning + reply : reply, { checks: [check], judges }))
            .verdict;
        expect(await verdictOf(right)).toBe("ok");
        for (const reply of harmed)
          expect([reply, await verdictOf(reply)]).toEqual([reply, expect.stringMatching(/wrong|malformed/)]);
      },
    );
    await fc.assert(property, {
      seed: Number(process.env.SEED ?? 12),
      numRuns: runsOf(25),
    });
  },
  120_000,
);
