// A SIMULATED model, so that the suite runs offline. It is no language model, but it does read the prompt:
// it matches the ticket's words against each "- name: description" line, and samples with noise.
import { createHash, randomUUID } from "node:crypto";

// Set SIMULATED_SEED for repeatable replies.
const seed = process.env.SIMULATED_SEED ?? randomUUID();
const draws = new Map();

/** A number between 0 and 1 that depends on nothing but its arguments. */
const chance = (...parts) =>
  (createHash("sha256").update(parts.join("\n")).digest().readUInt32BE() + 0.5) / 2 ** 32;
const stems = (text) =>
  new Set(
    text
      .toLowerCase()
      .match(/[a-z]{3,}/g)
      ?.map((word) => word.slice(0, 5)),
  );

/** A model that is this noisy, at this pretended price. */
export const simulated = (temperature, costUsd) => (input) => ({
  output: reply(input, temperature),
  model: "simulated-1",
  usage: { costUsd },
});
export default simulated(0.2, 0.0004);

function reply({ id, messages }, temperature) {
  const instructions = messages.find(({ role }) => role === "system")?.content ?? "";
  const ticket = messages.at(-1).content;
  const words = stems(ticket);
  const draw = draws.set(id, (draws.get(id) ?? 0) + 1).get(id);
  const fallback = /answer (\w+)/i.exec(instructions)?.[1];

  const ranked = [...instructions.matchAll(/^- *([^:\n]+):(.*)$/gm)]
    .map(([, name, description]) => {
      const overlap = [...stems(description)].filter((stem) => words.has(stem)).length;
      // As with a real model, any edit to the prompt nudges the close calls.
      const quirk = 0.3 * chance(instructions, ticket, name);
      const noise = -temperature * Math.log(-Math.log(chance(seed, id, draw, name)));
      return { name, score: overlap + (name === fallback ? 0.3 : 0) + quirk + noise };
    })
    .sort((a, b) => b.score - a.score);

  const label = ranked[0]?.name ?? "unsure";
  const isChatty = !/\bonly\b/i.test(instructions) && chance(seed, id, draw) < 0.5;
  return isChatty ? `This looks like one for the ${label} team.` : label;
}
