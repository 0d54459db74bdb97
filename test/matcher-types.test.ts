import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { project, ROOT, start } from "./support/project.ts";

const tsc = (cwd, ...words) =>
  start(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...words], { cwd });

test("the matcher has its type under Vitest and @jest/globals", async () => {
  const library = project({ "package.json": { type: "module" } });
  const built = await tsc(
    ROOT,
    "-p",
    "packages/core/tsconfig.types.json",
    "--noCheck",
    "--outDir",
    library.directory,
  );
  expect(built.code).toBe(0);

  for (const runner of ["vitest", "@jest/globals"]) {
    const app = project({
      "package.json": { type: "module" },
      "tsconfig.json": {
        compilerOptions: { strict: true, module: "nodenext", noEmit: true, skipLibCheck: true },
      },
      "matchers.d.ts": library.read("matchers.d.ts"),
      "a.test.ts": `import { expect } from "${runner}";
        import { toBeStillGood } from "./matchers.js";
        expect.extend({ toBeStillGood });
        expect({}).not.toBeStillGood();
        await expect(Promise.resolve({})).resolves.toBeStillGood();
        // @ts-expect-error
        expect({}).toBeStillGod();`,
    });
    symlinkSync(join(ROOT, "node_modules"), app.path("node_modules"));
    expect(await tsc(app.directory)).toMatchObject({ code: 0, stdout: "" });
  }
});
