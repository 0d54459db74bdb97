import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { piecesOf } from "./differences.ts";

const marked = (text, other) => piecesOf(text, other).flatMap((piece) => (piece.differs ? piece.text : []));

test.each([
  ["We refund it today.", "We replace it today.", ["refund"]],
  ["明天退款", "今天退款", ["明"]],
  ['{"a":1,"b":[1,2]}', '{ "b": [1, 3], "a": 1 }', ["2"]],
  ['{"id":9007199254740993}', '{"id":9007199254740992}', ['"id": 9007199254740993']],
  ['{"a":"1","extra":null}', '{"a":1}', ['"a": "1"', '"extra": null']],
  ['{"a":1,"a":2}', '{"a":2}', ['1,"a":']],
  ['{"__proto__":1.50}', '{"__proto__":1.5}', ['"__proto__": 1.50']],
  ['{"a":1', '{"a":2}', ["1"]],
])("in %s against %s, what differs is %j", (text, other, differing) => {
  expect(marked(text, other)).toEqual(differing);
});

test("marking loses nothing of a text, or of the value in a JSON text", async () => {
  const joined = (text, other) =>
    piecesOf(text, other)
      .map((piece) => piece.text)
      .join("");
  const text = fc.string({ unit: "binary" });
  await fc.assert(
    fc.property(text, text, (one, other) => joined(`.${one}`, other) === `.${one}`),
    { seed: 1 },
  );
  await fc.assert(
    fc.property(fc.json(), fc.json(), (one, other) => {
      expect(JSON.parse(joined(one, other))).toEqual(JSON.parse(one));
    }),
    { seed: 1, numRuns: 500 },
  );
});
