const shared = {
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { parser: { syntax: "typescript" }, target: "es2023" } }] },
  modulePathIgnorePatterns: ["<rootDir>/dist/"],
};

export default {
  globalSetup: "./test/support/bundle.js",
  globalTeardown: "./test/support/clean-up.js",
  testTimeout: 120_000,
  maxWorkers: 4,
  coverageProvider: "v8",
  projects: [
    { ...shared, displayName: "tests", testMatch: ["**/*.test.ts", "!**/*.data.test.ts"] },
    { ...shared, displayName: "data", testMatch: ["**/*.data.test.ts"] },
  ],
};
