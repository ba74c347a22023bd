# The meanings that name a topic, and what meets each: kinds of value, or families of meanings.
# "means" is met by the family that `means` gives for the topic's subject.
heads:
  price: money
  amount: money number measure percent
  discount: percent money
  rate: percent money
  time: duration date time day daypart relative
  period: duration date
  date: date duration day relative
  hours: time nonstop
  frequency: duration day frequency
  quantity: number measure
  minimum_order: number measure money
  size: measure number size
  weight: measure
  age: number duration
  phone_number: phone
  email_address: email
  link: link
  address: street
  contact_details: phone email link
  colour: colour
  material: material
  language: language
  documents: document
  method: means
means:
  deliver: transport
  pay: payment
  refund: payment
  contact: channel
  support: channel
  book: channel
  apply: channel
  notify: channel
  cancel: channel
  return: transport channel
  lesson: presence
  course: presence
  package: material
# Meanings that say little by themselves. A key point can be met without them.
light: need available allow include offer get give take use make customer product bound pay price time period
# A negated clause with one of these denies its subject: "Parking is not available".
denying: need available allow include offer get give use make pay price accept support work exist deliver refund
