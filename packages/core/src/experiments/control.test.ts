/** The control on noisy cases, through the library. Each scene is run with several seeds. */
import { expect, test } from "@jest/globals";
import { seededRandom } from "../../../../bench/random.js";
import { calibrate, check, defineSuite, promote } from "../index.ts";

const OPTIONS = { env: {} };
/** Half of the cases always pass, and the others waver. */
const rateOf = (number) => (number % 2 ? 0.6 : 1);

/** `chance` gets a case's number, whether the prompt is the edited one, and how often the case has met that prompt. */
async function checked(seed, chance, approvedChance = rateOf) {
  const random = seededRandom(seed);
  let world = approvedChance;
  let met = {};
  const suiteWith = (text) =>
    defineSuite({
      name: "noisy",
      prompt: { system: { text } },
      cases: Array.from({ length: 100 }, (_, number) => ({ id: `${number}`, expected: "yes" })),
      target({ id, messages: [{ content }] }) {
        const times = (met[content + id] = (met[content + id] ?? 0) + 1);
        return random() < world(Number(id), content === "new", times) ? "yes" : "no";
      },
    });
  const approved = suiteWith("old");
  const baseline = await promote(approved, (await calibrate(approved, OPTIONS)).runs, OPTIONS);
  [world, met] = [chance, {}];
  return check(suiteWith("new"), baseline, OPTIONS);
}

async function outcomesOf(chance) {
  const outcomes = [];
  for (let seed = 1; seed <= 6; seed++) outcomes.push((await checked(seed, chance)).outcome);
  return outcomes;
}

test("a drift that is spread over all cases clears a harmless edit", async () => {
  expect(await outcomesOf((number) => 0.9 * rateOf(number))).toEqual(Array(6).fill("inconclusive"));
});

test("such a drift does not clear an edit that costs nearly as much", async () => {
  const chance = (number, isEdited) => (isEdited ? 0.81 : 0.9) * rateOf(number);
  expect(await outcomesOf(chance)).toEqual(Array(6).fill("fail"));
});

test("an unlucky first look at the broken cases costs a second look, and no round of all cases", async () => {
  const chance = (number, isEdited, times) => Number(number > 2 || (!isEdited && times > 2));
  const { cause } = await checked(1, chance, () => 1);
  expect(cause).toMatchObject({ kind: "edit", hunks: [{ added: ["new"] }] });
  expect(cause.calls).toBeLessThan(100);
});
