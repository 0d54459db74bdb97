import { repliesOf, type Sample } from "../evidence/records.ts";
import type { Served } from "../evidence/served.ts";
import { inOneStep, type Reply } from "../model/reply.ts";
import { readAppReply } from "../targets/app/reply.ts";

/** A sample of format 1 or 2 as its replies would be read today, as far as their texts tell. */
export function rereadSample(sample: Sample, isProvider: boolean, today: Served | undefined): Sample {
  const reread = (reply: Reply): Reply => {
    // A provider's reply is one step.
    if (isProvider) return { ...reply, toolSteps: inOneStep(reply.toolCalls) };
    // Secrets are put back by their order, which cutting the text would upset.
    if (sample.blanked || reply.finish !== "complete") return reply;
    const half = reply.output.slice(0, reply.output.length / 2);
    const isDoubled = today?.misreadings?.includes("doubled") && half + half === reply.output;
    const read = readAppReply(isDoubled ? half : reply.output);
    if (read.output === reply.output || read.finish === "transport") return reply;
    const { finish, output, thinking, toolCalls, toolSteps } = read;
    return { ...reply, finish, output, thinking, ...(!reply.toolCalls && { toolCalls, toolSteps }) };
  };
  const replies = repliesOf(sample).map(reread);
  return { ...sample, reply: replies.at(-1)!, earlier: sample.earlier && replies.slice(0, -1) };
}
