/** Apps and models whose behaviour a test changes without an edit that stillgood could see. */
import { project } from "./project.ts";
import { filledOnce, usualModel } from "./shared-set-up.ts";
import { seededRandom, suiteFile } from "./suites.ts";

const alwaysYes = () => "yes";

/** A suite on a model server, with a baseline. `model.answer` gets the case's number, and `random` is seeded. */
export async function approvedModel(settings = {}, files = {}, answer = alwaysYes) {
  const model = await usualModel(answer);
  const given = { ...suiteFile(model.target, settings), ...files };
  const folder = project(given);
  await (answer === alwaysYes
    ? filledOnce(given, [folder.directory], () => folder.approve())
    : folder.approve());
  model.requests.length = 0;
  return { folder, model, random: seededRandom(1) };
}

/** A suite on a module that runs `spoil` on 15% of its calls once SPOIL is set. */
export async function approvedApp(spoil, settings = {}, files = {}) {
  const app = `import { appendFileSync, statSync } from "node:fs";
    // Counted in a file, since a spoiled call may end the process.
    const calls = () => (appendFileSync("calls", "."), statSync("calls").size);
    export default async (input) => { if (process.env.SPOIL && calls() % 20 < 3) { ${spoil} } return "yes"; };`;
  const folder = project({
    ...suiteFile({ module: "app.mjs" }, { size: 23, ...settings }),
    "app.mjs": app,
    ...files,
  });
  await folder.approve();
  folder.env.SPOIL = "1";
  return folder;
}
