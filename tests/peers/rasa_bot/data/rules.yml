version: "3.1"
nlu:
  - intent: book
    examples: |
      - table
      - столик
  - intent: complain
    examples: |
      - complaint
      - жалоба
rules:
  - rule: Ask for the day
    steps:
      - intent: book
      - action: utter_ask_day
  - rule: Book
    steps:
      - intent: pick_day
      - action: utter_booked
  - rule: Open a ticket
    steps:
      - intent: complain
      - action: action_open_ticket
