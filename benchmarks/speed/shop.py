"""The cases that every tool asks, and the agent's answers. Each is made from its number."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

WRONG_EVERY = 10
_GOODS = ("mugs", "posters", "notebooks", "aprons", "candles", "lamps", "cushions", "calendars")
_COLOURS = ("blue", "green", "white", "black", "red", "grey", "yellow")
_TOWNS = ("Leeds", "Bremen", "Lyon", "Porto", "Graz", "Turin", "Ghent", "Malmo", "Brno", "Cork")
_WEEKS = {"two weeks": 14, "three weeks": 21, "four weeks": 28}
# A key point, and the answer's words for it.
_EXTRAS = (
    ("tracking link", "We will email you a tracking link once the parcel leaves our warehouse."),
    ("original packaging", "If you do not like them, send them back in the original packaging."),
    ("bank transfer", "You can pay by card or by bank transfer, and the invoice comes by email."),
    ("gift wrapping", "Let me know if you would like gift wrapping, which we are happy to add."),
)


@dataclass(frozen=True)
class Order:
    question: str
    answer: str
    key_points: tuple[str, str, str]  # The second is in other words than the answer's.
    phrases: tuple[str, str, str]  # The same, for tools that only find exact text.


def order(number: int, version: int = 1) -> Order:
    """Version 2 words every answer differently, and gets other prices wrong."""
    pick = random.Random(number)
    goods = f"{pick.randint(2, 90)} {pick.choice(_COLOURS)} {pick.choice(_GOODS)}"
    town, weeks, price = pick.choice(_TOWNS), pick.choice(list(_WEEKS)), pick.randint(20, 980)
    extra, last_sentence = pick.choice(_EXTRAS)
    said = price + 5 if number % WRONG_EVERY == WRONG_EVERY - version else price
    if version == 1:
        start = f"Your order {10_000 + number} of {goods} comes to {said} EUR, including tax."
    else:
        start = f"The total for the {goods} in order {10_000 + number} is {said} EUR with tax."
    return Order(
        question=f"What do the {goods} of order {10_000 + number} cost, and when are they here?",
        answer=f"{start} Delivery to {town} usually takes {weeks} by courier. {last_sentence}",
        key_points=(f"{price} EUR", f"delivery takes {_WEEKS[weeks]} days", extra),
        phrases=(f"{price} EUR", weeks, extra),
    )


def number_in(question: str) -> int:
    return int(question.partition(" of order ")[2].split()[0]) - 10_000


def right_answers(count: int) -> int:
    return count - count // WRONG_EVERY


def write_orders(path: Path, count: int) -> None:
    with path.open("w") as file:
        file.writelines(json.dumps(vars(order(number))) + "\n" for number in range(count))
