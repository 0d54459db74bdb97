# An agent whose tool calls are answered from `toolResults`, and whose route is checked.
name: agent
prompt:
  system: { text: "Help with orders. Look an order up before you refund it." }
  user: { text: "{{message}}" }
  tools: tools.yaml
target: { module: simulated-model.mjs } # or { provider: anthropic, model: … }
toolResults:
  find_order: { status: lost }
  refund: { done: true }
cases: cases.yaml
checks:
  - { type: tool-call, name: find_order, arguments: { id: "{{order}}" } }
