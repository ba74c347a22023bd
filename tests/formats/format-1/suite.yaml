format: 1
suite: Orders
pass_mark: 80
helpers:
  - name: Greeting
    kind: generator
    template: Hello from {{city}}
    variables:
      city:
        - Köln
        - 上海
  - name: Polite
    kind: judge
    criterion: Does not blame the customer
  - name: Short
    kind: condition
    expression: len(reply) < 400
cases:
  - id: price
    priority: P0
    tags:
      - цены
    ask: 500 件衬衫多少钱？
    key_points:
      - 1,500 EUR
      - 14 days | two weeks
    expected: |-
      1,500 EUR.
      Ready in 14 days.
  - id: return
    name: Return an order
    draft: true
    steps:
      - generate: Greeting
        checks:
          - buttons:
              - 'Yes'
              - 'No'
          - custom:
              helper: Short
      - press: 'Yes'
        capture:
          order:
            regex: order (\d+)
          who:
            slot: customer
      - say: "007"
        retries: 1
        tool_results:
          create_return: '{"label": "R-1"}'
        checks:
          - tool_call:
              name: create_return
              arguments:
                order: '{{order}}'
                items: 2
          - slot:
              name: order_id
              equals: "007"
          - handoff: false
          - max_seconds: 2.5
      - simulate: Get a refund
        turns: 3
        checks:
          - judge:
              helper: Polite
