"""A small shop's website on loopback, and a model's answers about it."""

import json

from tests.support.fake_agent import Response

FAQ = {
    "How long does delivery take?": "It takes 3 working days. We use DHL. Express takes 24 hours.",
    "What does shipping cost?": (
        "Shipping costs 4.90 EUR. It is free from 60 EUR. Islands pay 9 EUR."
    ),
    "Can I return boots?": "You have 30 days. The label is free. We refund within 5 days.",
    "How can I pay?": "We accept PayPal. Invoices are due in 14 days. Cards need a 50 EUR order.",
    "Do you resole shoes?": "Resoling costs 45 EUR. It takes 2 weeks. We use Vibram soles.",
    "Which sizes do you stock?": (
        "We stock sizes 36 to 48. Wide fits cost 10 EUR more. Kids start at 28."
    ),
    "Is there a warranty?": "The warranty lasts 2 years. Seams have 5 years. Keep your receipt.",
    "Do you sell vouchers?": "Vouchers start at 20 EUR. They last 3 years. We send them by post.",
    "When are you open?": "We open at 9:00. We close at 18:00. Saturdays end at 14:00.",
    "Where can I park?": (
        "There are 12 spaces behind the shop. Parking is free for 2 hours. Use Mill Lane."
    ),
    "Is the leather vegan?": "The Fern line is vegan. It costs 120 EUR. It is made in Portugal.",
    "Do students get a discount?": (
        "Students get 10% off. Show your ISIC card. It applies from 40 EUR."
    ),
}
FAQ_TEXT = "\n\n".join(f"## {question}\n\n{answer}" for question, answer in FAQ.items())
TYPED = (
    "when do my boots get here",
    "postage how much",
    "they pinch, can i send em back",
    "paypal ok?",
    "soles worn out, u fix that?",
    "got anything in 47",
    "seam split after a year, covered?",
    "need a gift card",
    "open on saturday?",
    "anywhere to leave the car",
    "anything without animal stuff",
    "im at uni, any deal",
)


def page(body, *links, head="", lang="en"):
    menu = "".join(f'<a href="{link}">{link}</a>' for link in links)
    html = f'<!doctype html><html lang="{lang}"><head><title>Bootery</title>{head}</head><body><nav>{menu}</nav><main>{body}</main></body></html>'  # noqa: E501
    return Response(body=html, headers={"Content-Type": "text/html; charset=utf-8"})


def redirect(target):
    return Response(302, "Moved", {"Location": target})


def serving(pages):
    return lambda request: pages.get(request.path, Response(404, "Not found"))


def shop_pages():
    entries = "".join(
        f"<details><summary>{q}</summary><p>{a}</p></details>" for q, a in FAQ.items()
    )
    return {
        "/": page("<h1>Bootery</h1><p>We have made boots by hand since 1950.</p>", "/faq", "/cart"),
        "/faq": page(f"<h1>FAQ</h1>{entries}", "/"),
    }


def written(question, passage, key_points=None, category="Shop"):
    points = key_points or [sentence.rstrip(".") for sentence in passage.split(". ")]
    return {"passage": passage, "question": question, "category": category, "key_points": points}


def questions(*entries):
    """The model's answer; without entries, a question for each entry of the FAQ."""
    return json.dumps({"questions": list(entries or map(written, TYPED, FAQ.values()))})
