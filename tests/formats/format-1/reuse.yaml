format: 1
suite: Ferry
variables:
  traveller: anna
  deck: 007
  pin: {secret: true}
checks:
  - not_contains: unfortunately
shared_steps:
  Sign in:
    - say: I am {{traveller}}
cases:
  - id: fare
    data:
      - {port: Visby, fare: 1.50}
      - {port: Oslo, fare: no}
    steps:
      - use: Sign in
      - say: How much to {{port}}?
        checks:
          - contains: "{{fare}}"
  - id: deck
    ask: Is deck {{deck}} open {{today}}?
    key_points: ["{{deck}}"]
