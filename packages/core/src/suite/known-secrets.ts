/** Which values are blanked. Checks see the real reply, so a wrong guess here costs only a word in a report. */
import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { unescape } from "node:querystring";
import { isFile, parseDotenv, repositoryRoot } from "../common/files.ts";
import { unique } from "../common/values.ts";
import { judgesInUse } from "../judges/judge.ts";
import { type Secret, SECRET_FORMS } from "../model/redactor.ts";
import type { Endpoint, TargetDefinition } from "../targets/definition.ts";
import { ENV_PLACEHOLDER, envNamesIn, SECRET_NAME } from "../targets/secrets.ts";
import type { Environment } from "../targets/target.ts";
import type { Suite } from "./suite.ts";

const SECRET_WORD =
  /(^|_)(pass(phrase|code)?|\w*_pwd?|pat|dsn|salt|pin|sas|jwt|bearer|webhook|private|signature|conn(ection)?_?str(ing)?)(_|$)/i;
/** A name that is sure of it, unlike `PROJECT_KEY`. */
const SURE_NAME = /api_?key|access_?key|token$|secret|pass(w|$)|_pwd$|_pat$|credential/i;
/** What development setups use, and what a sentence may hold. */
const NO_SECRET = /^(password|postgres|changeme|disabled|required|optional|undefined|localhost)$/i;

/** Such as `production` or `eu-west-1`, which a right answer may well hold. */
const PLAIN_WORDS = /^[a-z]{1,12}([-_.]([a-z]{1,12}|\d{1,2})){0,3}$/i;

/** `AUTH_DOMAIN` says where to log in, not how. */
const NAMES_A_PLACE = /_(issuer|domain|host|endpoint|audience|region|name|file|path|dir|sock)$/i;

const DOTENV_FILES = ["", ".development", ".test", ".production"].flatMap((mode) => [
  `.env${mode}`,
  `.env${mode}.local`,
]);

/** The files that the user's own code may load keys from. They are read only to learn what to blank. */
export function dotenvsAround(directory: string): Environment[] {
  return unique([directory, repositoryRoot(directory) ?? directory])
    .flatMap((folder) => DOTENV_FILES.map((name) => join(folder, name)))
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
): Secret[] {
  const endpoints = endpointsOf(
    [suite, ...Object.values(suite.variants), ...Object.values(suite.judges)],
    env,
  );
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

  const inVariable = ([name, value = ""]: [string, string | undefined]): Secret[] => {
    const isDeclared = declared.includes(name);
    const isSent = sent.includes(name) && (SECRET_NAME.test(name) || !PLAIN_WORDS.test(value));
    const isSecret = isDeclared || isSent || looksSecret(name, value.trim());
    const isCertain = isDeclared || isSent || SURE_NAME.test(name) || HAS_SECRET_FORM.test(value);
    return [
      ...(isSecret ? [{ value, name, isCertain, isListed: suite.secrets.includes(name) }] : []),
      ...named(
        name,
        credentialsIn(value).filter((one) => !NO_SECRET.test(one)),
      ),
    ];
  };
  return [
    ...[env, ...dotenvs].flatMap((variables) => Object.entries(variables).flatMap(inVariable)),
    ...named(
      "headers",
      secretHeaders.filter((value) => !value.includes("${")).map((value) => value.replace(/^\w+ /, "")),
    ),
    ...named(
      "urls",
      endpoints.flatMap(({ url = "" }) =>
        credentialsIn(url.replace(ENV_PLACEHOLDER, (_, name: string) => env[name] ?? "")),
      ),
    ),
  ];
}

const HAS_SECRET_FORM = new RegExp(SECRET_FORMS);

function named(source: string, values: readonly string[]): Secret[] {
  return values.map((value, index) => ({ value, name: `${source}.${index}`, isCertain: true }));
}

function looksSecret(name: string, value: string): boolean {
  if (HAS_SECRET_FORM.test(value) || (!/[\s:]/.test(value) && isRandom(value) && !existsSync(value)))
    return true;
  // The secret parts of an address are found by `credentialsIn`.
  if (/^\w+:\/\//.test(value)) return /webhook|dsn|secret|sas/i.test(name);
  const isNamedSo = (SECRET_NAME.test(name) || SECRET_WORD.test(name)) && !NAMES_A_PLACE.test(name);
  return isNamedSo && !NO_SECRET.test(value) && !(isAbsolute(value) && existsSync(value));
}

/** A long run of letters and digits that changes between them, or between cases, as no word or commit hash does. */
function isRandom(text: string): boolean {
  return (text.match(/[A-Za-z\d+/_=-]{20,}/g) ?? []).some((run) => {
    const changes = run.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
    return /[a-z]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run) && changes > run.length / 5;
  });
}

/** The secret parts of a connection string or a URL. */
function credentialsIn(text: string): string[] {
  const settings = [...text.matchAll(/(?:^|[;?& ])([\w.-]+)=([^;& ]+)/g)]
    .filter(([, name = ""]) => SECRET_NAME.test(name) || /^(pwd|sig|signature|code)$|signature$/i.test(name))
    .flatMap(([, , value = ""]) => [value, unescape(value)]);
  if (!text.includes("://") || !URL.canParse(text)) return settings;
  const { username, password, pathname } = new URL(text);
  const basic = password ? [Buffer.from(unescape(`${username}:${password}`)).toString("base64")] : [];
  // With no password, the user's name is the key, as in a Sentry DSN. A webhook has its key in the path.
  const keys = [password || (username.length >= 16 ? username : ""), ...pathname.split("/").filter(isRandom)];
  return [...basic, ...keys, ...keys.map((key) => unescape(key)), ...settings];
}
