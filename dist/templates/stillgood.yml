name: stillgood
on:
  pull_request:
  merge_group:
permissions:
  contents: read
  pull-requests: write
  issues: read # to tell when the nightly already fails the same gate
concurrency:
  group: stillgood-${{ github.ref }}
  cancel-in-progress: true
jobs:
  check:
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
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.stillgood.outputs.report }}
        with:
          name: stillgood-report
          path: ${{ steps.stillgood.outputs.report }}
