suite: Shop
cases:
  - id: price
    ask: What does a mug cost?
    key_points: [9 EUR]
  - ask: When are you open?
