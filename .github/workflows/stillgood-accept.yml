name: stillgood accept
on:
  issue_comment:
    types: [created]
permissions:
  contents: write
  pull-requests: write
jobs:
  accept:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '/stillgood')
    runs-on: ubuntu-latest
    # No concurrency group, which would cancel waiting comments. Of two accepts at once, only one can commit.
    steps:
      # The default branch, for the Action itself.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # This step fails for a reader, a fork or a commit with no report. Run nothing of the pull request before it.
      - uses: ./
        id: authorize
        with:
          mode: authorize
      - uses: actions/checkout@v7
        if: steps.authorize.outputs.commit
        with:
          ref: ${{ steps.authorize.outputs.commit }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        if: steps.authorize.outputs.commit
        with:
          node-version: 26
          package-manager-cache: false # a pull request must not write to the default branch's cache
      - uses: ./
        id: stillgood
        if: steps.authorize.outputs.commit
        with:
          suite: examples/triage/stillgood.yaml
          mode: accept
      - uses: actions/upload-artifact@v7
        if: ${{ failure() && steps.stillgood.outputs.runs }}
        with:
          name: stillgood-runs
          path: ${{ steps.stillgood.outputs.runs }}
