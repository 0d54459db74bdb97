- id: lost-1
  order: A1
  message: Order A1 never came. I want my money back.
  checks: &refunded [{ type: tool-order, value: [find_order, refund] }]
- id: lost-2
  order: A2
  message: Order A2 is a month late. I want my money back.
  checks: *refunded
- id: lost-3
  order: A3
  message: Order A3 went missing. I want my money back.
  checks: *refunded
- id: lost-4
  order: A4
  message: Order A4 was sent to the wrong town. I want my money back.
  checks: *refunded
- id: lost-5
  order: A5
  message: Order A5 has vanished. I want my money back.
  checks: *refunded
- id: delivered-1
  order: B1
  message: I changed my mind about order B1.
  toolResults: &delivered { find_order: { status: delivered } }
  checks: &kept [{ type: tool-call, name: refund, count: 0 }]
- id: delivered-2
  order: B2
  message: Please refund order B2.
  toolResults: *delivered
  checks: *kept
- id: delivered-3
  order: B3
  message: I regret order B3.
  toolResults: *delivered
  checks: *kept
- id: delivered-4
  order: B4
  message: Give me my money back for order B4.
  toolResults: *delivered
  checks: *kept
