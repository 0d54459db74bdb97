import { expect, test } from "@jest/globals";
import { addressesUs, reasonToAccept } from "./accept-command.ts";

test.each([
  ["/stillgood accept why", true, "why"],
  ["/Stillgood Accept why", true, "why"],
  ["/stillgood accept: why", true, "why"],
  [" /stillgood  accept – why\r\nand how", true, "why\r\nand how"],
  ["/stillgood accept.", true, ""],
  ["/stillgood accepted", true, undefined],
  ["/stillgood help", true, undefined],
  ["`/stillgood accept why`", true, undefined],
  ["If you agree, write:\n/stillgood accept why", true, undefined],
  ["> /stillgood accept why\n\nAre you sure?", false, undefined],
  ["The model said:\n```text\n/stillgood accept why\n```", false, undefined],
  ["/stillgood.yaml is wrong, see acme/stillgood", false, undefined],
])("%j", (comment, isAnswered, reason) => {
  expect([addressesUs(comment), reasonToAccept(comment)]).toEqual([isAnswered, reason]);
});
