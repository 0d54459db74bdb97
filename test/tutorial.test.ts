import { expect, test } from "@jest/globals";
import { follow, terminal } from "./support/pages.ts";
import { chat, serve } from "./support/servers.ts";

test("the tutorial works as it is written, and prints what it shows", async () => {
  // The last step's real model, which knows every ticket's queue.
  const provider = await serve(({ body }) => {
    const ticket = body.messages.at(-1).content.replace("Ticket: ", "").trim();
    const rows = reader.folder.read("stillgood/cases.csv").split("\n");
    const row = rows.find((one) => one.includes(ticket));
    return chat(row.split(",").at(-1), { model: body.model });
  });
  const reader = terminal({ OPENAI_BASE_URL: `${provider.url}/v1` });

  await follow("docs/tutorial.md", reader);

  // What the page says in prose: the calls that it pays for, and the workflows that it has the reader edit.
  expect(provider.requests).toHaveLength(390);
  const { stdout } = await reader.type("grep -l YOUR_ORG/stillgood@main .github/workflows/*");
  expect(stdout.trim().split("\n")).toHaveLength(4);
});
