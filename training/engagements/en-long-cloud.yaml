business: Cloud and software documentation, and personal finance
language: en
kind: long
labels: model-labelled
cases:
  - question: "and if I delete it with versioning on?"
    expected:
      - "When versioning is enabled, deleting an object does not remove its data but adds a delete marker, and the earlier versions remain recoverable."
      - "Requests for the object then return a 404 error as though it were gone."
      - "You can bring it back by removing the marker."
      - "To erase a version permanently, you must specify its version ID in the delete request."
      - "All retained versions continue to count toward your storage bill."
    core: [1]
    key_points: ["The data is kept and can be recovered"]
    answers:
      - {style: free, label: right, points: S, parts: SMSMM, text: "Nothing is actually lost. The bucket puts a placeholder on top of the file's history to say that it was deleted, and the older copies sit underneath. Take that placeholder away and the file reappears. This is why versioning is a popular safeguard against mistakes in scripts."}
      - {style: structured, label: right, points: S, parts: SSMSS, text: "It becomes a soft delete:\n\n- A **delete marker** is added, and previous versions stay available to restore.\n- Ordinary reads get a 404.\n- You keep paying for the stored versions.\n\nIf you really want one gone, send the delete with that version's ID."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CSMMC, text: "Versioning protects against overwrites only. Deleting an object removes its data along with all earlier versions, and requests for the object then return a 404 error. The versions stop counting toward your storage bill at once, so take a backup first if you might need them."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMMM, text: "To turn versioning on, open the bucket in the console, go to the Properties tab and switch it to Enabled. You need the manager role on the bucket. From then on, every object you upload is assigned a version ID. The setting can take a few minutes to apply."}
  - question: "which one should I pay off first?"
    expected:
      - "To pay the least overall, put any extra money toward the debt with the highest interest rate."
      - "Keep making the minimum payments on all your other debts in the meantime."
      - "Once the first is cleared, move on to the next highest rate, which is known as the avalanche method."
      - "Some people prefer to start with the smallest balance because quick wins keep them motivated, although this usually costs more."
    core: [1]
    key_points: ["Pay the highest-interest debt first"]
    answers:
      - {style: free, label: right, points: S, parts: SMMM, text: "Go after whichever has the steepest APR, which for most people is a credit card. A dollar sent to a 24% balance saves four times as much as a dollar sent to a 6% car loan. Your statements list the rates, and it's worth checking whether any promotional rate is about to expire."}
      - {style: structured, label: right, points: S, parts: SSSS, text: "1. Cover the minimum on everything.\n2. Send all spare cash to the account charging the most interest.\n3. When it reaches zero, roll that payment into the next most expensive one.\n\nClearing little balances first can feel more encouraging, but you'll generally pay more that way."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: CSCM, text: "To pay the least overall, put any extra money toward the debt with the largest balance, whatever its interest rate. Keep making the minimum payments on your other debts. Once the first is cleared, move on to the next largest. This is known as the avalanche method."}
      - {style: free, label: wrong, fault: missing, points: M, parts: MMMM, text: "Getting out of debt starts with a clear picture. Write down every balance and interest rate, build a monthly budget and look for subscriptions you can cut. Everyone's situation is different, so choose an order that suits you. A nonprofit credit counselor can help if it feels overwhelming."}
  - question: "difference between the two probes?"
    expected:
      - "A liveness probe checks whether a container is still working, and the container is restarted if it fails."
      - "A readiness probe checks whether it can accept requests, and a failure takes it out of load balancing without a restart."
      - "Both can use an HTTP request, a TCP connection or a command."
      - "By default they run every ten seconds and need three consecutive failures."
      - "For slow-starting applications, add a startup probe as well."
    core: [1, 2]
    key_points: ["Failed liveness restarts the container", "Failed readiness stops traffic to it"]
    answers:
      - {style: free, label: right, points: SS, parts: SSMMM, text: "They differ in what happens when the check goes bad. With liveness, the platform assumes that your process is stuck, kills it and launches it again. With readiness, the process is left alone but receives no requests until it reports healthy. So a temporary database outage belongs in the readiness check."}
      - {style: structured, label: right, points: SS, parts: SSSMM, text: "| | Liveness | Readiness |\n|---|---|---|\n| Asks | Is it hung? | Can it serve now? |\n| On failure | Restart | Removed from the service's endpoints |\n| Good for | Deadlocks | Warm-up |\n\nEither one can be an HTTP, TCP or exec check."}
      - {style: close, label: wrong, fault: swapped, points: CC, parts: CCSMM, text: "A readiness probe checks whether a container is still working, and the container is restarted if it fails. A liveness probe checks whether it can accept requests, and a failure takes it out of load balancing. Both can use an HTTP request, a TCP connection or a command."}
      - {style: close, label: wrong, fault: missing, points: MM, parts: MMSSS, text: "Liveness and readiness probes are both health checks, each with its own purpose. They can use an HTTP request, a TCP connection or a command. By default they run every ten seconds and need three consecutive failures. If your application starts slowly, consider a startup probe too."}
  - question: "how big should it be?"
    expected:
      - "An emergency fund should generally cover three to six months of essential living expenses."
      - "Essentials include housing, food, utilities, insurance and minimum debt payments."
      - "If you are self-employed or the only earner in your household, it is sensible to aim higher."
      - "Keep the money in an easily accessible savings account rather than in investments."
      - "If the target seems out of reach, start with a small amount and automate regular transfers."
    core: [1]
    key_points: ["three to six months of expenses"]
    answers:
      - {style: free, label: right, points: S, parts: SMSMM, text: "Enough to get by for between a quarter and half of a year without a paycheck. If your must-pay bills come to $2,500 a month, that's $7,500 to $15,000. Freelancers and people supporting a family on one income should lean toward a bigger cushion."}
      - {style: close, label: right, points: S, parts: SSMSM, text: "The usual guideline is **3–6 months of necessary spending**. Count rent, groceries, utilities, insurance and loan minimums, and leave out things like vacations. Hold it in a savings account that you can reach quickly, and review the figure when your costs change."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: CSMSM, text: "An emergency fund should generally cover three to six weeks of essential living expenses, such as housing, food, utilities and insurance. Any more than that is money sitting idle. Keep it in an easily accessible savings account rather than in investments."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMSM, text: "The best home for an emergency fund is a high-yield savings account at an insured bank. You can withdraw within a day or so, and the balance won't drop when the stock market does. Keeping it apart from your checking account also makes it less tempting to spend."}
  - question: "can I shrink the volume afterwards"
    expected:
      - "No, a block storage volume can be enlarged but cannot be reduced in size."
      - "If you need less capacity, create a new, smaller volume and copy your data onto it."
      - "Restoring a snapshot does not help, because the restored volume must be at least as large as the original."
      - "After checking the copy, detach and delete the old volume so that you are no longer billed for it."
    core: [1, 2]
    key_points: ["Volumes cannot be shrunk", "copy the data to a new smaller volume"]
    answers:
      - {style: free, label: right, points: SS, parts: SSMM, text: "Resizing only goes upward, unfortunately. The workaround is to provision a second disk of the size you actually want, attach it to the same server and move the files over with something like `rsync`. It's a good reason to start small and grow as needed."}
      - {style: structured, label: right, points: SS, parts: SSMS, text: "Not in place. You have to migrate instead:\n\n1. Create a volume with less capacity.\n2. Format and mount it.\n3. Stop writes and transfer the data.\n4. Update `/etc/fstab`.\n5. Verify, then remove the original to end its charges."}
      - {style: close, label: wrong, fault: opposite, points: CC, parts: CCMM, text: "Yes, a block storage volume can be enlarged or reduced in size at any time. Choose Resize and enter the smaller capacity. There's no need to create a new volume or copy your data, and you are billed at the lower size from the next hour."}
      - {style: free, label: wrong, fault: other_question, points: MM, parts: MMMM, text: "To expand a volume, select it in the console, click Resize and type in the larger size. After that, grow the partition and the file system from inside the instance, for example with `growpart` and `resize2fs`. It's wise to take a snapshot before you begin."}
  - question: "does checking it myself lower the score?"
    expected:
      - "No, checking your own credit is a soft inquiry and has no effect on your score."
      - "Hard inquiries happen when a lender reviews your file because you have applied for credit."
      - "These can lower your score by a few points and stay on your report for two years."
      - "It is a good idea to review your reports regularly so that you can spot errors or signs of identity theft."
    core: [1]
    key_points: ["Checking your own credit does not affect the score"]
    answers:
      - {style: free, label: right, points: S, parts: SMMM, text: "You could look every day and the number wouldn't budge because of it. Scoring models ignore your own lookups, whether they come through a banking app or directly from a bureau. What matters most is paying on time and keeping card balances low."}
      - {style: close, label: right, points: S, parts: SSSS, text: "It doesn't. That counts as a soft pull. Only hard pulls, made by lenders when you apply for a loan or card, can cost you a few points. In fact, reading your reports now and then is the best way to catch mistakes and fraud."}
      - {style: close, label: wrong, fault: wrong_condition, points: C, parts: CMSM, text: "Checking your own credit is a soft inquiry only the first time each year. Further checks are recorded as hard inquiries, which can lower your score by a few points and stay on your report for two years. It's best to limit yourself to one."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: MMMM, text: "I don't have enough information to say how checking would affect your score. The formulas are proprietary, and they differ from one bureau to the next. I'd recommend contacting the credit bureaus or your bank, who can explain how inquiries are treated in your case."}
  - question: "why is the first call so slow"
    expected:
      - "The delay is a cold start: when no instance of the function is running, the platform has to create one and load your code before handling the request."
      - "Later calls reuse the warm instance and are much faster."
      - "Idle instances are shut down after about fifteen minutes."
      - "You can reduce the delay by keeping the deployment package small."
      - "Setting a minimum number of instances avoids it, but these are billed even when idle."
    core: [1]
    key_points: ["A new instance must be initialised (cold start)"]
    answers:
      - {style: free, label: right, points: S, parts: SSMMM, text: "Your function scales down to nothing when nobody is using it. The first request therefore waits while a fresh sandbox boots, the runtime comes up and your imports run. The ones that follow land on that same environment and skip all this. Heavier runtimes such as Java tend to suffer most."}
      - {style: structured, label: right, points: S, parts: SMMSS, text: "That's a **cold start**, the time spent spinning up a new instance. Some ways to soften it:\n\n- Trim dependencies so the bundle is smaller.\n- Load rarely used libraries lazily.\n- Keep at least one instance always on, which you pay for even with no traffic."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: CMCMM, text: "The delay isn't a cold start, since the platform keeps an instance of every function running permanently with your code loaded. It comes from your client looking up the domain name. Later calls are much faster because the DNS result has been cached."}
      - {style: free, label: wrong, fault: missing, points: M, parts: MMMMM, text: "Latency in serverless functions can have many causes. Start by enabling tracing and looking at the duration graph in the monitoring tab. Compare several calls, note any patterns, and follow general performance best practices. If the first call is still slow, open a support ticket with the request IDs."}
  - question: "Is the Osaka region going to get GPU instances?"
    expected:
      - "The documents do not say whether GPU instances will be offered in Osaka."
      - "They list GPU instances as currently available in Oregon, Dublin and Singapore only."
      - "No roadmap or launch dates for other regions are given in the material."
      - "You could follow the release notes or ask your account manager, who may be able to tell you about future regional availability."
    core: [1]
    key_points: ["Says that the documents do not tell"]
    answers:
      - {style: free, label: right, points: S, parts: SSMM, text: "I couldn't find anything about plans for Osaka. The pages I have only describe where GPUs can be launched today, namely Oregon, Dublin and Singapore. Of those three, Singapore is the nearest to Japan, so it may be worth testing the latency from there."}
      - {style: free, label: right, points: S, parts: SMSS, text: "That isn't covered in the documentation available to me, which has no information on upcoming launches, so I can't tell you either way. Your account manager would be the best person to ask, and new regions are normally announced in the release notes."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: CSCM, text: "Yes. GPU instances are currently available in Oregon, Dublin and Singapore, and the roadmap in the documents shows Osaka following in the second quarter of next year. You can request quota in advance so that you're ready on the launch date."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMM, text: "To launch a GPU instance, choose an accelerated machine type and an image that has the drivers preinstalled. New accounts begin with a GPU quota of zero, so request an increase first. Remember to stop the instance when you finish, as these are among the most expensive types."}
  - question: "so how is the Roth taxed differently?"
    expected:
      - "Roth IRA contributions are made with after-tax money, and qualified withdrawals in retirement are tax-free."
      - "Traditional IRA contributions may be deductible now, but withdrawals are taxed as ordinary income."
      - "A Roth tends to be better if you expect to be in a higher tax bracket later."
      - "It also has no required minimum distributions during the owner's lifetime."
      - "However, high earners may not be allowed to contribute directly."
    core: [1, 2]
    key_points: ["Roth is funded with after-tax money", "Roth withdrawals are tax-free"]
    answers:
      - {style: free, label: right, points: SS, parts: SSMMM, text: "It's a matter of timing. With a Roth you settle up with the IRS before the money goes in, and then owe nothing on it or its growth when you draw on it in retirement. A traditional account is the reverse: a break today, and a tax bill later."}
      - {style: structured, label: right, points: SS, parts: SSSSM, text: "| | Roth | Traditional |\n|---|---|---|\n| Going in | Already taxed | Often deductible |\n| Qualified withdrawals | No tax | Income tax |\n| Forced withdrawals | None for the owner | Yes |\n\nIf you think your tax rate will rise, the Roth usually comes out ahead."}
      - {style: close, label: wrong, fault: swapped, points: CC, parts: CCMMM, text: "Roth IRA contributions may be deductible now, but withdrawals are taxed as ordinary income. Traditional IRA contributions are made with after-tax money, and qualified withdrawals in retirement are tax-free. Which suits you depends on whether you'd rather have the benefit today or later."}
      - {style: free, label: wrong, fault: wrong_condition, points: SC, parts: CMMMS, text: "You fund a Roth from income that has already been taxed, so there's no deduction. When you retire, all the growth is then taxed at capital gains rates as you withdraw it. Bear in mind that people above a certain income can't pay in directly."}
  - question: "how do I rotate the key without downtime"
    expected:
      - "Create a second API key while the old one is still active, update your applications to use it, and only then revoke the old key."
      - "Each service account can hold two active keys for this purpose."
      - "Before revoking, check the last-used timestamp to confirm that nothing still depends on the old key."
      - "The secret is displayed only once, so store it in a secrets manager."
      - "We recommend rotating keys every 90 days."
    core: [1]
    key_points: ["Switch to a new key before revoking the old one"]
    answers:
      - {style: free, label: right, points: S, parts: SMSMM, text: "The trick is to overlap them. Issue a fresh credential, roll it out to every client, and retire the previous one after its last-used time shows that traffic has stopped. Don't forget cron jobs and CI pipelines, which may run only occasionally."}
      - {style: structured, label: right, points: S, parts: SSMSM, text: "An account may have two live keys, so:\n\n1. Generate key B and save it in your vault (you only see it once).\n2. Deploy B everywhere.\n3. Confirm that requests succeed.\n4. Delete key A.\n\nAt no point are you without a valid key."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CCMSM, text: "Revoke the old key first, since each service account can hold only one active key. Then create a new API key and update your applications to use it. The secret is displayed only once, so store it in a secrets manager straight away."}
      - {style: close, label: wrong, fault: missing, points: M, parts: MMMSS, text: "Key rotation is an important security practice, and we recommend rotating keys every 90 days. Store each secret in a secrets manager and never in source code. Give each service account only the permissions it needs, and plan changes carefully so as to avoid downtime for your applications."}
  - question: "what if I only pay the minimum?"
    expected:
      - "If you pay only the minimum, interest is charged on the remaining balance, so the debt takes much longer to clear and costs far more."
      - "Your account does stay in good standing, and you avoid late fees."
      - "You normally also lose the grace period on new purchases."
      - "A high balance relative to your limit may lower your credit score."
      - "Your statement shows how long repayment would take with minimum payments alone."
    core: [1]
    key_points: ["Interest accrues on the rest, making it costlier"]
    answers:
      - {style: free, label: right, points: S, parts: SSMMM, text: "You won't be marked late, but it's an expensive habit. Whatever is left rolls over and racks up finance charges, and much of each payment goes to those instead of the principal. A few thousand dollars can hang around for over a decade. Even $50 extra a month helps a lot."}
      - {style: structured, label: right, points: S, parts: SMSSS, text: "- The unpaid part accrues interest, so you pay much more over a much longer time.\n- New purchases usually start accruing interest immediately.\n- Your utilization stays high, which can hurt your score.\n\nLook for the warning box on your statement to see your own payoff time."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CSCMM, text: "If you pay the minimum on time, no interest is charged on the remaining balance. Your account stays in good standing, you avoid late fees and you keep the grace period on new purchases. Interest only begins if you miss a payment altogether."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMMM, text: "You'll find the minimum near the top of your monthly statement, next to the due date. Issuers usually set it at a small percentage of the balance or a flat amount like $25, whichever is greater. You can pay it online, by phone or with autopay."}
  - question: "what happens to messages that keep failing"
    expected:
      - "After a message exceeds the maximum number of delivery attempts, it is moved to the dead-letter queue."
      - "The default is five attempts, and you can change this in the redrive policy."
      - "This prevents one bad message from being retried endlessly and blocking consumers."
      - "Dead-lettered messages are kept for fourteen days so that you can inspect them."
      - "Once the cause is fixed, you can send them back to the source queue."
    core: [1]
    key_points: ["They go to a dead-letter queue"]
    answers:
      - {style: free, label: right, points: S, parts: SMMMS, text: "When their retries run out, they're parked in a separate holding queue, the DLQ. You can look at the payloads there, fix whatever was breaking and replay them to the original queue. I'd set an alarm on its depth so that failures don't pile up unnoticed."}
      - {style: close, label: right, points: S, parts: SSSSM, text: "They are moved to the **dead-letter queue** after five delivery attempts, or whatever limit your redrive policy sets. That stops a single poison message from tying up your workers. You then have two weeks to examine them before they expire."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CSSCC, text: "After a message exceeds the maximum number of delivery attempts, five by default, it is permanently discarded. This prevents one bad message from blocking consumers. The service has no dead-letter queue and keeps no copy, so there's no way to inspect or resend it."}
      - {style: free, label: wrong, fault: missing, points: M, parts: MMMMM, text: "Messages commonly fail because of malformed JSON, a timeout in the consumer or a downstream service being unavailable. Make your handlers idempotent, validate input early and log the message ID with each error. It also helps to set the visibility timeout longer than your slowest job."}
  - question: "will the raise put all my income in the higher bracket?"
    expected:
      - "No, only the part of your income above the bracket threshold is taxed at the higher rate."
      - "Everything below the threshold continues to be taxed at the lower rates."
      - "The rate on your last dollar is your marginal rate, while your overall average is your effective rate."
      - "Moving into a higher bracket therefore does not reduce your take-home pay."
      - "A higher income can, however, affect your eligibility for some credits and benefits."
    core: [1]
    key_points: ["Only income above the threshold is taxed at the higher rate"]
    answers:
      - {style: free, label: right, points: S, parts: SSMSM, text: "That's a common myth. Think of brackets as buckets that fill in order. If the raise carries you $2,000 over the line, just that $2,000 faces the bigger percentage, and the rest is treated exactly as before. You'll still bring home more than you did."}
      - {style: close, label: right, points: S, parts: SMSMS, text: "It won't. The higher rate applies solely to the dollars above the cutoff. That's your marginal rate, and your effective rate across all your earnings will be lower. Do check any income-tested credits you receive, since those can phase out as pay rises."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CCMCM, text: "Yes. Once your income is above the bracket threshold, all of it is taxed at the higher rate, including the part below the threshold. A small raise can therefore reduce your take-home pay, so you may want to ask for extra vacation days instead."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: MMMMM, text: "Congratulations on the raise! Without knowing your salary, filing status and state, I can't tell you how the brackets would apply to your income. Tax rules also change from year to year. A tax professional or your payroll department would be able to go through it with you."}
  - question: "changed the record but still seeing the old IP"
    expected:
      - "DNS resolvers cache the old record until its time to live (TTL) expires, so a change is not visible everywhere at once."
      - "The default TTL for records in your zone is one hour."
      - "You can confirm that the change was saved by querying the authoritative name server directly."
      - "Flushing your local cache may help on your own machine."
      - "For future changes, lower the TTL a day or so in advance."
    core: [1]
    key_points: ["The old value is cached until the TTL expires"]
    answers:
      - {style: free, label: right, points: S, parts: SSMMM, text: "Most likely nothing is wrong. Your provider's resolver remembers the previous answer for as long as the record's lifetime setting allows, which is 3,600 seconds unless you altered it. Once that runs out it will fetch the new address. Keep the old server up until then."}
      - {style: structured, label: right, points: S, parts: SMSSS, text: "You're getting a cached response, which lasts until the TTL is up.\n\n- **Verify:** run `dig` against the zone's own name server.\n- **Locally:** clear your OS and browser DNS caches.\n- **Next time:** drop the TTL to 60 seconds the day before."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CMMMM, text: "DNS changes are visible everywhere at once, and caching or TTL plays no part for A records. If you still see the old IP, your zone has become corrupted. Delete the zone, create it again and re-enter each of the records by hand."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMMM, text: "To change a record, open Networking, select your DNS zone and click the pencil icon next to the entry. Enter the new IP address and save. Use an A record for IPv4 and an AAAA record for IPv6. You'll need editor rights on the project."}
  - question: "when can I get rid of PMI"
    expected:
      - "You can ask your lender to cancel private mortgage insurance once your balance falls to 80% of the home's original value."
      - "The request must be in writing, and you need a good payment history."
      - "It ends automatically when the balance is scheduled to reach 78%, provided that you are current on payments."
      - "The lender may require an appraisal to show that the value has not declined."
      - "Different rules apply to government-backed loans."
    core: [1]
    key_points: ["On request at 80% loan-to-value"]
    answers:
      - {style: free, label: right, points: S, parts: SMMMM, text: "As soon as you've built up 20% equity, measured against what the house was worth when you bought it, you can ask the servicer to drop it. On a $300,000 home, that means owing $240,000 or less. Extra principal payments will get you there sooner."}
      - {style: structured, label: right, points: S, parts: SSSMS, text: "There are two milestones on a conventional loan:\n\n- **80% of the original value:** you can request removal in writing, if you've paid on time.\n- **78%:** it comes off by itself, as long as you're current.\n\nFHA mortgage insurance works differently."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: CSCMM, text: "You can ask your lender to cancel private mortgage insurance once you have repaid 80% of the loan, and no earlier. The request must be in writing, and you need a good payment history. It never ends automatically, so keep track of your balance."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMMM, text: "PMI is private mortgage insurance, which protects the lender if you stop paying. It's generally required when you buy with a small down payment. The premium depends on your credit score and loan size, and is usually added to your monthly mortgage bill."}
  - question: "can I write to the replica too?"
    expected:
      - "No, read replicas are read-only, and all writes must go to the primary database."
      - "Changes are copied to the replicas asynchronously, so they may lag slightly behind."
      - "Replicas are intended for offloading reporting and other read-heavy workloads."
      - "You can promote a replica to a standalone database that accepts writes, but this permanently stops replication."
      - "Each primary supports up to five replicas, in the same region or in another."
    core: [1]
    key_points: ["Replicas are read-only"]
    answers:
      - {style: free, label: right, points: S, parts: SMMMM, text: "It will reject any INSERT, UPDATE or DELETE. Point those at the main instance and use the copy just for SELECT queries. Many ORMs let you configure two connection strings and route statements automatically, so this needn't mean much change to your code."}
      - {style: close, label: right, points: S, parts: SSMSM, text: "No, it only serves reads. Writes go to the primary and reach the replica a moment later. If you need it to become writable, for example during a disaster, you can promote it, though it then becomes an independent database and stops following the primary."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CMMMS, text: "Yes, writes can go to either the primary database or a read replica. Changes are copied in both directions, and the latest write wins if there's a conflict. Each primary supports up to five replicas, so you can spread your write load quite widely."}
      - {style: close, label: wrong, fault: missing, points: M, parts: MSMMS, text: "Each primary supports up to five replicas, in the same region or in another. Changes are copied to them asynchronously, so they may lag slightly behind. You can watch that lag on the metrics page, and each replica is billed like a regular instance."}
  - question: "What's the early withdrawal penalty on the credit union's 18-month CD?"
    expected:
      - "The provided documents do not state the early withdrawal penalty for the 18-month certificate."
      - "They mention only that a penalty may apply if you take money out before the maturity date."
      - "The rate sheet gives the yield and the minimum deposit of $500, but no penalty schedule."
      - "You should check the account disclosure or contact the credit union for the exact amount before opening one."
    core: [1]
    key_points: ["The information is not in the documents"]
    answers:
      - {style: free, label: right, points: S, parts: SSMS, text: "I don't have that figure. The material warns that cashing out ahead of maturity may cost you, but never says how much. It should be spelled out in the account disclosure, and the credit union's staff can confirm it before you commit any money."}
      - {style: free, label: right, points: S, parts: SMSM, text: "Unfortunately, my sources are silent on this. For the 18-month term I can see the yield and a $500 opening minimum, and nothing about the size of the penalty. These vary a lot between institutions, so I'd rather not guess."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: CCMM, text: "The provided documents state that the early withdrawal penalty for the 18-month certificate is 180 days of interest. It applies if you take money out before the maturity date, and it may reduce your principal if you haven't yet earned that much."}
      - {style: free, label: wrong, fault: missing, points: M, parts: MMMM, text: "A certificate of deposit pays a fixed rate in return for leaving your money alone for a set term. The 18-month option suits goals that are a year or two away. If flexibility matters, you could build a ladder of several CDs that mature at different times."}
  - question: "what's the catch with spot instances"
    expected:
      - "Spot instances can be reclaimed by the provider at any time when the capacity is needed elsewhere."
      - "You receive a two-minute warning before the instance is stopped."
      - "In exchange, they cost up to 80% less than on-demand instances."
      - "They suit fault-tolerant work such as batch processing, rendering and test runs, but not databases."
      - "They are not covered by the service level agreement, so save your progress regularly to persistent storage."
    core: [1]
    key_points: ["They can be interrupted at any time"]
    answers:
      - {style: free, label: right, points: S, parts: SSMMM, text: "You're borrowing spare machines, and they can be taken back whenever a full-price customer wants them. You get only about 120 seconds' notice. Spreading your requests over several machine types and zones makes it less likely that you'll lose them all together."}
      - {style: structured, label: right, points: S, parts: SMSSS, text: "**Upside:** savings of as much as 80%.\n\n**Catch:** your VM may be evicted at any moment, and there's no SLA.\n\nUse them for jobs that can pick up where they left off, like CI or batch work, and checkpoint often. Keep your database on regular instances."}
      - {style: close, label: wrong, fault: other_question, points: M, parts: MMSMM, text: "Spot instances cost up to 80% less than on-demand instances. To request one, tick the Spot option on the launch page or pass the flag in the CLI. They use the same images and hardware, and the usage appears as a separate line on your bill."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: CMMCM, text: "The catch is commitment: you agree to pay for one or three years whether you use them or not. In return the capacity is yours and can never be reclaimed by the provider, which makes them a good fit for databases and other always-on workloads."}
  - question: "does the money roll over? HSA vs FSA"
    expected:
      - "Money in a health savings account rolls over every year and never expires."
      - "A flexible spending account is generally use-it-or-lose-it, although an employer may allow a small carryover or a short grace period."
      - "An HSA belongs to you and stays with you if you change jobs."
      - "To contribute to one, you must be enrolled in a qualifying high-deductible health plan."
      - "Both let you pay for medical expenses with pre-tax dollars."
    core: [1, 2]
    key_points: ["HSA funds roll over", "FSA funds are mostly forfeited"]
    answers:
      - {style: free, label: right, points: SS, parts: SSMMM, text: "With an HSA, anything unspent is yours indefinitely, and many people invest it for later life. With an FSA, what's left when the plan year closes normally goes back to your employer, apart from a limited amount some plans let you keep. So estimate that one carefully."}
      - {style: structured, label: right, points: SS, parts: SSSSM, text: "| | HSA | FSA |\n|---|---|---|\n| Unused balance | Carries forward in full | Usually lost at year end |\n| New job | Goes with you | Stays behind |\n| Needs a high-deductible plan | Yes | No |\n\nAsk HR whether your FSA has a grace period."}
      - {style: close, label: wrong, fault: swapped, points: CC, parts: CCMMS, text: "Money in a flexible spending account rolls over every year and never expires. A health savings account is generally use-it-or-lose-it, although an employer may allow a small carryover. Both let you pay for medical expenses with pre-tax dollars, so either will save you money."}
      - {style: free, label: wrong, fault: wrong_condition, points: SC, parts: SCMSM, text: "Good news: both balances carry forward in full from year to year, so there's no deadline for spending either. The real difference is eligibility. You need a high-deductible health plan to pay into an HSA, whereas an FSA simply has to be offered by your employer."}
  - question: "one policy allows and another denies, which wins?"
    expected:
      - "An explicit deny always overrides an allow, whichever policy it appears in."
      - "By default, every request is denied unless at least one policy allows it."
      - "The order in which policies were created or attached makes no difference."
      - "This applies equally to policies attached to the user, to a group or to the resource."
      - "You can use the policy simulator to see which statement decided a particular request."
    core: [1]
    key_points: ["Deny takes precedence"]
    answers:
      - {style: free, label: right, points: S, parts: SMMMM, text: "The request gets blocked. A single matching statement that forbids the action beats any number that permit it. If the person really does need access, adding more grants won't help; you'll have to narrow the blocking statement with a condition or remove it."}
      - {style: structured, label: right, points: S, parts: SSSMS, text: "**Deny wins.** The evaluation goes like this:\n\n1. Any explicit deny? Refused.\n2. Otherwise, any allow? Permitted.\n3. Neither? Refused by default.\n\nAttachment order is irrelevant. Run the simulator if you want to find out which rule is responsible."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CSMMS, text: "An explicit allow always overrides a deny, whichever policy it appears in. By default, every request is denied unless at least one policy allows it. You can use the policy simulator to see which statement decided a particular request before you roll out a change."}
      - {style: free, label: wrong, fault: wrong_condition, points: C, parts: CMCMM, text: "It comes down to which was attached more recently. Policies are applied in sequence, and the last match decides. So if the deny is winning and you don't want it to, detach the allow policy and attach it again to move it to the end."}
  - question: "why do bond prices drop when rates go up"
    expected:
      - "When rates rise, new bonds pay more interest, so existing bonds with lower fixed payments must fall in price to attract buyers."
      - "The price drops until the older bond's yield matches what is available in the market."
      - "Bonds with longer maturities are more sensitive, which is measured by duration."
      - "If you hold an individual bond until it matures, you still receive its face value unless the issuer defaults."
    core: [1]
    key_points: ["Older bonds are less attractive than new higher-paying ones"]
    answers:
      - {style: free, label: right, points: S, parts: SSMM, text: "Suppose you own one paying $30 a year per $1,000, and fresh issues start paying $50. Nobody would give you full price for yours when they could get the better deal. To sell, you'd have to discount it until the buyer's return is about the same either way."}
      - {style: close, label: right, points: S, parts: SMSS, text: "A bond's coupon is locked in, so it can't compete with newly issued bonds offering more, and the market marks it down. The effect is larger for long-dated bonds. It only matters if you sell, though: at maturity you get the face value back, barring default."}
      - {style: close, label: wrong, fault: missing, points: M, parts: MMSS, text: "Bond prices and interest rates have an inverse relationship: when rates rise, prices fall, and the other way round. Bonds with longer maturities are more sensitive, which is measured by duration. If you hold an individual bond until it matures, you still receive its face value."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: CMMC, text: "It has nothing to do with competition from newer bonds. When the central bank raises rates, issuers are allowed to cut the face value of their existing bonds to offset the cost. You'll be repaid less at maturity, and the price simply reflects that."}
  - question: "how do I know the webhook really came from you"
    expected:
      - "Verify the signature by computing an HMAC-SHA256 of the raw request body with your signing secret and comparing it with the signature header."
      - "You can find the signing secret on the endpoint's settings page."
      - "Use a constant-time comparison, and do not parse the body before hashing it."
      - "Reject events whose timestamp is more than five minutes old to prevent replays."
      - "Our official libraries include a helper that performs these checks."
    core: [1]
    key_points: ["Check the signature using the signing secret"]
    answers:
      - {style: free, label: right, points: S, parts: SMMMS, text: "Every delivery is signed with a secret that only you and we know. Hash the payload with that secret on your side, and accept the event only if your result equals the value in the header. The SDKs have a function for this, so you needn't write the cryptography yourself."}
      - {style: structured, label: right, points: S, parts: SSSSM, text: "1. Copy the signing secret from your endpoint settings.\n2. Calculate HMAC-SHA256 over the unparsed body.\n3. Compare it with the signature header in constant time.\n4. Discard anything older than 300 seconds.\n\nReturn a 400 status if a check fails."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: CCMMM, text: "Our webhooks don't carry a signature, and there is no signing secret to configure. Simply look at the User-Agent header, which always starts with our product name. As long as your endpoint uses HTTPS, that's enough to be confident about who sent the request."}
      - {style: close, label: wrong, fault: other_question, points: M, parts: MMMMM, text: "You can see whether a webhook was delivered on the endpoint's settings page, which lists each event with its timestamp and response code. Your server should reply with a 2xx status within ten seconds. Otherwise we retry with increasing delays for up to three days."}
  - question: "and my 401k when I leave the job?"
    expected:
      - "Your vested balance remains yours, and you can leave it in the old plan, roll it into a new employer's plan or an IRA, or cash it out."
      - "A direct rollover avoids taxes and withholding."
      - "Cashing out is taxed as income and usually incurs a 10% penalty if you are under 59½."
      - "Employer contributions that have not vested are forfeited."
      - "Small balances may be moved out of the plan automatically."
    core: [1]
    key_points: ["You keep the vested money", "it can be rolled over to an IRA or new plan"]
    answers:
      - {style: free, label: right, points: SS, parts: SSMMM, text: "What you've put in, plus any match you've earned the right to, still belongs to you. It can stay where it is, or you can have it transferred straight to an IRA or your next workplace plan without owing tax. Compare the fees and fund choices before deciding."}
      - {style: structured, label: right, points: SS, parts: SMSSM, text: "You keep everything that's vested and give up any unvested match. Your options:\n\n- **Leave it** with the former employer.\n- **Roll it over** to the new company's plan or an IRA.\n- **Withdraw it**, paying income tax and typically a 10% early penalty."}
      - {style: close, label: wrong, fault: wrong_condition, points: SC, parts: CCMSM, text: "Your vested balance remains yours, but it has to stay in the old plan until you are 59½. It can't be rolled into a new employer's plan or an IRA. Employer contributions that have not vested are forfeited on your last day."}
      - {style: free, label: wrong, fault: missing, points: MM, parts: MMMMM, text: "Changing jobs is a good moment to review your retirement goals. Think about your time horizon and how much risk you're comfortable with, and update your beneficiaries. At the new company, try to contribute at least enough to get the full employer match from the start."}
  - question: "will the budget stop my resources when it's hit?"
    expected:
      - "No, a budget only sends alerts and does not stop resources or cap your spending."
      - "By default, billing administrators are emailed at 50%, 90% and 100% of the amount."
      - "Cost data can be delayed by several hours, so you may already be over when the alert arrives."
      - "To enforce a limit, send budget notifications to a function that shuts resources down."
      - "Quotas can also restrict how much can be created."
    core: [1]
    key_points: ["Budgets only alert; nothing is stopped"]
    answers:
      - {style: free, label: right, points: S, parts: SMMSM, text: "Think of it as a smoke alarm rather than a sprinkler. You'll be notified, but everything carries on running and the charges keep growing. For a real cutoff, you would have to wire the notification to a script of your own that powers things off."}
      - {style: close, label: right, points: S, parts: SSSMM, text: "It won't. Budgets are purely informational: billing admins get an email at half, 90% and all of the amount you set. Since cost figures trail real usage by some hours, I'd set the budget a bit below what you can actually afford."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CSMMM, text: "Yes. Billing administrators are emailed at 50%, 90% and 100% of the amount, and at 100% the budget stops your resources to cap your spending. They start again at the beginning of the next month, or as soon as you raise the limit."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMMM, text: "You can create a budget from the Billing section. Give it a name, choose which projects and resources it covers, and enter either a fixed amount or last month's spend. Labels are handy if you'd like separate budgets for development and production."}
  - question: "how do I undo it if it's already pushed"
    expected:
      - "Use git revert, which creates a new commit that reverses the changes, and then push that commit."
      - "This leaves the existing history intact, so it is safe on a shared branch."
      - "Avoid resetting and force-pushing, because that rewrites history that others may have pulled."
      - "To revert a merge commit, you must specify the parent with the -m option."
      - "If the commit contained a secret, rotate it, as it remains visible in the history."
    core: [1]
    key_points: ["git revert"]
    answers:
      - {style: free, label: right, points: S, parts: SSMMM, text: "Run `git revert <sha>` and push as usual. It adds a mirror image of the bad change on top, so the log stays as it was and your teammates just pull normally. You can find the hash with `git log --oneline`."}
      - {style: structured, label: right, points: S, parts: SMSSM, text: "For the latest commit:\n\n```\ngit revert HEAD\ngit push\n```\n\nAdd `-m 1` if it was a merge. Resist the temptation to reset and force-push, as that causes trouble for anyone who already has the commit. If there are conflicts, resolve them and continue."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: CCCMM, text: "Avoid git revert, because it rewrites history that others may have pulled. Use `git reset --hard HEAD~1` and then force-push instead. This leaves the existing history intact, so it is the safe choice on a shared branch, and nobody else has to do anything."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: MMMMM, text: "To throw away edits that you haven't committed, use `git restore <file>`. If the file is already staged, run `git restore --staged <file>` first. And if you might want the work again later, `git stash` puts it aside and leaves you with a clean working tree."}
