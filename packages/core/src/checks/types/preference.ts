import * as z from "zod";
import { label, textSource } from "../../common/schema.ts";
import { asText } from "../../common/values.ts";
import { checkType, subjectOf } from "../check.ts";

/** It makes no reply wrong. Its wins and losses against the baseline's replies have a gate of their own. */
export const preferenceCheck = checkType(
  "preference",
  {
    judge: z.string("is missing. There is no default judge: name one from `judges`."),
    rubric: textSource,
    revision: label.optional(),
  },
  (config, files) => {
    const text = files.text(config.rubric);
    return {
      looksAt: "output",
      contents: { rubric: text },
      getsWholeCase: true,
      asks: { judge: config.judge, text, revision: config.revision, threshold: 0.5, isPreference: true },
      problem: () =>
        config.not
          ? "cannot take `not`. Say in its rubric what is better."
          : text.trim()
            ? undefined
            : "has an empty rubric. Say what makes one reply better.",
      open:
        ({ judges }, check) =>
        ({ subject, exchange, stored }) => {
          const { opponent } = exchange;
          const rival =
            opponent &&
            (check.on === undefined
              ? opponent.reply.output
              : subjectOf(check, opponent.answer, { ...exchange, reply: opponent.reply }));
          if (rival === undefined) return { status: "pass" };
          return judges.prefer(
            { rubric: check.rubric!, subject, exchange },
            { text: asText(rival), index: opponent!.index },
            stored,
          );
        },
    };
  },
);
