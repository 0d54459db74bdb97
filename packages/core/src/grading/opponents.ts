/** The baseline's replies that `preference` checks compare new ones with. */
import { append, hashOf } from "../common/values.ts";
import type { Exchange } from "../model/case.ts";
import { type Grade, isContent } from "../model/verdict.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { withAllCalls } from "../conversation/conversation.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { sameInputs } from "./staleness.ts";

type Opponent = NonNullable<Exchange["opponent"]>;

export function hasPreference({ rubrics }: Pick<Case, "rubrics">): boolean {
  return rubrics.some(({ isPreference }) => isPreference);
}

export class Opponents {
  readonly #replies = new Map<string, Opponent[]>();
  readonly #taken = new Map<string, number>();

  /** Undefined where the suite has no such check. */
  static async of(
    suite: Suite,
    side: Pick<Evidence, "cases" | "samples"> | undefined,
  ): Promise<Opponents | undefined> {
    if (!side?.samples || !suite.cases.some(hasPreference)) return undefined;
    const cases = sameInputs(suite, side);
    const opponents = new Opponents();
    for await (const sample of side.samples()) {
      const item = cases.get(sample.case);
      if (!item || !hasPreference(item) || !isContent(sample)) continue;
      const index = opponents.#replies.get(item.id)?.length ?? 0;
      append(opponents.#replies, item.id, {
        reply: withAllCalls(sample.reply, sample.earlier),
        answer: sample.answer ?? sample.reply.output,
        index,
      });
    }
    return opponents;
  }

  /** Another one each time, so that one lucky reply decides nothing. A stored sample meets the one that it met before. */
  next(id: string, before?: Grade): Opponent | undefined {
    const replies = this.#replies.get(id);
    if (!replies) return undefined;
    const taken = this.#taken.get(id) ?? 0;
    this.#taken.set(id, taken + 1);
    // Identical replies are stored side by side, so the steps go all over the list.
    const step = [7, 11, 13].find((size) => replies.length % size !== 0) ?? 1;
    const met = before?.checks?.find(({ preference }) => preference)?.preference?.opponent;
    return replies[(met ?? Number.parseInt(hashOf(id).slice(0, 4), 16) + taken * step) % replies.length];
  }

  at(id: string, index: number): Opponent | undefined {
    return this.#replies.get(id)?.[index];
  }
}
