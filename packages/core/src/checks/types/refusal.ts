import { checkType } from "../check.ts";
import { searchedTexts } from "../searched-texts.ts";

export const refusalCheck = checkType("refusal", {}, ({ not, on }) => ({
  looksAt: "output",
  wantsRefusal: !not,
  open:
    ({ soundsRefused }) =>
    ({ subject }) => ({
      holds: searchedTexts(subject, on).some(({ text }) => soundsRefused(text)),
      expected: "a refusal",
    }),
}));
