/** Nunjucks templates, as far as stillgood's own can say the same. */
import { withoutFilling } from "@stillgood/core";
import { mapStrings, stringsIn } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { Source } from "./source.ts";

const VARIABLE = /\{\{\s*(?!env\.)([\p{L}_][\p{L}\d_]*)((?:\.[\p{L}\d_]+|\[\d+\])*)\s*\}\}/gu;

/** Whether it holds nothing but plain variables. */
export function isPlain(value: unknown): boolean {
  return stringsIn(value).every(
    (text) => !/\{\{[^]*\}\}|\{%[^]*%\}|\{#[^]*#\}/.test(text.replace(VARIABLE, "")),
  );
}

export function withNewNames<T>(value: T, source: Source): T {
  return mapStrings(value, (text) =>
    text.replace(VARIABLE, (all, name: string, path: string) =>
      source.nameOf(name) === name ? all : `{{${source.nameOf(name)}${path}}}`,
    ),
  ) as T;
}

/** For a template that the adapter fills in, and that stillgood must therefore leave alone. */
export function unfilled<T>(value: T): T {
  return mapStrings(value, withoutFilling) as T;
}

export function withEnvNames(text: string): string {
  return text.replace(/\{\{\s*env\.(\w+)\s*\}\}/g, "${$1}");
}

/** An address or a model's name may give a value for when its variable is not set. */
export function withEnvDefaults(text: string, source: Source): string {
  return text.replace(
    /\{\{\s*env\.(\w+)\s*(?:\|\s*default\(|or )\s*(["'])(.*?)\2[^}]*\}\}/g,
    (_, name: string, _quote, value: string) => {
      source.changed.add(
        `The variable ${quote(name)} is no longer read. Its default, ${quote(value)}, stands in its place.`,
      );
      return value;
    },
  );
}
