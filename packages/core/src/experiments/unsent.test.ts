import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { modelServer } from "../../../../test/support/servers.ts";
import { suiteFile } from "../../../../test/support/suites.ts";

const asking = (url, messages) => `export default async (input) => {
  const body = JSON.stringify({ model: "m", messages: ${messages} });
  const response = await fetch("${url}/chat/completions", { method: "POST", body, headers: { "content-type": "application/json" } });
  return (await response.json()).choices[0].message.content;
};`;

test.each([
  ["sends it", (url) => asking(url, "input.messages"), "unguarded", "as-good"],
  [
    "sends another",
    (url) => asking(url, '[{ role: "user", content: input.vars.question }]'),
    "undecided",
    "unclear",
  ],
  ["cannot be observed and ignores it", () => 'export default () => "yes";', "undecided", "unclear"],
])("what ablate and try claim of a prompt, where the app %s", async (_, appAt, status, verdict) => {
  const model = await modelServer(() => "yes");
  const variants = { short: { prompt: { system: { text: "Answer." } } } };
  const folder = project({
    ...suiteFile({ module: "app.mjs" }, { size: 10, samples: 3, variants }),
    "app.mjs": appAt(model.target.baseUrl),
  });
  expect((await folder.json("ablate", "--all")).lines[0].status).toBe(status);
  expect((await folder.json("try", "--margin", "0.3")).variants[0].verdict).toBe(verdict);
});
