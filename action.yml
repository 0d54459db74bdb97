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
    description: One of check, nightly, promote, authorize or accept. The default is nightly on a schedule, accept on a comment, and check otherwise.
  github-token:
    description: Reads the base branch, and writes the comment, the issue or the pull request.
    default: ${{ github.token }}
  note:
    description: Why the new baseline is approved. Required by promote.
  full:
    description: Set to true to draw every sample, even once the outcome is clear. Otherwise only one nightly check a week does that.
  blame:
    description: Set to false to skip the search for the edit that caused a failure.
  shard:
    description: Samples one part of the cases, such as 2/4, and leaves the check to a job with `merge`.
  merge:
    description: A folder that holds every shard's runs. They are joined and checked against the baseline.
  max-cost:
    description: The most to spend, in US dollars, over all suites.
  concurrency:
    description: The most calls at once. By default it adapts to the server.
  fail-on:
    description: The outcomes that fail the job. List any of fail, inconclusive, no-baseline and skipped, or write none. An error always fails it.
    default: fail,inconclusive
  comment-key:
    description: Gives each matrix job that runs the same suite a comment of its own.
outputs:
  outcome:
    description: One of error, fail, inconclusive, no-baseline, skipped or pass. With several suites, it is the first in this list that any suite has.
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
