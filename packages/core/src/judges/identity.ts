/** What makes one judge the same as another. Audits, migrations, trends and reused judgements all go by this. */
import * as z from "zod";
import { settingsHash } from "../model/blanked-settings.ts";
import { freeze, frozenTextSchema } from "../model/frozen-text.ts";
import type { Judge } from "./judge.ts";
import { BUILT_IN_PROMPT } from "./prompt.ts";

export const judgeIdentitySchema = z.object({
  settings: z.record(z.string(), z.unknown()),
  prompt: frozenTextSchema,
});
export type JudgeIdentity = z.output<typeof judgeIdentitySchema>;

/** For stored identities, which may have had their secrets blanked. */
export function judgeHash(identity: JudgeIdentity | undefined): string {
  return settingsHash([identity?.settings, identity?.prompt.hash]);
}

export function judgeIdentity({
  target,
  choices,
  scale,
  samples,
  minAgreement,
  prompt,
}: Judge): JudgeIdentity {
  return {
    settings: { ...target.identity, code: target.codeHash, choices, scale, samples, minAgreement },
    prompt: freeze(prompt ?? BUILT_IN_PROMPT),
  };
}
