name: stillgood in shards
on: pull_request
permissions:
  contents: read
  pull-requests: read # to skip a change that `watch` shows to be harmless
concurrency:
  group: stillgood-${{ github.ref }}
  cancel-in-progress: true
env:
  OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
jobs:
  sample:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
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
          shard: ${{ matrix.shard }}/4
      - uses: actions/upload-artifact@v7
        if: steps.stillgood.outputs.runs
        with:
          name: stillgood-shard-${{ matrix.shard }}
          path: ${{ steps.stillgood.outputs.runs }}
          overwrite: true
  check:
    needs: sample
    # It must run after a failed shard too: a skipped job would count as a success.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      issues: read # to tell when the nightly already fails the same gate
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: stillgood-shard-*
          path: ${{ runner.temp }}/shards
      # For your JavaScript. Install its dependencies after this step.
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: YOUR_ORG/stillgood@main
        id: stillgood
        with:
          merge: ${{ runner.temp }}/shards
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.stillgood.outputs.report }}
        with:
          name: stillgood-report
          path: ${{ steps.stillgood.outputs.report }}
