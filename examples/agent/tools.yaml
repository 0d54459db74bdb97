- name: find_order
  description: Gives an order's status.
  parameters: &order { type: object, properties: { id: { type: string } }, required: [id] }
- { name: refund, description: Refunds an order., parameters: *order }
