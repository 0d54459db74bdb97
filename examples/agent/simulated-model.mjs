// A SIMULATED model, so that the suite runs offline. It looks an order up only while the prompt asks it to.
export default function simulatedModel({ messages }) {
  const [instructions, message] = messages.map(({ content }) => content);
  const calling = (name) => ({
    output: "",
    toolCalls: [{ name, arguments: { id: /[A-Z]\d+/.exec(message)[0] } }],
  });
  const result = messages.findLast(({ role }) => role === "tool")?.content;
  if (result === undefined)
    return calling(instructions.includes("Look an order up") ? "find_order" : "refund");
  if (result.includes("lost")) return calling("refund");
  return result.includes("done") ? "I have refunded it." : "It was delivered, so I cannot refund it.";
}
