/**
 * Follows a page of the manual as its reader would. Each code block is one of these:
 * - a file, where the text before it ends with its name in backticks and a colon; as `diff`, an edit to that file;
 * - `sh`: commands, which must exit with 0, unless the text after the block says that the last one "exits with N";
 * - `text`: lines that the last command printed, in that order. `…` stands for any text, and runs of spaces for one.
 */
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLI, project, ROOT, start, startBundle } from "./project.ts";

/** Installing is install.test.ts's to test. Here `npx stillgood` is the built CLI, and `npm` does nothing. */
const PROGRAMS = {
  npm: "#!/bin/sh\n",
  npx: `#!/bin/sh\n[ "$1" = stillgood ] || exit 127\nshift\nexec "${process.execPath}" "${CLI}" "$@"\n`,
};

function blocksOf(page) {
  const parts = readFileSync(join(ROOT, page), "utf8").split(/^(```\w*\n[^]*?)^```$/m);
  return parts.flatMap((part, at) => {
    if (at % 2 === 0) return [];
    const [fence, ...texts] = part.trimEnd().split("\n");
    const first = parts.slice(0, at).join("").split("\n").length + 1;
    return {
      language: fence.slice(3),
      lines: texts.map((text, index) => ({ text, place: `${page}:${first + index}` })),
      file: /`([\w./-]+)`:\s*$/.exec(parts[at - 1])?.[1],
      exitCode: Number(/\bexits\s+with\s+(\d)/.exec(parts[at + 1])?.[1] ?? 0),
    };
  });
}

/** A reader's terminal, in an empty folder. No `export` replaces one of `fixed`, so no page can aim at a real server. */
export function terminal(fixed = {}) {
  const programs = project(PROGRAMS);
  for (const name of Object.keys(PROGRAMS)) chmodSync(programs.path(name), 0o755);
  const env = {
    ...programs.env,
    PATH: programs.directory + delimiter + programs.env.PATH,
    GIT_AUTHOR_NAME: "Reader",
    GIT_AUTHOR_EMAIL: "reader@example.com",
    GIT_COMMITTER_NAME: "Reader",
    GIT_COMMITTER_EMAIL: "reader@example.com",
  };
  const self = {
    folder: project(),
    env,
    /** Nor does an address that a page writes for one of `fixed`, as it does under `observe`. */
    save(file, text) {
      const aimed = text.replace(/\b(\w+_BASE_URL): https:[^\s,}]+/g, (_, name) => `${name}: ${fixed[name]}`);
      self.folder.write({ [file]: aimed });
    },
    async type(command) {
      const [, name, value] = /^export (\w+)=(\S+)$/.exec(command) ?? [];
      const [, directory] = /^cd (\S+)$/.exec(command) ?? [];
      if (name) env[name] = value;
      if (directory) self.folder = project({}, self.folder.path(directory));
      if (name || directory) return { code: 0, stdout: "" };
      const options = { cwd: self.folder.directory, env: { ...env, ...fixed } };
      const [, plain] = /^npx stillgood((?: +(?:[\w./:=,@-]+|"[\w .,-]+"))+)$/.exec(command) ?? [];
      if (plain) {
        const words = plain.match(/"[^"]+"|\S+/g).map((word) => word.replaceAll('"', ""));
        const { code, stdout, stderr } = await startBundle([CLI, ...words], options);
        // Notices come while a command works, and its result comes last.
        return { code, stdout: stderr + stdout };
      }
      return start("sh", ["-c", `exec 2>&1; ${command}`], options);
    },
  };
  return self;
}

/** Throws at the first line of the page that does not hold, and names it. */
export async function follow(page, reader) {
  let last;
  for (const { language, lines, file, exitCode } of blocksOf(page)) {
    if (file && language === "diff") edit(reader.folder, file, lines);
    else if (file) reader.save(file, lines.map(({ text }) => `${text}\n`).join(""));
    else if (language === "sh")
      for (const line of lines) last = await run(reader, line, line === lines.at(-1) ? exitCode : 0);
    else if (language === "text" && last) findPrinted(lines, last);
    else throw new Error(`${lines[0].place}: this block is no file, edit, command or output.`);
  }
}

async function run(reader, { text, place }, exitCode) {
  const { code, stdout } = await reader.type(text);
  if (code !== exitCode)
    throw new Error(`${place}: \`${text}\` exited with ${code}, not ${exitCode}. It printed:\n\n${stdout}`);
  return { command: text, stdout };
}

/** Each `-` line goes, and a `+` line after it takes its place. */
function edit(folder, file, lines) {
  const content = folder.read(file).split("\n");
  let at;
  for (const { text, place } of lines) {
    if (text.startsWith("+")) content.splice(at++, 0, text.slice(1));
    else {
      at = content.indexOf(text.slice(1));
      if (at < 0) throw new Error(`${place}: ${file} has no line "${text.slice(1)}".`);
      content.splice(at, 1);
    }
  }
  folder.write({ [file]: content.join("\n") });
}

function findPrinted(lines, { command, stdout }) {
  const squeezed = (text) => text.trim().replace(/ +/g, " ");
  const printed = stdout.split("\n").map(squeezed);
  let found = -1;
  for (const { text, place } of lines.filter((line) => line.text !== "…")) {
    const pieces = squeezed(text).split(/ ?… ?/);
    const pattern = new RegExp(`^${pieces.map((piece) => piece.replace(/[^\w ]/g, escaped)).join(".*")}$`);
    const previous = found;
    found = printed.findIndex((line, at) => at > previous && pattern.test(line));
    if (found >= 0) continue;
    const how = printed.some((line) => pattern.test(line))
      ? "printed it in another order"
      : "did not print it";
    throw new Error(
      `${place} shows this line, but \`${command}\` ${how}:\n\n${text}\n\nIt printed:\n\n${stdout}`,
    );
  }
}

const escaped = (character) => `\\${character}`;
