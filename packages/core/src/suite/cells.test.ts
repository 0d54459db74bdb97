/** Case files of one column, and cells that a data frame wrote. */
import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { samplesOf } from "../../../../test/support/suites.ts";
import { defineSuite, run } from "../index.ts";

const suiteOf = (text, check = { type: "length", max: 500 }, settings = {}) =>
  defineSuite(
    { name: "one", samples: 1, target: () => "Try Acme.", cases: "cases.csv", checks: [check], ...settings },
    { directory: project({ "cases.csv": text }).directory },
  );

test.each([
  [["Where is my parcel?", "It broke; what now?", "Can I pay later?", "Do you ship abroad?"]],
  [["Hello, where is it?", "Can I pay later?", "Thanks"]],
  [["Where is it?", "a\tb", "red,green,blue"]],
  [["One; two", "Three", "Four, five; six"]],
  [["Why?", "id,ticket", "What?"]],
])("one column keeps every row of %j", (rows) => {
  expect(suiteOf(["question", ...rows].join("\n")).cases.map(({ vars }) => vars)).toEqual(
    rows.map((question) => ({ question })),
  );
});

test("one column may be quoted, and rows that all split alike are read only under a known name", () => {
  expect(suiteOf('question\n"Hi, you"\n"Two\nlines"').cases.map(({ vars }) => vars.question)).toEqual([
    "Hi, you",
    "Two\nlines",
  ]);
  const text = "question\nHi, you\nYes, please\nNo, thanks";
  expect(() => suiteOf(text)).toThrow(/cases.csv:1: every row holds `,`/);
  expect(suiteOf(text, undefined, { prompt: { user: { text: "{{question}}" } } }).cases).toHaveLength(3);
});

test.each(['March report\n""\n', "# Exported: 2026-03-12\n# Source: shop\n", "sep=,\n", "\ufeff"])(
  "one column may stand under %j",
  (above) => {
    const { cases } = suiteOf(`${above}question\r\nWhy?\r\nHi, you\r\nWhere?`);
    expect(cases.map(({ vars }) => vars)).toEqual([
      { question: "Why?" },
      { question: "Hi, you" },
      { question: "Where?" },
    ]);
  },
);

test("a title still stands above a table whose names are all unknown", () => {
  expect(suiteOf("Tickets\ntopic;text\na;One\nb;Two").cases[1].vars).toEqual({ topic: "b", text: "Two" });
});

const withCell = (cell, check, settings) =>
  suiteOf(`id,rivals\na,"${cell.replaceAll('"', '""')}"`, check, settings);
const verdictOf = async (suite) => (await samplesOf(await run(suite)))[0].verdict;

test.each([
  "['Acme', 'Globex']",
  '["Acme"]',
  "('Acme',)",
  "{'Acme', 'Globex'}",
  "['Acme' 'Globex']",
  `["O'Neil", 'Acme']`,
])("the list %s is not taken for one value", (cell) => {
  for (const type of ["contains", "regex"])
    expect(() => withCell(cell, { type, value: "{{rivals}}", not: true })).toThrow("has the list");
});

test.each([
  ["['Acme', 'Globex']", "wrong"],
  [String.raw`["O'Neil", 'Ac\x6de']`, "wrong"],
  ["['Initech', 'Globex']", "ok"],
])("%s is read under `any`", async (cell, verdict) => {
  expect(await verdictOf(withCell(cell, { type: "contains", any: "{{rivals}}", not: true }))).toBe(verdict);
});

test("a dict, a history and a list of forbidden answers are read too", async () => {
  const target = () => '{"paid": true, "note": null}';
  expect(
    await verdictOf(
      withCell("{'paid': True, 'note': None}", { type: "json-equals", value: "{{rivals}}" }, { target }),
    ),
  ).toBe("ok");
  expect(suiteOf(`id,messages\na,"[{'role': 'user', 'content': 'Hi\\nthere'}]"`).cases[0].history).toEqual([
    { role: "user", content: "Hi\nthere" },
  ]);
  expect(await verdictOf(withCell("['Try Acme.']", { type: "equals", value: "{{rivals}}", not: true }))).toBe(
    "malformed",
  );
});

test("a citation in a cell is text", async () => {
  expect(
    await verdictOf(
      withCell("[1, 2]", { type: "contains", value: "{{rivals}}" }, { target: () => "See [1, 2]." }),
    ),
  ).toBe("ok");
});
