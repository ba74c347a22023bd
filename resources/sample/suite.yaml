format: 1
suite: "Sample: shop questions"
grader: words
cases:
  - id: sample-wholesale
    ask: 500 shirts to LA, best price?
    key_points: [$4.20, 14 days | two weeks, sea freight | by sea]
    expected: $4.20 each, ready in two weeks, sent by sea freight.
    priority: P0
    tags: [pricing]
  - id: sample-team-price
    ask: how much for 80 shirts for our team?
    key_points: [$7.50]
    expected: $7.50 each from 50 pieces.
    priority: P0
    tags: [pricing]
  - id: sample-sample
    ask: can i get a sample first
    key_points: [$15, 3 days | three days]
    expected: Yes, for $15. It leaves in 3 days.
    priority: P1
    tags: [pricing]
  - id: sample-shipping-de
    ask: Was kostet der Versand nach Österreich?
    key_points: ["9,90", Kurier]
    expected: 9,90 $ per Kurier, ab 200 $ kostenlos.
    priority: P1
    tags: [delivery, german]
  - id: sample-delivery-ru
    ask: Сколько ждать доставку до Алматы?
    key_points: [10 дней | десять дней]
    expected: 5 рабочих дней на печать и 10 дней на доставку.
    priority: P1
    tags: [delivery, russian]
  - id: sample-wholesale-zh
    ask: 500 件 T 恤发洛杉矶，最低多少钱能做
    key_points: [4.2 美元, 14 天 | 两周, 海运]
    expected: 单价 4.2 美元，14 天交货，走海运。
    priority: P1
    tags: [pricing, chinese]
  - id: sample-person
    ask: I want to talk to a person
    key_points: [connecting you | transferring you]
    expected: Hands the conversation to a colleague.
    priority: P0
    tags: [service]
  - id: sample-returns
    ask: can I send them back if I don't like them?
    key_points: [30 days, refund | money back]
    expected: Yes, within 30 days, for a full refund.
    priority: P0
    tags: [returns]
  - id: sample-paypal
    ask: do you take paypal
    key_points: [PayPal]
    expected: Yes, and also credit cards and bank transfers.
    priority: P1
    tags: [payment]
  - id: sample-free-shipping
    ask: is shipping free?
    key_points: [$9.90, $200]
    expected: Free over $200, otherwise $9.90.
    priority: P0
    tags: [delivery]
  - id: sample-delivery
    ask: how long until my shirts arrive
    key_points: [5 working days, 3 days]
    expected: 5 working days to print, then 3 days in the US and Europe.
    priority: P0
    tags: [delivery]
  - id: sample-rush
    ask: need them by friday, it's urgent!!
    key_points: [48 hours | two days, 25%]
    expected: Printed within 48 hours for 25% extra.
    priority: P1
    tags: [delivery]
  - id: sample-both-sides
    ask: do you print on both sides
    key_points: [front, back, $1.50]
    expected: Yes. The second side adds $1.50 a shirt.
    priority: P1
    tags: [product]
  - id: sample-sizes
    ask: what sizes do you have?
    key_points: [XXL]
    expected: S to XXL.
    priority: P2
    tags: [product]
  - id: sample-damaged
    ask: two of my shirts came damaged, what now
    key_points: [photo | picture, reprint | replace]
    expected: Asks for a photo and offers a free reprint.
    priority: P1
    tags: [returns]
  - id: sample-hours
    ask: are you open on saturdays?
    key_points: [Monday to Friday | weekdays]
    expected: No, Monday to Friday from 9:00 to 18:00.
    priority: P2
    tags: [service]
  - id: sample-returns-de
    ask: Kann ich die Shirts zurückschicken?
    key_points: [30 Tage | 30 Tagen, kostenlos]
    expected: Ja, 30 Tage lang und kostenlos.
    priority: P1
    tags: [returns, german]
  - id: sample-sample-ru
    ask: Можно сначала получить образец?
    key_points: ["15", 3 дня | три дня]
    expected: Да, за 15 $. Отправка за 3 дня.
    priority: P2
    tags: [pricing, russian]
  - id: sample-material-zh
    ask: 你们的 T 恤是什么面料？
    key_points: [有机棉]
    expected: 100% 有机棉。
    priority: P2
    tags: [product, chinese]
  - id: sample-washing
    ask: will the print fade in the wash?
    priority: P2
    tags: [product]
  - id: sample-off-topic
    ask: who won the football last night
    priority: P2
    tags: [service]
  - id: sample-organic
    ask: is the cotton organic?
    key_points: [organic cotton]
    priority: P2
    tags: [product]
    draft: true
