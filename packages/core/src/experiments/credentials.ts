/** Tells the hunks that choose an address, a credential or a provider. A mix of them could send a key to the wrong host. */
import type { Hunk } from "../changes/hunks.ts";
import { PROSE_FILE } from "./feature-texts.ts";

const SECRET_FILE = /(^|[/._-])(env(rc)?|secrets?|credentials?|keys?|tokens?|pem)([/.][^/]*)?$/i;
const HOST =
  /\b[a-z][a-z+]*:\/\/[^\s/"'`]+|\b[\w.-]+\.(?:com|ai|io|net|dev)\b|\b(?:localhost|\d+(?:\.\d+){3})(?::\d+)?/g;
const ADDRESS = /url|\buri\b|endpoint|host|\bport\b|_port\b|api_?base|\bregion\b|proxy|gateway/i;
const CREDENTIAL =
  /[a-z_-](?:key|KEY|Key)s?\b|\b(?:keys?|KEYS?|token|TOKEN)\b\s*[:=]|[a-z_](?:Token|TOKEN)\b|(?:access|auth|api)_token|[Ss]ecret|SECRET|[Pp]assword|[Cc]redential|[Aa]uthorization|Bearer|\benv\b|\benviron\b|getenv/;
const CLIENT =
  /provider|client|vendor|openai|anthropic|azure|bedrock|vertex|gemini|genai|mistral|cohere|groq|ollama|openrouter|deepseek|litellm|fireworks|huggingface|ai-sdk/i;

function linesOf({ added, removed }: Hunk): string {
  return [...added, ...removed].join("\n");
}

export function touchesConnection(hunk: Hunk): boolean {
  const lines = linesOf(hunk);
  if (SECRET_FILE.test(hunk.file)) return true;
  // A prompt may speak of such things. A text file is a setting only where a line is nothing but an address.
  if (PROSE_FILE.test(hunk.file)) return /^(\w+=)?\w+:\/\/\S+\s*$/m.test(lines);
  return [ADDRESS, CREDENTIAL, CLIENT].some((pattern) => pattern.test(lines)) || lines.search(HOST) >= 0;
}

/** A model's name means nothing at another address. */
export function namesModel(hunk: Hunk): boolean {
  return !PROSE_FILE.test(hunk.file) && /model\w*["']?\s*[:=]/i.test(linesOf(hunk));
}

/** Whether undoing these hunks would bring back another host and no other credential, so that today's key would go to it. */
export function movesHostAlone(hunks: readonly Hunk[]): boolean {
  const found = (side: "added" | "removed", pattern: RegExp): string[] =>
    hunks.flatMap((hunk) => hunk[side].join("\n").match(pattern) ?? []);
  const bringsBack = (pattern: RegExp): boolean => {
    const today = found("added", pattern);
    return found("removed", pattern).some((one) => !today.includes(one));
  };
  const isAddress = (line: string): boolean =>
    ADDRESS.test(line) || /^\s*\w+:\/\//.test(line) || /fetch|request|post/i.test(line);
  const hasAddress = hunks.some(({ removed }) => removed.some(isAddress));
  const keyName =
    /\w*(?:KEY|TOKEN|SECRET)\w*|\b(?:sk|key)-[\w-]+|\b(?:new )?(?:Async|Chat|create)?(?:OpenAI|Anthropic)\b/g;
  return (
    hasAddress &&
    bringsBack(HOST) &&
    !bringsBack(keyName) &&
    !hunks.some(({ file }) => SECRET_FILE.test(file))
  );
}

/** A key that the change removed is in no variable of today's, so it is blanked by its look. */
export function withoutKeys(hunk: Hunk): Hunk {
  const isSecretFile = SECRET_FILE.test(hunk.file);
  const blanked = (line: string): string =>
    isSecretFile
      ? line.replace(/^(\s*[\w "']+[=:])?.+/, "$1[redacted]")
      : line.replace(/(?=[\w-]*\d)[\w-]{20,}/g, "[redacted]");
  return { ...hunk, added: hunk.added.map(blanked), removed: hunk.removed.map(blanked) };
}
