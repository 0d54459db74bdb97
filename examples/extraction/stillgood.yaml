# JSON extraction through a tool call.
name: extraction
prompt:
  system: { text: "Book the meeting that the message asks for. Use 24-hour times." }
  user: { text: "{{message}}" }
  tools: tools.json
target: { module: simulated-model.ts } # or { provider: anthropic, model: …, params: { toolChoice: book_meeting } }
cases: cases.yaml
checks:
  # A call that breaks this shape is malformed, not wrong.
  - type: json-schema
    on: toolCalls.0.arguments
    schema:
      type: object
      required: [with, day, time]
      properties: { time: { type: string, pattern: '^\d\d:\d\d$' } }
  - { type: tool-call, name: book_meeting, arguments: "{{expected}}" }
