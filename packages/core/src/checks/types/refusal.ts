import { asText } from "../../common/values.ts";
import { checkType } from "../check.ts";

export const refusalCheck = checkType("refusal", {}, ({ not }) => ({
  looksAt: "output",
  wantsRefusal: !not,
  open:
    ({ soundsRefused }) =>
    ({ subject }) => ({ holds: soundsRefused(asText(subject)), expected: "a refusal" }),
}));
