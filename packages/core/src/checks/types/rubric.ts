import * as z from "zod";
import { label, textSource, threshold } from "../../common/schema.ts";
import { checkType } from "../check.ts";

export const rubricCheck = checkType(
  "rubric",
  {
    judge: z.string("is missing. There is no default judge: name one from `judges`."),
    rubric: textSource,
    revision: label.optional(),
    threshold: threshold.default(0.5),
  },
  (config, files) => {
    const text = files.text(config.rubric);
    return {
      looksAt: "output",
      contents: { rubric: text },
      isGraded: true,
      getsWholeCase: true,
      asks: { judge: config.judge, text, revision: config.revision, threshold: config.threshold },
      problem: () => (text.trim() ? undefined : "has an empty rubric. Say what a good reply is."),
      open:
        ({ judges }, { rubric }) =>
        ({ subject, exchange, stored }) =>
          judges.ask({ rubric: rubric!, subject, exchange }, stored),
    };
  },
);
