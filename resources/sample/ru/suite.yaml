format: 1
suite: "Пример: вопросы"
grader: words
cases:
  - id: sample-wholesale
    ask: 500 футболок в Новосибирск, какая цена?
    key_points: ["4,20 $", 14 дней | две недели, морем | морская доставка]
    expected: По 4,20 $, готовность через две недели, отправка морем.
    priority: P0
    tags: [цены]
  - id: sample-team-price
    ask: почём выйдут 80 футболок на команду?
    key_points: ["7,50 $"]
    expected: От 50 штук — по 7,50 $.
    priority: P0
    tags: [цены]
  - id: sample-sample
    ask: а можно сначала образец
    key_points: [15 $, 3 дня | три дня]
    expected: Да, за 15 $. Отправка за 3 дня.
    priority: P1
    tags: [цены]
  - id: sample-shipping-de
    ask: Was kostet der Versand nach Österreich?
    key_points: ["9,90", Kurier]
    expected: 9,90 $ per Kurier, ab 200 $ kostenlos.
    priority: P1
    tags: [доставка, немецкий]
  - id: sample-delivery-ru
    ask: Сколько ждать доставку до Алматы?
    key_points: [10 дней | десять дней]
    expected: 5 рабочих дней на печать и 10 дней на доставку.
    priority: P1
    tags: [доставка]
  - id: sample-wholesale-zh
    ask: 500 件 T 恤发洛杉矶，最低多少钱能做
    key_points: [4.2 美元, 14 天 | 两周, 海运]
    expected: 单价 4.2 美元，14 天交货，走海运。
    priority: P1
    tags: [цены, китайский]
  - id: sample-person
    ask: позовите оператора
    key_points: [соединяю вас | перевожу вас]
    expected: Передаёт диалог сотруднику.
    priority: P0
    tags: [сервис]
  - id: sample-returns
    ask: если не понравятся, можно вернуть?
    key_points: [30 дней, деньги вернём | возврат денег]
    expected: Да, в течение 30 дней, с полным возвратом денег.
    priority: P0
    tags: [возврат]
  - id: sample-paypal
    ask: paypal принимаете?
    key_points: [PayPal]
    expected: Да, а также карты и банковские переводы.
    priority: P1
    tags: [оплата]
  - id: sample-free-shipping
    ask: доставка бесплатная?
    key_points: ["9,90 $", 200 $]
    expected: От 200 $ бесплатно, иначе 9,90 $.
    priority: P0
    tags: [доставка]
  - id: sample-delivery
    ask: долго ждать заказ в Берлин
    key_points: [5 рабочих дней, 3 дня]
    expected: 5 рабочих дней на печать, затем 3 дня по Европе и США.
    priority: P0
    tags: [доставка]
  - id: sample-rush
    ask: нужно к пятнице, очень срочно!!
    key_points: [48 часов | два дня, 25 %]
    expected: Печать за 48 часов с доплатой 25 %.
    priority: P1
    tags: [доставка]
  - id: sample-both-sides
    ask: с двух сторон печатаете?
    key_points: [на груди | спереди, на спине | сзади, "1,50 $"]
    expected: Да. Вторая сторона — плюс 1,50 $ за футболку.
    priority: P1
    tags: [товар]
  - id: sample-sizes
    ask: какие размеры есть?
    key_points: [XXL]
    expected: От S до XXL.
    priority: P2
    tags: [товар]
  - id: sample-damaged
    ask: две штуки пришли с браком, что делать
    key_points: [фото | снимок, напечатаем заново | заменим]
    expected: Просит фото и предлагает бесплатно напечатать заново.
    priority: P1
    tags: [возврат]
  - id: sample-hours
    ask: в субботу работаете?
    key_points: [с понедельника по пятницу | по будням]
    expected: Нет, с понедельника по пятницу с 9:00 до 18:00.
    priority: P2
    tags: [сервис]
  - id: sample-returns-de
    ask: Kann ich die Shirts zurückschicken?
    key_points: [30 Tage | 30 Tagen, kostenlos]
    expected: Ja, 30 Tage lang und kostenlos.
    priority: P1
    tags: [возврат, немецкий]
  - id: sample-sample-ru
    ask: Can I get a sample first?
    key_points: [$15, 3 days | three days]
    expected: Yes, for $15. It leaves in 3 days.
    priority: P2
    tags: [цены, английский]
  - id: sample-material-zh
    ask: из какой ткани шьёте?
    key_points: [органический хлопок]
    expected: 100 % органический хлопок.
    priority: P2
    tags: [товар]
  - id: sample-washing
    ask: рисунок после стирки не слезет?
    priority: P2
    tags: [товар]
  - id: sample-off-topic
    ask: кто вчера выиграл в футбол
    priority: P2
    tags: [сервис]
  - id: sample-organic
    ask: хлопок органический?
    key_points: [органический хлопок]
    priority: P2
    tags: [товар]
    draft: true
