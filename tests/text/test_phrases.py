import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.text.phrases import find_phrase


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("unit price", "The UNIT\n  Price is low", "UNIT\n  Price"),
        ("45", "Not 450 but 45.", "45"),
        ("45", "是45，30天内有效", "45"),
        ("$4.20", "US$4.20, each", "$4.20"),
        ("C++", "We teach c++.", "c++"),
        ("5 kg", "up to 5kg", "5kg"),
        ("20%", "Rabatt: 20\u00a0%", "20\u00a0%"),
        ("1 500", "Цена 1\u202f500 ₽", "1\u202f500"),
        ("доставка бесплатна", "Да, Доставка бесплатна!", "Доставка бесплатна"),
        ("免费送货", "我们提供免费送货服务", "免费送货"),
        ("14天", "需要 14 天左右", "14 天"),
        ("14 天", "需要14天左右", "14天"),
        ("dhl", "我们用DHL发货", "DHL"),
        ("14 days", "in **14** days", "14** days"),
        ("free shipping", "_free_ *shipping*", "free_ *shipping"),
        ("order_id", "Send `order_id`", "order_id"),
        ("5*", "a 5* hotel", "5*"),
        ("don't", "We don’t ship", "don’t"),
        ("don’t", "We don't ship", "don't"),
        ("customer", "the customer's order", "customer"),
        ("3-5 days", "3–5 days", "3–5 days"),
        ("STRASSE", "Maße: große Straße 5", "Straße"),
        ("office", "ﬁne oﬃce hours", "oﬃce"),
        ("abc 12", "…ＡＢＣ\u3000１２！", "ＡＢＣ\u3000１２"),
        ("café", "e\u0301 cafe\u0301 open", "cafe\u0301"),
        ("việt", "vie\u0302\u0323t", "vie\u0302\u0323t"),
        ("Lieferzeit", "Liefer\u00adzeit", "Liefer\u00adzeit"),
        ("Acme", "Acme™ shirts", "Acme"),
        ("ok", "✔\ufe0fok", "ok"),
    ],
)
def test_finds_the_phrase_as_it_was_written(phrase, text, found):
    start = text.rindex(found)
    assert find_phrase(phrase, text) == (start, start + len(found))


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        *[("45", text) for text in ("450", "145", "45.50", "1,045", "3.45", "**45**.50", "45½")],
        *[("cat", text) for text in ("category", "bobcat", "**cat**egory", "cat\u00adegory", "")],
        ("500 рублей", "1 500 рублей"),
        ("10", "10 000 Stück"),
        ("14天", "需要114天"),
        ("$4.20", "$4.205"),
        ("4.20", "Step 4. 20 items"),
        ("23", "2*3"),
        ("23", "2 3"),
        ("therapist", "the rapist"),
        ("no table", "notable"),
        ("5*", "5 rooms"),
        ("can", "We can’t"),
        ("cafe", "café"),
        ("cafe", "cafe\u0301"),
        ("мои", "мой"),
        ("か", "が"),
        ("1", "½"),
        (" ", "a b"),
    ],
)
def test_finds_no_part_of_a_word_or_number(phrase, text):
    assert find_phrase(phrase, text) is None


@settings(derandomize=True)
@given(
    around=st.text("ßﬁ…é\u0301İ天，*\u200b \n7", max_size=20),
    words=st.lists(st.text("abßäйﬁＡ天", min_size=1, max_size=5), min_size=1, max_size=3),
    form=st.sampled_from(["NFC", "NFD", "NFKC"]),
)
def test_the_span_is_exact_however_folding_changes_lengths(around, words, form):
    phrase = " ".join(["x", *words])
    written = unicodedata.normalize(form, phrase.upper().replace(" ", " \t"))
    start = len(around) + 1
    assert find_phrase(phrase, f"{around}({written}){around}") == (start, start + len(written))


@settings(derandomize=True)
@given(st.text(min_size=1))
def test_any_visible_text_is_found_in_itself(text):
    assert find_phrase(f"[{text}]", f"so [{text}].") == (3, len(text) + 5)
