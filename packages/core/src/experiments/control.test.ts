/** The control on noisy cases, through the library. Each scene is run with several seeds. */
import { expect, test } from "@jest/globals";
import { seededRandom } from "../../../../bench/random.js";
import { blame, calibrate, check, defineSuite, promote } from "../index.ts";

const OPTIONS = { env: {} };
/** Half of the cases always pass, and the others waver. */
const rateOf = (number) => (number % 2 ? 0.6 : 1);

const [OLD, HARMLESS, NEW] = ["Be kind.\nBe brief.", "Be kind!\nBe brief.", "Be kind!\nBe brief!"];

/**
 * Approves the old prompt. `world.chance` then gets a case's number, whether the prompt's second line is edited, and how
 * often the case has met that form of the line.
 */
async function approved(seed, chance = rateOf) {
  const random = seededRandom(seed);
  const world = { chance, met: {} };
  const suiteWith = (text) =>
    defineSuite({
      name: "noisy",
      prompt: { system: { text } },
      cases: Array.from({ length: 100 }, (_, number) => ({ id: `${number}`, expected: "yes" })),
      target({ id, messages: [{ content }] }) {
        const isEdited = content.includes("brief!");
        const times = (world.met[id + isEdited] = (world.met[id + isEdited] ?? 0) + 1);
        return random() < world.chance(Number(id), isEdited, times) ? "yes" : "no";
      },
    });
  const baseline = await promote(suiteWith(OLD), (await calibrate(suiteWith(OLD), OPTIONS)).runs, OPTIONS);
  return {
    check(now, text = NEW) {
      Object.assign(world, { chance: now, met: {} });
      return check(suiteWith(text), baseline, OPTIONS);
    },
    blame(now, run, text = NEW) {
      world.chance = now;
      return blame(suiteWith(text), run, baseline, OPTIONS);
    },
  };
}

async function checksOf(chance) {
  const checks = [];
  for (let seed = 1; seed <= 6; seed++) checks.push(await (await approved(seed)).check(chance));
  return checks;
}

const outcomesOf = async (chance) => (await checksOf(chance)).map(({ outcome }) => outcome);
const drifted = (number) => 0.85 * rateOf(number);
const harmed = (number, isEdited) => (isEdited ? drifted(number) : rateOf(number));

test("a drift that is spread over all cases clears a harmless edit", async () => {
  expect(await outcomesOf((number) => 0.9 * rateOf(number))).toEqual(Array(6).fill("inconclusive"));
});

test("such a drift does not clear an edit that costs nearly as much", async () => {
  const chance = (number, isEdited) => (isEdited ? 0.81 : 0.9) * rateOf(number);
  expect(await outcomesOf(chance)).toEqual(Array(6).fill("fail"));
});

test("an unlucky first look at the broken cases costs a second look, and no round of all cases", async () => {
  const chance = (number, isEdited, times) => Number(number > 2 || (!isEdited && times > 2));
  const { cause } = await (await approved(1, () => 1)).check(chance);
  expect(cause).toMatchObject({ kind: "edit", hunks: [{ added: ["Be brief!"] }] });
  expect(cause.calls).toBeLessThan(120);
});

test("an edit that makes all cases a little worse is told from a harmless one", async () => {
  const named = (await checksOf(harmed)).map(({ cause }) => cause.hunks.map(({ line }) => line));
  expect(named).toEqual(Array(6).fill([2]));
});

test("a later search does not set the samples of a bad hour against today's", async () => {
  const suite = await approved(1);
  const { run } = await suite.check(drifted, HARMLESS);
  const { cause } = await suite.blame(rateOf, run, HARMLESS);
  expect([cause.kind, cause.evidence]).toEqual(["unknown", undefined]);
});

test("a drift today does not clear an edit by yesterday's samples", async () => {
  const suite = await approved(1);
  const { run } = await suite.check(harmed);
  const { outcome } = await suite.blame((number, isEdited) => 0.85 * harmed(number, isEdited), run);
  expect(outcome).toBe("fail");
});

test("cases that only wavered are not listed beside the few that broke", async () => {
  const checks = await checksOf((number, isEdited) =>
    isEdited && [0, 2, 4, 6, 8].includes(number) ? 0 : rateOf(number),
  );
  expect(checks.flatMap(({ moved }) => moved.filter(({ kind }) => kind === "slipped"))).toEqual([]);
});
