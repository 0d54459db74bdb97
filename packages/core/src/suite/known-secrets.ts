/** Which values are blanked. Checks see the real reply, so a wrong guess here costs only a word in a report. */
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { unescape } from "node:querystring";
import { git } from "../common/git.ts";
import { isRecord, unique } from "../common/values.ts";
import { judgesInUse } from "../judges/judge.ts";
import { type Secret, SECRET_FORMS } from "../model/redactor.ts";
import type { Endpoint, TargetDefinition } from "../targets/definition.ts";
import { ENV_PLACEHOLDER, envNamesIn, isCredentialField, SECRET_NAME } from "../targets/secrets.ts";
import type { Environment } from "../targets/target.ts";
import { type EnvFile, envFilesAround } from "./env-files.ts";
import type { Suite } from "./suite.ts";

export interface SecretSources {
  env?: Environment;
  /** Variables that the user's code is not given. */
  privateEnv?: readonly string[];
}

const SECRET_WORD =
  /(^|_)(pass(phrase|code)?|\w*_pwd?|pat|dsn|salt|pin|sas|jwt|bearer|webhook|private|signature|conn(ection)?_?str(ing)?)(_|$)/i;
/** A name that is sure of it, unlike `PROJECT_KEY`. */
const SURE_NAME = /api_?key|access_?key|token$|secret|pass(w|$)|_pwd$|_pat$|credential/i;
/** What development setups use, and what a sentence may hold. */
const NO_SECRET =
  /^(password|postgres(ql)?|change[_-]?me|disabled|required|optional|undefined|localhost|development|production|placeholder|your[_-][a-z_-]+)$/i;

/** Such as `production` or `eu-west-1`, which a right answer may well hold. */
const PLAIN_WORDS = /^[a-z]{1,12}([-_.]([a-z]{1,12}|\d{1,2})){0,3}$/i;

/** `AUTH_DOMAIN` says where to log in, not how. */
const NAMES_A_PLACE = /_(issuer|domain|host|endpoint|audience|region|name|file|path|dir|sock)$/i;

/** Plain words are a secret only under a name that ends in one, unlike `AUTH_MODE` and `SORT_KEY`. */
const ENDS_IN_SECRET =
  /((?<!(sort|partition|primary|cache|project|routing|storage)_)key|token|secret|pass(word|wd|phrase|code)?|pwd?|salt|pin|auth|credentials?)(_\d+)?$/i;

