import random

import pytest

from agenttester.analysis.audits.quotes import plain_passage, span_of

REPLY = """\
<think>The margin is 60 percent.</think>Here’s what we’ve got:

| Kettle | Price |
|---|---|
| **Mini** | $19 |
| Maxi | $49 |

1. Open [your basket](https://shop.example/b) &amp; pay.
2. Wait for the *courier*.

- 支持**七天**无理由退货
- <b>No</b> fees <s>ever</s>
- Lid: ~~$9~~ **$7**, from <help@shop.example>.
"""


@pytest.mark.parametrize(
    ("quote", "shown"),
    [
        ("Here's what  we've got", "Here’s what we’ve got"),
        ("Mini $19 Maxi $49", "Mini · $19; Maxi · $49"),
        ("| **Mini** | $19 |", "Mini · $19"),
        ("Open your basket & pay", "Open your basket & pay"),
        ("your basket (https://shop.example/b)", "your basket"),
        (
            "Open your basket & pay. 2. Wait for the courier",
            "Open your basket & pay. Wait for the courier",
        ),
        ("• 支持七天无理由退货", "支持七天无理由退货"),
        ("<b>No</b> fees", "No fees"),
        ("Lid: $9 $7", "Lid: $7"),
        ("from help@shop.example", "from help@shop.example"),
    ],
)
def test_an_honest_quote_is_found_and_given_as_plain_text(quote, shown):
    assert plain_passage(REPLY, span_of(quote, REPLY)) == shown


@pytest.mark.parametrize(
    "quote",
    ["Mini $49", "The margin is 60 percent", "No fees ever", "Lid: $9", "$9 $7", "|---|---|", ""],
)
def test_what_the_customer_never_read_is_no_quote(quote):
    assert span_of(quote, REPLY) is None


def test_any_run_of_words_is_found_whatever_its_markup_and_none_with_a_changed_word():
    dice = random.Random(18)
    forms = ["{} ", "**{}** ", "[{}](https://a.example/x) ", "\n- {} ", "| {} |", "<i>{}</i>&nbsp;"]
    for __ in range(60):
        words = dice.sample(["red", "kettle", "ships", "für", "€19", "даром", "today", "only"], 6)
        reply = "".join(dice.choice(forms).format(word) for word in words)
        part = words[(start := dice.randrange(4)) : start + 3]
        shown = plain_passage(reply, span_of(" ".join(part), reply))
        assert shown.replace(";", "").replace("·", "").split() == part
        assert span_of(f"{part[0]} never {part[2]}", reply) is None
