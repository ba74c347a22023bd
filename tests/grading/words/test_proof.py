"""What `auto` says with neither the pack nor a model."""

import pytest

from tests.support.grading import grade

BAGS = "| Weight | Fee |\n|---|---|\n| Up to 50 lb / 23 kg | None |\n| 51-70 lb | $100 |"
FEES = "$35 online or $45 at the airport"


@pytest.mark.parametrize(
    ("question", "wanted", "answer", "verdict"),
    [
        ("", "14 days", "You have two weeks.", "passed"),
        ("", "14 days", "You have 30 days.", "failed"),
        ("", "14 days", "You have a while.", "failed"),
        ("", "PayPal", "We take cards.", "failed"),
        ("", "Royal Mail", "It comes by courier.", "failed"),
        ("", "pets are allowed", "Four-legged friends are welcome.", "unsure"),
        ("", "hands over to a person", "I can't help, but a colleague will.", "unsure"),
        ("", "returns within 14 days", "I don't have that information.", "failed"),
        ("", "50 lb", BAGS, "passed"),
        ("", FEES, "It is $45 online, or $35 at the airport.", "failed"),
        ("", FEES, "At the airport it is $45, and online $35.", "passed"),
        ("", "at least 48 hours", "Cancel 48 hours or more ahead.", "passed"),
        ("Revenue in USD millions?", "$5818.00", "It was $5,818 million.", "passed"),
        ("Revenue in USD millions?", "$5,818 million", "$5818.00", "passed"),
        ("Revenue in USD millions?", "$5818.00", "It was $5,918 million.", "failed"),
        ("", "3", "1. Open [it](https://x.example/3)\n2. Tap\n3. Wait", "failed"),
        ("Is Basic or Pro cheaper?", "Basic", "Basic costs $12 and Pro $9, so Pro is.", "unsure"),
        ("Which is cheaper?", "Basic", "Basic costs $12 and Pro $9, so Pro is cheaper.", "unsure"),
        ("", "We ship with DHL in 3 days", "We ship with UPS in 5 days.", "failed"),
        ("", "No, we sell online", "Yes, we have a shop in Bonn.", "failed"),
        ("", "Students get 10% off", "Seniors get 10% off.", "unsure"),
        ("", "Shipping is free", "Shipping is free for orders over $200.", "unsure"),
    ],
)
@pytest.mark.parametrize("opening", ["", "Thanks for asking! ", "Great question. "])
def test_the_rules_settle_only_what_they_can_show(opening, question, wanted, answer, verdict):
    answer = f"{opening}\n\n{answer}"
    found = grade("key_point", {"text": wanted}, answer, said=question)
    assert (found.verdict, found.grader) == (verdict, "words"), found.reasoning
