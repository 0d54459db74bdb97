/** What a baseline keeps of an observed app's requests: hashes, and the few texts that git may have. */
import { publicLines } from "../changes/public-lines.ts";
import { stringsIn } from "../common/values.ts";
import { modelCallsOf, repliesOf, type Sample } from "../evidence/records.ts";
import type { CaseRequests, Sent } from "../evidence/sent.ts";
import { linesOfPart, type ModelCall, type RequestLine } from "../model/model-call.ts";
import type { Reply } from "../model/reply.ts";
import type { Suite } from "../suite/suite.ts";

/** The fields of a baseline that hold them. */
interface Stored {
  /** Each line that several cases sent: `HASH ROLE`, and `: TEXT` where the text may be kept. */
  sentLines?: string[];
  /** `sent` lists a case's lines as `FIRST CALL | LATER CALLS`: ranges in `sentLines`, and `#HASH` for a line of its own. */
  samples: { id: string; sent?: string }[];
}

const VARYING = "~";
/** A shorter line that a model repeats is hardly a document. */
const QUOTED_LENGTH = 40;

/** Without the texts that may not be committed. */
export function screened(suite: Suite, sent: Sent): Sent {
  const texts = publicLines(suite, sent);
  const shared = [...sent.shared].map(([hash, line]) => [hash, { ...line, text: texts.get(hash) }] as const);
  return { cases: sent.cases, shared: new Map(shared), isScreened: true };
}

export function withSent<Baseline extends Stored>(baseline: Baseline, sent: Sent | undefined): Baseline {
  if (!sent) return { ...baseline, samples: baseline.samples.map((row) => ({ ...row, sent: undefined })) };
  // In the order in which the cases send them, so that a prompt is one range.
  const inOrder = baseline.samples.flatMap(({ id }) => {
    const { first = [], later = [] } = sent.cases.get(id) ?? {};
    return [...first, ...later].filter((hash) => sent.shared.has(hash));
  });
  const hashes = [...new Set([...inOrder, ...[...sent.shared.keys()].sort()])];
  const positions = new Map(hashes.map((hash, at) => [hash, at]));
  const encode = ({ first, later, isVarying }: CaseRequests): string =>
    [...(isVarying ? [VARYING] : []), ...ranges(first, positions), "|", ...ranges(later, positions)].join(
      " ",
    );
  return {
    ...baseline,
    sentLines: hashes.map((hash) => {
      const { role, text } = sent.shared.get(hash)!;
      return `${hash} ${role}${text === undefined ? "" : `: ${text}`}`;
    }),
    samples: baseline.samples.map((row) => {
      const requests = sent.cases.get(row.id);
      return { ...row, sent: requests && encode(requests) };
    }),
  };
}

function ranges(hashes: readonly string[], positions: ReadonlyMap<string, number>): string[] {
  const words: string[] = [];
  let start = 0;
  for (const [at, hash] of hashes.entries()) {
    const position = positions.get(hash);
    if (position !== undefined && positions.get(hashes[at + 1] ?? "") === position + 1) continue;
    words.push(
      position === undefined
        ? `#${hash}`
        : at > start
          ? `${position - at + start}-${position}`
          : `${position}`,
    );
    start = at + 1;
  }
  return words;
}

/** Undefined where the app was not observed. */
export function sentIn({ sentLines, samples }: Stored): Sent | undefined {
  if (!sentLines) return undefined;
  const lines = sentLines.map((line): RequestLine => {
    const [, hash = "", role = "", text] = /^(\w+) (.*?)(?:: (.*))?$/s.exec(line) ?? [];
    return { hash, role, text };
  });
  const decode = (words: string): string[] =>
    (words.match(/#\w+|\d+(-\d+)?/g) ?? []).flatMap((word) => {
      const [from = 0, to = from] = word.split("-").map(Number);
      return word.startsWith("#") ? word.slice(1) : lines.slice(from, to + 1).map(({ hash }) => hash);
    });
  const cases = samples.flatMap(({ id, sent }): [string, CaseRequests][] => {
    const [first = "", later = ""] = sent?.split("|") ?? [];
    return sent
      ? [[id, { first: decode(first), later: decode(later), isVarying: sent.startsWith(VARYING) }]]
      : [];
  });
  return { cases: new Map(cases), shared: new Map(lines.map((line) => [line.hash, line])), isScreened: true };
}

/** A sample as it is committed. A model's reply that quotes a request goes too, unless the app's own reply does the same. */
export function withoutRequests(sample: Sample): Sample {
  const replies = repliesOf(sample);
  const calls = modelCallsOf(sample);
  if (calls.length === 0) return sample;
  const returned = stringsIn(
    replies.map(({ output, toolCalls, metadata }) => [output, toolCalls, metadata]),
  ).join("\n");
  const withheld = calls
    .flatMap(({ request = [] }) => request.filter(({ role }) => role !== "model").flatMap(linesOfPart))
    .map(({ text = "" }) => text.trim())
    .filter((text) => text.length >= QUOTED_LENGTH && !returned.includes(text));
  const quotes = (value: unknown): boolean =>
    stringsIn(value).some((said) => withheld.some((text) => said.includes(text)));
  const strip = (call: ModelCall): ModelCall => ({
    ...call,
    response: quotes(call.response) ? undefined : call.response,
    error: quotes(call.error) ? undefined : call.error,
    request: undefined,
    repeatedParts: undefined,
  });
  const stripped = replies.map((reply): Reply => ({ ...reply, modelCalls: reply.modelCalls?.map(strip) }));
  return { ...sample, reply: stripped.at(-1)!, earlier: sample.earlier && stripped.slice(0, -1) };
}
