/** The suite's `observe`: which of a program's variables hold a model's address, and what that address is. */
import * as z from "zod";
import { StillgoodError } from "../../common/errors.ts";
import { mapValues } from "../../common/values.ts";
import type { Endpoint } from "../definition.ts";
import { withEnv } from "../secrets.ts";
import type { TargetContext } from "../target.ts";
import type { Lane } from "./pass-through.ts";

const OBSERVE_EXAMPLE = "{ OPENAI_BASE_URL: https://api.openai.com/v1 }";
const URL_HELP = "must be the address that the variable would hold, starting with http:// or https://.";

const addressesSchema = z.record(z.string(), z.string(URL_HELP).regex(/^(https?:\/\/|\$\{\w+\})/, URL_HELP));

export const observeSchema = z
  .union(
    [z.boolean(), addressesSchema],
    `must be false, or variables and addresses, as in ${OBSERVE_EXAMPLE}.`,
  )
  .optional()
  .describe("For Python or a command: each variable that holds a model's address, with that address.");
export type Observe = z.output<typeof observeSchema>;

/** What is wrong with `observe` for a program that can be observed only through the pass-through. */
export function addressesProblem(observe: Observe): string | undefined {
  const names = Object.keys(observe ?? {});
  return observe && (names.length === 0 || !names.every((name) => /^[a-z_]\w*$/i.test(name)))
    ? `\`observe\` must name each variable that holds a model's address, as in ${OBSERVE_EXAMPLE}.`
    : undefined;
}

/** So that the variables in the addresses are asked for, and the credentials in them are blanked. */
export function observedEndpoints(observe: Observe): Endpoint[] {
  return Object.values<string>(typeof observe === "object" ? observe : {}).map((url) => ({ url }));
}

/** Gives a function that opens a lane, where there is anything to observe. Other runs never load the server. */
export async function lanesFor(observe: Observe, context: TargetContext): Promise<(() => Lane) | undefined> {
  if (typeof observe !== "object") return undefined;
  const addresses = mapValues(observe, (written, name) => {
    const address = withEnv(written, context.env);
    if (/^https?:\/\//.test(address) && URL.canParse(address)) return address;
    throw new StillgoodError("bad-suite", `target.observe.${name}: ${URL_HELP}`);
  });
  return (await import("./pass-through.ts")).openPassThrough(addresses, context);
}
