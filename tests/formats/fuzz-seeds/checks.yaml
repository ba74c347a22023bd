suite: Checks
grader: words
helpers:
  - {name: Hello, kind: generator, template: "{Hi|Hello}, {010..500} {{colour}}", variables: {colour: red | blue}}
  - {name: Impatient, kind: generator, brief: Asks where the order is}
cases:
  - &first
    ask: "What do 200 mugs cost?"
    key_points: ["1,500 EUR", 14 days | two weeks]
    origin: generated
    passage: >
      Mugs cost 7.50 EUR.
  - <<: *first
    ask: And cups?
  - name: Every check
    steps:
      - generate: Hello
        capture: {order: {json_path: "$.items[?(@.n > 1)].id"}, size: {regex: '(?P<s>[SML]{1,2})\b'}}
        checks: &checks
          - key_point: {text: a | b, grader: meaning}
          - expected_answer: Ready in 14 days.
          - contains: {text: "14", whole_words: true}
          - not_contains: sorry
          - equals: yes
          - one_of: [a, 1, 2026-01-31]
          - regex: {pattern: '^(a|b){2,3}\d+{{order}}$', ignore_case: true}
          - buttons: {titles: [Yes, No], only: true}
          - intent: price
          - event: {name: done, happens: false}
          - json_path: {path: "order.lines[0:2].status", equals: 1.5}
          - tool_call: {name: refund, called: false, arguments: {a: [1, {b: null}]}}
          - max_seconds: 3
          - judge: Is polite
          - custom: words(text) < 80 and not (slots.quantity >= 5 * 2 or data["a"][0] in ["x", -1]) and matches(text, "a+")
      - say: Again {{order}}
        tool_results: {refund: {ok: true, lines: [1, 2]}}
        checks: *checks
---
- ask: A list alone
