# Summaries with no right answer. A judge compares each new one with one that was approved.
name: unlabelled
prompt:
  system: { text: "Summarise the incident in one sentence. Keep every figure." }
  user: { text: "{{report}}" }
target: { module: simulated-model.mjs }
cases: cases.csv
checks:
  - {
      type: preference,
      judge: reader,
      rubric: { text: "Which summary tells a manager more of what happened?" },
    }
judges:
  reader: { target: { module: simulated-judge.mjs } } # or { provider: openai, model: … }
