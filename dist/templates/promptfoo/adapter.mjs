// Runs code that was written for promptfoo under stillgood, unchanged. `stillgood init --from` wrote this file.
// The small files beside it each call `adapt`, and export one of the four functions that it gives.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";

const SCRIPT = /^(?:file:\/\/|python:)(.+\.(?:py|[cm]?[jt]s))(?::([\w.]+))?$/;
const FILTERS = {
  dump: (value, indent) => JSON.stringify(value, null, indent),
  default: (value, fallback, isForFalsy) =>
    value === undefined || (isForFalsy && !value) ? fallback : value,
  safe: (value) => value,
  trim: (value) => String(value).trim(),
  join: (value, separator = "") => value.join(separator),
};

const asText = (value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
const mapStrings = (value, change) =>
  JSON.parse(JSON.stringify(value), (_, one) => (typeof one === "string" ? change(one) : one));

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function run(program, words, input) {
  return new Promise((done, fail) => {
    const child = execFile(program, words, { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      error ? fail(new Error(stderr.trim().split("\n").at(-1) || error.message)) : done(stdout),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

function runLine(line, ...more) {
  const [program, ...words] = line
    .match(/"[^"]*"|'[^']*'|\S+/g)
    .map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  return run(program, [...words, ...more]).then((stdout) => stdout.trim());
}

async function python(request) {
  const program = process.env.PROMPTFOO_PYTHON ?? (process.platform === "win32" ? "python" : "python3");
  const script = fileURLToPath(new URL("./adapter.py", import.meta.url));
  return JSON.parse(
    (await run(program, ["-X", "utf8", "-B", script], JSON.stringify(request))).trim().split("\n").at(-1),
  );
}

/**
 * `home` is the folder of the promptfoo configuration. `renamed` gives the old name of each variable that had to take
 * a new one. `load` imports a file from the caller, so that TypeScript works.
 */
export function adapt({ home, renamed = {}, load }) {
  process.chdir(fileURLToPath(home));
  const require = createRequire(resolve("promptfooconfig.yaml"));
  const processWithRequire = Object.create(process, { mainModule: { value: { require } } });

  async function exported(file, name) {
    const module = await load(pathToFileURL(resolve(file)).href);
    const main = module.default?.default ?? module.default ?? module;
    return name ? (module[name] ?? main[name]) : main;
  }

  /** Calls `file://path:name`, or else a piece of inline code whose parameters have these names. */
  async function call(code, { usualName, names, isPython }, ...given) {
    const [, file, name] = SCRIPT.exec(code) ?? [];
    if (file?.endsWith(".py"))
      return python({ file: resolve(file), name: name ?? usualName, arguments: given });
    if (file) return (await exported(file, name))(...given);
    const source = code.trim();
    if (isPython) return python({ code: source, arguments: given });
    const line = source.replace(/;+$/, "");
    // On one line, the last expression is the result, also after declarations.
    const body =
      source.includes("\n") && /\breturn\b/.test(source)
        ? source
        : `return eval(${JSON.stringify(/^\{|^(async )?function/.test(line) ? `(${line})` : line)})`;
    // oxlint-disable-next-line typescript/no-implied-eval -- the code is the user's own
    const result = await new Function(...names, "process", body)(...given, processWithRequire);
    return typeof result === "function" ? result(...given) : result;
  }

  /** Variables and the commonest filters. Anything more takes the nunjucks package, as it did in promptfoo. */
  function render(template, vars) {
    const scope = { env: process.env, ...vars };
    let isPlain = !/\{[%#]/.test(template);
    const text = template.replace(/\{\{([^]*?)\}\}/g, (_, expression) => {
      const [path, ...filters] = expression.split("|").map((part) => part.trim());
      const steps = filters.map((filter) => /^(\w+)(?:\((.*)\))?$/.exec(filter) ?? []);
      const lists = steps.map(([, , list = ""]) =>
        parsed(`[${list.replace(/'([^']*)'/g, (_all, inner) => JSON.stringify(inner))}]`),
      );
      isPlain &&=
        /^[\p{L}\d_.[\]]+$/u.test(path) && steps.every(([, name], at) => FILTERS[name] && lists[at]);
      const found = path.split(/[.[\]]+/).reduce((value, key) => (key ? value?.[key] : value), scope);
      return isPlain
        ? asText(steps.reduce((value, [, name], at) => FILTERS[name](value, ...lists[at]), found) ?? "")
        : "";
    });
    if (isPlain) return text;
    const engine = new (require("nunjucks").Environment)(null, { autoescape: false });
    return engine.addFilter("load", JSON.parse).renderString(template, scope);
  }

  /** Under their old names, with scripts run and the variables inside variables filled in. */
  async function variables(given, prompt = "") {
    const vars = {};
    for (const [name, value] of Object.entries(given))
      vars[renamed[name] ?? name] = value?.base64 ? `data:${value.mediaType};base64,${value.base64}` : value;
    for (const [name, value] of Object.entries(vars)) {
      if (typeof value !== "string" || !SCRIPT.test(value)) continue;
      const made = await call(value, { usualName: "get_var" }, name, prompt, vars);
      if (made.error) throw new Error(made.error);
      vars[name] = made.output;
    }
    for (let pass = 0; pass < 5; pass++) {
      for (const [name, value] of Object.entries(vars))
        if (typeof value === "string")
          vars[name] = value.replace(/\{\{\s*(\w+)\s*\}\}/g, (all, inner) =>
            inner in vars && inner !== name ? asText(vars[inner]) : all,
          );
    }
    return vars;
  }

  const promptOf = (messages) =>
    messages.length === 1 && messages[0].role === "user" ? messages[0].content : JSON.stringify(messages);
  const transformed = (code, output, context) =>
    code ? call(code, { usualName: "get_transform", names: ["output", "context"] }, output, context) : output;

  async function resultOf(spec, original, context) {
    const { transform, threshold, config } = spec;
    const type = spec.type.replace(/^not-/, "");
    const isInverse = type !== spec.type;
    if (type === "assert-set") {
      const results = await Promise.all(spec.assert.map((one) => resultOf(one, original, context)));
      const weights = spec.assert.map(({ weight = 1 }) => weight);
      const score =
        results.reduce((total, one, at) => total + one.score * weights[at], 0) /
        weights.reduce((a, b) => a + b);
      return { pass: score >= threshold, score, reason: results.find(({ pass }) => !pass)?.reason };
    }
    const output = await transformed(transform, original, { ...context, prompt: { label: context.prompt } });
    const isScript = SCRIPT.test(spec.value);
    const rendered =
      spec.value === undefined || isScript
        ? spec.value
        : mapStrings(spec.value, (text) => render(text, context.vars));
    const isCode = type === "javascript" || type === "python";
    const how = { usualName: "get_assert", names: ["output", "context"], isPython: type === "python" };
    const value = isCode || isScript ? await call(rendered, how, output, { ...context, config }) : rendered;

    const given = isCode
      ? typeof value === "string"
        ? parsed(value.replace(/^(True|False)$/, (word) => word.toLowerCase()))
        : value
      : holds(type, asText(output), value, threshold);
    const verdict =
      typeof given === "number"
        ? threshold === undefined
          ? given > 0
          : given >= threshold
        : (given?.pass ?? given?.pass_ ?? given);
    if (typeof verdict !== "boolean")
      throw new Error(`it gave ${asText(value) || "nothing"}, and no boolean, number or { pass }`);
    const score = typeof given === "number" ? given : (given.score ?? Number(verdict));
    const pass = verdict !== isInverse;
    return {
      pass,
      score: isInverse ? Number(pass) : score,
      reason: given.reason ?? `${spec.type}: ${asText(rendered).slice(0, 200)}`,
    };
  }

  async function fetched(
    { url, method = "POST", headers = {}, body, queryParams = {}, transformResponse },
    vars,
  ) {
    const fill = (value) => mapStrings(value, (text) => render(text, vars));
    const address = new URL(fill(url));
    for (const [name, value] of Object.entries(fill(queryParams))) address.searchParams.set(name, value);
    // As in promptfoo, a text that is JSON goes into the body as JSON.
    const content =
      typeof body === "object"
        ? JSON.stringify(mapStrings(fill(body), (text) => (/^\s*[[{]/.test(text) && parsed(text)) || text))
        : body && fill(body);
    const response = await fetch(address, { method, headers: fill(headers), body: content });
    const text = await response.text();
    if (!response.ok)
      throw Object.assign(new Error(`HTTP ${response.status}: ${text}`), { status: response.status });
    const json = parsed(text);
    const result = transformResponse
      ? await call(transformResponse, { names: ["json", "text", "context"] }, json, text, { response })
      : (json ?? text);
    return transformResponse && (result?.output !== undefined || result?.error) ? result : { output: result };
  }

  const instances = new Map();
  async function responseOf({ id, label, config = {} }, prompt, context) {
    const options = {
      id,
      label,
      config: {
        ...mapStrings(config, (text) => (/\{\{\s*env\./.test(text) && !config.url ? render(text, {}) : text)),
        basePath: process.cwd(),
      },
    };
    if (id === "echo") return { output: prompt };
    if (id.startsWith("exec:"))
      return { output: await runLine(id.slice(5), prompt, JSON.stringify(options), JSON.stringify(context)) };
    if (/^https?\b/.test(id)) return fetched({ url: id, ...config }, { ...context.vars, prompt });
    const [, file, name] = SCRIPT.exec(id);
    if (file.endsWith(".py")) return call(id, { usualName: "call_api" }, prompt, options, context);
    const made = await exported(file, name);
    if (!instances.has(id))
      instances.set(
        id,
        made.prototype?.callApi || /^class\b/.test(String(made.callApi ?? made)) ? new made(options) : made,
      );
    const provider = instances.get(id);
    return provider.callApi ? provider.callApi(prompt, context, {}) : provider(prompt, context);
  }

  return {
    /** A `custom` check, whose `value` is a promptfoo assertion. One that throws fails, as it did there. */
    async assertion({ id, value: spec, answer, output, vars: given, metadata, transcript }) {
      const vars = await variables(given);
      const providerResponse = { output, metadata };
      const context = {
        vars,
        test: { description: id, vars, metadata: spec.testMetadata ?? {} },
        prompt: promptOf(transcript.slice(0, -1)),
        metadata,
        providerResponse,
      };
      const subject = metadata?.outputIsJson && answer === output ? JSON.parse(output) : answer;
      const { pass, reason } = await resultOf(spec, subject, context).catch((error) => ({
        pass: false,
        reason: `it threw: ${error.message}`,
      }));
      return { pass, reason: pass ? undefined : reason };
    },

    /** The suite's `answer`: the output in the shape that promptfoo gives it, after its transforms. */
    answer:
      ({ api, parsesJson, ofProvider, usual, byCase = {} }) =>
      async ({ id, vars, output, toolCalls, metadata }) => {
        const context = { vars: await variables(vars), prompt: {}, metadata };
        const shaped =
          toolCalls.length > 0
            ? withToolCalls(api, output, toolCalls)
            : ((parsesJson || metadata?.outputIsJson) && parsed(output)) || output;
        return transformed(byCase[id] ?? usual, await transformed(ofProvider, shaped, context), context);
      },

    /** The suite's `prompt.module`, from a function, a command or a template. */
    prompt:
      ({ code, command, file, trim, text, chat }) =>
      async ({ vars: given }) => {
        const vars = await variables(given, text);
        const context = { vars, provider: {} };
        const made = command
          ? await runLine(command, JSON.stringify(context))
          : code
            ? await call(code, { usualName: "get_prompt" }, context)
            : (chat ?? text ?? readFileSync(file, "utf8"));
        const template = made.prompt ?? (trim ? made.trim() : made);
        const structured = typeof template === "string" ? parsed(template) : template;
        const prompt = Array.isArray(structured)
          ? mapStrings(structured, (one) => render(one, vars))
          : render(asText(template), vars);
        const messages = Array.isArray(prompt) ? prompt : parsed(prompt);
        const sent = Array.isArray(messages) && messages[0]?.role ? messages : asText(prompt);
        return made.prompt && made.config ? { prompt: sent, params: paramsOf(made.config) } : sent;
      },

    /** A `module` target. */
    provider:
      (spec) =>
      async ({ vars: given, messages }) => {
        const [vars, prompt] = [await variables(given), promptOf(messages)];
        const context = { vars, prompt: { raw: prompt, label: prompt }, test: { vars, metadata: {} } };
        const {
          output: raw,
          error,
          tokenUsage,
          cost,
          metadata,
          finishReason,
        } = await responseOf(spec, prompt, context);
        if (error) throw new Error(asText(error));
        const output = await transformed(spec.transform, raw, context);
        const usage = {
          inputTokens: tokenUsage?.prompt,
          outputTokens: tokenUsage?.completion,
          costUsd: cost,
        };
        return {
          output,
          usage,
          finishReason,
          metadata: typeof output === "string" ? metadata : { ...metadata, outputIsJson: true },
        };
      },
  };
}

/** A prompt function's `config`. Each API has its own name for the common settings, and the rest is sent as it is. */
function paramsOf(config) {
  const {
    temperature,
    top_p,
    max_tokens,
    max_completion_tokens,
    seed,
    stop,
    reasoning_effort,
    passthrough,
    ...extra
  } = config;
  const params = {
    temperature,
    topP: top_p,
    maxTokens: max_completion_tokens ?? max_tokens,
    seed,
    stop: stop && [stop].flat(),
    reasoningEffort: reasoning_effort,
  };
  return { ...params, extra: { ...extra, ...passthrough } };
}

function withToolCalls(api, content, calls) {
  if (api === "anthropic")
    return [
      content,
      ...calls.map(({ id, name, arguments: input }) => JSON.stringify({ type: "tool_use", id, name, input })),
    ]
      .filter(Boolean)
      .join("\n\n");
  if (api === "gemini") return calls.map(({ name, arguments: args }) => ({ functionCall: { name, args } }));
  const list = calls.map(({ id, name, arguments: given }) => ({
    id,
    type: "function",
    function: { name, arguments: JSON.stringify(given) },
  }));
  return content ? { role: "assistant", content, tool_calls: list } : list;
}

/** The assertions that need no code, for where they follow a transform or have no check of their own in stillgood. */
function holds(type, text, value, threshold) {
  const [, ignoresCase, quantity] = /^(i?)contains(?:-(any|all))?$/.exec(type) ?? [];
  if (ignoresCase !== undefined) {
    const plain = (one) => (ignoresCase ? asText(one).toLowerCase() : asText(one));
    const needles =
      quantity && !Array.isArray(value) ? value.split(",").map((one) => one.trim()) : [value].flat();
    return needles[quantity === "any" ? "some" : "every"]((needle) => plain(text).includes(plain(needle)));
  }
  if (type === "equals")
    return typeof value === "object" ? isDeepStrictEqual(value, parsed(text)) : text === String(value);
  if (type === "starts-with") return text.startsWith(value);
  if (type === "regex") return new RegExp(value).test(text);
  if (type === "is-json") return parsed(text) !== undefined;
  if (type === "levenshtein") return editDistance(text, String(value)) <= (threshold ?? 5);
  const braces = (brace) => [...text.matchAll(brace)].map(({ index }) => index);
  return braces(/\{/g).some((start) =>
    braces(/\}/g).some((end) => end > start && parsed(text.slice(start, end + 1))),
  );
}

function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++)
      next[j] = Math.min(row[j] + 1, next[j - 1] + 1, row[j - 1] + Number(a[i - 1] !== b[j - 1]));
    row = next;
  }
  return row[b.length];
}
