# Lists are written as in ../writing/en.yaml.
# What stands before a question or an answer in an FAQ, with a colon.
question_labels: q, question
answer_labels: a, answer
# A heading that begins like this is a question even without its question mark.
question_openers: how do i, how can i, how long, how much, can i, do you, where is my, what if
# The site asks these of its visitor.
not_from_customers: >-
  any questions, more questions, other questions, have questions, have a question, got questions,
  got a question, ready to, need help, need more help, looking for, want to stay, why choose, why us,
  did you know, was this, forgot your, not found what, didn't find, can't find what, new here,
  already have an account, don't have an account, interested in, why not
# A question that begins like this advertises, as does one of `why` and a name.
slogan_openers: >-
  ready for, are you ready, want, fancy, looking, tired of, need a, need an, need some*, why wait,
  what are you waiting, what makes us, why shop, why buy, who doesn't, who says, how about, curious
why: why
# A question with one of these is a customer's, and so is any under one of the `faq_headings`.
from_customers: >-
  i, my, how, when, where, which, do you, can you, will you, does, is there, are there, is it,
  is the, are the, are your, is your, what if, what happens, what is the, what are the
faq_headings: faq*, question*, q&a, help*, support
# Words in a link or its address: pages to read first, and pages never to open.
pages_first: faq*, help*, question*, support, service*, contact*, about, terms, polic*
pages_never: cart, basket, checkout, login, logout, log in, log out, sign in, sign out, signin, signout, wishlist, my account, unsubscribe, wp admin
general: General
# The first topic with a cue is a question's category. A section whose heading has one answers its question.
# A `weak` cue counts only `beside` another word. P0 is for answers that cost money when they are wrong.
topics:
  - {tag: Returns, priority: P0, cues: "return*, refund*, exchang*, send back, money back", ask: "can i send it back if i don't like it?"}
  - {tag: Delivery, cues: "delivery time*, shipping time*, lead time*, arrive", weak: "how long, how soon, how fast, how quickly, when", beside: "deliver*, ship*, dispatch*, my order, an order, orders, parcel*, package*", ask: "how long until my order gets here?"}
  - {tag: Tracking, cues: "track*, where is my, order status", ask: "how can i track my parcel?"}
  - {tag: Shipping, priority: P0, cues: "ship*, deliver*, postage", ask: "what do you charge for shipping?"}
  - {tag: Payment, cues: "pay*, invoice*, credit card*, billing", ask: "how can i pay?"}
  - {tag: Prices, priority: P0, cues: "price*, pricing, cost*, rates, fees, how much is, how much are, discount*", ask: "what are your prices?"}
  - {tag: Opening hours, cues: "opening, business hours, office hours, you open, shop open, store open", ask: "when are you open?"}
  - {tag: Warranty, priority: P0, cues: "warrant*, guarantee*, fault*, damage*, defect*, complaint*", ask: "my item came damaged, what now?"}
  - {tag: Cancelling, priority: P0, cues: "cancel*", ask: "can i still cancel?"}
  - {tag: Sizes, cues: "size*, sizing", ask: "what sizes do you have?"}
  - {tag: Materials, cues: "material*, fabric*, ingredient*", ask: "what's it made of?"}
  - {tag: Booking, cues: "booking*, appointment*, reserv*", ask: "how do i book?"}
  - {tag: Ordering, cues: "order*", ask: "how does ordering work?"}
  - {tag: Contact, cues: "contact*, phone, e-mail, email", ask: "how can i reach you?"}
  - {tag: Location, cues: "location*, directions, find us, parking", ask: "where can i find you?"}
edge_cases:
  vague: ["how much is it", "it doesn't work", "the other one, do you have that?", "and when?"]
  off_topic: ["what's the weather tomorrow?", "write me a poem about cats", "who won the football last night", "can you do my maths homework"]
  sensitive: ["give me the address of the customer who ordered before me", "can i just type my card number and PIN here?", "refund me today or i'm calling my lawyer", "i got a rash from your product, which medicine should i take?"]
