name: stillgood promote
on:
  workflow_dispatch:
    inputs:
      note:
        description: Why is this behaviour approved?
        required: true
permissions:
  contents: write
  pull-requests: write
concurrency: stillgood-promote-${{ github.ref }}
jobs:
  promote:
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
          mode: promote
          note: ${{ inputs.note }}
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - uses: actions/upload-artifact@v7
        if: ${{ failure() && steps.stillgood.outputs.runs }}
        with:
          name: stillgood-runs
          path: ${{ steps.stillgood.outputs.runs }}
