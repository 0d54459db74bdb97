/**
 * Runs each test file with jest-circus, but lets Node load it. Jest's own sandbox loads and compiles all of the product
 * again for every file, which takes longer than most tests. Here a worker loads it once, so a test must undo any change
 * that it makes to a global. Module mocks and the `jest` object are not available.
 */
import { createRequire, enableCompileCache, registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import circus from "jest-circus/runner";
import { runWarm } from "./warm-processes.js";

const require = createRequire(import.meta.url);
const SUPPORT = new URL(".", import.meta.url).href;
let files = 0;

enableCompileCache();
globalThis.runWarm = runWarm;

registerHooks({
  resolve(specifier, context, next) {
    if (specifier === "@jest/globals") {
      const names = "afterAll, afterEach, beforeAll, beforeEach, describe, expect, test";
      const source = `export const { ${names} } = globalThis; // ${files}`;
      return { url: `data:text/javascript,${source}`, shortCircuit: true };
    }
    const resolved = next(specifier, context);
    // Support files add hooks to the test file that imports them, so each gets its own copy. GitHub's schemas are shared.
    return resolved.url.startsWith(SUPPORT) && !resolved.url.endsWith("/github-api.ts")
      ? { ...resolved, url: `${resolved.url}?${files}` }
      : resolved;
  },
});

/** jest-circus keeps a file's tests in one module and one global, which the sandbox would have discarded. */
function loadCircusAfresh(path) {
  delete require.cache[path];
  delete globalThis[Symbol.for("EVENT_HANDLERS")];
  return require(path);
}

export default function runFile(globalConfig, config, environment, runtime, ...rest) {
  files++;
  Object.assign(runtime, {
    requireInternalModule: loadCircusAfresh,
    setGlobalsForRuntime: (globals) => Object.assign(globalThis, globals),
    unstable_shouldLoadAsEsm: () => true,
    unstable_importModule: (path) => import(`${pathToFileURL(path).href}?${files}`),
  });
  return circus.default(globalConfig, config, environment, runtime, ...rest);
}
