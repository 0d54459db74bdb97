import { expect, test } from "@jest/globals";
import { accept, check, defineSuite } from "../index.ts";

test("collapses that fail a check need a note, though as many other cases rose", async () => {
  const options = { env: {} };
  const calls = {};
  let isEdited = false;
  const suite = defineSuite({
    name: "large",
    cases: Array.from({ length: 400 }, (_, number) => ({ id: `${number}`, expected: "yes" })),
    target({ id }) {
      const nth = (calls[id] = (calls[id] ?? 0) + 1);
      if (id < 5) return isEdited ? "no" : "yes";
      // These passed two times in five, so they rise without counting as mended.
      return id < 10 && !isEdited && nth % 5 > 1 ? "no" : "yes";
    },
  });
  const { baseline } = await accept(suite, options);
  isEdited = true;
  expect((await check(suite, baseline, options)).outcome).toBe("fail");
  await expect(accept(suite, { ...options, previous: baseline })).rejects.toThrow(
    "5 cases that used to pass",
  );
});
