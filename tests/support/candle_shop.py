"""A shop whose website is mostly slogans, and its bot, which gets some of it wrong."""

from tests.support.fake_agent import Response
from tests.support.shop_site import page

_BODIES = {
    "/": (
        "<h1>Lumi Candles</h1><p>Hand-poured light for slow evenings.</p>"
        "<h2>Ready for cosy evenings?</h2><p>Our autumn collection has landed.</p>"
        "<h2>Why Lumi?</h2><p>We pour every candle by hand, in batches of 40.</p>"
        "<h2>What's your scent?</h2><p>Fig, cedar or sea salt: there is one for every mood.</p>"
        "<h2>Who doesn't love a gift?</h2><p>Treat somebody to a little glow.</p>"
        "<h2>Long day?</h2><p>Light a wick and let it go.</p>"
    ),
    "/shipping": (
        "<h1>Shipping</h1><p>Shipping costs 4.90 EUR. Shipping is free from 50 EUR.</p>"
        "<h2>Delivery time</h2><p>Delivery takes 3 working days.</p>"
    ),
    "/returns": (
        "<h1>Returns</h1><p>You can return unused candles within 30 days. "
        "We refund the price within 5 days.</p>"
    ),
    "/faq": (
        "<h1>FAQ</h1>"
        "<h2>How long do the candles burn?</h2><p>A large candle burns for 45 hours.</p>"
        "<h2>Are the candles vegan?</h2><p>Yes, all candles are made of soy wax.</p>"
        "<h2>Do you offer gift wrapping?</h2><p>Gift wrapping costs 3 EUR.</p>"
        "<h2>Why does my candle tunnel?</h2><p>The first burn must last 2 hours.</p>"
        "<h2>How can I pay?</h2><p>We accept PayPal and Visa.</p>"
    ),
    "/contact": (
        "<h1>Contact</h1><p>Write to hello@lumi.example. We answer within 24 hours.</p>"
        "<h2>Fancy a chat?</h2><p>We would love to hear from you.</p>"
    ),
}
PAGES = {path: page(body, *_BODIES) for path, body in _BODIES.items()}
_ANSWERS = {
    "shipping": "Shipping costs 6.90 EUR. Shipping is free from 50 EUR.",
    "back": "You can return unused candles within 14 days. We refund the price within 5 days.",
    "order": "Delivery takes 3 working days.",
    "burn": "A large candle burns for 60 hours.",
    "pay": "We accept PayPal and Visa.",
    "vegan": "Yes, all candles are made of soy wax.",
}


def bot(request):
    if "message" not in request.json:
        return Response(400, {"error": "message is missing"})
    said = (answer for word, answer in _ANSWERS.items() if word in request.message)
    return Response(body={"ok": True, "data": {"answer": next(said, "Hello! How can I help?")}})
