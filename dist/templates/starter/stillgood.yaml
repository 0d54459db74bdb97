# yaml-language-server: $schema=../../dist/suite.schema.json
name: triage
prompt:
  system: prompts/system.md
  user: prompts/ticket.md

# A simulated model, not a real one: it reads the prompt and answers with noise, offline. Its prices are pretended.
target: { module: simulated-model.mjs }
# To test a real model, use this in place of the line above, then run `stillgood accept` again.
# target:
#   provider: openai # or anthropic, gemini, azure, bedrock, openai-responses, openai-compatible
#   model: gpt-6-luna
# watch: [] # skip the pull requests that touch none of this suite's files

# What `stillgood try` races. With a real model, write them as `{ target: { model: NAME } }`.
variants:
  same: { target: { module: simulated-model.mjs } }
  small: { target: { module: simulated-small.mjs } }
  tiny: { target: { module: simulated-tiny.mjs } }

cases: cases.csv
positive: urgent # the label that precision and recall count
gates:
  - { metric: accuracy, floor: 0.6 }
  - { metric: precision }
  - { metric: recall }
