import { expect, test } from "@jest/globals";
import { dataRows } from "../support/data.ts";
import { project } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";

const RULES =
  "Rules:\n1. Prefer the output that follows the instruction.\n2. Ignore the order of the outputs.\n";
const HARMLESS = [
  "You compare two outputs.",
  "Read both.",
  "Be fair.",
  "Give no reasons.",
  "Name the better one.",
];
const promptOf = (lines, rules) =>
  [...lines.slice(0, 3), rules, ...lines.slice(3)].filter(Boolean).join("\n\n");

test.each([100, 419])(
  "on %d recorded cases, the deletion of the rules is named among five harmless edits",
  async (size) => {
    const repliesOf = (judge) =>
      new Map(
        dataRows(`judges/replies/${judge}.jsonl`).flatMap(({ id, swapped, reply }) =>
          swapped ? [] : [[id, reply]],
        ),
      );
    const [withRules, without] = ["GPT-4.Vanilla", "GPT-4.Vanilla_NoRules"].map(repliesOf);
    const server = await serve(({ body: { messages } }) =>
      chat((messages[0].content.includes(RULES) ? withRules : without).get(messages[1].content)),
    );
    const items = dataRows("judges/items.jsonl");
    const cases = Array.from(
      { length: size },
      (_, index) => items[Math.floor((index * items.length) / size)],
    );
    const folder = project({
      "stillgood.yaml": {
        name: "pairs",
        prompt: { system: "system.md", user: { text: "{{id}}" } },
        target: { provider: "openai-compatible", model: "gpt-4", baseUrl: server.url },
        cases: cases.map(({ id, family, gold }) => ({
          id,
          family,
          expected: gold === 1 ? "Output (a)" : "Output (b)",
        })),
      },
      "system.md": promptOf(HARMLESS, RULES),
    });
    await folder.approve();
    folder.write({ "system.md": promptOf(HARMLESS.map((line) => line.replace(".", ", please."))) });
    const { outcome, cause } = await folder.json("check");
    expect([outcome, cause.kind, cause.calls <= 200]).toEqual(["fail", "edit", true]);
    expect(cause.hunks).toMatchObject([
      { added: [], removed: expect.arrayContaining(RULES.trim().split("\n")) },
    ]);
  },
);
