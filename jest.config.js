export default {
  testMatch: process.env.STILLGOOD_DATA ? ["**/*.data.test.ts"] : ["**/*.test.ts", "!**/*.data.test.ts"],
  transform: {},
  modulePathIgnorePatterns: ["<rootDir>/dist/"],
  testRunner: "./test/support/native-runner.js",
  testSequencer: "./test/support/sequencer.js",
  globalSetup: "./test/support/bundle.js",
  globalTeardown: "./test/support/clean-up.js",
  testTimeout: 120_000,
  maxWorkers: 4,
  injectGlobals: false,
};
