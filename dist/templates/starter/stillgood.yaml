# yaml-language-server: $schema=../../dist/suite.schema.json
name: triage
prompt:
  system: prompts/system.md
  user: prompts/ticket.md

# A simulated model, not a real one: it reads the prompt and answers with noise, offline and for free.
target: { module: simulated-model.mjs }
# To test a real model, use this in place of the line above, then calibrate and promote again.
# target:
#   provider: openai # or anthropic, gemini, azure, bedrock, openai-responses, openai-compatible
#   model: gpt-4o-mini
#   params: { temperature: 0.7, maxTokens: 20 }

cases: cases.csv
positive: urgent # the label that precision and recall count
gates:
  - { metric: accuracy, floor: 0.6 }
  - { metric: precision }
  - { metric: recall }
