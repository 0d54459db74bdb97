/** How JSON is read from text, for every check and judge. Nothing is repaired. */
import { exactJson, isRecord, jsonAsTyped, tryJson, unique } from "../common/values.ts";
import { pythonAsJson } from "./python-text.ts";

const FENCE = /^ {0,3}(?:```+|~~~+)[ \t]*(\w*)\s*$/;

/** The whole text, or else its one code block that is JSON. */
export function jsonIn(text: string): unknown {
  const strict = exactJson(text);
  if (strict !== undefined || !/```|~~~/.test(text)) return strict;
  const blocks = codeBlocksIn(text).filter(
    ({ language, code }) => /^(json\w*)?$/i.test(language) && tryJson(code) !== undefined,
  );
  const marked = blocks.filter(({ language }) => language);
  const [only, ...others] = unique((marked.length > 0 ? marked : blocks).map(({ code }) => code.trim()));
  // A fence may also share its line with the JSON, or with the prose before it.
  const inline = text.slice(text.indexOf("```") + 3, text.lastIndexOf("```")).replace(/^json/i, "");
  return others.length > 0 ? undefined : exactJson(only ?? inline);
}

/** By whole lines, since a JSON string may hold three backticks but no line break. */
function codeBlocksIn(text: string): { language: string; code: string }[] {
  const blocks = [];
  let open: { language: string; lines: string[] } | undefined;
  for (const line of text.split("\n")) {
    const language = FENCE.exec(line)?.[1];
    if (!open) open = language === undefined ? undefined : { language, lines: [] };
    else if (language !== "") open.lines.push(line);
    else {
      blocks.push({ language: open.language, code: open.lines.join("\n") });
      open = undefined;
    }
  }
  return blocks;
}

/** A list or an object may come from a spreadsheet's cell, in JSON's notation or Python's. */
export function asJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  return jsonAsTyped(value) ?? jsonAsTyped(pythonAsJson(value) ?? "") ?? value;
}

/** The outermost JSON objects inside prose or a code fence. Braces inside their strings do not count. */
export function objectsIn(text: string): string[] {
  const objects: string[] = [];
  let depth = 0;
  let start = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === "\\") at++;
      else isInString = character !== '"';
    } else if (character === '"') {
      isInString = depth > 0;
    } else if (character === "{") {
      if (depth++ === 0) start = at;
    } else if (character === "}" && depth > 0 && --depth === 0) {
      objects.push(text.slice(start, at + 1));
    }
  }
  // One that never closes may hold a verdict too, and so must count against the others.
  return depth > 0 ? [...objects, text.slice(start)] : objects;
}

/** A JSON Schema without the wrapper that OpenAI's `response_format` puts around it. */
export function unwrappedSchema(written: Record<string, unknown>): Record<string, unknown> {
  const inner = written.json_schema ?? written.schema;
  return isRecord(inner) ? unwrappedSchema(inner) : written;
}
