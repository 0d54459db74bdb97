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
      # This step fails for a reader, a fork or a commit with no report. Run nothing of the pull request before it.
      - uses: YOUR_ORG/stillgood@main
        id: authorize
        with:
          mode: authorize
      - uses: actions/checkout@v7
        if: steps.authorize.outputs.commit
        with:
          ref: ${{ steps.authorize.outputs.commit }}
          persist-credentials: false
      # For your JavaScript. Install its dependencies after this step.
      - uses: actions/setup-node@v7
        if: steps.authorize.outputs.commit
        with:
          node-version: 26
          package-manager-cache: false # a pull request must not write to the default branch's cache
      - uses: YOUR_ORG/stillgood@main
        id: stillgood
        if: steps.authorize.outputs.commit
        with:
          suite: stillgood.yaml
          mode: accept
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - uses: actions/upload-artifact@v7
        if: ${{ failure() && steps.stillgood.outputs.runs }}
        with:
          name: stillgood-runs
          path: ${{ steps.stillgood.outputs.runs }}
