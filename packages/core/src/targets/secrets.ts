import { StillgoodError } from "../common/errors.ts";
import { stringsIn } from "../common/values.ts";
import { quote } from "../common/words.ts";
import type { Environment } from "./target.ts";

export const SECRET_NAME = /key(?!word|board)|token(?!i[sz])|secret|passw|credential|auth(?!or(?!i))|cookie/i;
export const ENV_PLACEHOLDER = /\$\{(\w+)\}/g;

/** Narrower than `SECRET_NAME`, since a request's body has fields such as `stop_token` and `prompt_cache_key`. */
const CREDENTIAL_FIELD =
  /(api|access|secret|private|subscription)[_-]?key$|(^|(api|access|auth|bearer|refresh|session)[_-]?)token$|secret$|password$|credentials?$|^(auth|authorization|cookie)$/i;

/** A field that a case fills in holds nothing of the suite's own. */
export function isCredentialField(name: string, value: unknown): value is string {
  return typeof value === "string" && CREDENTIAL_FIELD.test(name) && !value.includes("{{");
}

export function requireEnv(env: Environment, name: string): string {
  const value = env[name]?.trim();
  if (value) return value;
  throw new StillgoodError(
    "missing-key",
    `The environment variable ${name} is not set. Export it, pass --env-file, or in a workflow add it to the step's env.`,
  );
}

/** Fills `${NAME}`. It runs before a case's variables are filled in, so that a case cannot ask for a secret. */
export function withEnv(template: string, env: Environment): string {
  return template.replace(ENV_PLACEHOLDER, (_, name: string) => requireEnv(env, name));
}

export function envNamesIn(value: unknown): string[] {
  return stringsIn(value).flatMap((text) => [...text.matchAll(ENV_PLACEHOLDER)].map(([, name = ""]) => name));
}

/** What decides the answers is stored in the baseline, so it cannot come from the environment. */
export function unfilledEnvProblem(settings: unknown, whereItWorks: string): string | undefined {
  const [name] = envNamesIn(settings);
  return (
    name &&
    `${quote(`\${${name}}`)} would be sent as it stands: it is filled in only in ${whereItWorks}. Write the value itself.`
  );
}

/** Providers quote part of a rejected key, as in `sk-ab***wxyz`. */
export function withoutKeyFragments(message: string): string {
  return message.replace(/\b(?:sk|xai|gsk)[-_][\w*-]{6,}|[\w-]{0,40}\*{3,}[\w-]*/g, "[redacted]");
}

export function publicUrl(url: string | undefined): string | undefined {
  return url
    ?.replace(/\/\/[^/@]*@/, "//")
    .replace(/([?&][^=&]*)=[^&]*/g, (whole, name: string) => (SECRET_NAME.test(name) ? `${name}=` : whole));
}

export function publicHeaders(
  headers: Record<string, string> | undefined,
): Record<string, string> | undefined {
  return headers && Object.fromEntries(Object.entries(headers).filter(([name]) => !SECRET_NAME.test(name)));
}
