/** One side's replies to one case, gathered as they stream by. */
import { asText, hashOf } from "../../common/values.ts";
import { callText } from "../../model/message.ts";
import { orient } from "../../model/scores.ts";
import type { CheckResult } from "../../model/verdict.ts";
import { failuresFirst, sameReplyKey } from "../../evidence/case-story.ts";
import { isToolStep, turnsAfterFirst } from "../../conversation/conversation.ts";
import { modelCallsOf, repliesOf, type Sample } from "../../evidence/records.ts";
import type { Case } from "../../suite/cases.ts";
import type { PromptTexts } from "../../suite/prompts.ts";
import type { PageCheck, PageModelCall, PageReply, ReplyPart, TextId } from "./data.ts";
import type { PageTexts } from "./texts.ts";
import type { ModelCall } from "../../model/model-call.ts";
import { callFacts, requestText, responseText } from "../model-calls.ts";

/** What a reply takes in the page apart from its texts, in characters. */
const OVERHEAD = 200;

export interface CaseRoom {
  item: Case;
  prompts: PromptTexts;
  texts: PageTexts;
  redact: (text: string) => string;
  /** How many characters one side's replies may take, and how many one text may. */
  room: number;
  longestText: number;
}

export class GatheredReplies {
  /** The samples that were drawn for a closer look at this case, and so enter no gate. */
  diagnoses = 0;
  readonly #case: CaseRoom;
  readonly #replies = new Map<string, PageReply>();
  #used = 0;
  #usedByCalls = 0;

  constructor(room: CaseRoom) {
    this.#case = room;
  }

  get replies(): PageReply[] {
    return [...this.#replies.values()].sort(failuresFirst);
  }

  add(sample: Sample): void {
    if (sample.extra === "diagnosis") this.diagnoses++;
    const { verdict, reason, checks = [] } = sample;
    const whole = sameReplyKey(sample);
    const key = whole.length > 100 ? hashOf(whole) : whole;
    let reply = this.#replies.get(key);
    if (!reply) {
      // The first of each verdict always gets in.
      if (this.#used >= this.#case.room && this.replies.some((one) => one.verdict === verdict)) return;
      this.#used += OVERHEAD;
      const isSaid = checks.some((check) => check.reason && reason?.endsWith(check.reason));
      const why = reason === undefined || isSaid ? undefined : this.#text(reason);
      reply = { times: 0, verdict, reason: why, parts: this.#partsOf(sample), checks: [] };
      const calls = modelCallsOf(sample);
      if (calls.length > 0) reply.modelCalls = calls.map((call) => this.#modelCall(call));
      this.#replies.set(key, reply);
    }
    reply.times++;
    for (const result of checks) this.#addCheck(reply, result);
  }

  #text(text: string): TextId {
    this.#used += Math.min(text.length, this.#case.longestText);
    return this.#case.texts.add(text, this.#case.longestText);
  }

  /** Requests are long, so they have room of their own and take none from the replies. */
  #modelCall(call: ModelCall): PageModelCall {
    const { texts, room, longestText } = this.#case;
    const add = (text: string): TextId => {
      const length = Math.min(longestText, Math.max(OVERHEAD, room / 2 - this.#usedByCalls));
      this.#usedByCalls += Math.min(text.length, length);
      return texts.add(text, Math.floor(length));
    };
    const response = responseText(call);
    return {
      facts: texts.add(callFacts(call)),
      request: add(requestText(call)),
      response: response ? add(response) : undefined,
    };
  }

  #partsOf(sample: Sample): ReplyPart[] {
    const { item, prompts, redact } = this.#case;
    const turns = sample.earlier ? turnsAfterFirst(item, prompts).map(redact) : [];
    const part = (kind: ReplyPart["kind"], value: unknown): ReplyPart[] =>
      value === undefined || value === "" ? [] : [{ kind, text: this.#text(asText(value)) }];
    const steps = repliesOf(sample).flatMap((reply) => {
      const text = part("text", reply.output);
      const calls = (reply.toolCalls ?? []).flatMap((call) => [
        ...part("call", callText(call)),
        ...part("result", call.result),
      ]);
      const isTurn = reply !== sample.reply && !isToolStep(reply);
      return [
        ...part("reasoning", reply.thinking),
        // An app that reports its calls has made them before it answers.
        ...(isToolStep(reply) ? [...text, ...calls] : [...calls, ...text]),
        ...part("metadata", reply.metadata),
        ...part("user", isTurn ? turns.shift() : undefined),
      ];
    });
    return [...steps, ...part("answer", sample.answer === sample.reply.output ? undefined : sample.answer)];
  }

  #addCheck(reply: PageReply, result: CheckResult): void {
    const { id, reason, judge, preference } = result;
    const check = this.#case.item.checks.find((one) => one.id === id);
    // It had no reply of the baseline's to compare with.
    if (check?.rubric?.isPreference && !preference && result.status === "pass") return;
    const status = preference ? (["lost", "tied", "won"] as const)[2 * preference.score]! : result.status;
    let seen = reply.checks.find((one) => one.id === id && one.status === status);
    if (!seen) {
      const model = judge?.replies[0]?.model ?? judge?.model;
      const unread = status === "unjudged" && judge?.replies[0]?.output;
      seen = {
        id,
        status,
        times: 0,
        reason:
          reason === undefined ? undefined : this.#text(reason + (unread ? `. It said: ${unread}` : "")),
        threshold: result.scores && check?.threshold,
        not: result.scores && check?.not,
        judge: judge && this.#case.texts.add(judge.name + (model ? ` (${model})` : "")),
      } satisfies PageCheck;
      reply.checks.push(seen);
    }
    seen.times++;
    // As the judge gave them, and as the threshold means them.
    const scores = [...(seen.scores ?? []), ...(result.scores ?? []).map((one) => orient(one, check ?? {}))];
    if (scores.length > 0) seen.scores = [Math.min(...scores), Math.max(...scores)];
  }
}
