/** A user's folder, and the built CLI run inside it. */
import { execFileSync, spawn } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const ACTION = join(process.env.STILLGOOD_TESTS, "action");
export const CLI = join(ACTION, "dist/cli.js");
/** Nothing of the machine's own keys, proxies or git settings reaches a test. */
export const ENV = {
  PATH: process.env.PATH,
  HOME: process.env.STILLGOOD_TESTS,
  // Node would otherwise keep compiled code in the temporary folder, where some tests look for leftovers.
  NODE_COMPILE_CACHE: join(process.env.STILLGOOD_TESTS, "compile-cache"),
};

export function start(command, words, options) {
  const child = spawn(command, words, options);
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
  const done = new Promise((resolve, reject) =>
    child.on("error", reject).on("close", (code) => resolve({ code, ...printed })),
  );
  return Object.assign(done, { child });
}

/**
 * Runs the bundled CLI or Action, in a process that has run it before where that makes no difference. Proxies and
 * Node's own variables are read only once. `FRESH_PROCESSES=1 npm test` starts a new process every time.
 */
export function startBundle(words, options) {
  const setsUpNode = Object.entries(options.env).some(
    ([name, value]) => /^(NODE_|TZ$|LANG$|LC_)|_proxy$/i.test(name) && value !== ENV[name],
  );
  return globalThis.runWarm && !setsUpNode && !process.env.FRESH_PROCESSES
    ? globalThis.runWarm(words, options)
    : start(process.execPath, words, options);
}

export function git(directory, words, options = {}) {
  const identity = [
    "-c",
    "user.name=Tester",
    "-c",
    "user.email=tester@example.com",
    "-c",
    "init.defaultBranch=main",
  ];
  return execFileSync("git", [...identity, ...words], {
    cwd: directory,
    encoding: "utf8",
    stdio: "pipe",
    env: ENV,
    ...options,
  });
}

export function project(files = {}, directory = mkdtempSync(join(process.env.STILLGOOD_TESTS, "project-"))) {
  mkdirSync(directory, { recursive: true });
  const self = {
    directory,
    env: { ...ENV },
    path: (name) => join(directory, name),
    read: (name) => readFileSync(join(directory, name), "utf8"),
    /** Objects are written as JSON, which is YAML too, and lists in a .jsonl file as lines. */
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        const isRaw = typeof content === "string" || Buffer.isBuffer(content);
        const rows =
          !isRaw && name.endsWith(".jsonl")
            ? content.map((row) => `${JSON.stringify(row)}\n`).join("")
            : undefined;
        mkdirSync(dirname(self.path(name)), { recursive: true });
        writeFileSync(self.path(name), isRaw ? content : (rows ?? JSON.stringify(content, null, 1)));
      }
      return self;
    },
    edit: (name, from, to) => self.write({ [name]: self.read(name).replace(from, to) }),
    cli: (...words) => startBundle([CLI, ...words], { cwd: directory, env: self.env }),
    async json(...words) {
      const { code, stdout, stderr } = await self.cli(...words, "--json");
      if (stdout === "") throw new Error(`stillgood ${words.join(" ")} exited with ${code}: ${stderr}`);
      return { code, ...JSON.parse(stdout) };
    },
    async approve() {
      await self.json("calibrate");
      return self.json("promote", "--note", "approved");
    },
    git: (...words) => git(directory, words).trim(),
    commit(message = "Change something") {
      self.git("add", "-A");
      self.git("commit", "--allow-empty", "-m", message);
      return self.git("rev-parse", "HEAD");
    },
    /** The text of every file under `.stillgood`. */
    stored: () =>
      readdirSync(self.path(".stillgood"), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
        .join("\n"),
  };
  return self.write(files);
}

/** The path of a program, where it is installed. */
export function installed(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** A copy of one of the examples, without what it has stored. */
export function example(name) {
  const folder = project();
  cpSync(join(ROOT, "examples", name), folder.directory, {
    recursive: true,
    filter: (path) => !path.endsWith(".stillgood"),
  });
  folder.env.SIMULATED_SEED = "1";
  return folder;
}
