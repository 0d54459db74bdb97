// The floor: a bare keep-alive client that sends the same requests and parses the replies, and does nothing else.
// An `import` would load Node's second HTTP client too, which the bundle avoids, and so would flatter us.
const { Agent, request } = process.getBuiltinModule("node:http");

const [url, total, concurrency] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });
let sent = 0;

function ask(number) {
  const body = JSON.stringify({
    model: "bench",
    messages: [{ role: "user", content: `Is case ${number} fine?` }],
  });
  return new Promise((resolve, reject) => {
    request(
      `${url}/chat/completions`,
      { method: "POST", agent, headers: { "content-type": "application/json" } },
      (response) => {
        const chunks = [];
        response
          .on("data", (chunk) => chunks.push(chunk))
          .on("end", () => resolve(JSON.parse(Buffer.concat(chunks).toString())));
      },
    )
      .on("error", reject)
      .end(body);
  });
}

async function worker() {
  while (sent < Number(total)) await ask(sent++);
}

await Promise.all(Array.from({ length: Number(concurrency) }, worker));
