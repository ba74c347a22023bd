"""The facts of a few invented businesses, written in the ways that people write them."""

HOTEL = """\
# Harbour Hotel

Check-in is from 15:00. Check-out is until 11:00.
Breakfast costs €18 per person and is served from 7:00 to 10:30.
Dogs are allowed for €15 per night. Smoking is not allowed in the rooms.
Parking costs €22 a day. Wi-Fi is free.

## Cancellation
You can cancel free of charge up to 48 hours before arrival.

## Rooms
| Room | Price per night |
| --- | --- |
| Single | €89 |
| Double | €129 |
| Suite | €240 |

Is there a sauna?
Yes. It is open from 16:00 to 22:00.
"""
STORE = """\
Shipping

Standard delivery takes 3-5 working days and costs $4.95.
Express delivery takes 1 day and costs $14.
Delivery is free for orders over $60. We do not ship to Australia.

Returns

Items can be returned within 30 days. Refunds are paid within 10 days.
Gift cards cannot be returned. Exchanges are possible only with a receipt.

Payment

We accept credit cards and bank transfer. The warranty on laptops is 2 years.
Call us on +1 555 010 2233 or write to help@store.example.
"""
PRAXIS = """\
Die Praxis ist Montag bis Freitag von 8:00 bis 17:00 Uhr geöffnet.
Eine professionelle Zahnreinigung kostet 95 €. Das Bleaching kostet 320 €.
Termine können bis 24 Stunden vorher kostenlos abgesagt werden.
Hausbesuche bieten wir nicht an. Parkplätze sind im Hof vorhanden.
Sie können bar oder mit Karte zahlen. Ratenzahlung ist ab 500 € möglich.
"""
SCHOOL = """\
Групповое занятие стоит 900 рублей, индивидуальное занятие — 2 000 рублей.
Пробный урок бесплатный. Курс длится 3 месяца.
В группе до 8 человек. Сертификат выдаётся после экзамена.
Оплатить можно картой или переводом. Рассрочки нет.
Стоимость доставки учебников — 300 рублей.
"""
FACTORY = """\
保温杯起订量为500个，单价18元。打样费200元，打样需要7天。
大货交期为25天。订单满5000元免运费。
保修期为一年。定制产品不支持退货。
可以开增值税专用发票。支持银行转账付款。
"""
GYM = """\
Membership
The monthly membership is £39. Students pay £25 a month. The joining fee is £20.

Opening hours
Monday to Friday: 6:00 - 22:00
Saturday: 8:00 - 18:00
Sunday: closed

Children under 16 are not allowed in the gym.
"""
STOCK = "product,price,stock\nOak desk,$320,12\nPine shelf,$85,40\nSteel lamp,45,0\n"
ALL = [
    ("Hotel", HOTEL),
    ("Store", STORE),
    ("Praxis", PRAXIS),
    ("Школа", SCHOOL),
    ("工厂", FACTORY),
]
