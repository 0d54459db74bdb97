import { expect, test } from "@jest/globals";
import { project, start } from "../../../../test/support/project.ts";
import { modelServer } from "../../../../test/support/servers.ts";
import { suiteFile } from "../../../../test/support/suites.ts";

const KILL = 'process.kill(process.pid, "SIGKILL")';

test.each([
  ["is killed straight after lines that came at a model's pace", 100, KILL],
  ["is killed while it waits after a flood of lines", 5000, `setImmediate(() => ${KILL})`],
  ["exits straight after a flood of lines", 5000, "process.exit()"],
  ["crashes straight after a flood of lines", 5000, "throw new Error()"],
])("every line is kept by a process that %s", async (_, lines, ending) => {
  const folder = project({
    "write.mjs": `import { LineWriter } from "${new URL("line-writer.ts", import.meta.url).href}";
      const file = new LineWriter("lines");
      for (let line = 0; line < ${lines}; line++) file.append({ line });
      ${ending};`,
  });
  await start(process.execPath, ["write.mjs"], { cwd: folder.directory, env: folder.env });
  expect(folder.read("lines")).toBe(
    Array.from({ length: lines }, (_, line) => `{"line":${line}}\n`).join(""),
  );
});

test("a run that is killed at full speed pays again only for the calls in flight and the replies just read", async () => {
  let running;
  const model = await modelServer(() => {
    if (model.requests.length === 400) running.child.kill("SIGKILL");
    return "yes";
  });
  const folder = project(suiteFile(model.target, { size: 120 }));
  running = folder.cli("run", "--concurrency", "4");
  expect((await running).code).toBeNull();
  expect((await folder.json("run", "--resume")).verdicts.ok).toBe(600);
  expect(model.requests.length).toBeLessThanOrEqual(600 + 4 + 4);
});
