/** A target whose prompt is made by the user's code. */
import * as z from "zod";
import { dataUrlOf } from "../common/attachment.ts";
import { settings } from "../common/schema.ts";
import { hashOf, isRecord, plainValue } from "../common/values.ts";
import { attachmentsIn } from "../model/attachments.ts";
import { type Message, withAttachments } from "../model/message.ts";
import { failure } from "../model/reply.ts";
import { messagesSchema } from "../model/written-messages.ts";
import { openCode } from "./code/open-code.ts";
import type { TargetDefinition } from "./definition.ts";
import { paramsSchema } from "./params.ts";
import type { TargetRequest } from "./target.ts";

const promptSchema = z.union([
  z.string().transform((content): Message[] => [{ role: "user", content }]),
  messagesSchema(""),
]);
const madeSchema = settings({
  prompt: z.unknown(),
  params: paramsSchema.omit({ responseSchema: true }).optional(),
});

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
          const given = madeSchema.safeParse(isRecord(made.value) ? made.value : { prompt: made.value });
          const { data } = promptSchema.safeParse(given.data?.prompt);
          const [issue] = given.error?.issues ?? [];
          if (issue) return failure(`the prompt's module gave ${[...issue.path, issue.message].join(": ")}`);
          if (!data)
            return failure(
              `the prompt's module must give text, a list of { role, content }, or { prompt, params }`,
            );
          const params = given.data?.params;
          if (params && !target.identity.provider)
            return failure("the prompt's module gave `params`, which only a provider can be sent");
          // In a tool loop, the steps so far come after the prompt.
          const messages = request.messages.toSpliced(
            request.conversation?.openingLength ?? Infinity,
            0,
            ...withImagesRestored(data, request.vars),
          );
          return inner.call({ ...request, messages, params });
        },
      };
    },
  };
}

/** The module is given each image's bytes, and puts it in the prompt as a data URL. */
function withImagesRestored(messages: readonly Message[], vars: TargetRequest["vars"]): Message[] {
  const files = attachmentsIn(vars);
  const marked = messages.map((message) => ({
    ...message,
    content: files.reduce(
      (text, file) => text.replaceAll(dataUrlOf(file), () => file.marker),
      message.content,
    ),
  }));
  return withAttachments(marked, vars);
}
