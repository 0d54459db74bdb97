import { readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { project } from "../../../test/support/project.ts";

const VERSION = { code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), stderr: "" };

test("compiled code is saved once, and again where it is damaged", async () => {
  const folder = project();
  folder.env.NODE_COMPILE_CACHE = folder.path("cache");
  const saved = () =>
    readdirSync(folder.path("cache"), { recursive: true })
      .filter((name) => name.includes("stillgood-"))
      .map((name) => join(folder.path("cache"), name));

  expect(await folder.cli("--version")).toEqual(VERSION);
  const [path] = saved();
  const { ino } = statSync(path);
  expect(await folder.cli("--version")).toEqual(VERSION);
  expect(statSync(path).ino).toBe(ino);

  truncateSync(path, 1000);
  expect(await folder.cli("--version")).toEqual(VERSION);
  expect([saved(), statSync(path).size > 1000]).toEqual([[path], true]);
});

test("the command line works where no compiled code can be saved", async () => {
  const folder = project({ "not-a-folder": "" });
  folder.env.NODE_COMPILE_CACHE = folder.path("not-a-folder");
  expect(await folder.cli("--version")).toEqual(VERSION);
});
