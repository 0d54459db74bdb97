// A model server on loopback for the speed benchmark.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** One word in the prompt breaks every tenth case. */
const HARM = /quickly.*case \d*0 /;

/** `limit` answers 429 beyond that many at once; `slots` works on that many and queues the rest. */
export async function modelServer({
  latencyMs = 0,
  replyBytes = 0,
  limit = Infinity,
  slots = Infinity,
  model = "bench",
} = {}) {
  const queue = [];
  let active = 0;
  let served = 0;

  async function answer(response, isHarmed, isStreamed) {
    if (active >= limit)
      return response.writeHead(429, { "retry-after": "1" }).end('{"error":{"code":"rate_limit_exceeded"}}');
    if (active < slots) active++;
    else await new Promise((start) => queue.push(start));
    if (latencyMs > 0) await sleep(latencyMs);
    if (queue.length > 0) queue.shift()();
    else active--;

    const word = isHarmed ? "no" : "yes";
    const content = replyBytes > 0 ? `${word}, reply ${served} `.padEnd(replyBytes, "lorem ipsum ") : word;
    const usage = { prompt_tokens: 20 + (served++ % 500), completion_tokens: 1 + (served % 37) };
    if (isStreamed) {
      const event = (choice, more) =>
        `data: ${JSON.stringify({ id: "1", model, choices: [{ index: 0, ...choice }], ...more })}\n\n`;
      const words = content.split(/(?= )/).map((piece) => event({ delta: { content: piece } }));
      return response
        .writeHead(200, { "content-type": "text/event-stream" })
        .end(`${words.join("")}${event({ delta: {}, finish_reason: "stop" }, { usage })}data: [DONE]\n\n`);
    }
    const choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }];
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ id: "1", model, choices, usage }));
  }

  const server = createServer((request, response) => {
    let body = "";
    request
      .on("data", (chunk) => (body += chunk))
      .on("end", () => void answer(response, HARM.test(body), body.includes('"stream":true')));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    close: () => server.close().closeAllConnections(),
  };
}
