# Your own app, in any language. It builds its own prompt, so the files that shape it are tracked.
name: help-desk
target: { command: [node, app.mjs] } # or { http: { url: "http://127.0.0.1:8000/ask", output: answer } }
track: [articles.json]
cases: cases.csv
checks:
  - { id: answer, type: contains, ignoreCase: true }
  - { id: retrieval, type: contains, on: metadata.sources, value: "{{source}}" }
