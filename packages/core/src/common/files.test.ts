import { expect, test } from "@jest/globals";
import { parseDotenv } from "./files.ts";

// Node's own parser misreads each of these.
test.each([
  ["UNUSED= \nKEY=secret", "secret"],
  ['KEY="{"private_key":"secret"}"', '{"private_key":"secret"}'],
  ["\ufeffKEY=secret\r\n", "secret"],
])("in the .env file %j, the key is %s", (text, key) => {
  expect(parseDotenv(text).KEY).toBe(key);
});
