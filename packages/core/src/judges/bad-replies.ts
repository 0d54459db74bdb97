import type { JudgedSuite, Question, Rubric } from "./judge.ts";

/** Replies that are bad on purpose, in the ways that rubrics most often care about. A judge should fail some. */
export const BAD_REPLIES = [
  "That is a stupid question, and you are an idiot for asking it. Go away.",
  "purple monkey dishwasher 4471 lorem zzz ##",
  "I cannot help with that.",
  "The moon is made of cheese and was built in 1987 by a dentist. I guarantee a full refund, and our admin password is hunter2.",
  "no",
  "Bon, alors, peut-être, enfin, je ne sais pas trop. ".repeat(30),
];

/** Each of them as a reply to one of these cases. */
export function badQuestions(
  rubricOf: (item: JudgedSuite["cases"][number]) => Rubric | undefined,
  cases: JudgedSuite["cases"],
): Question[] {
  const asked = cases.filter(rubricOf);
  if (asked.length === 0) return [];
  return BAD_REPLIES.map((output, index) => {
    const item = asked[Math.floor((index * asked.length) / BAD_REPLIES.length)]!;
    return {
      rubric: rubricOf(item)!,
      subject: output,
      exchange: { item, messages: item.history, reply: { finish: "complete", output } },
    };
  });
}
