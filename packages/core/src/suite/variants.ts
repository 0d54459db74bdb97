/** A variant: another model or prompt, merged over the suite's own. */
import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { isRecord, mapValues, valueAt } from "../common/values.ts";
import { quote, suggest } from "../common/words.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import * as adapters from "../targets/providers/index.ts";
import type { Adapter } from "../targets/providers/adapter.ts";
import { envNamesIn, isCredentialField, SECRET_NAME } from "../targets/secrets.ts";
import { targetSchema } from "../targets/schema.ts";
import { type Feature, loadFeature, promptSchema } from "./prompts.ts";

export interface VariantConfig {
  target?: unknown;
  prompt?: Record<string, unknown>;
}

const featureSchema = z.object({ prompt: promptSchema, target: targetSchema });
const KINDS = ["provider", "module", "command", "http", "replay", "function"];
/** Another provider must get none of these, or one provider's key would go to another. */
const OF_ONE_PROVIDER = ["baseUrl", "apiKeyEnv", "headers", "apiVersion", "region"];

/** `written` is the suite as it was written. A variant's files are no part of it. */
export function loadVariant(
  written: unknown,
  variant: VariantConfig,
  directory: string,
  place: string,
): Feature {
  const prompt = { ...(valueAt(written, "prompt") as object), ...variant.prompt };
  const merged = {
    prompt: withoutNulls(prompt),
    target: targetOver(valueAt(written, "target"), variant.target ?? {}),
  };
  return loadFeature(parse(featureSchema, merged, place), new SuiteFiles(directory));
}

function targetOver(own: unknown, variant: unknown): unknown {
  if (!isRecord(variant)) return variant;
  const isOtherKind = KINDS.some((kind) => kind in variant && valueAt(own, kind) === undefined);
  if (isOtherKind || !isRecord(own)) return Object.keys(variant).length > 0 ? variant : own;
  const isOther = (key: string): boolean => key in variant && variant[key] !== own[key];
  const dropped = [...(isOther("provider") ? OF_ONE_PROVIDER : []), ...(isOther("model") ? ["price"] : [])];
  const inherited = { ...own, ...Object.fromEntries(dropped.map((key) => [key, null])) };
  const merged = mergedDeep(inherited, variant);
  if (serverOf(merged) === serverOf(own)) return merged;
  // A key goes only to the address that it was set for.
  const moved = mergedDeep(withoutCredentials({ ...inherited, apiKeyEnv: null }), variant);
  const usualKey = adapterOf(moved)?.keyEnv;
  return usualKey && usualKey === adapterOf(own)?.keyEnv && moved.baseUrl
    ? { apiKeyEnv: false, ...moved }
    : moved;
}

function adapterOf({ provider }: Record<string, unknown>): Adapter | undefined {
  return Object.values(adapters).find(({ name }) => name === provider);
}

/** The scheme, host and port as they are written. One that is filled in later, such as `${URL}`, equals only itself. */
function serverOf(target: Record<string, unknown>): string | undefined {
  const url = target.baseUrl ?? valueAt(target, "http.url");
  return typeof url === "string" ? /^(?:\w+:\/\/)?[^/?#]*/.exec(url)![0] : undefined;
}

/** Without the fields that come from the environment, or are named as a key. */
function withoutCredentials(settings: Record<string, unknown>, areHeaders = false): Record<string, unknown> {
  const isSecret = (value: unknown, name = ""): boolean =>
    typeof value === "string" &&
    (envNamesIn(value).length > 0 ||
      isCredentialField(name, value) ||
      (areHeaders && SECRET_NAME.test(name)));
  const cleaned = (value: unknown, name?: string): unknown => {
    if (Array.isArray(value)) return value.filter((item) => !isSecret(item)).map((item) => cleaned(item));
    return isRecord(value) ? withoutCredentials(value, name === "headers") : value;
  };
  const kept = Object.entries(settings).filter(([name, value]) => !isSecret(value, name));
  return mapValues(Object.fromEntries(kept), cleaned);
}

function mergedDeep(base: Record<string, unknown>, over: Record<string, unknown>): Record<string, unknown> {
  const laid = mapValues(over, (value, key) =>
    isRecord(value) && isRecord(base[key]) ? mergedDeep(base[key], value) : value,
  );
  return withoutNulls({ ...base, ...laid });
}

/** Null takes a setting away. */
function withoutNulls(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null));
}

export function chosenVariants(
  suite: Feature & { variants: Record<string, Feature>; variantWith: (config: VariantConfig) => Feature },
  names: readonly string[],
  models: readonly string[],
): Record<string, Feature> {
  const refuse = (problem: string): StillgoodError => new StillgoodError("bad-input", problem);
  const known = Object.keys(suite.variants);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw refuse(`No variant is called ${quote(unknown)}. ${suggest(unknown, known)}`);
  if (models.length > 0 && suite.target.model === undefined)
    throw refuse(
      "--model needs a provider as the target. For your own app, list `variants` in the suite, each with its `target`.",
    );
  const chosen = [
    ...(names.length + models.length > 0 ? names : known).map(
      (name) => [name, suite.variants[name]!] as const,
    ),
    ...models.map((model) => [model, suite.variantWith({ target: { model } })] as const),
  ];
  if (chosen.length === 0)
    throw refuse("There is no variant to try. Add `--model NAME`, or list `variants` in the suite.");
  return Object.fromEntries(chosen);
}
