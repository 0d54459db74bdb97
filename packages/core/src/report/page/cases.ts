/** Every case with its input, and each side's replies to it. */
import { basename } from "node:path";
import { Attachment } from "../../common/attachment.ts";
import { attachmentsIn, withFileNames } from "../../model/attachments.ts";
import { codeOf, messageOf } from "../../common/errors.ts";
import { sum } from "../../common/numbers.ts";
import { asText } from "../../common/values.ts";
import { plural } from "../../common/words.ts";
import { type CaseScore, scoreOf } from "../../gate/moved-cases.ts";
import { caseVariables } from "../../model/case.ts";
import { callText } from "../../model/message.ts";
import { fill } from "../../model/template.ts";
import { verdictCounts } from "../../model/verdict.ts";
import { askedIn, conversationOf } from "../../evidence/case-story.ts";
import type { Compared, NamedEvidence } from "../../evidence/compared.ts";
import type { Sample } from "../../evidence/records.ts";
import { isFailing } from "../../evidence/run.ts";
import type { Case } from "../../suite/cases.ts";
import type { Suite } from "../../suite/suite.ts";
import { caseScore } from "../figures.ts";
import type { InputPart, PageCase, PageData, PageSide } from "./data.ts";
import { type CaseRoom, GatheredReplies } from "./replies.ts";
import { PageTexts } from "./texts.ts";

/** Characters of text, shared out among the cases. Past this a browser struggles. */
const TEXT_BUDGET = 12_000_000;
/** The first cases in the list are the ones that get read, so they have room in a suite of any size. */
const FIRST = { cases: 100, room: 40_000 };

/** How a case moved against the first side. */
export interface Movement extends Pick<PageCase, "isWorse" | "isBetter"> {
  /** For each side, where the case moved by something other than its share of passes. */
  scores?: readonly CaseScore[];
  /** In a race, for each side: how it moved. */
  sides?: readonly PageSide["moved"][];
}

/** `onSample` sees each sample too, so that the stored replies are read only once. */
export async function pageCasesOf(
  suite: Suite,
  { sides, redact }: Compared,
  moved: ReadonlyMap<string, Movement>,
  onSample?: (sample: Sample, side: NamedEvidence) => void,
): Promise<Pick<PageData, "sides" | "cases" | "texts" | "images">> {
  const fails = (id: string): boolean =>
    sides.slice(sides.length > 1 ? 1 : 0).some(({ results }) => isFailing(results.get(id) ?? []));
  const items = new Map(suite.cases.map((item) => [item.id, item]));
  const ids = new Set([...moved.keys(), ...[...items.keys()].filter(fails), ...items.keys()]);
  const texts = new PageTexts();
  const share = TEXT_BUDGET / ids.size / (sides.length + 1);
  const cases = new Map(
    [...ids].map((id, index) => {
      const room = index < FIRST.cases ? Math.max(share, FIRST.room) : share;
      const longestText = Math.max(300, Math.floor(room));
      const own = { item: items.get(id)!, prompts: suite.prompt, texts, redact, room, longestText };
      return [id, { ...own, gathered: sides.map(() => new GatheredReplies(own)) }];
    }),
  );

  const problems: (string | undefined)[] = [];
  for (const [index, side] of sides.entries()) {
    try {
      for await (const sample of side.samples?.() ?? []) {
        cases.get(sample.case)?.gathered[index]!.add(sample);
        onSample?.(sample, side);
      }
    } catch (error) {
      // The gates did without these replies, so the page can too.
      if (codeOf(error) !== "bad-stored-file") throw error;
      problems[index] = `Its replies cannot be shown. ${messageOf(error)}`;
    }
  }
  const inputs = sides.map((side) => new Map(side.cases.map(({ id, input }) => [id, input])));
  const pageCases = [...cases].map(([id, own]): PageCase => {
    const { scores, sides: moves, ...movement } = moved.get(id) ?? {};
    return {
      ...questionOf(own, askedIn(own.item, suite, redact)),
      ...movement,
      isFailing: fails(id) || undefined,
      sides: sides.map((side, index) => ({
        ...sideOf(side, own, own.gathered[index]!, inputs[index]!.get(id), scores?.[index]),
        ...(problems[index] && { replies: [], note: texts.add(problems[index]) }),
        moved: moves?.[index],
      })),
    };
  });
  return { sides: sides.map(({ name }) => name), cases: pageCases, texts: texts.texts, images: texts.images };
}

function questionOf({ item, texts, redact, longestText }: CaseRoom, asked: string): Omit<PageCase, "sides"> {
  const add = (value: unknown): number => texts.add(redact(asText(value)), longestText);
  const variables = Object.entries(item.vars).flatMap(([name, value]): InputPart[] => [
    ...(value instanceof Attachment ? [] : [{ name, text: add(withFileNames(value)) }]),
    ...attachmentsIn(value).map((file) => ({
      name,
      text: add(basename(file.path)),
      image: texts.addImage(file),
    })),
  ]);
  const messages = conversationOf(item).map(({ role, content, toolCalls = [] }) => ({
    name: role,
    text: add([content, ...toolCalls.map(callText)].filter(Boolean).join("\n")),
  }));
  const rubrics = item.rubrics.map(({ id, text, not }) => ({
    check: id,
    // It is often the same for every case, and then costs no room.
    text: texts.add(redact(fill(text, caseVariables(item))), Math.max(longestText, 2 * text.length)),
    not,
  }));
  return {
    id: item.id,
    family: item.family,
    asked: texts.add(asked),
    input: [...variables, ...messages],
    expected: item.expected === undefined ? undefined : add(item.expected),
    rubrics: rubrics.length > 0 ? rubrics : undefined,
  };
}

function sideOf(
  side: NamedEvidence,
  { item, texts }: CaseRoom,
  gathered: GatheredReplies,
  sampledInput: string | undefined,
  score?: CaseScore,
): PageSide {
  const results = side.results.get(item.id) ?? [];
  const note = noteOn(side, item, gathered, (sampledInput ?? item.inputHash) !== item.inputHash);
  return {
    figure: side.unchanged?.has(item.id)
      ? "unchanged"
      : (score?.score === undefined ? "" : "score ") + caseScore(score ?? scoreOf(results)),
    verdicts: verdictCounts(results),
    replies: gathered.replies,
    note: note ? texts.add(note) : undefined,
  };
}

function noteOn(
  side: NamedEvidence,
  { id }: Case,
  { replies, diagnoses }: GatheredReplies,
  isEdited: boolean,
): string {
  if (isEdited)
    return "The case's input was edited afterwards, so these replies are neither shown nor counted.";
  const { length } = side.results.get(id) ?? [];
  if (side.unchanged?.has(id)) return "It sends the same requests as before, so it was not sampled.";
  if (length === 0) return "It has no samples of this case.";
  if (!side.samples) return "Its replies were not kept.";
  const leftOut = length - sum(replies.map(({ times }) => times));
  return [
    leftOut > 0 && `The page has no room for ${plural(leftOut, "more sample")}.`,
    diagnoses > 0 &&
      `The gates leave out ${plural(diagnoses, "sample")} drawn for a closer look at this case.`,
  ]
    .filter(Boolean)
    .join(" ");
}
