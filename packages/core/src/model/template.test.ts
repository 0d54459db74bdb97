import { expect, test } from "@jest/globals";
import { fill, fillValue, placeholdersIn } from "./template.ts";

test("values reach the model unescaped, and objects as JSON", () => {
  expect(fill("{{a}} {{ b }} {{b.k}}", { a: 'a < b & "c" $&', b: { k: 1 } })).toBe(
    'a < b & "c" $& {"k":1} 1',
  );
});

test("a value is never filled in again", () => {
  expect(fill("{{a}} {{b}}", { a: "{{b}}", b: "x" })).toBe("{{b}} x");
});

test("JSON and escaped braces are not variables", () => {
  const template = '{{"a": 1}} \\{{kept}} {{real}}';
  expect(placeholdersIn(template)).toEqual(["real"]);
  expect(fill(template, { real: 1 })).toBe('{{"a": 1}} {{kept}} 1');
});

test("a lone placeholder keeps its type", () => {
  expect(fillValue("{{l[0]}}", { l: [7] })).toBe(7);
  expect(fillValue({ n: "{{n}}", text: "n={{n}}", list: ["{{l}}"] }, { n: 3, l: [1] })).toEqual({
    n: 3,
    text: "n=3",
    list: [[1]],
  });
});
