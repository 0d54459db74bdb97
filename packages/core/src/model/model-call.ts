/** One call that the user's app made to a model, in one form for every API. */
import * as z from "zod";
import { hashOf } from "../common/values.ts";
import { finishSchema, usageSchema } from "./usage.ts";

const partSchema = z.object({
  /**
   * A message's role, or `tools` or `format` for their definitions. `model` is what a model said earlier in the
   * sample, and `result` is a tool's result.
   */
  role: z.string(),
  /** The case's variables stand as `‹name›`, so that a template reads the same for every case. */
  text: z.string().optional(),
  /** In place of the text, where none may be stored: a hash of each line. */
  hashes: z.array(z.string()).optional(),
});
export type RequestPart = z.output<typeof partSchema>;

export const modelCallSchema = z.object({
  api: z.string(),
  /** Of the address, the body and the headers that change the answer. Equal hashes mean the same request. */
  hash: z.string(),
  /** Of any other headers that could change the answer, such as a gateway's. */
  headersHash: z.string().optional(),
  /** The model and the parameters, by their paths in the request. */
  settings: z.record(z.string(), z.string()),
  /** What was sent, after the parts that repeat the previous call's. A baseline never has it. */
  request: z.array(partSchema).optional(),
  repeatedParts: z.int().optional(),
  status: z.int().optional(),
  isStreamed: z.boolean().optional(),
  /** The response's body as the API sends it when it does not stream, with ids numbered in order. */
  response: z.unknown().optional(),
  /** Missing where the app hung up, or the response could not be read. */
  finish: finishSchema.optional(),
  finishReason: z.string().optional(),
  error: z.string().optional(),
  model: z.string().optional(),
  usage: usageSchema.optional(),
  latencyMs: z.number().optional(),
});
export type ModelCall = z.output<typeof modelCallSchema>;

export interface RequestLine {
  role: string;
  hash: string;
  text?: string;
}

export const SETTINGS_ROLE = "settings";

export function requestLine(role: string, text: string): RequestLine {
  return { role, hash: hashOf(`${role} ${text}`).slice(0, 10), text };
}

/** Blank lines are left out. */
export function linesOfPart({ role, text = "", hashes }: RequestPart): RequestLine[] {
  if (hashes) return hashes.map((hash) => ({ role, hash }));
  return text.split(/\r?\n/).flatMap((line) => (line.trim() === "" ? [] : requestLine(role, line)));
}

export function settingLines({ settings }: ModelCall): string[] {
  return Object.entries(settings).map(([path, value]) => `${path}: ${value}`);
}

/** For `keepReplies: false`. */
export function withoutTexts({ request, response: _response, ...call }: ModelCall): ModelCall {
  const hashed = (part: RequestPart): RequestPart => ({
    role: part.role,
    hashes: linesOfPart(part).map(({ hash }) => hash),
  });
  return { ...call, request: request?.map(hashed) };
}

/** A name for the place of a case's variable in a request. */
export function variableMark(name: string): string {
  return `‹${name}›`;
}
export const VARIABLE_MARKS = /‹[^‹›]*›/;
