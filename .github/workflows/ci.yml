name: CI
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # GitHub runs the Action on Node 24, so a test does too.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: echo "NODE_24=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - run: bash .ci/run
