name: stillgood
description: Tells you on every pull request whether your LLM feature is still as good as the run you approved.
branding:
  icon: check-circle
  color: green
inputs:
  suite:
    description: The suite file, as a path or a glob. Several go on separate lines.
    default: stillgood.yaml
  mode:
    description: check, nightly, promote, authorize or accept. By default nightly on a schedule, accept on a comment, and check otherwise.
  github-token:
    description: Reads the base branch, and writes the comment, the issue or the pull request.
    default: ${{ github.token }}
  note:
    description: Why the new baseline is approved. Required by promote.
  full:
    description: Set to true to never stop early. Without it, one nightly a week draws full samples.
  blame:
    description: Set to false to make no experiments that look for the cause of a failure.
  shard:
    description: Samples one part of the cases, such as 2/4, and leaves gating to a job with `merge`.
  merge:
    description: A folder that holds every shard's runs. They are joined, confirmed and gated.
  max-cost:
    description: The most to spend, in US dollars, over all suites.
  concurrency:
    description: The most calls at once. By default it adapts to the server.
  fail-on:
    description: The outcomes that fail the job, from fail, inconclusive, no-baseline and skipped; or none. An error always does.
    default: fail,inconclusive
  comment-key:
    description: Gives each matrix job that runs the same suite a comment of its own.
outputs:
  outcome:
    description: error, fail, inconclusive, no-baseline, skipped or pass. With several suites, the first of these that one has.
  report:
    description: The path of the HTML report, one line for each suite.
  runs:
    description: A folder that holds this step's runs, with their raw replies.
  commit:
    description: The commit that a comment may accept. It is empty where the comment is refused.
  pull-request:
    description: The URL of the pull request that promote opened or updated.
runs:
  using: node24
  main: dist/action.js