/** With a short prefix or suffix at most, as some services add. */
const HEXADECIMAL = /^(?:0x|[a-z]{1,8}[-_])?(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{32,}(?:-[a-z]{2}\d{1,2})?$/i;
const NAMES_A_HASH =
  /(^|_)(sha\d*|md5|commit|rev(ision)?|ref|head|base|before|after|hash|digest|checksum|etag|fingerprint|version|release|tag|build|(g|u?u)?id)s?(_|$)/i;

/** The repository is searched once for each loaded suite, however many runs it makes. */
const envFilesBySuite = new WeakMap<Suite, EnvFile[]>();

function endpointsOf(owners: readonly { target: TargetDefinition }[], env: Environment): Endpoint[] {
  return owners.flatMap(({ target }) => target.endpoint?.(env) ?? target.observedEndpoints ?? []);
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

export function secretsOf(suite: Suite, { env = process.env, privateEnv = [] }: SecretSources): Secret[] {
  const owners = [suite, ...Object.values(suite.variants), ...Object.values(suite.judges)];
  const endpoints = endpointsOf(owners, env);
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

  const files = envFilesBySuite.get(suite) ?? envFilesAround(suite.directory);
  envFilesBySuite.set(suite, files);
  const variables = variablesOf(env, files);
  const hashes = hashesAmong(variables, suite.directory);
  return [
    ...variables.flatMap((variable) => {
      const { name, value } = variable;
      const isSent = sent.includes(name) && (SECRET_NAME.test(name) || !PLAIN_WORDS.test(value));
      const isKnown = declared.includes(name) || (isSent && !hashes.has(value));
      return secretsInVariable(variable, {
        isKnown,
        isListed: suite.secrets.includes(name),
        isHash: hashes.has(value),
      });
    }),
    ...named(
      "settings",
      owners.flatMap(({ target }) => credentialFieldsIn(target.identity)),
    ),
    ...named(
      "headers",
      secretHeaders.filter((value) => !value.includes("${")).map((value) => value.replace(/^\w+ /, "")),
    ),
    ...named("logins", secretHeaders.flatMap(credentialsInHeader)),
    ...named(
      "urls",
      endpoints.flatMap(({ url = "" }) =>
        credentialsIn(url.replace(ENV_PLACEHOLDER, (_, name: string) => env[name] ?? "")),
      ),
    ),
  ];
}

/** What is known to be secret before any suite has loaded. */
export function secretsIn({ env = process.env }: SecretSources): Secret[] {
  return variablesOf(env, []).flatMap((variable) => secretsInVariable(variable, {}));
}

interface Variable {
  name: string;
  value: string;
  /** Its name, with its file's path where an earlier source gives that name another value. */
  uniqueName: string;
}

function variablesOf(env: Environment, files: readonly EnvFile[]): Variable[] {
  const firstValues = new Map<string, string>();
  return [{ path: "", variables: env }, ...files].flatMap(({ path, variables }) =>
    Object.entries(variables).flatMap(([name, value]) => {
      const first = firstValues.get(name);
      if (!value || value === first) return [];
      firstValues.set(name, first ?? value);
      return { name, value, uniqueName: first === undefined ? name : `${path}:${name}` };
    }),
  );
}

/** The hexadecimal values that are no keys, going by a variable's name or by the repository's commits. */
function hashesAmong(variables: readonly Variable[], directory: string): Set<string> {
  const candidates = variables.filter(({ name, value }) => HEXADECIMAL.test(value) && !isNamedSecret(name));
  const hashes = new Set(candidates.filter(({ name }) => NAMES_A_HASH.test(name)).map(({ value }) => value));
  const unsure = candidates.map(({ value }) => value).filter((one) => one.length === 40 && !hashes.has(one));
  if (unsure.length === 0) return hashes;
  // Unlike a look-up by hash, listing the commits never asks a remote about a value that may be a key.
  const commits = git(directory, ["rev-list", "--all", "--max-count=1000"], { mayEndWith: [128] }) ?? "";
  return new Set([...hashes, ...unsure.filter((value) => commits.includes(value))]);
}

function secretsInVariable(
  { name, value, uniqueName }: Variable,
  { isKnown, isListed, isHash }: Partial<Record<"isKnown" | "isListed" | "isHash", boolean>>,
): Secret[] {
  const isSecret = isKnown || (!isHash && looksSecret(name, value.trim()));
  const isCertain = isKnown || SURE_NAME.test(name) || HAS_SECRET_FORM.test(value);
  const parts = [...credentialsIn(value), ...credentialsInHeader(value)].filter(
    (one) => !NO_SECRET.test(one),
  );
  // A library may print such a key without its prefix.
  const digits = isSecret && HEXADECIMAL.test(value) ? /[\da-f]{32,}/i.exec(value)![0] : value;
  return [
    ...(digits === value ? [] : [{ value: digits, name: `${uniqueName}.digits`, isCertain }]),
    ...(isSecret ? [{ value, name: uniqueName, isCertain, isListed }] : []),
    ...named(uniqueName, parts),
  ];
}

/** Keys that are written into a target's settings, as in `extra: { api_key: … }`. */
function credentialFieldsIn(settings: unknown): string[] {
  if (!isRecord(settings) && !Array.isArray(settings)) return [];
  return Object.entries(settings).flatMap(([name, value]) =>
    isCredentialField(name, value) && !value.includes("${") && !NO_SECRET.test(value)
      ? [value, ...credentialsInHeader(value)]
      : credentialFieldsIn(value),
  );
}

/** The token after `Bearer`, or the login after `Basic` and the password inside it. */
function credentialsInHeader(text: string): string[] {
  const [, scheme, token = ""] = /^(Basic|Bearer) ([\w.+/=~-]+)$/.exec(text) ?? [];
  if (!scheme || PLAIN_WORDS.test(token)) return [];
  const [, user, password] = /^([ -9;-~]*):([ -~]*)$/.exec(Buffer.from(token, "base64").toString()) ?? [];
  return scheme === "Basic" && user !== undefined ? [token, password || user] : [token];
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
  if (!isNamedSecret(name)) return HEXADECIMAL.test(value) && !NAMES_A_HASH.test(name);
  if (PLAIN_WORDS.test(value) && !ENDS_IN_SECRET.test(name)) return false;
  return !NO_SECRET.test(value) && !(isAbsolute(value) && existsSync(value));
}

function isNamedSecret(name: string): boolean {
  return (SECRET_NAME.test(name) || SECRET_WORD.test(name)) && !NAMES_A_PLACE.test(name);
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
  // Some APIs take a hexadecimal key straight after their version.
  const inPath = /\/v\d+\/([\da-f]{32,})\/?$/i.exec(pathname)?.slice(1) ?? [];
  return [...basic, ...keys, ...keys.map((key) => unescape(key)), ...settings, ...inPath];
}
