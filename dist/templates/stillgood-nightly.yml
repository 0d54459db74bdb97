name: stillgood nightly
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: write # for the history branch; with `read`, every night draws full samples
  issues: write
concurrency: stillgood-nightly
jobs:
  nightly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # For your JavaScript. Install its dependencies after this step.
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: YOUR_ORG/stillgood@main
        id: stillgood
        with:
          suite: stillgood.yaml
          mode: nightly
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.stillgood.outputs.report }}
        with:
          name: stillgood-report
          path: ${{ steps.stillgood.outputs.report }}
