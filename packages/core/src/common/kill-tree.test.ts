import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@jest/globals";
import { killTree, OWN_GROUP } from "./kill-tree.ts";

/** A program for `node -e` that lives for as long as its connection does, which shows us when it ends. */
async function connectedApp() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const started = once(server, "connection").then(([socket]) => {
    server.close();
    return { ended: once(socket.resume(), "close") };
  });
  return { source: `require("net").connect(${server.address().port}, "127.0.0.1")`, started };
}

const onLinux = process.platform === "linux" ? test : test.skip;

onLinux.each([
  ["below a shell", '"$0" -e "$1"; true'],
  ["whose parent has ended", '("$0" -e "$1" &); sleep 100'],
  ["in a process group of its own", 'timeout 100 "$0" -e "$1"; true'],
  ["in a session of its own", 'setsid "$0" -e "$1"; true'],
])("a program %s is killed with the command", async (_, line) => {
  const { source, started } = await connectedApp();
  const command = spawn("sh", ["-c", line, process.execPath, source], OWN_GROUP);
  const { ended } = await started;
  killTree(command);
  expect(await ended).toEqual([false]);
});

onLinux.each(["SIGINT", "SIGKILL"])(
  "a command ends when %s ends the program that started it",
  async (signal) => {
    const { source, started } = await connectedApp();
    const words = ["-c", '"$0" -e "$1"; true', process.execPath, source];
    const program = `import { spawn } from "node:child_process";
    import { killWhenWeEnd, OWN_GROUP } from ${JSON.stringify(new URL("kill-tree.ts", import.meta.url))};
    killWhenWeEnd(spawn("sh", ${JSON.stringify(words)}, OWN_GROUP));`;
    const parent = spawn(process.execPath, ["--input-type=module", "-e", program]);
    const { ended } = await started;
    parent.kill(signal);
    expect(await ended).toEqual([false]);
  },
);
