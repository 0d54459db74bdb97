/** A target whose prompt is made by the user's code. */
import * as z from "zod";
import { hashOf, plainValue } from "../common/values.ts";
import { type Message, messageSchema } from "../model/message.ts";
import { failure } from "../model/reply.ts";
import { openCode } from "./code/open-code.ts";
import type { TargetDefinition } from "./definition.ts";

const madeSchema = z.union([
  z.string().transform((content): Message[] => [{ role: "user", content }]),
  z.array(messageSchema).min(1),
]);

export function withPromptModule(
  target: TargetDefinition,
  module: string,
  codeHash: string | undefined,
): TargetDefinition {
  const { withIdentity } = target;
  return {
    ...target,
    identity: { ...target.identity, promptModule: module },
    codeHash: hashOf([target.codeHash, codeHash]),
    getsAllVariables: true,
    needsMessages: false,
    makesPrompt: true,
    runsInFolder: true,
    withIdentity({ promptModule, ...identity }) {
      const other = promptModule === module ? withIdentity?.(identity) : undefined;
      return other && withPromptModule(other, module, codeHash);
    },
    tryOut: (context) => Promise.all([target.tryOut?.(context), openCode({ module }, context)]),
    async open(context, tools) {
      const [inner, make] = [await target.open(context, tools), await openCode({ module }, context)];
      return {
        ...inner,
        async call(request) {
          const made = await make({ id: request.id, vars: plainValue(request.vars) });
          if ("error" in made) return failure(`the prompt's module failed: ${made.error}`);
          const { data } = madeSchema.safeParse(made.value);
          if (!data) return failure("the prompt's module must give text, or a list of { role, content }");
          return inner.call({ ...request, messages: [...request.messages, ...data] });
        },
      };
    },
  };
}
