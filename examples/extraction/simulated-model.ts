// A SIMULATED model, so that the suite runs offline. It keeps to 24-hour times only while the prompt asks for them.
interface Input {
  messages: { content: string }[];
}

export default function simulatedModel({ messages }: Input): object {
  const [instructions = "", message = ""] = messages.map(({ content }) => content);
  const [spoken, hour, minutes = "00", half] = /(\d+)(?::(\d\d))?([ap]m)/.exec(message) ?? [];
  const hours = String((Number(hour) % 12) + (half === "pm" ? 12 : 0)).padStart(2, "0");
  const meeting = {
    with: /with (\w+)/.exec(message)?.[1],
    day: /\w+day/.exec(message)?.[0],
    time: instructions.includes("24-hour") ? `${hours}:${minutes}` : spoken,
  };
  return { output: "", toolCalls: [{ name: "book_meeting", arguments: meeting }] };
}
