/** Which values are blanked. Too few is a leak; too many changes the answers under test. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unescape } from "node:querystring";
import { isFile, parseDotenv, repositoryRoot } from "../common/files.ts";
import { unique } from "../common/values.ts";
import { judgesInUse } from "../judges/judge.ts";
import type { Endpoint, TargetDefinition } from "../targets/definition.ts";
import { ENV_PLACEHOLDER, envNamesIn, SECRET_NAME } from "../targets/secrets.ts";
import type { Environment } from "../targets/target.ts";
import type { Suite } from "./suite.ts";

/** Letters with digits, or a long unbroken text, but no path or URL. With `DB_PASSWORD=password`, the word stays. */
const LOOKS_RANDOM = /^(?!\/|\w+:\/\/)(?:(?=.*\d)(?=.*[a-z])\S+|\S{20,})$/i;

/** Such as `production` or `eu-west-1`, which a right answer may well hold. */
const PLAIN_WORDS = /^[a-z]{1,12}([-_.]([a-z]{1,12}|\d{1,2})){0,3}$/i;

/** `AUTH_DOMAIN` says where to log in, not how. */
const NAMES_A_PLACE = /_(issuer|domain|host|endpoint|audience|region|name)$/i;

/** The files that the user's own code may load keys from. They are read only to learn what to blank. */
export function dotenvsAround(directory: string): Environment[] {
  return unique([directory, repositoryRoot(directory) ?? directory])
    .flatMap((folder) => [join(folder, ".env"), join(folder, ".env.local")])
    .filter(isFile)
    .map((path) => parseDotenv(readFileSync(path, "utf8")));
}

function endpointsOf(owners: readonly { target: TargetDefinition }[], env: Environment): Endpoint[] {
  return owners.flatMap(({ target }) => target.endpoint?.(env) ?? []);
}

/** The variables that a run needs. */
export function neededEnv(suite: Suite, env: Environment): string[] {
  const endpoints = endpointsOf([suite, ...judgesInUse(suite)], env);
  return unique([
    ...endpoints.flatMap(({ keyEnv }) => keyEnv ?? []),
    ...envNamesIn(endpoints),
    ...suite.secrets,
  ]);
}

export function secretsOf(
  suite: Suite,
  env: Environment,
  privateEnv: readonly string[],
  dotenvs: readonly Environment[],
): string[] {
  const endpoints = endpointsOf([suite, ...Object.values(suite.judges)], env);
  const secretHeaders = endpoints
    .flatMap(({ headers = {} }) => Object.entries(headers))
    .flatMap(([name, value]) => (SECRET_NAME.test(name) ? [value] : []));
  const declared = [
    ...suite.secrets,
    ...privateEnv.filter((name) => SECRET_NAME.test(name)),
    ...endpoints.flatMap(({ keyEnv }) => keyEnv ?? []),
    ...envNamesIn(secretHeaders),
  ];
  // A variable that starts a URL is an address, and only its credentials are secret.
  const sent = envNamesIn(
    endpoints.map(({ headers, url, body }) => [headers, body, url?.replace(/^\$\{\w+\}/, "")]),
  );

  const inVariable = ([name, value = ""]: [string, string | undefined]): string[] => {
    const isSecret =
      declared.includes(name) ||
      (sent.includes(name)
        ? SECRET_NAME.test(name) || !PLAIN_WORDS.test(value)
        : SECRET_NAME.test(name) && !NAMES_A_PLACE.test(name) && LOOKS_RANDOM.test(value.trim()));
    return [...(isSecret ? [value] : []), ...credentialsIn(value).filter((one) => LOOKS_RANDOM.test(one))];
  };
  return [
    ...[env, ...dotenvs].flatMap((variables) => Object.entries(variables).flatMap(inVariable)),
    ...secretHeaders.filter((value) => !value.includes("${")).map((value) => value.replace(/^\w+ /, "")),
    ...endpoints.flatMap(({ url = "" }) =>
      credentialsIn(url.replace(ENV_PLACEHOLDER, (_, name: string) => env[name] ?? "")),
    ),
  ];
}

/** A URL's password, also as basic authentication sends it, and the values of its parameters that are named like secrets. */
function credentialsIn(url: string): string[] {
  if (!url.includes("://") || !URL.canParse(url)) return [];
  const { username, password, searchParams } = new URL(url);
  const basic = password ? [Buffer.from(unescape(`${username}:${password}`)).toString("base64")] : [];
  const parameters = [...searchParams].flatMap(([name, value]) => (SECRET_NAME.test(name) ? [value] : []));
  return [...basic, password, ...parameters];
}
