# Free text, graded by a judge that is audited against labels. Run `stillgood judge audit` first.
name: apologies
prompt:
  system: { text: "Answer the complaint. Apologise, and say what we will do next." }
  user: { text: "{{complaint}}" }
target: { module: simulated-model.mjs }
cases:
  - { id: late, complaint: My parcel is a week late. }
  - { id: broken, complaint: The lamp arrived broken. }
  - { id: colour, complaint: I ordered blue and got green. }
  - { id: missing, complaint: One of the three chairs is missing. }
  - { id: rude, complaint: Your driver was rude. }
  - { id: charged, complaint: I was charged for a returned item. }
  - { id: manual, complaint: The manual is for another model. }
  - { id: silence, complaint: Nobody answers my emails. }
checks:
  - { id: helpful, type: rubric, judge: small, rubric: rubric.md, revision: 1, threshold: 0.7 }
judges:
  small:
    target: { module: simulated-judge.mjs } # or { provider: openai, model: … }
    samples: 3
    oracle: { labels: oracle.jsonl } # model-labelled, for the example; use people's labels for your own
