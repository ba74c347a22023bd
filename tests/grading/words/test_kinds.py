"""Each kind of wording, in each language: a key point, an answer and the verdict."""

import pytest

from agenttester.grading.finding import Claim
from agenttester.grading.words.grader import find_in_words


def rows(table):
    return pytest.mark.parametrize(
        ("verdict", "point", "answer"),
        [[cell.strip() for cell in line.split("¦")] for line in table.strip().splitlines()],
    )


def verdict_of(point, answer):
    return find_in_words(Claim(forms=(point,), answer=answer.replace("⏎", "\n"))).verdict.value


@rows("""
passed ¦ gift wrap ¦ GIFT WRAP is offered at the till.
passed ¦ USB 3 ¦ It has ＵＳＢ ３ at the back.
passed ¦ wifi ¦ The lounge has Wi-Fi.
passed ¦ Grosse Strasse ¦ Sie finden uns in der Großen Straße.
passed ¦ учет ¦ Учёт ведётся в программе.
passed ¦ value added tax (VAT) ¦ Prices show VAT.
passed ¦ opens Monday ¦ The pool opens onMonday.
passed ¦ free parking ¦ There is **free** _parking_ behind the inn.
failed ¦ $30 ¦ Now ~~$30~~ $25.
failed ¦ 2 ¦ 1. Log in⏎2. Choose a seat
passed ¦ 45 ¦ The hall seats 45¹.
""")
def test_spelling_and_markdown(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
passed ¦ cancelled bookings ¦ Cancelling a booking takes a minute.
passed ¦ return the kettle ¦ Send the kettle back in its box.
passed ¦ Lieferung am Samstag ¦ Wir liefern auch samstags.
passed ¦ Garantie ¦ Es gilt die Herstellergarantie.
passed ¦ Kosten für den Versand ¦ Die Versandkosten betragen 4 Euro.
passed ¦ Abholung ¦ Wir holen das Gerät bei Ihnen ab.
passed ¦ kleine Klassen ¦ Wir unterrichten in Kleinklassen.
passed ¦ доставка ¦ Можно заказать с доставкой.
passed ¦ посылка ¦ Приём посылок идёт весь день.
passed ¦ 退款 ¦ 我们已经给您退了款。
passed ¦ 开发票 ¦ 发票可以在前台开具。
""")
def test_inflection_and_compounds(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
failed ¦ 45 ¦ We have 450 in stock.
failed ¦ art ¦ We start the party at the cart.
failed ¦ plan ¦ Water the plant daily.
failed ¦ customs ¦ We make custom frames.
failed ¦ Eis ¦ Der Preis steht auf dem Ausweis.
failed ¦ Montage ¦ Wir haben am Montag geöffnet.
failed ¦ рак ¦ Завтрак подают в саду.
failed ¦ 海运 ¦ 我们在上海运营三家门店。
failed ¦ 开发 ¦ 结账时可以开发票。
""")
def test_a_word_inside_another_is_not_there(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
passed ¦ 14 days ¦ You have two weeks.
passed ¦ 30 days ¦ The voucher lasts one month.
passed ¦ $1,500 ¦ That comes to fifteen hundred dollars.
passed ¦ 3 June ¦ We reopen on June 3rd.
passed ¦ 5 pm ¦ The desk closes at 17:00.
failed ¦ €20 ¦ The ticket is $20.
failed ¦ 3 days ¦ Allow 3 to 9 days.
passed ¦ 1500 Euro ¦ Das macht 1.500 €.
passed ¦ 90 Minuten ¦ Die Führung dauert anderthalb Stunden.
failed ¦ 2,5 kg ¦ Das Paket wiegt 25 kg.
passed ¦ 1500 рублей ¦ Итого 1 500 ₽.
passed ¦ 6 месяцев ¦ Абонемент действует полгода.
failed ¦ 200 рублей ¦ Вход стоит две тысячи рублей.
passed ¦ 3500 рублей ¦ Это три с половиной тысячи рублей.
passed ¦ the pass costs $280 ¦ The annual pass is 280.
failed ¦ $280 ¦ We have 280 seats.
passed ¦ 1500元 ¦ 一共一千五百块。
passed ¦ 20% ¦ 今天全场八折。
failed ¦ 三天 ¦ 需要十三天。
""")
def test_values(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
failed ¦ free delivery ¦ We have no free delivery.
passed ¦ free delivery ¦ We don't wrap gifts, but delivery is free.
failed ¦ free delivery ¦ Free delivery: not available
failed ¦ gift cards ¦ We do not sell:⏎- stamps⏎- gift cards
failed ¦ cheques ¦ We don't take cash, coupons or cheques.
failed ¦ pets allowed ¦ House Rules Say Pets Not Allowed
passed ¦ no deposit ¦ A deposit isn't required.
failed ¦ no deposit ¦ We ask for a deposit.
failed ¦ refundable ¦ The fare is nonrefundable.
passed ¦ without sugar ¦ The syrup is sugar-free.
passed ¦ Ida Lane ¦ The song You Never Walked Home is by Ida Lane.
unsure ¦ dark mode ¦ Dark mode is coming soon.
unsure ¦ the lift works ¦ I am not sure whether the lift works.
failed ¦ Ratenzahlung ¦ Ratenzahlung bieten wir nicht an.
failed ¦ Parkplätze ¦ Parkplätze haben wir keine.
passed ¦ keine Anzahlung ¦ Eine Anzahlung ist nicht nötig.
failed ¦ рассрочка ¦ Рассрочки у нас нет.
passed ¦ без предоплаты ¦ Предоплата не требуется.
passed ¦ невозвратный тариф ¦ По этому тарифу возврат невозможен.
failed ¦ 支持分期 ¦ 目前不支持分期。
passed ¦ 不收押金 ¦ 我们不收取押金。
""")
def test_negation_and_doubt(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
passed ¦ free returns ¦ There is no charge for returns.
passed ¦ pay by card ¦ We take Visa.
failed ¦ Visa ¦ We take Mastercard.
passed ¦ free sauna ¦ We have a sauna. It is free.
passed ¦ MFA ¦ We support multi-factor authentication.
passed ¦ the architect Ada Brown ¦ It was designed by Ada Brown.
passed ¦ kostenlose Rücksendung ¦ Die Retoure ist gratis.
passed ¦ бесплатная установка ¦ Монтаж за наш счёт.
passed ¦ 免费安装 ¦ 安装不收费。
""")
def test_other_words_for_the_same(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
failed ¦ open on Sunday ¦ We are open on Saturday.
failed ¦ children pay $20 ¦ Adults pay $20 and children pay $8.
failed ¦ towels are included ¦ Bedding is included, but towels cost extra.
unsure ¦ lunch is included ¦ Lunch is served on the terrace.
unsure ¦ ferry from Dover ¦ The ferry to Dover leaves hourly.
failed ¦ the seller pays postage ¦ The buyer pays postage.
unsure ¦ refunds on all tickets ¦ Refunds are given only on flexible tickets.
unsure ¦ Ada Brown wrote it ¦ Tom Brown wrote it.
unsure ¦ 4 May 2031 ¦ The bridge opens in 2031.
unsure ¦ Server in Wien ¦ Die Server stehen in Graz, unser Büro liegt in Wien.
unsure ¦ гарантия на экран 3 года ¦ Гарантия на корпус 3 года, на экран один год.
unsure ¦ 工厂在杭州 ¦ 工厂在宁波，展厅在杭州。
unsure ¦ free delivery ¦ Delivery is free. Delivery is not free.
""")
def test_a_near_miss_does_not_pass(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
passed ¦ unit price ¦ They are $2.40 each.
failed ¦ unit price ¦ Our sales team will tell you the unit price.
failed ¦ delivery time ¦ You can return it within 14 days.
passed ¦ payment methods ¦ We take cash and PayPal.
unsure ¦ delivery time ¦ Allow three days.
passed ¦ Lieferzeit ¦ Wir liefern in 3 bis 5 Werktagen.
failed ¦ Lieferzeit ¦ Die Lieferzeit hängt vom Lager ab.
passed ¦ Öffnungszeiten ¦ Wir sind montags von 9 bis 17 Uhr für Sie da.
passed ¦ срок доставки ¦ Привезём завтра.
failed ¦ стоимость ремонта ¦ Стоимость ремонта назовёт мастер.
passed ¦ часы работы ¦ Ждём вас с десяти до восьми.
failed ¦ deposit amount ¦ We name the deposit once you book.
passed ¦ 物流方式 ¦ 这批货走空运。
failed ¦ 物流方式 ¦ 物流方式稍后通知您。
passed ¦ Mary Price ¦ Ask for Mary Price.
""")
def test_a_topic_needs_a_concrete_value(verdict, point, answer):
    assert verdict_of(point, answer) == verdict


@rows("""
passed ¦ "two weeks" ¦ You have Two  Weeks.
failed ¦ "14 days" ¦ You have two weeks.
failed ¦ «доставка» ¦ Можно с доставкой.
passed ¦ „unit price“ ¦ The unit price is secret.
failed ¦ code "SPRING5" is valid ¦ The code SPRING50 is valid.
""")
def test_quotes_force_the_exact_phrase(verdict, point, answer):
    assert verdict_of(point, answer) == verdict
