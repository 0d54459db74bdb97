import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { samplesOf } from "../../../../test/support/suites.ts";
import { defineSuite, run } from "../index.ts";

function read(files, settings = {}) {
  const { directory } = project(files);
  const input = {
    name: "demo",
    target: () => "",
    prompt: { user: { text: "{{q}}" } },
    cases: Object.keys(files)[0],
    ...settings,
  };
  return defineSuite(input, { directory }).cases;
}

const plain = (cases) => cases.map(({ id, vars, expected }) => [id, vars.q, expected]);

test.each([
  ["a.csv", 'id,q,expected\n007,"a, b",1.10\n2,c,no\n'],
  ["a.csv", "\ufeffID;Q;Expected \r\n007;a, b;1.10\r\n;;\r\n\r\n2;c;no\r\n"],
  ["a.csv", 'Cases, as of May,,\n,,\nid,q,expected,\n007,"a, b",1.10,\n2,c,no,\n'],
  ["a.csv", 'sep=;\n"id";"q";"expected"\n"007";"a, b";"1.10"\n"2";"c";"no"'],
  ["a.csv", 'id, q, expected\n007, "a, b", 1.10\n2, c, no\n'],
  ["a.tsv", "id\tq\texpected\n007\ta, b\t1.10\n2\tc\tno\n"],
  ["a.jsonl", '\ufeff{"id":"007","q":"a, b","expected":"1.10"}\r\n\r\n{"id":2,"q":"c","expected":"no"}'],
  ["a.json", '[\n\t{"id":"007","q":"a, b","expected":1.10},\n\t{"id":2,"q":"c","expected":"no"}]'],
  ["a.yaml", "- id: 007\n  q: a, b\n  expected: 1.10\n- { id: 2, q: c, expected: no }\n"],
])("the same cases, however they were saved: %s %#", (name, text) => {
  expect(plain(read({ [name]: text }))).toEqual([
    ["007", "a, b", "1.10"],
    ["2", "c", "no"],
  ]);
});

test.each([
  [
    "a.csv",
    'id,q,expected\n1,"two\nlines",x\n2,a, b,x\n',
    /a.csv:4: cell 4 has no column name.*double quotes/,
  ],
  ["a.csv", 'id,q,expected\n1,{"a":1,"b":2},x\n', /a.csv:2: /],
  ["a.csv", 'id,q,expected\n1,"open,x\n2,b,y\n', /a.csv:\d: .*double quotes/],
  ["a.csv", "id,q,q,expected\n1,a,b,x\n", /a.csv:1: two columns are called `q`/],
  ["a.csv", "id,q,expected\n", /holds no cases/],
  ["a.csv", Buffer.from("id,q,expected\n1,caf\xe9,x\n", "latin1"), /not UTF-8.*CSV UTF-8/],
  ["a.jsonl", '{"id":1,"q":"a","expected":"x"}\n{"id":2,}\n', /a.jsonl:2: is not valid JSON/],
  ["a.yaml", "- { id: 1, q: a, expected: x }\n- { id: 2, expected: x }\n", /a.yaml:2: case `2` has no `q`/],
  ["a.xlsx", "PK", /save it as .csv/],
])("what is ambiguous names its file, line and cause: %s %#", (name, text, message) => {
  expect(() => read({ [name]: text })).toThrow(message);
});

test("a cell stays one text, whatever it holds", () => {
  const cases = read({
    "a.csv": 'id,q,expected\n1,{"a":""},x\n2,| a | b | ls | wc,x\n3,5" pipe,x\n4,"[1,2]",x\n',
  });
  expect(cases.map(({ vars }) => vars.q)).toEqual(['{"a":""}', "| a | b | ls | wc", '5" pipe', "[1,2]"]);
});

test("a list is one value, not several cases", () => {
  expect(plain(read({ "a.yaml": "- { id: a, q: [x, y, z], expected: e }" }))).toEqual([
    ["a", ["x", "y", "z"], "e"],
  ]);
});

test("a spreadsheet can give a case its own checks", async () => {
  const { directory } = project({
    "a.csv":
      'q,checks,__expected\na,"[{""type"":""length"",""max"":5}]",\nb,,Paris: France\nc,,not-icontains: sorry\n',
  });
  const verdictsFor = async (reply) => {
    const suite = defineSuite(
      { name: "demo", samples: 1, target: () => reply, cases: "a.csv" },
      { directory },
    );
    return (await samplesOf(await run(suite))).map(({ verdict }) => verdict);
  };
  expect(await verdictsFor("Paris: France")).toEqual(["wrong", "ok", "ok"]);
  expect(await verdictsFor("SORRY")).toEqual(["ok", "wrong", "wrong"]);
  expect(() => read({ "a.csv": "q,__expected\na,javascript: true\n" })).toThrow(
    "no check matches `javascript`",
  );
});

test("cases span files, and a value in a file counts by its content", () => {
  const files = (text) => ({
    "cases/a.yaml": "- { id: a, q: { file: doc.txt }, expected: x }",
    "cases/doc.txt": text,
    "cases/b.csv": "id,q,expected\nb,hi,x",
  });
  const [first, second] = [files("one"), files("two")].map((one) =>
    read(one, { cases: "cases/*.{yaml,csv}" }),
  );
  expect(plain(first)).toEqual([
    ["a", "one", "x"],
    ["b", "hi", "x"],
  ]);
  expect(second[0].inputHash).not.toBe(first[0].inputHash);
});

test("`columns` maps a log export's fields, and hides the answer from the target", () => {
  const row = { uid: 7, ideal: "x", request: { messages: [{ role: "user", content: "hi" }] } };
  const cases = {
    file: "log.jsonl",
    columns: { id: "uid", expected: "ideal", messages: "request.messages" },
  };
  expect(read({ "log.jsonl": [row] }, { cases, prompt: {} })).toMatchObject([
    { id: "7", expected: "x", history: [{ role: "user", content: "hi" }] },
  ]);
  expect(read({ "log.jsonl": [row] }, { cases, prompt: {} })[0].vars).toEqual({});
  expect(() =>
    read({ "log.jsonl": [{ ...row, ideal: undefined, idea: "x" }] }, { cases, prompt: {} }),
  ).toThrow(/no column `ideal`.*Did you mean `idea`/);
  expect(() => read({ "a.jsonl": [{ q: row.request.messages, expected: "x" }] })).toThrow(
    "columns: { messages: q }",
  );
});

test("families that differ only in case or spacing are one", () => {
  const cases = read({ "a.csv": "q,expected,family\na,x,Hard cases\nb,x,hard  cases \nc,x,easy\n" });
  expect(cases.map(({ family }) => family)).toEqual(["Hard cases", "Hard cases", "easy"]);
});
