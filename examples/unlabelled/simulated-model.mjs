// A SIMULATED model, so that the suite runs offline. It keeps figures only while the prompt asks for them.
const OPENINGS = ["In short", "Summary", "Briefly"];
let calls = 0;

export default function simulatedModel({ messages }) {
  const [instructions, report] = messages.map(({ content }) => content);
  const [sentence] = report.split(". ");
  return `${OPENINGS[(calls++ % 7) % OPENINGS.length]}: ${instructions.includes("figure") ? sentence : sentence.replace(/\d+%?/, "some")}.`;
}
