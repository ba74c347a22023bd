business: Documentation assistant for personal finance, investing, tax and insurance
language: en
kind: long
labels: model-labelled
cases:
  - question: "and if I take it out before the term is up?"
    expected:
      - "A fixed-term certificate is meant to be held until its maturity date, and the rate is guaranteed on that basis."
      - "You can close it early, but you forfeit 90 days of interest on terms of up to a year and 180 days on longer terms."
      - "If the certificate has not yet earned that much, the difference comes out of your principal."
      - "Partial withdrawals are not offered."
      - "The penalty is waived when the owner has died or been declared legally incompetent."
    core: [2]
    key_points: ["Early closure costs 90 days of interest, or 180 days on terms over a year"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSMSM
        text: |
          You would have to cash in the whole certificate, since there is no way to draw just part of it. Doing so costs about three months' worth of interest where the term is twelve months or shorter, and about six months' worth on anything longer. Before deciding, ask for a payoff quote and compare it with the cost of borrowing for a few weeks. If maturity is close, waiting is often cheaper.
      - style: structured
        label: right
        points: S
        parts: MSSMM
        text: |
          Be careful if you opened it recently, because you could get back less than you put in: any charge your earnings don't cover is taken from the deposit itself.

          | Term | Interest lost |
          |---|---|
          | One year or less | 90 days |
          | More than a year | 180 days |

          The amount will be shown on your year-end statement. For future savings, splitting the money over several certificates with staggered dates keeps some of it within reach.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          When a fixed-term certificate reaches its maturity date, you have a grace period of ten days to withdraw the principal and interest without a penalty. During that window you can also add money or switch to a longer term. If you do nothing, the certificate renews for the same term at the rate then on offer, which may be lower than the one you were guaranteed. A notice is sent to the owner 30 days beforehand.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: SMMMM
        text: |
          Certificates are designed to be left alone until they mature, which is why the bank can promise you a set rate. Whether it makes sense to touch the money sooner depends on your goals, your other savings and where interest rates are heading. Many planners suggest keeping three to six months of expenses in an easy-access account so that the question never arises. Think about your cash needs for the coming year before committing to any term.
  - question: "what if I buy it back right after"
    expected:
      - "Selling an investment for less than you paid normally produces a capital loss that can offset your gains."
      - "However, if you buy the same or a substantially identical security within 30 days before or after the sale, it is a wash sale and the loss is disallowed for now."
      - "The disallowed amount is added to the cost basis of the replacement shares."
      - "Purchases by your spouse or in your retirement account also count."
      - "Automatic dividend reinvestment is a common accidental trigger."
    core: [2]
    key_points: ["Rebuying within 30 days is a wash sale", "the loss cannot be deducted for now"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSSMM
        text: |
          Then you won't get the write-off this year. Getting back into the same stock inside 30 days falls under the wash sale rule. The tax benefit is usually only postponed, as it is folded into what the new shares are deemed to have cost you. People who want to stay in the market often hold a fund tracking a different index for a month and then switch back. Your broker flags affected trades on your annual tax form.
      - style: structured
        label: right
        points: SS
        parts: MSMSS
        text: |
          A few things to watch:

          - Turn off automatic reinvestment first, since even a small dividend can count as a purchase.
          - Your partner's account and your IRA are included.
          - Any repurchase in the 30 days on either side of selling makes it a **wash sale**, so you can't claim that loss on the current return.

          The window runs on calendar days and doesn't reset at New Year. Sales at a profit aren't affected at all.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          If you sell a security and buy the same shares again right after, the main thing to watch is settlement. Proceeds of a sale take one business day to settle, and in a cash account, buying with unsettled funds and selling again before they clear is a good faith violation. Three of those in twelve months restrict the account for 90 days. You also pay the bid-ask spread on the replacement shares, so frequent round trips eat into your gains.
      - style: free
        label: wrong
        fault: opposite
        points: CC
        parts: SCCMM
        text: |
          That's a standard way to harvest a loss. Once the sale goes through, the capital loss is locked in and can be set against this year's gains, whatever you do next. You are free to repurchase the identical security the following morning, and the new shares simply start with a cost basis equal to the price you pay. Keep both trade confirmations with your tax records, and remember that a fresh holding period begins on the day you buy.
  - question: "Does that include water coming up through the drain?"
    expected:
      - "The standard home policy covers sudden and accidental discharge from plumbing inside the house, such as a burst pipe."
      - "Water that backs up through a sewer or drain is excluded unless you have added the water backup endorsement."
      - "The endorsement is available with limits of $5,000, $10,000 or $25,000 and has its own $500 deductible."
      - "It also responds when a sump pump fails."
      - "Flooding from rivers or surface water always requires a separate flood policy."
    core: [2]
    key_points: ["Drain backup is not covered unless the water backup endorsement was added"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSMSM
        text: |
          Not by default. You're only protected against that if you bought the optional water backup add-on, which takes care of a broken sump pump too. Look at your declarations page, where any extras are listed by name. If it isn't there, you can ask for it midterm, although it won't apply to damage that has already happened. A plumber can also fit a backwater valve, which makes this kind of mess much less likely.
      - style: structured
        label: right
        points: S
        parts: MSSMM
        text: |
          You can get between $5,000 and $25,000 of protection for this, with the first $500 paid by you, but it has to be purchased as a **rider for sewer and drain backup**. The base contract pays nothing for it.

          If it's happening now:
          1. Stop running taps and flushing toilets.
          2. Photograph the room before you clean up.
          3. Keep receipts for pumping and drying.
          4. Tell the city if neighbors are affected too.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: SCMMS
        text: |
          Yes. The standard home policy covers sudden and accidental discharge from plumbing inside the house, and your drains are part of that plumbing, so water that backs up through them is treated just like a burst pipe. No endorsement is needed and your usual deductible applies. What is excluded is flooding from rivers or surface water, which requires a separate flood policy. Report the damage promptly and keep any ruined items for the adjuster to see.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: MMMMM
        text: |
          I'm not able to tell from the material I have whether a sewer or drain backup would be paid. Water damage is one of the more complicated parts of home insurance, and the outcome can turn on the source of the water, the age of the plumbing and the wording of the policy. Your agent is the best person to explain the limits, deductible and exclusions. Have your policy number and a few photos ready when you call.
  - question: "do I keep the employer part if I quit"
    expected:
      - "Your own salary deferrals and their earnings always belong to you."
      - "Matching contributions vest gradually, at 25 percent for each completed year of service, so you own all of them after four years."
      - "When you leave, the unvested portion is forfeited to the plan."
      - "A year of service is a plan year in which you worked at least 1,000 hours."
      - "Participants who reach age 65 or become disabled while employed are fully vested regardless of service."
    core: [2, 3]
    key_points: ["The match vests 25% a year over four years", "the unvested part is lost on leaving"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSSMM
        text: |
          It depends how long you've been there. A quarter of the company's money becomes yours with every full year on the job, and whatever you haven't earned by your last day goes back. Say they have put in $8,000 and you resign after three years: you'd walk away with $6,000 of it. If you're close to the next step, it can pay to delay your notice a little. Your quarterly statement shows the current figure.
      - style: structured
        label: right
        points: SS
        parts: SSSMM
        text: |
          Only the vested share; you give up the rest when you resign.

          | Full years worked | Match you keep |
          |---|---|
          | Under 1 | None |
          | 1 | 25% |
          | 2 | 50% |
          | 3 | 75% |
          | 4 or more | All |

          Anything that came out of your own paycheck is yours no matter what. After leaving you can move the balance to an IRA or a new workplace plan, and a direct transfer avoids tax withholding.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          When you leave, the employer's part of your health premium stops at the end of that month. You can continue in the same plan for up to 18 months, but you then pay the whole cost yourself, plus a 2 percent administration charge. Participants who become disabled may qualify for a longer period, and those who reach age 65 usually move to Medicare. You have 60 days from the notice to elect, regardless of your years of service.
      - style: free
        label: wrong
        fault: opposite
        points: CC
        parts: SCCMM
        text: |
          Retirement accounts are portable, which is one of their big advantages. Once a contribution has been deposited, whether it is your salary deferral or the company match, it is held in trust in your name and all of it goes with you, however short your service was. You can leave the balance in the plan, roll it over or cash it out. Cashing out is usually the worst choice because of income tax and the early withdrawal penalty.
  - question: "so with the extension I can pay in October too?"
    expected:
      - "Any individual can request an automatic six-month extension, which moves the filing deadline to October 15."
      - "No reason has to be given."
      - "The extension gives you more time to file but not more time to pay, so the tax is still due in April."
      - "Interest and a late payment penalty of 0.5 percent a month accrue on whatever is unpaid after that date."
      - "You should estimate your liability and send as much as you can with the request."
    core: [3]
    key_points: ["No, the extension is only for filing and payment is still due in April"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          Unfortunately not. Only the paperwork gets pushed back; the money is expected by the usual April date. Work out a rough figure from your pay stubs and last year's return, and send that in now. If you overshoot, the excess is refunded once you file. And if cash is the real problem, you can apply online for an installment agreement, which is generally a lot cheaper than putting the bill on a credit card.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          Waiting until the fall would cost you half a percent of the balance each month, plus interest, because **the bill itself remains due in April**.

          - The extension is still worthwhile, as it protects you from the much steeper penalty for a late return.
          - If you're owed a refund, there is nothing to be charged on.
          - States have their own rules, and some want a separate form, so check yours before the spring deadline.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SSMMM
        text: |
          Any individual can request an automatic six-month extension, and no reason has to be given. It moves the filing deadline to October 15, or the next business day if that falls on a weekend. You can submit the request through tax software, through a preparer or by mail, and you won't hear back unless it is rejected. Keep the confirmation with your records, and use the extra time to collect any tax forms that are still missing.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          The tax agency accepts payments all year round, and October is no different. The simplest method is a direct debit from your checking account, which is free and can be scheduled ahead. Debit and credit cards work as well, though the processor adds a fee of around 2 percent. If you prefer to mail a check, write the tax year and your taxpayer number on it. Allow a few days for the payment to show in your online account.
  - question: "How is that fee actually taken?"
    expected:
      - "The expense ratio is the annual cost of running a fund, expressed as a percentage of its assets."
      - "It pays for portfolio management, custody, legal work and recordkeeping."
      - "You are never billed for it, because it is deducted from the fund's assets a little each day and is reflected in the share price."
      - "Published returns are therefore already net of this cost."
      - "A ratio of 0.40 percent works out to about $40 a year on a $10,000 holding."
    core: [3]
    key_points: ["It is deducted daily from the fund's assets, not billed to the investor"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          Invisibly, more or less. Every day the manager skims a tiny slice from the pool before working out what a share is worth, so no charge ever appears on your statement and you don't need to keep cash on hand for it. The performance numbers you see have had it subtracted already. It applies in losing years too, and small differences compound over decades, which is why it is worth comparing similar funds before buying.
      - style: structured
        label: right
        points: S
        parts: MMSMS
        text: |
          On $10,000 invested at 0.40%, you'd bear roughly $40 over a year, or 11 cents a day.

          - **Where it comes from:** the fund's own holdings, daily, which lowers the net asset value slightly.
          - **What you have to do:** nothing, as there's no invoice.
          - **What stays the same:** the number of shares you own.

          Trading commissions and any advisory fee are separate, and those do appear as transactions in your account history.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SSMMM
        text: |
          The expense ratio is the annual cost of running a fund, expressed as a percentage of its assets. It goes toward portfolio management, custody, legal work and recordkeeping. Index funds tend to have the lowest ratios, while actively managed funds cost more because they employ analysts and trade more often. You can find the figure in the fee table near the front of the prospectus. As a rule of thumb, anything above 1 percent is considered expensive.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: MMCCM
        text: |
          Investment fees are normally billed quarterly in arrears. The provider takes your average balance, applies a fourth of the annual percentage and debits the result from the cash in your account. If there isn't enough cash, a few shares are sold to cover it. You'll see the charge as its own line on your statement. Since published returns are shown before this cost, remember to subtract it when you judge how well the fund has done.
  - question: "what happens to the leftover at year end"
    expected:
      - "The health flexible spending account runs on a calendar year and is funded from your pay before tax."
      - "Up to $600 of unused money carries over into the next plan year, and anything above that is forfeited."
      - "The carryover does not reduce the amount you may elect for the new year."
      - "You have until March 31 to submit claims for expenses incurred by December 31."
      - "The dependent care account has no carryover at all."
    core: [2]
    key_points: ["Up to $600 carries over", "the rest is forfeited"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSMSM
        text: |
          First dig out any old receipts, because you can still claim for this year's care through the end of March. Of what remains after that, six hundred dollars at most rolls forward and you lose the remainder. So with $850 unspent, $250 would be gone. If you're above the line in December, glasses, a dental cleaning or a restocked first aid kit are easy ways to bring the balance down. Consider choosing a smaller amount next time.
      - style: structured
        label: right
        points: SS
        parts: MSMMS
        text: |
          It depends on which account you mean:

          - **Dependent care:** nothing moves into the new year.
          - **Health FSA:** you keep the first $600, while any excess reverts to the plan.

          There is no form to complete for the transfer, and unspent funds can't be paid out to you as cash or given to a colleague. Your balance is shown in the benefits portal, and it's sensible to look in the fall while there's still time to book appointments.
      - style: close
        label: wrong
        fault: other_question
        points: CC
        parts: MCMMM
        text: |
          With a health savings account, all unused money carries over into the next year, with no cap, and nothing is ever forfeited. The account is funded from your pay before tax and belongs to you even if you change jobs or retire. Once the balance passes $1,000 you can invest it in mutual funds, and the growth is tax free when spent on medical expenses. So there is no need to hurry and submit claims by December 31.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: MMMMM
        text: |
          Having money left at the end of the year is a good problem to have. A sensible order is to clear any high-interest debt first, then top up your emergency fund, and then put more into a tax-advantaged retirement account. If a large expense is coming next year, park the amount in a high-yield savings account. December is also a natural time to review your spending plan, check your benefit elections and make any charitable gifts.
  - question: "Will checking my rate hurt my score?"
    expected:
      - "Applying for a personal loan takes place in two stages."
      - "Checking your rate uses a soft inquiry, which is visible only to you and has no effect on your credit score."
      - "A hard inquiry is made only if you choose an offer and submit the full application."
      - "That inquiry may lower your score by a few points and stays on your report for two years."
      - "Quoted rates are valid for 14 days and are subject to verification of income."
    core: [2]
    key_points: ["No, the rate check is a soft inquiry"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSSMM
        text: |
          The only step that touches your credit is going ahead and formally applying for one of the offers. Just seeing what you'd qualify for is a soft pull, so look as often as you like. It makes sense to collect quotes from a few lenders and compare the APR, since that includes any origination fee. If you've frozen your credit file, you will probably need to lift the freeze before the application can be processed.
      - style: structured
        label: right
        points: S
        parts: MSMMS
        text: |
          **No.** The quote is based on a soft look at your file that other lenders can't see.

          - You'll be asked for your address, earnings and how much you want to borrow.
          - The figures hold for two weeks, provided your income checks out.
          - You aren't committed to anything by asking.

          If the rate comes back higher than you hoped, paying down card balances or picking a shorter term often improves it.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: MCCSM
        text: |
          It can, slightly. Whenever a lender looks at your credit to price a personal loan, including a rate check, a hard inquiry is recorded. That inquiry may lower your score by a few points and stays on your report for two years. Scoring models often group inquiries made within 14 days, so do your shopping in a short burst. If you plan to apply for a mortgage soon, it would be wise to hold off altogether.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: MMMMM
        text: |
          Your credit score is built from five ingredients. Payment history matters most, at about 35 percent, followed by how much of your available credit you use. The age of your accounts, your mix of loans and recent activity make up the rest. A higher score generally earns you a lower rate on a personal loan. To protect it, pay every bill on time, keep card balances under 30 percent of the limit and review your report once a year.
  - question: "is the limit going up next year?"
    expected:
      - "The documents do not say what next year's contribution limit will be or whether it will rise."
      - "They give only the current limit for the Harbor Saver account, which is $6,000 per person."
      - "They mention that the trustees review the figure each autumn and notify members in writing of any change."
      - "No forecast or indexing formula is provided."
      - "Member services may be able to tell you when the next announcement is expected."
    core: [1]
    key_points: ["Says that the documents do not give next year's limit"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMSMM
        text: |
          I can't find anything on that. The guide explains that the trustees look at the cap every fall and write to members if it moves, but it stops short of naming a future figure, and I'd only be guessing if I gave you one. If you're setting up a monthly transfer, the safe approach is to base it on today's allowance and adjust later. Make sure your mailing address is current so that a notice would reach you.
      - style: structured
        label: right
        points: S
        parts: SSMMS
        text: |
          - **This year:** you can pay in up to $6,000.
          - **Next year:** not stated anywhere in the material I have.

          Your best bet is to ask member services when a decision will be published. Be wary of numbers on personal finance blogs in the meantime, since those are usually projections and may refer to a different kind of account. I'm happy to help you work out how much room you have left right now.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: CSMCM
        text: |
          Yes. The current limit for the Harbor Saver account is $6,000 per person, and contribution limits like this are indexed to inflation in steps of $500, so next year's will be $6,500. The change takes effect on January 1 and applies to all members automatically. To make full use of it, raise your monthly contribution from $500 to about $541. Even a small increase like that makes a noticeable difference over twenty or thirty years.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          You can ask for a higher limit on your card once the account has been open for six months. Go to the card settings, choose the increase option and enter your current income and housing costs. Most members get a decision within a minute. A record of paying on time and a modest balance will improve your chances. If the request is turned down, you'll be told why in writing and can try again after 90 days.
  - question: "what about shares I inherited"
    expected:
      - "Cost basis is generally what you paid for an investment, including commissions."
      - "Gifts received during the giver's lifetime usually keep the giver's original basis."
      - "For inherited shares, the basis is instead reset to their fair market value on the date of the owner's death."
      - "Any gain or loss on a later sale is treated as long term, however briefly you held them."
      - "The executor may have elected an alternate valuation date six months later, so check the estate paperwork."
    core: [3]
    key_points: ["The basis is the market value at the date of death"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          Those get what's known as a step-up. Your starting point is whatever the stock was worth the day the person passed away, so growth during their life isn't taxed to you. If your aunt bought at $10, it stood at $70 when she died and you sell at $75, your gain is $5 a share, and it qualifies for long-term rates straight away. Do check that the broker has updated its records, as the old figure sometimes lingers.
      - style: structured
        label: right
        points: S
        parts: MMSMS
        text: |
          1. Ask the executor whether the estate chose to value everything half a year later, which happens occasionally.
          2. If not, use the **price on the day of death** as your basis. For listed stock, that's the average of the day's high and low.
          3. Add any dividends you have reinvested since.

          You don't need to hunt for decades-old purchase confirmations. Keep a copy of the valuation with your tax records until well after you sell.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          To take over inherited shares, send the broker a certified copy of the owner's death certificate along with the estate paperwork naming the executor. You will need an account in your own name to receive them. If you were listed as a transfer-on-death beneficiary, probate isn't required and the move usually takes about ten business days. No commissions are charged on the transfer, and once it is complete you can hold or sell the investment as you like.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: SMCCM
        text: |
          The same principle applies as for any other holding: basis is the purchase price plus commissions. As the heir you step into the original owner's shoes, so you use what they paid, regardless of the market value at their death. Old statements or the company's transfer agent can help you reconstruct it, allowing for splits. Try to keep the shares for over a year after you receive them, since a quicker sale is taxed as a short-term gain.
  - question: "and when my friend is driving it?"
    expected:
      - "The auto policy lists the household members who regularly use the vehicle."
      - "Someone else who borrows the car occasionally with your permission is covered under your policy, with the same limits and deductible."
      - "Their own insurance pays only after your limits are used up."
      - "A claim will go on your record and may affect your renewal premium."
      - "Anyone who lives with you or drives the car more than twelve times a year must be added as a named driver."
    core: [2]
    key_points: ["An occasional driver with permission is covered by your policy"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSMSM
        text: |
          Bear in mind that a crash would count against your history and could push up your price next year. That's because the insurance follows the car: so long as you've said yes and it's a once-in-a-while thing, your friend has the protection you do. Make sure they hold a valid license and know where the insurance card is kept. It is also worth agreeing beforehand who would pay for any tickets or repair costs that fall to you.
      - style: structured
        label: right
        points: S
        parts: MSMMS
        text: |
          That depends on the arrangement:

          - **A roommate, or someone using it more than about once a month:** put them on the policy by name.
          - **A friend you lend it to now and then:** already insured through you, with no need to call us.

          Using the car for paid deliveries or ride-hailing is a different matter and normally needs extra cover. If anything does happen, report it just as you would if you had been at the wheel.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: SCCMM
        text: |
          The auto policy lists the household members who regularly use the vehicle, and only those named drivers are covered. Someone else who borrows the car, even occasionally and with your permission, has to rely on their own insurance from the first dollar. Your limits and deductible don't come into it. If your friend has no policy, they can buy temporary cover by the day, and you should ask to see proof of it before handing over the keys.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: MMMMM
        text: |
          I don't have information about how the policy treats other people who borrow your car. The sections I can see deal with liability limits, collision deductibles and how the renewal premium is calculated, and none of them addresses a friend driving with your permission. Rules on this also differ between insurers and states. I'd suggest phoning your agent before lending the vehicle, and asking for the answer in writing so you have it on record.
  - question: "when can I get rid of it"
    expected:
      - "Private mortgage insurance is required on conventional loans with a down payment of less than 20 percent."
      - "It protects the lender rather than the borrower."
      - "You may ask in writing to cancel it once your balance falls to 80 percent of the home's original value."
      - "It ends automatically when the balance is scheduled to reach 78 percent, provided the loan is current."
      - "For a request you need a good payment history and no second lien, and an appraisal may be required."
    core: [3, 4]
    key_points: ["Can be cancelled on request at 80% of the original value", "ends automatically at 78%"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MMSSM
        text: |
          Write to your servicer as soon as you've paid the loan down far enough to have 20% equity, measured against what the house was worth when you bought it. If you never ask, the charge drops off by itself at 22% equity, as long as you aren't behind. On a $300,000 purchase, those points are balances of $240,000 and $234,000. Extra principal payments get you to the first one sooner, and your amortization table shows the expected dates.
      - style: structured
        label: right
        points: SS
        parts: MMSSS
        text: |
          Be ready to show a clean payment record, that there's no other loan against the house, and possibly a fresh valuation. The milestones are:

          | Owed, against original value | What happens to PMI |
          |---|---|
          | 80% | Removed if you apply |
          | 78% | Stops without any action |

          Government-backed mortgages follow different rules, so confirm which type you have. After removal, check that your monthly escrow amount has actually gone down.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          You can pay off a conventional mortgage whenever you like, as there is no prepayment penalty. Ask the lender in writing for a payoff statement, which gives the balance plus interest up to the chosen date. Once the payment clears, the lien on the home is released, usually within 30 days, and anything left in escrow is refunded automatically. From then on you pay the property tax and home insurance yourself, so note when those bills fall due.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: SSMMM
        text: |
          It's understandable to want it gone, since private mortgage insurance protects the lender and does nothing for you. It is charged when you put down less than 20 percent, and typically costs between 0.5 and 1.5 percent of the loan a year. The right timing is different for every borrower and depends on the housing market and your wider finances. Keep an eye on interest rates, look after your credit and talk your options through with a mortgage professional.
  - question: "why did mine fill so far below the price I set?"
    expected:
      - "A stop order stays dormant until the stock trades at or through your stop price."
      - "At that moment it becomes a market order and executes at the next available price, so the stop price is a trigger and not a guarantee."
      - "If the stock gaps down overnight or moves quickly, the fill can be much lower."
      - "A stop-limit order lets you set a minimum price, but it may not execute at all."
      - "Stop orders are not triggered during extended hours."
    core: [2, 3]
    key_points: ["A triggered stop becomes a market order, so the price is not guaranteed"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSSMM
        text: |
          Most likely the stock jumped straight past your level, for instance by opening sharply lower after bad news. The number you entered only tells the system when to start selling. From there your shares go at market, for whatever buyers are bidding. With a stop at $50 and an opening trade at $43, you'd get around $43. You can compare the time on your confirmation with that day's chart, and ask for a trade review if they don't match.
      - style: structured
        label: right
        points: S
        parts: MSMSM
        text: |
          If you want a floor next time, use a **stop-limit**, accepting that you might be left holding the shares. What you placed was a plain stop, which turns into an instruction to sell at the best bid going and promises no particular price.

          Slippage tends to be worst:
          - around earnings announcements
          - in thinly traded stocks
          - when your order is large relative to normal volume

          A price alert is an alternative if you'd rather decide in the moment.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          That's good news, and it is called price improvement. A buy limit order sets the most you are willing to pay, so if the stock is offered for less when the order reaches the exchange, it executes at the lower price. Brokers route orders among several venues to find the best available quote. You keep the difference, and your cost basis reflects the actual fill. The amount saved is shown on the trade confirmation for each order.
      - style: free
        label: wrong
        fault: wrong_condition
        points: C
        parts: MCCMM
        text: |
          The difference comes from costs. A stop order always sells at exactly the stop price, even in a fast market, but the figure displayed in your account is net of commission, exchange charges and regulatory fees. On a small trade these can make the price per share look a good deal lower. Open the confirmation to see the breakdown. Trading in larger lots, or moving to a cheaper pricing plan, will reduce the effect in future.
  - question: "Can I claim it as an employee though?"
    expected:
      - "The home office deduction applies to a part of the home used regularly and exclusively for business."
      - "It can be calculated from actual expenses or at a flat $5 per square foot for up to 300 square feet."
      - "Employees cannot claim it on their federal return, even if their employer requires them to work remotely, as it is limited to the self-employed."
      - "An employee with a side business may claim space used solely for that business."
      - "Otherwise, ask whether your employer reimburses home working costs."
    core: [3]
    key_points: ["No, employees cannot claim it; it is for the self-employed"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          I'm afraid not. If you're on a company's payroll, there's no federal write-off for your workspace, and it makes no difference that you have no office to go to. It's reserved for people who work for themselves. A better route is to see if your company will pay you back for the desk, monitor or internet, which is usually tax free to you. A handful of states still allow unreimbursed job expenses, so look at your state return as well.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          It comes down to how the income is earned:

          - **Freelancing on the side:** yes, for an area devoted to that work alone.
          - **Your salaried job:** no, only self-employment qualifies.

          If you do both at the same desk, the day job spoils the claim for the freelance work, so keep the two physically apart. A floor plan and a few dated photos are useful evidence should the tax office ever ask about it.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SSMMM
        text: |
          To claim the home office deduction, you need a part of the home that is used regularly and exclusively for business, so a kitchen table won't do. You then have a choice of two methods. The simple one gives a flat $5 per square foot for up to 300 square feet. The other uses a share of your actual expenses, such as rent, utilities and insurance. Work out both and take the larger amount on your federal return.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: MMCMM
        text: |
          Yes, provided you work remotely for your employer's convenience and not merely by preference. Employees list the costs as unreimbursed job expenses among their itemized deductions on the federal return, and can deduct the part that exceeds 2 percent of adjusted gross income. Get a letter from your manager confirming that no desk is provided for you. Keep your utility bills and receipts for three years, since this deduction tends to draw attention from auditors.
  - question: "what if I miss one?"
    expected:
      - "Premiums on a term life policy can be paid monthly, quarterly or annually."
      - "If a premium is missed, there is a grace period of 31 days during which the cover stays in force."
      - "Should the insured die in that time, the unpaid premium is subtracted from the benefit."
      - "If payment has not arrived by the end of the grace period, the policy lapses."
      - "It can be reinstated within three years by paying the arrears with interest and providing new evidence of good health."
    core: [2, 4]
    key_points: ["31-day grace period with cover in force", "then the policy lapses"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSMSM
        text: |
          One slip won't leave your family unprotected. You remain insured for 31 days past the due date, and catching up within that time puts everything back to normal. Let it run longer and the contract ends. Expired cards are the usual culprit, so a bank debit is more dependable. You can also name a relative to receive a copy of any overdue notice, which helps if you are traveling or in hospital when it is sent.
      - style: structured
        label: right
        points: SS
        parts: MSMSS
        text: |
          Getting a lapsed policy back is possible for three years, but it means back payments, interest and fresh medical questions, so try to act early:

          - **Days 1 to 31 overdue:** you're still covered, just pay what's owed.
          - **From day 32:** the insurance stops.

          If money is tight, call before the deadline and ask about lowering the face amount. That is usually cheaper than buying a new policy later, when you would be priced at an older age.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          If you miss a medical appointment for your term life application, simply contact the examiner and book another. There's no charge, and the visit can take place at your home or workplace. The insurer needs this evidence of good health before it can set your premium and put the policy in force. Applications are kept open for 90 days, after which you would have to fill in a new one. Remember to fast for eight hours before the blood test.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: MMMMM
        text: |
          A missed payment generally leads to a late fee, and once it is 30 days overdue it can be reported to the credit bureaus, where it stays for seven years. Interest may be added to the arrears as well. The best thing is to pay as soon as you can and ask for the fee to be waived, which many companies will do the first time. Calendar reminders and a small buffer in your checking account help prevent a repeat.
  - question: "why would it lose value if they're government bonds"
    expected:
      - "Government bonds carry very little risk of default, and an individual bond held to maturity repays its face value."
      - "Their market prices still move in the opposite direction to interest rates, so a bond fund falls when rates rise."
      - "This is because older bonds with lower coupons become less attractive than new issues."
      - "Duration measures this sensitivity: a fund with a duration of six years loses about 6 percent if rates rise by one point."
      - "Over time, reinvesting at higher yields helps offset the decline."
    core: [2]
    key_points: ["Bond prices fall when interest rates rise"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSSMM
        text: |
          Imagine you own a bond paying 2% and new ones start paying 4%. Nobody will buy yours unless you offer a discount. Your fund is valued every evening at what its holdings would fetch, so whenever yields go up, its price is marked down. The income keeps arriving in the meantime. If you'll need the cash within a year or two, a money market fund or short bills would give you a much steadier ride than what you hold now.
      - style: structured
        label: right
        points: S
        parts: MSMSM
        text: |
          Look up the fund's **duration** on its fact sheet. It tells you roughly what percentage you'd lose for each one-point climb in interest rates, and climbing rates are what push these funds down.

          - Short-term fund, duration 2: about 2%
          - Long-term fund, duration 16: about 16%

          It works in reverse too, so you gain when rates are cut. Matching the duration to the time until you need the money is a common way to manage this.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SMMMM
        text: |
          Government bonds carry very little risk of default, and an individual bond held to maturity repays its face value. Even so, no investment is entirely free of risk, and a bond fund is not an insured bank deposit. Market prices move from day to day, and past performance is no guide to the future. A decline is rarely a reason to sell. Over time, a diversified mix of stocks, bonds and cash suited to your age is the best protection.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          Paper savings bonds stop earning once they reach final maturity, usually after 30 years, so one forgotten in a drawer is no longer working for you. You can find out what yours is worth by entering the series, face value and issue date in the government's online calculator. Lost or damaged certificates can be replaced on request. Most banks will redeem them for existing customers who bring photo identification, and you'll receive a tax form the following January.
  - question: "is that per account or in total"
    expected:
      - "Deposit insurance protects checking accounts, savings accounts and certificates if a member bank fails."
      - "The $250,000 limit applies per depositor, per bank, for each ownership category, so all your individual accounts at one bank are added together."
      - "Joint accounts form a separate category, insured up to $250,000 for each co-owner."
      - "Different branches of the same bank count as one institution."
      - "Stocks, mutual funds and annuities are not insured, even when they were bought through the bank."
    core: [2]
    key_points: ["Per depositor at each bank: accounts of the same ownership type are added together"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSMMM
        text: |
          In total, for everything you hold in your sole name at a given bank. With $200,000 in savings and $100,000 in checking there, $50,000 would be exposed, and opening a third account wouldn't help. Moving the excess to an unrelated bank would, because you get a fresh quarter of a million at each. Remember that accrued interest counts toward the ceiling, so leave a little headroom. You don't have to apply or pay for the protection.
      - style: structured
        label: right
        points: S
        parts: MSSMM
        text: |
          A couple can shelter $500,000 in a shared account on top of their own allowances, because the cap goes by **person, institution and type of ownership**.

          - Three accounts of your own at one bank: one combined $250,000.
          - Your own accounts at two banks: $250,000 at each.

          Watch out for online brands that operate under another bank's charter. The insurer's website has an estimator where you can enter your balances and see whether anything is left unprotected.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: SCMMS
        text: |
          It is per account. Deposit insurance protects checking accounts, savings accounts and certificates if a member bank fails, and each one has its own $250,000 limit. A depositor with three individual accounts at one bank is therefore insured for $750,000, which is why savers often split large balances. Stocks, mutual funds and annuities are not insured, even when they were bought through the bank. Payouts are normally made within a few business days of a closure.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          The monthly maintenance fee is charged on each checking account separately, so two accounts would mean two fees. For the waiver, though, the bank looks at your linked checking, savings and certificate balances. Keep an average of $5,000 across them, or have your salary paid in, and there is nothing to pay. Students and customers over 65 are exempt anyway. You can link your accounts in online banking or at any branch, effective from the next statement.
  - question: "How long do they usually take to decide an appeal?"
    expected:
      - "The policy documents do not state how long a decision on an appeal takes."
      - "They explain that a denied disability claim can be appealed in writing within 180 days of the denial letter."
      - "The appeal is reviewed by someone who was not involved in the first decision, and you may submit new medical evidence."
      - "No deadline or typical processing time for that review is mentioned."
      - "The appeals unit named in your letter would be the place to ask."
    core: [1]
    key_points: ["Says that the documents give no time for the appeal decision"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSMSM
        text: |
          The only time limit I can see is yours: 180 days from the denial to lodge the appeal. On how quickly the insurer responds, the booklet is silent, with neither a target nor an average. I'd send everything by tracked mail, ask for written confirmation that the file is complete, and request an expected date at that point. Keep a note of every call, as it will help if you later need to complain about a delay.
      - style: structured
        label: right
        points: S
        parts: SMMMS
        text: |
          I don't know, because the turnaround isn't covered in the material available to me. What I'd suggest:

          1. Ring the appeals team on the number in your denial letter and ask about their current backlog.
          2. Check whether your state insurance department sets a maximum.
          3. Mention it if the wait is causing financial hardship.

          In the meantime, carry on seeing your doctor, so that there are no gaps in your treatment records.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: CMSCM
        text: |
          A decision on an appeal takes up to 180 days from the denial letter, according to the policy documents. During that time the disability claim is reviewed by someone who was not involved in the first decision, and you may submit new medical evidence. Straightforward cases are typically finished in about half that time. You will be told the result in writing, and if it goes your way, benefits are backdated to the date when they should have begun.
      - style: free
        label: wrong
        fault: missing
        points: C
        parts: CMMCM
        text: |
          Most appeals are settled in four to six weeks. The insurer spends the first few days logging your paperwork, about a fortnight gathering medical records and another week or two on the review itself. Urgent cases are turned around in 72 hours. You can speed things up by including a detailed letter from your doctor that responds to each reason for the denial. If you're successful, expect the first payment within ten days of the decision.
  - question: "even if I reinvest them?"
    expected:
      - "Dividend reinvestment uses each cash payout to buy additional whole or fractional shares without commission."
      - "In a taxable account, reinvested dividends are still taxed in the year they are paid, exactly as if you had received the cash."
      - "They are reported on your annual dividend statement."
      - "Each reinvestment adds to your cost basis, which prevents the same money from being taxed again when you sell."
      - "Dividends earned inside a retirement account are not taxed while they remain there."
    core: [2]
    key_points: ["Yes, reinvested dividends are taxable in the year paid"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSMMS
        text: |
          Inside an IRA or workplace plan there is nothing to pay for now. In an ordinary brokerage account, yes: the tax office sees it as you being handed the money and choosing to spend it on more stock, so it goes on that year's return. Since no cash reaches you, you'll need to cover the bill from somewhere else. Qualified dividends do at least get the lower rates, and many investors keep their highest-yielding holdings in sheltered accounts for this reason.
      - style: structured
        label: right
        points: S
        parts: MSMSM
        text: |
          **Yes, they count as income for the year of the payout either way.**

          There is some consolation later. Put in $5,000, reinvest $400, and your basis becomes $5,400, so the eventual gain is smaller and you don't pay twice.

          - Every purchase is its own lot with its own holding period.
          - Brokers track this for you, but save the records if you switch firms.
          - Large payouts may call for quarterly estimated payments.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SMMMM
        text: |
          Dividend reinvestment uses each cash payout to buy additional whole or fractional shares without commission. Those shares then earn dividends of their own, which is how compounding builds up over the years. You can switch it on for the entire account or for single holdings, and the change applies if made two days before the payment date. It suits long-term investors well, although you should rebalance now and then so that no position grows too large.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: MCMMM
        text: |
          Reinvesting changes the picture. As a general principle, investment profits are taxed only when you realize them, and a dividend that goes straight back into shares never reaches your hands. Nothing is owed in the year it's paid, even in a taxable account, and you settle up through capital gains tax when you finally sell. That deferral is one of the main attractions of automatic reinvestment, so it's worth enabling if you don't need the income.
  - question: "ok and if I just changed my mind about going?"
    expected:
      - "Trip cancellation cover repays prepaid, non-refundable costs when you cancel for a listed reason, such as illness, a death in the family or jury duty."
      - "Simply deciding not to travel is not a listed reason and is not covered by the standard plan."
      - "It is covered only with the Cancel For Any Reason upgrade, which repays 75 percent of those costs."
      - "The upgrade must be bought within 14 days of your first trip deposit."
      - "You must also cancel at least 48 hours before departure."
    core: [2, 3]
    key_points: ["Not covered by the standard plan", "only with the Cancel For Any Reason upgrade"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSSMM
        text: |
          With the basic policy you'd get nothing back for that. The exception is if you paid extra for the any-reason option, in which case three quarters of your lost bookings would be returned. Your confirmation email will show whether you have it. If you don't, go to the airline and hotel directly, as they may offer a voucher or a change of dates, and airport taxes on an unused ticket can often be reclaimed even on the cheapest fares.
      - style: structured
        label: right
        points: SS
        parts: MSSMS
        text: |
          Timing matters here, so don't leave it until the last two days before you're due to leave, when even the upgrade no longer applies.

          - **With Cancel For Any Reason:** you can claim 75%, no explanation needed.
          - **Without it:** a change of heart isn't insured.

          To claim, call off the bookings with each supplier first, then upload their confirmations and your receipts. Any refunds or credits they give you are subtracted before the payout is worked out.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          If you change your mind about the insurance, you can cancel the plan within 14 days of buying it and have the premium repaid in full. This applies as long as you haven't started the trip or made a claim, and you don't have to give a reason. After that, the premium is non-refundable. Send the request by email with your policy number, and the money will go back to the card you used, normally within a week.
      - style: free
        label: wrong
        fault: opposite
        points: CC
        parts: MCCMM
        text: |
          Plans change, and that is what trip cancellation insurance is for. The standard plan reimburses your prepaid flights, hotels and tours whenever you decide not to travel, whether because of illness, work or personal preference, so no upgrade is necessary. Just let the insurer know before departure and send in the booking invoices. Claims are generally paid within a few weeks, up to the trip cost you declared when you bought the policy, less any excess.
  - question: "does the extra go to the highest rate first"
    expected:
      - "A card account can carry separate balances for purchases, transfers and cash advances, each at its own rate."
      - "The minimum payment is applied to fees and interest and then to the balance with the lowest rate."
      - "Anything you pay above the minimum goes to the balance with the highest rate first, then to the others in descending order."
      - "In the last two billing cycles of a deferred interest promotion, the excess goes to that promotional balance instead."
      - "Payments received after 5 p.m. are credited the next day."
    core: [3]
    key_points: ["Yes, payments above the minimum go to the highest-rate balance first"]
    answers:
      - style: free
        label: right
        points: S
        parts: MSSMM
        text: |
          It does. The required amount covers charges and then your cheapest debt, but every dollar beyond it attacks the most expensive one. If your minimum is $40 and you send $300, then $260 would go against, say, a 29% cash advance before touching a 0% transfer. This happens automatically, so there's no need to call. The interest table on the last page of your statement lets you check that the costly portion is shrinking month by month.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          There's one exception: when a deferred interest offer has two statements or fewer left to run, overpayments are steered there to help you clear it in time.

          Otherwise, **yes**, they work down from the top APR, which typically means:
          1. Cash advances
          2. Ordinary purchases
          3. Low-rate transfers

          Interest is calculated daily, so paying earlier in the month saves a little more. Avoid new spending on the card while you're bringing it down.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          The extra cash back is worked out by category. Groceries earn the highest rate, 4 percent, on the first $1,500 of purchases each quarter, followed by fuel at 2 percent and everything else at 1 percent. Transfers, cash advances, fees and interest earn nothing. Rewards are credited to the card account at the end of each billing cycle, and you can redeem them as a statement credit or a bank deposit once you have a minimum of $25.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: SMMMM
        text: |
          I can see that purchases, transfers and cash advances are tracked as separate balances with different rates, but I couldn't find how a payment above the minimum is divided among them. Issuers have their own methods, and I wouldn't want to mislead you about whether the highest or the lowest comes first. The number on the back of your card will get you to someone who can explain. Whatever the order, paying more than required reduces your overall interest.
  - question: "What if she ends up not going to college?"
    expected:
      - "Money in the education savings plan stays under the account owner's control and there is no deadline for using it."
      - "If the beneficiary does not attend college, you can change the beneficiary to another family member without tax."
      - "Funds can also be spent on eligible trade schools and registered apprenticeships."
      - "You may instead withdraw the money, in which case the earnings are subject to income tax and a 10 percent penalty."
      - "Your original contributions are never penalized, though a state deduction may be recaptured."
    core: [2, 4]
    key_points: ["The beneficiary can be changed to a relative", "or withdraw with tax and a 10% penalty on earnings"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSMSM
        text: |
          You can always cash out, though the growth would be taxed as income with a further tenth taken as a penalty. Most parents avoid that by putting the account in the name of a sibling, a cousin or even themselves, which costs nothing and takes a single form. On a $30,000 balance that includes $8,000 of gains, the penalty would be $800. It may be worth reviewing the investment mix too, since age-based portfolios assume spending starts at eighteen.
      - style: structured
        label: right
        points: SS
        parts: MSSSM
        text: |
          The savings aren't lost. Your choices include:

          - **Vocational training:** many trade programs and apprenticeships qualify.
          - **Taking it back:** you'd owe income tax plus 10% on the investment gains.
          - **Passing it on:** name another relative as the student, tax free.

          If she does take a course, look up the school in the plan's eligibility list before paying, and make the withdrawal in the same calendar year as the bill so the records line up.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          The beneficiary doesn't have to attend college in your own state. Funds in the education savings plan can be spent at eligible universities across the country and at several hundred abroad, without tax or penalty. Qualified costs include tuition, books, a computer, and room and board if she is enrolled at least half time. The account owner can have the money sent straight to the school, and should allow about ten business days for it to arrive.
      - style: free
        label: wrong
        fault: opposite
        points: CC
        parts: CCMCM
        text: |
          Savings set aside for a child are legally an irrevocable gift, so the account becomes hers when she turns 21 whether she studies or not. You can't switch it to another family member or withdraw it for yourself. She is then free to spend it on anything, such as a car or a house deposit, with no penalty. For that reason many families talk early about what the money is for, and stop contributions once plans become clear.
  - question: "how often does it do that"
    expected:
      - "Your managed portfolio is assigned a target mix of stocks and bonds based on your risk questionnaire."
      - "Market movements cause the actual weights to drift away from that target."
      - "Rebalancing does not follow a fixed calendar; the portfolio is checked every business day and traded only when an asset class is more than five percentage points off target."
      - "Deposits and dividends are directed to underweight holdings first, which reduces the need to sell."
      - "There is no charge for these trades, but sales may create taxable gains."
    core: [3]
    key_points: ["No fixed schedule: it rebalances when the drift exceeds five points"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMM
        text: |
          Whenever it's needed, as opposed to on set dates. The system looks at your holdings each trading day and steps in once something has strayed over five points from plan. With a 60% stock goal, that means above 65% or below 55%. A calm year might pass without any adjustment, while a turbulent one could bring several. You don't have to approve anything, and each set of trades is listed afterwards under the activity tab.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          Probably less often than you'd think, since new money and payouts are used to top up whatever is lagging.

          - **Monitoring:** daily on weekdays
          - **Actual rebalancing:** no timetable, only after a gap of more than 5 percentage points opens up

          The band is there to avoid constant tinkering over tiny moves. If you haven't seen any sales for months, that most likely means your allocation has stayed close to where it should be.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: SSCMM
        text: |
          Portfolios are rebalanced once a quarter, on the last business day of March, June, September and December. Your managed portfolio has a target mix of stocks and bonds based on your risk questionnaire, and market movements cause the weights to drift in between. On each of those dates every asset class is traded back to target, however small the gap. Most research finds that a regular calendar like this keeps risk in check and takes emotion out of investing.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          The app asks you to retake the risk questionnaire once a year, around the anniversary of opening your managed portfolio. It takes about five minutes and covers your income, your time horizon and how you feel about market falls. You can also redo it whenever your circumstances change, for example after a marriage, a new job or a house purchase. If you skip the reminder, your previous answers stay on file and you'll be prompted again the following month.
  - question: "so they won't pay what a new one costs?"
    expected:
      - "The renters policy settles personal property claims on a replacement cost basis, in two steps."
      - "You first receive the actual cash value, which is the price of a new item less depreciation and your deductible."
      - "Once you have replaced the item and sent in the receipt, the withheld depreciation is paid as well, so you do recover the cost of a new one."
      - "The replacement must be bought within 180 days of the loss."
      - "If you choose a better model, you pay the difference yourself."
    core: [2, 3]
    key_points: ["They do pay the new cost: depreciated value first, the rest after you replace it"]
    answers:
      - style: free
        label: right
        points: S
        parts: SSSMM
        text: |
          They will, just not all at once. The opening check reflects what your old one was worth secondhand. After you go out and buy its successor and show proof of purchase, a second check makes up the gap. For a $1,000 laptop valued at $600, you'd get $600 less your deductible now and $400 later. If fronting the money is difficult, tell the adjuster, who can sometimes arrange for a supplier to be paid directly.
      - style: structured
        label: right
        points: S
        parts: MSSSM
        text: |
          You have about six months from the loss to go shopping, and if you do, you end up with the full new price apart from the deductible.

          1. Accept the initial, depreciated payment. Doing so doesn't close the claim.
          2. Buy a comparable item.
          3. Upload the receipt to release the amount held back.

          With a long list of belongings, you can send receipts in batches. Put the claim number and the inventory line on each one to avoid delays.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: CSCMM
        text: |
          That's right. Renters insurance settles personal property claims at actual cash value, which is the price of a new item less depreciation and your deductible. The idea is to put you back where you were, and no better off. That payment is final, so sending in a receipt for the replacement won't increase it and you pay the difference yourself. Electronics lose value especially fast, often 20 percent a year, while solid furniture tends to hold up better.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: MMMMM
        text: |
          What an insurer pays for a damaged item depends on many things, including its age, its condition and the limits you chose. You'll be in the strongest position with a home inventory listing model numbers, photos and original receipts. If an offer seems low, ask the adjuster to explain it and gather a few store listings for comparison. Should you still disagree, you can escalate to a claims manager or file a complaint with your state's insurance regulator.
  - question: "I only started freelancing this year, how much do I send to be safe?"
    expected:
      - "Self-employed people generally make estimated payments in April, June, September and January if they expect to owe $1,000 or more."
      - "Income can be hard to predict in the first year, so the rules provide a safe harbor."
      - "You avoid the underpayment penalty by paying at least 100 percent of last year's total tax or 90 percent of this year's, whichever is smaller."
      - "The prior-year figure rises to 110 percent if your adjusted gross income was above $150,000."
      - "Tax withheld from wages counts toward the requirement."
    core: [3]
    key_points: ["Pay 100% of last year's tax or 90% of this year's to avoid the penalty"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          If you had a job for part of the year, start by adding up what was withheld, because that already counts. Then pull out your previous return and find the total tax line. Match that amount over the year and you can't be penalized, however well the business does. Covering nine tenths of the current year's bill works too, and is cheaper if your earnings have dropped. Either way you may still have a balance to settle when you file, so keep some money in reserve.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          Aim for the lower of these two targets and there will be no penalty:

          - **90%** of what you'll owe for the current year
          - **All** of what your tax came to last year (110% if you made over $150,000)

          The second is easier for a newcomer, as it needs no forecasting: a $7,200 bill last time means four installments of $1,800. Select the right tax year when paying online, and remember that your state may expect its own payments.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SMMMM
        text: |
          Self-employed people generally make estimated payments in April, June, September and January if they expect to owe $1,000 or more. A popular rule of thumb is to move a quarter or so of every invoice into a separate savings account and send in what feels comfortable on each date. Track expenses such as software, mileage and equipment, since they reduce your taxable income. A bookkeeping app or an accountant can be a great help in your first year.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          For a new freelancer, a safe target is six to twelve months of essential spending in an emergency fund, roughly double what an employee needs. Send 10 to 15 percent of each client payment to a high-yield savings account until you get there. Paying yourself a fixed monthly salary from a business account smooths out the lean periods. Once the cushion is in place, look at disability insurance and a retirement plan, since you no longer get either through an employer.
