version: "3.1"
intents: [book, pick_day, complain]
entities: [day]
slots:
  day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: day
responses:
  utter_ask_day:
    - text: "Gladly.\n\nWhich day?"
      buttons:
        - title: Пятница
          payload: '/pick_day{{"day": "пятница"}}'
  utter_booked:
    - text: "Thank you.\n\nBooked for {day}."
# No action server runs, so this action fails.
actions: [action_open_ticket]
