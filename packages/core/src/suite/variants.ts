/** A variant: another model or prompt, merged over the suite's own. */
import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { isRecord, mapValues, valueAt } from "../common/values.ts";
import { quote, suggest } from "../common/words.ts";
import { SuiteFiles } from "../files/suite-files.ts";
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
  return mergedDeep({ ...own, ...Object.fromEntries(dropped.map((key) => [key, null])) }, variant);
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
