"""A small shop's chat log, and a Dify app that remembers its conversations."""

import csv
from urllib.parse import parse_qsl, urlsplit

from tests.support.fake_agent import Response
from tests.support.platforms import dify

SHIPPING = "Shipping costs 4.90 EUR and takes 3 days."
TALKS = [
    ["How much is shipping?", SHIPPING, "And to Norway?", "Norway is 12 EUR.", "thanks, bye"],
    ["Hi, my name is Anna Berg. What does delivery cost?", f"Hello Anna! {SHIPPING}"],
    ["shipping cost please", SHIPPING],
    ["Do you sell gift cards?", "Sorry, I don't know."],
    ["Can I change my order?", "You can cancel it online.", "No, that's not what I meant", "Oh."],
    [
        "I want a refund",
        "Your order number?",
        "4155552671",
        "Done. Your e-mail?",
        "bo@example.com",
        "Sent.",
    ],
]
PRIVATE = ("Anna", "Berg", "bo@example.com")


def write_log(path, talks=TALKS):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["session", "time", "role", "text"])
        for number, talk in enumerate(talks):
            for turn, text in enumerate(talk):
                time = f"2025-03-14T{number % 24:02}:{turn:02}:00Z"
                writer.writerow([f"s{number}", time, ("user", "bot")[turn % 2], text])
    return path


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


class DifyWithHistory(dify.Fake):
    """Pages as Dify does: conversations after `last_id`, and messages before `first_id`."""

    page = 2

    def __init__(self, **talks_by_user):
        super().__init__()
        self.talks = {
            (user, f"{user}-{number}"): talk
            for user, talks in talks_by_user.items()
            for number, talk in enumerate(talks)
        }

    def agent(self, server):
        return dify.Fake().agent(server)

    def answer(self, request):
        address = urlsplit(request.path)
        query = dict(parse_qsl(address.query))
        if address.path == "/v1/conversations":
            ids = [id_ for user, id_ in self.talks if user == query["user"]]
            rest = ids[ids.index(query["last_id"]) + 1 :] if "last_id" in query else ids
            data = [{"id": id_, "name": "New chat"} for id_ in rest[: self.page]]
        elif address.path == "/v1/messages":
            talk = self.talks[query["user"], query["conversation_id"]]
            records = [
                {"id": str(n), "query": asked, "answer": answer, "created_at": 1741944600 + n}
                | {"feedback": {"rating": "dislike"} if answer == "Oh." else None}
                for n, (asked, answer) in enumerate(zip(talk[::2], [*talk[1::2], ""], strict=False))
            ]
            rest = records[: int(query.get("first_id", len(records)))]
            data = rest[-self.page :]
        else:
            return super().answer(request)
        return Response(body={"limit": self.page, "has_more": len(rest) > self.page, "data": data})
