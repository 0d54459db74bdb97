/** Stored replies under today's checks, with no call to the system. */
import { sum } from "../common/numbers.ts";
import { textOf } from "../model/frozen-text.ts";
import { costOfReplies, type Reply } from "../model/reply.ts";
import type { Grade } from "../model/verdict.ts";
import type { Suite } from "../suite/suite.ts";
import type { Case } from "../suite/cases.ts";
import { PROMPT_ROLES, type PromptTexts } from "../suite/prompts.ts";
import { restoredReplies } from "./blanking.ts";
import { messagesFor } from "../conversation/conversation.ts";
import { upgradedSample, withPassesKept } from "./format-1.ts";
import { rereadSample } from "./format-2.ts";
import { isByEarlierReader } from "../evidence/earlier-reader.ts";
import type { Served } from "../evidence/served.ts";
import { forEachStored, Grading } from "./grading.ts";
import { judgeRepliesOf, repliesOf, type Sample } from "../evidence/records.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
import { settingsHash } from "../model/blanked-settings.ts";
import { type Snapshot, withConfigHash } from "../evidence/snapshot.ts";
import { casesWithEditedChecks, gradersOf, isChangedInVersion3, sameInputs } from "./staleness.ts";

export interface RegradeSettings {
  /** Whether judges are asked afresh, and not only where their question or identity has changed. */
  asksAgain?: boolean;
  /** Whether a judgement that gave no verdict stands, unless the user has edited its case's checks. */
  keepsUnreadable?: boolean;
  /** Whether they are new replies, which `preference` checks compare with the baseline's. */
  isCandidate?: boolean;
  /** What answers today. It shows how an earlier version misread the stored replies. */
  servedToday?: Served;
  take: (sample: Sample, original: Sample) => void;
}

/** Grades a side's replies to these cases again. */
export async function regrade(
  grading: Grading,
  side: Evidence,
  items: ReadonlyMap<string, Case>,
  { asksAgain, keepsUnreadable, isCandidate = false, servedToday, take }: RegradeSettings,
): Promise<void> {
  if (!side.samples) return;
  const { session } = grading;
  const { suite, context } = session;
  const prompts = promptsOf(side);
  const graders = gradersOf(side);
  const edited = casesWithEditedChecks(session, side);
  const total = sum([...items.keys()].map((id) => side.results.get(id)?.length ?? 0));
  let done = 0;

  await forEachStored(session, side.samples(), async (stored) => {
    const item = items.get(stored.case);
    if (!item) return 0;
    const isInFormat1 = graders.get(item.id) === 1;
    const upgraded = isInFormat1 ? upgradedSample(stored, suite.target) : stored;
    const original = isByEarlierReader(side)
      ? rereadSample(upgraded, "provider" in side.config.target, servedToday)
      : upgraded;
    const isOnlyOurChange = isInFormat1 && !edited.has(item.id);
    const restored = original.blanked && restoredReplies(original, context.redactor);
    const secrets = original.blanked && (restored ? "restored" : "lost");
    const replies = restored ?? repliesOf(original);
    const earlier = replies.length > 1 ? replies.slice(0, -1) : undefined;
    // A judge that is shown a blanked reply may say otherwise than it did of the real one.
    const judgements =
      asksAgain && secrets !== "lost"
        ? undefined
        : {
            results: original.checks ?? [],
            areFinal: isOnlyOurChange,
            keepsUnreadable: keepsUnreadable && !edited.has(item.id),
          };

    const conversation = { messages: messagesFor(item, prompts, earlier), reply: replies.at(-1)!, earlier };
    const grade =
      isOnlyOurChange && secrets
        ? withPassesKept(original, item, suite)
        : secrets === "restored" && graders.get(item.id) === 2
          ? withoutOutdatedResults(original, item, suite)
          : original;
    const sample = await grading.sampleFrom(
      item,
      original,
      conversation,
      { grade, judgements, secrets },
      isCandidate,
    );
    take(secrets === "lost" ? { ...sample, blanked: original.blanked } : sample, original);
    session.onProgress?.({ stage: "rescoring", done: ++done, total });
    return costOfReplies(paidFor(sample, original));
  });
}

/** A blanked reply keeps the results of unedited checks. Where its secrets are known, those that the upgrade changed run again. */
function withoutOutdatedResults(grade: Grade, item: Case, suite: Suite): Grade {
  const outdated = item.checks.filter((check) => isChangedInVersion3(check, item, suite)).map(({ id }) => id);
  return { ...grade, checks: grade.checks?.filter(({ id }) => !outdated.includes(id)) };
}

/** The prompts that a side's replies were asked with. */
export function promptsOf({ config }: Snapshot): PromptTexts {
  return Object.fromEntries(PROMPT_ROLES.map((role) => [role, textOf(config.prompts[`prompt.${role}`])]));
}

export function paidFor(sample: Sample, original: Sample): Reply[] {
  const reused = judgeRepliesOf(original);
  return judgeRepliesOf(sample).filter((reply) => !reused.includes(reply));
}

/** What describes some stored replies once they have been graded again: their own prompts, and today's checks. */
export function rescoredSnapshot({ suite, today }: Session, side: Evidence): Snapshot {
  const items = sameInputs(suite, side);
  const { prompts, sharedFiles, target, code, price, reader } = side.config;
  const config = withConfigHash(
    { ...today.config, prompts, sharedFiles, target, code, price, reader },
    suite,
  );
  // Today's hash covers the settings before they were blanked, so it cannot be worked out from them again.
  const isTodays =
    settingsHash(target) === settingsHash(today.config.target) &&
    withConfigHash({ ...today.config, prompts }, suite).configHash ===
      withConfigHash(today.config, suite).configHash;
  return {
    config: isTodays ? { ...config, configHash: today.config.configHash } : config,
    cases: today.cases.filter(({ id }) => items.has(id)),
  };
}
