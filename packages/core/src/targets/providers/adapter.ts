import * as z from "zod";
import { isRecord } from "../../common/values.ts";
import type { Params, ProviderConfig } from "../../suite/target-schema.ts";
import type { Attempt } from "../http/failures.ts";
import type { Message, Tool } from "../target.ts";

export interface Call {
  model: string;
  messages: Message[];
  params: Omit<Params, "responseSchema">;
  tools?: Tool[];
  schema?: Record<string, unknown>;
}

/** All that differs between APIs. Retries, errors, secrets and prices are shared. */
export interface Adapter {
  /** Undefined where the suite must give `baseUrl`. */
  baseUrl?: string;
  /** Undefined where only a key that the suite names is sent. */
  keyEnv?: string;
  path(config: ProviderConfig): string;
  auth(key: string): Record<string, string>;
  body(call: Call): Record<string, unknown>;
  /** Undefined where the body is not a reply of this API. */
  read(json: unknown): Attempt | undefined;
}

// Replies are read leniently: a field that we only pass on must never cost the reply.
export const maybeText = z.string().optional().catch(undefined);
export const maybeCount = z.number().optional().catch(undefined);

export function maybe<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodOptional<z.ZodNullable<z.ZodObject<Shape>>> {
  return z.object(shape).nullish();
}

export function bearer(key: string): Record<string, string> {
  return { authorization: `Bearer ${key}` };
}

/** For APIs that take system text apart from the conversation. */
export function splitSystem(messages: readonly Message[]): { system?: string; chat: Message[] } {
  const system = messages.filter(({ role }) => role === "system").map(({ content }) => content);
  return { system: system.join("\n\n") || undefined, chat: messages.filter(({ role }) => role !== "system") };
}

/** `toolChoice` in an API's own words: one of its three modes, or the name of a tool. */
export function toolChoiceOf(
  choice: string | undefined,
  modes: Record<"auto" | "required" | "none", unknown>,
  named: (name: string) => unknown,
): unknown {
  if (choice === undefined) return undefined;
  return choice === "auto" || choice === "required" || choice === "none" ? modes[choice] : named(choice);
}

/** Undefined for a group of settings of which none is set, so that it is left out of the request. */
export function ifAnySet<Group extends object>(group: Group): Group | undefined {
  return Object.values(group).some((value) => value !== undefined) ? group : undefined;
}

export const OPENAI_TOOL_MODES = { auto: "auto", required: "required", none: "none" };

/** OpenAI enforces a schema only in strict mode. */
export function openAiSchema(schema: Record<string, unknown>): Record<string, unknown> {
  return { name: "reply", schema, strict: fitsStrictMode(schema) };
}

/** Every object in it must be closed, and must require all of its properties. */
function fitsStrictMode(schema: unknown): boolean {
  if (Array.isArray(schema)) return schema.every(fitsStrictMode);
  if (!isRecord(schema)) return true;
  const { type, properties, required, additionalProperties, ...others } = schema;
  const fields = Object.entries(isRecord(properties) ? properties : {});
  const isObject = [type].flat().includes("object") || properties !== undefined;
  const isClosed =
    additionalProperties === false && fields.every(([name]) => [required].flat().includes(name));
  return (
    (!isObject || isClosed) && fitsStrictMode([...fields.map(([, field]) => field), ...Object.values(others)])
  );
}
