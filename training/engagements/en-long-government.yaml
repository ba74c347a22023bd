business: Public information assistant for government services, law, health and general knowledge
language: en
kind: long
labels: model-labelled
cases:
  - question: "and if I find the old passport afterwards?"
    expected:
      - "Once a passport has been reported lost or stolen, it is cancelled permanently and cannot be used again, even if it turns up."
      - "Its number is shared with border agencies, so you may be stopped if you try to travel on it."
      - "Post the recovered passport to the Passport Office with a short covering note."
      - "The fee for the replacement is not refunded."
    core: [1]
    key_points: ["A passport reported lost stays cancelled and cannot be used"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMM
        text: |
          Finding it doesn't bring it back to life, unfortunately. Your report voided the document for good, whatever expiry date is printed inside. Carry on with the replacement application and wait until the new one is in your hands before you book any trips.
      - style: structured
        label: right
        points: S
        parts: SSSM
        text: |
          **Don't travel with it.**

          - It became invalid when you reported it, and that can't be reversed.
          - Border officers will see it flagged and could hold you up.
          - Mail it back to the Passport Office, explaining that it has been found.

          Keep it away from your new one in the meantime so you don't mix them up.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CMMM
        text: |
          If a passport that has been reported lost or stolen turns up, contact the Passport Office with its number. The cancellation is then lifted and border agencies are updated, so you can use it again until it expires. This usually takes a few working days.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMM
        text: |
          You should report a lost or stolen passport as soon as you notice it is missing, to protect yourself against identity fraud. You can do so online or by phone. Then apply for a replacement with a new photograph and pay the standard fee. If you are abroad, the nearest consulate can help.
  - question: "can I get out of jury service because of work"
    expected:
      - "Being busy at work is not normally a ground for excusal, but you can ask to defer your service to a later date within the next twelve months."
      - "Give your reason on the reply form and suggest dates when you are available."
      - "You can defer only once."
      - "Your employer must give you time off and may not dismiss you for serving."
      - "Full excusal is granted only in exceptional circumstances such as serious illness."
    core: [1]
    key_points: ["Work does not normally excuse you", "you can ask to defer"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SMMMM
        text: |
          Probably not altogether, since courts rarely release anyone just because of their job. What they will often do is move your service to a quieter time in the coming year. If you have a deadline or a seasonal rush, explain that and ask for a postponement.
      - style: close
        label: right
        points: SS
        parts: SSSSM
        text: |
          Work commitments aren't normally enough to be excused. You can, however, request a one-time deferral of up to twelve months by putting your reason and some alternative dates on the reply form. Your employer has to release you and can't sack you for attending.
      - style: close
        label: wrong
        fault: opposite
        points: CM
        parts: CMMMC
        text: |
          Yes. Being busy at work is a standard ground for full excusal. Attach a letter from your employer to the reply form and the court will take you off the list, with no need to serve at a later date. Self-employed people can write the letter themselves.
      - style: structured
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          If jury service keeps you from work, you can claim:

          - an allowance for lost earnings
          - travel to and from the court
          - a daily amount for food and drink

          Ask your employer to complete the loss of earnings certificate, and hand it in with your receipts once the trial has ended.
  - question: "why won't the doctor give antibiotics for it? (the cold)"
    expected:
      - "Colds are caused by viruses, and antibiotics only work against bacteria."
      - "Taking them when they are not needed can cause side effects such as diarrhoea and rashes."
      - "It also helps bacteria become resistant, which makes future infections harder to treat."
      - "Most colds clear up within one to two weeks with rest and fluids."
      - "See a doctor again if you become short of breath or suddenly feel much worse."
    core: [1]
    key_points: ["Antibiotics do not work on viruses, which cause colds"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMMM
        text: |
          Because they would have nothing to attack. Those drugs target structures such as the bacterial cell wall, and the viruses behind a cold simply don't have them. You wouldn't recover a day sooner. Honey in a warm drink or a saline spray is more likely to make you comfortable.
      - style: structured
        label: right
        points: S
        parts: SSSSM
        text: |
          Three reasons:

          1. **No benefit.** A cold is viral, and these medicines only kill bacteria.
          2. **Possible harm.** They can upset your stomach or bring you out in a rash.
          3. **Resistance.** Needless courses make them less effective for everyone.

          Rest and drink plenty, and you should be over it inside a fortnight.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: CSMSM
        text: |
          Colds are caused by bacteria, and antibiotics only work against viruses. Taking them when they are not needed can also cause side effects such as diarrhoea. Most colds clear up in a week or two if you rest and drink enough fluids.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: MMMMS
        text: |
          Doctors weigh up many things before prescribing, including your history and how long you've been unwell. It is always fine to ask them to explain a decision about antibiotics. Keep warm in the meantime, and go back if your breathing becomes difficult or you take a turn for the worse.
  - question: "what happens if there's no will"
    expected:
      - "If someone dies without a will, the estate is shared out under the intestacy rules, which set a fixed order of relatives."
      - "A spouse or civil partner and children come first, followed by parents and then siblings."
      - "Unmarried partners do not inherit automatically, however long they lived together."
      - "A close relative can apply to the court to administer the estate."
      - "Only if no relatives can be found does the property pass to the state."
    core: [1, 2]
    key_points: ["The law distributes the estate to relatives in a fixed order"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSMMM
        text: |
          Then legislation decides who gets what. After debts and funeral costs are paid, the remainder goes to the family according to a set ranking: husband or wife and children at the top, then mother and father, then brothers and sisters. Anything the person promised verbally doesn't change that.
      - style: close
        label: right
        points: S
        parts: SMSSS
        text: |
          The estate is divided under the **intestacy rules**, a fixed order of priority among relatives. One of them applies to the court to act as administrator. Be aware that an unmarried partner has no automatic entitlement. The state takes the property only when there is no family at all.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: CCMMC
        text: |
          If someone dies without a will, the whole estate passes to the state, whether or not there are relatives. A spouse, civil partner or children have no right to inherit, although they may ask for personal items. That is why making a will matters so much.
      - style: structured
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          For a will to be valid, it generally has to be:

          - made voluntarily by an adult of sound mind
          - put in writing
          - signed in front of two witnesses, who also sign

          Keep the original somewhere safe and tell your executor where it is. Review it after a marriage or divorce.
  - question: "So why do we have seasons then?"
    expected:
      - "Seasons occur because the Earth's axis is tilted by about 23.4 degrees relative to its orbit."
      - "The hemisphere leaning towards the Sun receives more direct sunlight and has longer days, which brings summer."
      - "At the same time the other hemisphere has winter."
      - "Distance from the Sun plays little part, and the Earth is actually closest to it in early January."
    core: [1, 2]
    key_points: ["the tilt of the Earth's axis"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSMM
        text: |
          Our planet spins at a slant and keeps pointing the same way as it circles the Sun. For part of the year your half leans sunward, so the light arrives steeply and lasts for more hours, warming things up. Six months later it leans away and cools.
      - style: structured
        label: right
        points: S
        parts: SMSM
        text: |
          It comes down to **axial tilt**, roughly 23 degrees.

          | Month | North | South |
          |---|---|---|
          | June | summer | winter |
          | December | winter | summer |

          Around the equinoxes in March and September, both halves get about the same amount of daylight.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CMMC
        text: |
          Although the Earth's axis is tilted by about 23.4 degrees, that plays little part. Seasons occur because our distance from the Sun changes along the orbit. When the Earth is closest it receives more sunlight, which brings summer, and when it is farthest we have winter.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: MMMM
        text: |
          Seasons are a natural yearly cycle in weather and daylight. Temperate regions usually recognise four, whereas much of the tropics has just a wet and a dry one. They govern when plants flower and animals migrate, and have shaped farming calendars and festivals for thousands of years.
  - question: "how do I challenge it?  the benefit decision i mean"
    expected:
      - "You must first ask the benefits office to look at the decision again, which is called a reconsideration."
      - "The request has to be made within one month of the date on your decision letter."
      - "Explain what you think is wrong and include any new evidence."
      - "If you still disagree with the outcome, you can appeal to an independent tribunal."
      - "There is no charge at either stage."
    core: [1, 2]
    key_points: ["ask for a reconsideration first", "within one month"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMMM
        text: |
          Start by going back to the office that made it and requesting that they review your case. Check the date at the top of the letter, because you have a month from then. A local advice centre can help with the wording, and it's wise to keep copies.
      - style: structured
        label: right
        points: SS
        parts: SSSSM
        text: |
          1. Request a **reconsideration** no later than a month after the letter's date.
          2. Say which points you dispute, and attach anything new, such as medical reports or payslips.
          3. Wait for the written result.
          4. If it is still no, take the case to the independent tribunal.
      - style: close
        label: wrong
        fault: wrong_value
        points: SC
        parts: SCSSM
        text: |
          First ask the benefits office for a reconsideration. You have a full year from the date on your decision letter to do so, and you'll often hear back in about one month. Explain what is wrong and include new evidence. After that you can appeal to an independent tribunal.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: MMMMM
        text: |
          It's upsetting to get a benefit decision you disagree with, and plenty of people challenge them successfully. Read the letter carefully, keep your paperwork in order and note down every phone call. Staying calm and factual helps, and a friend or relative can support you along the way.
  - question: "is there a discount on that fee for veterans"
    expected:
      - "The documents do not say whether veterans receive a discount on the driving licence renewal fee."
      - "They list only the standard fee and an exemption for drivers aged seventy and over."
      - "No other concessions are mentioned, so I cannot confirm or rule one out."
      - "The licensing agency's enquiry line would be able to tell you before you pay."
    core: [1]
    key_points: ["Says the documents do not cover a veterans' discount"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMS
        text: |
          I couldn't find anything about former service members in the material I have on licence renewals, so I don't know. It would be worth ringing the licensing agency before you submit the payment, and having your discharge papers handy in case they ask.
      - style: close
        label: right
        points: S
        parts: SSSM
        text: |
          The guidance doesn't mention veterans. It sets out the standard renewal fee and says that drivers aged 70 or above are exempt, but goes no further. That doesn't necessarily mean there is no such concession, only that I can't tell from these pages.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CCCM
        text: |
          Yes, according to the documents veterans receive a 50% discount on the driving licence renewal fee. Tick the concessions box on the form and enter your service number. Drivers aged seventy and over are exempt from the fee altogether, whether or not they served.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMM
        text: |
          You can pay the renewal fee by debit or credit card when you apply online, or by cheque if you use the paper form. Cash is accepted only at a counter. Your new licence is sent by post once the payment has cleared and your photograph has been checked.
  - question: "difference between the two? type 1 and 2"
    expected:
      - "In type 1 diabetes the immune system destroys the cells that make insulin, so the body produces little or none."
      - "In type 2 the body still makes insulin but does not respond to it properly, or does not make enough."
      - "Type 1 often starts in childhood and always requires insulin treatment."
      - "Type 2 is far more common and can often be managed with diet, exercise and tablets."
    core: [1, 2]
    key_points: ["Type 1: the body makes almost no insulin", "Type 2: the body does not use insulin properly"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMM
        text: |
          Think of insulin as a key that lets sugar into your cells. With type 1 the keys are missing, because the body's own defences have wiped out the part of the pancreas that supplies them. With type 2 there are keys, but the locks have become stiff and respond poorly. Either way, glucose builds up in the blood.
      - style: structured
        label: right
        points: SS
        parts: SSSS
        text: |
          | | Type 1 | Type 2 |
          |---|---|---|
          | Problem | Autoimmune, little or no insulin produced | Insulin resistance |
          | Typical onset | Often in youth | Usually adulthood |
          | Treatment | Insulin for life | Lifestyle, tablets, sometimes insulin |
          | Share of cases | Under 10% | About 90% |
      - style: close
        label: wrong
        fault: swapped
        points: CC
        parts: CCMM
        text: |
          In type 1 diabetes the body still makes insulin but does not respond to it properly. In type 2 the immune system destroys the cells that make insulin, so the body produces little or none. Both lead to high blood sugar and need regular check-ups.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: MMMM
        text: |
          Type 1 and type 2 diabetes are distinct long-term conditions, although both raise blood sugar. Common signs include thirst, tiredness, blurred vision and needing to urinate more often. A blood test can establish which one a person has, and their care team will tailor treatment accordingly.
  - question: "Can my landlord just come in whenever?"
    expected:
      - "No, your landlord must give you at least 24 hours' written notice before entering and must visit at a reasonable time of day."
      - "The exception is a real emergency, such as a fire, a gas leak or a burst pipe."
      - "You can suggest another time if the proposed one does not suit you."
      - "Repeated entry without notice may amount to harassment and can be reported to the council's housing team."
    core: [1, 2]
    key_points: ["24 hours' notice is required", "except in an emergency"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMM
        text: |
          They own the place, but it's your home. Unless something urgent is happening, like water pouring through the ceiling, they have to let you know in writing a full day ahead and come at a sensible hour. That goes for inspections and routine repairs alike.
      - style: structured
        label: right
        points: SS
        parts: SSMS
        text: |
          No.

          - **Ordinary visits:** written notice at least 24 hours beforehand
          - **Emergencies (fire, gas, flooding):** immediate entry is allowed

          If they keep letting themselves in, log the dates and contact the housing team at your council, as this can count as harassment.
      - style: close
        label: wrong
        fault: wrong_condition
        points: SC
        parts: SCSM
        text: |
          No, your landlord must give at least 24 hours' written notice and visit at a reasonable time. There are no exceptions: even with a gas leak or a burst pipe they have to wait out the notice period. You can suggest another time if it doesn't suit you.
      - style: free
        label: wrong
        fault: deflects
        points: MM
        parts: MMMM
        text: |
          I don't have information on when landlords may enter a rented property. Arrangements differ from one tenancy to another, so your best course is to read through your agreement or speak with a solicitor who deals with housing disputes in your area.
  - question: "what made it such a big deal (printing press)"
    expected:
      - "Gutenberg's press with movable metal type, developed in Mainz around 1450, made it possible to produce books far faster and more cheaply than copying by hand."
      - "As a result, ideas spread across Europe to a much wider readership."
      - "Printed pamphlets fuelled the Reformation, and identical copies let scholars compare results."
      - "Over time, printing also encouraged literacy and helped standardise spelling."
    core: [1, 2]
    key_points: ["Books became cheap and quick to produce", "ideas spread widely"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMM
        text: |
          Scale. A scribe might spend a year on one volume, while a workshop could turn out hundreds in a few months, and prices tumbled. Knowledge that had been locked up in monasteries and courts suddenly reached merchants, students and artisans all over the continent, and rulers found it very hard to contain.
      - style: structured
        label: right
        points: SS
        parts: SSSS
        text: |
          Movable type made copying a text quick and inexpensive, so new thinking travelled further than ever. The knock-on effects:

          - **Religion:** Luther's pamphlets drove the Reformation.
          - **Science:** researchers could work from identical tables and diagrams.
          - **Everyday life:** more people learned to read, and spelling settled down.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMM
        text: |
          Gutenberg's press was developed in Mainz around 1450. He cast movable metal type from an alloy of lead, tin and antimony, arranged the letters in a frame and coated them with oil-based ink. A screw mechanism adapted from the wine press then pushed the paper onto the type.
      - style: free
        label: wrong
        fault: opposite
        points: CC
        parts: CCMM
        text: |
          Its importance was artistic. Printed books were slower and dearer to make than handwritten ones, so they became prized luxury objects for a few princes and bishops. The readership for new ideas actually narrowed, but the beauty of those volumes set a standard for design.
  - question: "what if I can't make it to the polling station that day"
    expected:
      - "If you cannot vote in person, you can apply to vote by post or appoint someone you trust to vote for you as a proxy."
      - "You must already be on the electoral register."
      - "Postal applications close eleven working days before the election and proxy applications six working days before."
      - "An emergency proxy may be available on polling day if you are suddenly taken ill."
    core: [1]
    key_points: ["vote by post or by proxy"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMM
        text: |
          You needn't lose your say. Either have the ballot paper mailed to you and send it back, or nominate a friend or relative to go along and cast it on your behalf. Both have to be arranged in advance with your local elections office, so don't leave it late.
      - style: structured
        label: right
        points: S
        parts: SSSM
        text: |
          Registered voters have two alternatives:

          | Option | How it works | Apply by |
          |---|---|---|
          | Postal vote | You mark the ballot at home | 11 working days before |
          | Proxy vote | Someone votes for you | 6 working days before |
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CMMC
        text: |
          Votes have to be cast in person at your polling station. You cannot vote by post or appoint a proxy, even if you are suddenly taken ill. Stations stay open until late in the evening, so try to go before or after your other commitments.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMM
        text: |
          Your polling station is printed on the card sent to you a few weeks before the election, and is usually a nearby school or community hall. On the day, give your name and address to the staff, take your ballot paper to a booth and put it in the box.
  - question: "how would I recognise one? a stroke"
    expected:
      - "The main signs of a stroke are a face that droops on one side, weakness in one arm, and slurred or confused speech."
      - "If you notice any of them, call the emergency services immediately."
      - "Other symptoms include sudden loss of vision, dizziness and a severe headache."
      - "Note the time the symptoms began, as some treatments work only within a few hours."
      - "Get help even if the symptoms go away."
    core: [1, 2]
    key_points: ["face drooping, arm weakness, speech problems", "call emergency services at once"]
    answers:
      - style: structured
        label: right
        points: SS
        parts: SSMSM
        text: |
          Remember **FAST**:

          - **Face:** is their smile lopsided?
          - **Arms:** does one drift down when both are raised?
          - **Speech:** are the words garbled?
          - **Time:** phone for an ambulance right away if you see even one of these.

          Tell the crew when it started, since that affects treatment.
      - style: free
        label: right
        points: SS
        parts: SSMMM
        text: |
          It tends to come on in seconds. One corner of the mouth may sag, the person may be unable to lift an arm, or they may struggle to get words out. Any of those means dialling the emergency number without delay. Don't give them food or drink while you wait.
      - style: close
        label: wrong
        fault: wrong_condition
        points: SC
        parts: SCMMC
        text: |
          The main signs are a face that droops on one side, weakness in one arm and slurred speech. If you notice them, let the person rest and call the emergency services only if the symptoms are still there the next morning. If they go away, no help is needed.
      - style: free
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          A stroke happens when the blood supply to part of the brain is cut off, either by a clot or by a bleed. High blood pressure, smoking, diabetes and an irregular heartbeat all raise the risk. Regular exercise and cutting down on salt and alcohol help to lower it.
  - question: "do I need to register it to be protected?"
    expected:
      - "No, copyright arises automatically as soon as an original work is written down, recorded or otherwise fixed."
      - "You do not have to apply, pay a fee or add the copyright symbol."
      - "It is still sensible to keep dated drafts so that you can prove when you created the work."
      - "Copyright protects the way an idea is expressed and not the idea itself."
      - "Patents, by contrast, have to be applied for."
    core: [1]
    key_points: ["Copyright is automatic, with no registration"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSMMM
        text: |
          The rights are yours from the moment you put the work on paper or save the file. There's no form to fill in and nothing to pay. Many authors add their name and the year anyway, simply so that people know whom to ask for permission.
      - style: close
        label: right
        points: S
        parts: SMSSM
        text: |
          No. Copyright applies automatically once an original work is fixed in some form. Bear in mind that it covers your particular expression and not the underlying idea. Hold on to dated drafts or emails, as they are useful evidence if anyone disputes who came first.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: CCSMC
        text: |
          Yes. Unlike patents, which arise automatically, copyright has to be applied for. Your original work is protected only once you have registered it and paid the fee. It is sensible to keep dated drafts so that you can prove when you created it.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          In many countries protection for books, music and art lasts for the creator's lifetime plus seventy years. After that the work enters the public domain and anyone may copy or adapt it. Sound recordings and broadcasts have their own, often shorter, terms.
  - question: "and if i can't pay the tax bill in one go"
    expected:
      - "If you cannot pay in full, you can ask the revenue office for a payment plan and spread the bill over monthly instalments."
      - "You will be asked about your income and spending so that an affordable amount can be agreed."
      - "Interest continues to run on the outstanding balance."
      - "You must still file your return on time."
      - "If you miss an instalment, the plan may be cancelled and the whole debt becomes due."
    core: [1]
    key_points: ["arrange an instalment plan with the revenue office"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMSMM
        text: |
          Get in touch with the tax authority, ideally before the due date. They will usually let you clear what you owe bit by bit each month. It costs somewhat more overall because interest is added, but it is far better than ignoring the demand and facing debt collection.
      - style: structured
        label: right
        points: S
        parts: SSMSS
        text: |
          Ask the revenue office for a **payment plan**.

          - Submit your return by the deadline regardless.
          - Have figures for your earnings and outgoings ready.
          - Agree a monthly sum you can manage.
          - Keep up with it, or they can demand the entire balance.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CMSSM
        text: |
          The revenue office does not offer payment plans or accept monthly instalments, so you would need to borrow the money elsewhere. Interest runs on the outstanding balance until it is paid in full. You must still file your return on time.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: MMMMM
        text: |
          A large tax bill can be stressful, and you're far from alone. Go through your budget to see where you could cut back, and double-check that you've claimed every allowance. For next year, try putting a share of your income into a separate savings account each month.
  - question: "how does that protect people who aren't vaccinated"
    expected:
      - "When enough people in a community are immune, an infection struggles to pass from person to person, so those who are not immune are less likely to meet it."
      - "This is known as herd immunity."
      - "It matters most for newborn babies and people who cannot be vaccinated for medical reasons."
      - "The share needed depends on the disease and is about 95 percent for measles."
      - "It does not apply to tetanus, which is not spread between people."
    core: [1]
    key_points: ["Widespread immunity breaks transmission, so the unvaccinated are less exposed"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMMM
        text: |
          Picture a fire in a forest where most of the trees are soaked. Sparks keep landing on wood that won't burn, and the flames die before reaching the few dry ones. Likewise, a germ that mostly meets immune people runs out of hosts and rarely gets as far as someone vulnerable.
      - style: close
        label: right
        points: S
        parts: SSSSM
        text: |
          Through **herd immunity**. If most of a community is immune, chains of infection break and the rest are unlikely to be exposed. Infants and patients who can't have vaccines depend on this. For something as contagious as measles, around 19 in 20 people need to be covered.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CSSMM
        text: |
          This is known as herd immunity. Vaccinated people pass their antibodies from person to person through everyday contact, so those around them become immune too, even though the infection circulates just as much. It matters most for newborn babies and people who cannot be vaccinated.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          A vaccine shows your immune system a harmless piece or weakened form of a germ. Your body responds by making antibodies and memory cells, which react quickly if you later meet the real infection. Some vaccines need boosters, because that memory fades over the years.
  - question: "do I need a lawyer for that? small claims"
    expected:
      - "You do not need a lawyer, as the small claims procedure is designed for people to represent themselves."
      - "Hearings are informal and the judge will guide both sides through the evidence."
      - "You may hire a lawyer if you wish, but you usually cannot recover the cost even if you win."
      - "Bring contracts, receipts, photographs and any messages that support your case."
      - "Free guidance is available from the court's help desk."
    core: [1]
    key_points: ["No lawyer is needed"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSMMM
        text: |
          Most people go it alone, and the system is built for exactly that. Expect something closer to a meeting round a table than a courtroom drama, with the judge asking the questions. Writing out a short timeline beforehand will help you tell your story clearly.
      - style: structured
        label: right
        points: S
        parts: SMSSS
        text: |
          **No, it's optional.**

          - You can present the case yourself.
          - If you do pay a solicitor, the other side normally won't have to reimburse you.
          - Take along your paperwork, photos and messages.
          - The help desk at the court will explain the forms for free.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: CMCSM
        text: |
          You can file the small claims form yourself, but you must be represented by a lawyer at the hearing. You will usually recover the cost if you win. Give your lawyer the contracts, receipts, photographs and messages that support your case.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: MMMMM
        text: |
          I'm not able to say whether legal representation is required in the small claims court, as I can't see that in the information available to me. Every dispute is different, so you may want to look into the rules that apply before going any further.
  - question: "ok and what's the point of splitting it into three branches"
    expected:
      - "The separation of powers is meant to stop any one person or body from gaining too much control and abusing it."
      - "The legislature makes the laws, the executive carries them out and the judiciary interprets them."
      - "Each branch can check the others, for example when a court strikes down an unlawful act of government."
      - "The idea is closely associated with Montesquieu, who set it out in 1748."
    core: [1]
    key_points: ["prevents the concentration and abuse of power"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMSM
        text: |
          It's a safeguard against tyranny. If the same people wrote the rules, enforced them and judged the disputes, nobody could tell them no. Dividing those jobs sets up rivals who can block one another. Government gets slower as a result, but that is considered a fair price for liberty.
      - style: structured
        label: right
        points: S
        parts: SSMS
        text: |
          The aim is that nobody holds all the authority and can misuse it.

          - **Legislature:** passes laws
          - **Executive:** puts them into effect
          - **Judiciary:** decides what they mean

          The classic statement of the argument is in Montesquieu's *The Spirit of the Laws*.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: MSMS
        text: |
          The three branches are the legislature, which makes the laws, the executive, which carries them out, and the judiciary, which interprets them. This arrangement is called the separation of powers and is closely associated with Montesquieu, who set it out in 1748.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: CMCM
        text: |
          The purpose is to strengthen the head of government. By handing routine work to lawmakers and judges, who both answer to the leader and cannot overrule them, the system keeps ultimate control in one pair of hands and lets decisions be made quickly.
  - question: "How many people worked on building it?"
    expected:
      - "The article does not state how many people worked on the Harrowmere Viaduct."
      - "It says that construction lasted from 1868 to 1873 and that the labourers lived in temporary camps along the valley."
      - "It also names the chief engineer and describes where the stone was quarried."
      - "No figure or estimate for the size of the workforce is given anywhere in the text."
    core: [1, 4]
    key_points: ["The source gives no number of workers"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMS
        text: |
          I can't give you a headcount, because the piece I'm drawing on never offers one, not even a rough one. If you want to pursue it, the railway company's payroll books or local census returns from the period would be good places to look.
      - style: close
        label: right
        points: S
        parts: SSMM
        text: |
          That isn't stated. The article mentions that the Harrowmere Viaduct took five years to build, from 1868 to 1873, and that workers were housed in temporary camps in the valley, but it doesn't say how many of them there were.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: CSMC
        text: |
          According to the article, about 1,870 people worked on the Harrowmere Viaduct. Construction lasted from 1868 to 1873, and the labourers lived in temporary camps along the valley. Most were masons and quarrymen, with the workforce reaching its peak in the third year.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MSMM
        text: |
          Building the viaduct took about five years, beginning in 1868 and finishing in 1873. It was a demanding project for its day, and the men stayed in makeshift settlements strung out along the valley so that they could be close to the site.
  - question: "how long do we have to register the birth, and where"
    expected:
      - "A birth must be registered within 42 days."
      - "You do this at the register office for the district where the baby was born."
      - "If the parents are married, either one can attend alone, while unmarried parents who both want to be named should go together."
      - "Bring identification and the hospital's discharge note."
      - "Registration is free, but there is a small charge for each copy of the certificate."
    core: [1, 2]
    key_points: ["42 days", "register office of the district of birth"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMMM
        text: |
          Congratulations! You've got six weeks from the day your little one arrived. Book in with the registrar covering the area where the delivery took place, which may not be the area you live in. Slots can fill up, so it's worth calling soon.
      - style: structured
        label: right
        points: SS
        parts: SSMSS
        text: |
          - **Deadline:** 42 days
          - **Place:** the register office in the district of birth
          - **Take with you:** ID and the discharge note from the hospital
          - **Cost:** nothing for the registration itself, a small fee per certificate

          The appointment takes about half an hour.
      - style: close
        label: wrong
        fault: wrong_value
        points: CS
        parts: CSMSM
        text: |
          A birth must be registered within 42 weeks, at the register office for the district where the baby was born. Bring identification and the hospital's discharge note. There's no need to take the baby along to the appointment, though you are welcome to.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: MMSMS
        text: |
          Registering is a legal duty, so do it reasonably promptly. One parent is enough if you're married. If not, and you both want to appear on the record, go together. It costs nothing, although you'll pay a little for each certificate you order.
  - question: "should I put ice on it? small burn from the oven"
    expected:
      - "Do not use ice, as it can damage the skin further."
      - "Hold the burn under cool or lukewarm running water for 20 minutes as soon as possible."
      - "Remove rings or clothing near the area unless they are stuck to it."
      - "Cover it loosely with cling film and do not apply butter or creams."
      - "Seek medical help if the burn is deep, larger than your hand or on the face."
    core: [1, 2]
    key_points: ["no ice", "cool it under running water"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMMM
        text: |
          Leave the freezer shut, because extreme cold can injure the tissue even more. Go to the sink and let a gentle, cool stream from the tap flow over the spot for a good twenty minutes. If a blister forms later, resist the urge to pop it.
      - style: structured
        label: right
        points: SS
        parts: SSSSS
        text: |
          **No ice.** Do this instead:

          1. Run cool water over it for 20 minutes.
          2. Slip off any nearby jewellery.
          3. Lay cling film loosely on top, with no ointment or butter.

          Have it looked at if it's deep, bigger than your hand or on your face.
      - style: close
        label: wrong
        fault: opposite
        points: CC
        parts: CCSMM
        text: |
          Yes, hold ice on the burn for 20 minutes as soon as possible. Do not use running water, as it can damage the skin further. Remove any rings or clothing near the area unless they are stuck to it, and keep the hand raised.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: MMMMS
        text: |
          Oven burns are among the most common kitchen injuries, and small ones generally heal within a couple of weeks. Long oven gloves will help you avoid the next one. Do see a professional if it looks deep, covers more than a hand's area or involves the face.
  - question: "why do they raise rates when prices go up"
    expected:
      - "Central banks raise interest rates to make borrowing more expensive and saving more attractive."
      - "Households and businesses then spend less, and weaker demand slows the rise in prices."
      - "Higher rates can also strengthen the currency, which makes imports cheaper."
      - "The full effect usually takes a year or more to appear."
      - "The risk is that growth slows too much and unemployment rises."
    core: [1, 2]
    key_points: ["Dearer borrowing reduces spending, which slows inflation"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSMMM
        text: |
          They're tapping the brakes. When mortgages and loans cost more, people put off the new car and firms shelve expansion plans. With fewer customers competing for the same goods, sellers find it harder to keep marking things up, and inflation eases back towards its target.
      - style: structured
        label: right
        points: S
        parts: SSMSS
        text: |
          The chain runs like this:

          1. Credit gets pricier and savings pay more.
          2. Consumers and companies cut back.
          3. Lower demand cools price growth.

          It works with a lag of a year or longer, and overdoing it can cost jobs or even cause a recession.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CCMSM
        text: |
          Central banks raise interest rates to make borrowing more attractive. Households and businesses then spend more, and the stronger demand helps the economy keep up with the rise in prices. The full effect usually takes a year or more to appear.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          Inflation is measured by tracking the prices of a basket of goods and services that households typically buy. Statisticians compare its cost with the same month a year earlier. Central banks follow this figure closely, and their committees meet several times a year to discuss interest rates.
  - question: "do I have to say why I want the records?"
    expected:
      - "No, you do not have to give a reason when you make a freedom of information request."
      - "You only need to put it in writing, give your name and a contact address, and describe the information you want."
      - "The authority must normally respond within 20 working days."
      - "It may refuse if an exemption applies or the search would cost too much, but it has to explain why."
    core: [1]
    key_points: ["No reason has to be given"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMM
        text: |
          Your motives are your own business. Public bodies are supposed to treat a request the same whether it comes from a journalist, a campaigner or someone who is merely curious. It does help to be specific about dates and departments so that they can find the right files.
      - style: close
        label: right
        points: S
        parts: SSSM
        text: |
          You don't. A freedom of information request just has to be in writing, with your name, an address for the reply and a description of what you're after. You should normally get a response within 20 working days, which is about four weeks.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: CCSM
        text: |
          A freedom of information request must be in writing and give your name, a contact address and your reason for wanting the information. Without a reason it isn't valid. Once it is complete, the authority must normally respond within 20 working days.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMS
        text: |
          The authority does have to say why if it turns you down. It can withhold records under an exemption, such as national security or other people's personal data, or because finding them would be too expensive. You can then ask for an internal review of that refusal.
  - question: "and how did it help with reading hieroglyphs"
    expected:
      - "The Rosetta Stone carries the same decree in three scripts: hieroglyphic, Demotic and Ancient Greek."
      - "Because scholars could read Greek, they were able to compare the versions and work out what the Egyptian signs meant."
      - "Royal names enclosed in cartouches, such as Ptolemy, gave the first sound values."
      - "Champollion announced his decipherment in 1822, helped by his knowledge of Coptic."
      - "The stone had been found by French soldiers in 1799."
    core: [1, 2]
    key_points: ["The same text appears in Greek, which scholars could read and compare"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSMMM
        text: |
          It served as a crib. One message was carved three times over, twice in Egyptian writing and once in Greek, a language that was still well understood. Knowing what the mysterious passage had to say, researchers could line the two up and match symbols to words.
      - style: structured
        label: right
        points: S
        parts: SSSSM
        text: |
          - The slab repeats one decree in hieroglyphs, Demotic and Greek.
          - The readable Greek gave scholars a translation to check against.
          - They located the name Ptolemy in oval frames and derived sounds from it.
          - Champollion, who knew Coptic, built on this and cracked the system in 1822.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: MMMMS
        text: |
          The Rosetta Stone was found by French soldiers in 1799 and soon attracted the attention of scholars across Europe. It is a slab of dark granodiorite carrying a decree from 196 BC. It proved enormously important for the study of hieroglyphs and is now among the world's most visited museum objects.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: CCMMM
        text: |
          The stone is inscribed solely in hieroglyphs, but it is an ancient teaching chart, with a small picture beside each sign to show its meaning. With no Greek or other translation to go on, scholars used those illustrations to assemble the first dictionary.
  - question: "the kettle broke after 2 weeks, shop says go to the manufacturer. true?"
    expected:
      - "No, your contract is with the retailer, so it is the shop that must put things right when goods are faulty."
      - "Within 30 days of purchase you can reject the item and get a full refund."
      - "After that, the shop may offer a repair or replacement first."
      - "A manufacturer's warranty is an extra and does not replace these rights."
      - "You will need proof of purchase, such as a receipt or bank statement."
    core: [1, 2]
    key_points: ["The shop is responsible", "entitled to a refund"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMMM
        text: |
          Don't let them fob you off. The business that took your money is the one on the hook for a defective product, and as it's been only a fortnight you can hand the kettle back and insist on every penny. Ask for the manager if the assistant won't budge.
      - style: structured
        label: right
        points: SS
        parts: SSMSS
        text: |
          **Not true.**

          - The seller is legally answerable for faults.
          - You're inside the 30-day window, so you can claim a full refund.
          - Any guarantee from the maker is on top of that.

          Take the receipt, or a bank statement showing the payment.
      - style: close
        label: wrong
        fault: swapped
        points: CC
        parts: CCMCS
        text: |
          Yes, when goods are faulty it is the manufacturer that must put things right, since its warranty replaces your rights against the retailer. You can't get a refund, only a repair. You will need proof of purchase, such as a receipt or bank statement.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: MMMMM
        text: |
          How annoying after just two weeks! Check the fuse and try a different socket first, and make sure that the kettle sits properly on its base. Some models cut out if they've boiled dry and work again once cool. Never open the casing yourself.
  - question: "what about a shed, permission needed for that too?"
    expected:
      - "A garden shed does not usually need planning permission, provided that it stays within the size limits."
      - "It must be single storey and no more than 2.5 metres high if it is within two metres of a boundary."
      - "It must not stand in front of the house or be used as a separate home."
      - "Stricter rules apply to listed buildings and conservation areas."
      - "If you are unsure, the council can issue a certificate confirming that the work is lawful."
    core: [1]
    key_points: ["Usually no permission is needed", "as long as it is within the size limits"]
    answers:
      - style: free
        label: right
        points: SS
        parts: SSMMM
        text: |
          In most cases you can just put one up, so long as it's modest in scale. The limit that catches people out is height: keep it to one level and 2.5 m at most when it's close to the fence. A friendly word with the neighbours never hurts either.
      - style: structured
        label: right
        points: SS
        parts: SMSSM
        text: |
          Generally not, if the shed:

          - keeps within the permitted height and dimensions
          - sits beside or behind the house
          - isn't lived in as its own dwelling

          Check with the council first if your home is listed or in a conservation area, where the rules are tighter.
      - style: close
        label: wrong
        fault: opposite
        points: CC
        parts: CMMSM
        text: |
          Yes, a garden shed always needs planning permission, even if it is single storey and under 2.5 metres high. Send the council a site plan and wait for approval before you start. Stricter rules apply to listed buildings and conservation areas.
      - style: free
        label: wrong
        fault: wrong_condition
        points: SC
        parts: CCMMM
        text: |
          No application is needed for a shed. Outbuildings fall outside the planning system, so you can make it as tall and as large as you like, right up against the boundary. Just make sure it has a firm, level base and that rainwater drains onto your own land.
