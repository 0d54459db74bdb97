export default {
  testMatch: process.env.STILLGOOD_DATA ? ["**/*.data.test.ts"] : ["**/*.test.ts", "!**/*.data.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { parser: { syntax: "typescript" }, target: "es2023" } }] },
  modulePathIgnorePatterns: ["<rootDir>/dist/"],
  testEnvironment: "./test/support/environment.js",
  testSequencer: "./test/support/sequencer.js",
  globalSetup: "./test/support/bundle.js",
  globalTeardown: "./test/support/clean-up.js",
  testTimeout: 120_000,
  maxWorkers: 4,
  coverageProvider: "v8",
};
