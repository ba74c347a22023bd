business: Tricky reading comprehension with wordy answers
language: en
kind: short
labels: model-labelled
cases:
  - question: "What did the Margrave lack that his rivals had?"
    expected: ["access to the sea"]
    core: [1]
    key_points: ["access to the sea"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The passage never makes the comparison in a single sentence, so a little inference is needed. It tells us that the Margrave had silver mines, a loyal nobility and the largest army in the region. However, it also calls his lands 'hemmed in on every side', while both rivals grew rich from their ports. So what he lacked appears to be a coastline of his own.", spoil: {old: "a coastline of his own", new: "a legitimate heir", fault: wrong_value, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "According to the text, the Margrave was at a disadvantage in a few ways:\n\n1. He had no access to the sea, unlike the dukes of Orven and Tessaly.\n2. He consequently had no customs income to speak of.\n3. He depended on foreign carriers to export his silver.\n\nThe author seems to treat these as connected, though other weaknesses may have existed that the excerpt does not cover."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Based on the passage, what the Margrave lacked was the support of the Church. The text notes that all three princes enjoyed access to the sea and drew similar sums from trade, so the difference cannot have been commercial. His rivals, however, had been 'anointed and blessed' by the archbishop, which gave them an authority he could never quite match."}
  - question: "What are members of the Audit Chamber forbidden to do after leaving office?"
    expected: ["stand for election"]
    core: [1]
    key_points: ["stand for election"]
    answers:
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "The text sets out strict rules for the Audit Chamber. Its nine members are chosen by election in the upper house, serve a single term of twelve years, and may not accept gifts or own shares while they are serving. These rules are meant to ensure that they 'stand apart from the quarrels of the day'. Overall, the passage stresses how much the founders valued independence."}
      - {style: free, label: right, points: S, parts: S, text: "Good question! Most of the restrictions in the passage, such as the ban on gifts and on outside earnings, apply only while members are serving. One of them continues afterwards, though: former members may not run as candidates for any public office. The text does not say whether this lasts for life or only for a set period, so I would be cautious on that point."}
      - {style: close, label: right, points: S, parts: S, text: "The relevant sentence reads: 'A retired auditor keeps his salary and his title, and may teach or publish, but he may never stand for election.' From this we can conclude that they are barred from seeking an elected seat. The reasoning, presumably, is that an auditor with political ambitions might be tempted to go easy on the party whose backing he hoped to win."}
  - question: "What misled the first researchers about the age of the lake?"
    expected: ["carbon from dissolved limestone"]
    core: [1]
    key_points: ["carbon from dissolved limestone"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Let's work through it. The first team dated snail shells from the lowest layer of mud and arrived at about 19,000 years. A later team dated leaves from the same layer and got only 11,000. The text explains the gap by noting that the snails had absorbed ancient carbon which had leached into the water from the surrounding rock. That old carbon, then, is most likely what threw the original estimate off."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The passage considers several explanations for the error. Carbon from dissolved limestone is a well-known problem in lake studies, and the author mentions it, but tests showed that it played no part here. What actually misled the researchers was an underwater landslide, which had turned the sediment over and left the older layers lying on top of the younger ones."}
      - {style: close, label: right, points: S, parts: S, text: "It seems that they were misled by dissolved limestone in the lake water, whose carbon made their samples look far older than they really were. The text also remarks that they took only two cores and worked with fairly crude instruments, which cannot have helped. To be fair to them, the author adds that the effect was 'barely understood at the time'.", spoil: {old: "dissolved limestone in the lake water, whose carbon", new: "a mislabelled laboratory standard, which", fault: wrong_value, points: C, parts: C}}
  - question: "Where did most of Brindlecote's profit come from by the end of the decade?"
    expected: ["servicing contracts"]
    core: [1]
    key_points: ["servicing contracts"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "It is important to distinguish between revenue and profit here. The text says that sales of new lifts still made up the bulk of Brindlecote's turnover, but that they were sold 'at or near cost'. The money was really made on long-term maintenance agreements with building owners. No exact share is given, but the passage strongly suggests that these accounted for most of the profit.", spoil: {old: "long-term maintenance agreements with building owners", new: "licensing its brake patents to competitors", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "By the end of the decade Brindlecote had changed a great deal. It had closed its foundry, opened offices in four countries, and hired more field engineers than factory hands. According to the passage, its earnings now came mainly from the after-sales side of the business, that is, servicing and the spare parts and inspections that went with it, rather than from manufacturing."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The passage mentions a number of activities, including new lifts, escalators, servicing contracts and property rental. Any of these could have been the most profitable, depending on margins and on how overheads were allocated. Since profit and revenue are not the same thing, I would not want to single one out. The company's annual reports would be the best place to find a breakdown."}
  - question: "Who actually governed during Queen Isaude's minority?"
    expected: ["her maternal uncle"]
    core: [1]
    key_points: ["her maternal uncle"]
    answers:
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "According to the text, real power lay with the queen's grandmother, the Dowager Berenne. Although her maternal uncle held the title of regent, he is described as 'a seal in another's hand' and spent most of those years hunting. It was the Dowager who appointed ministers, received ambassadors and controlled the treasury until Isaude came of age at eighteen."}
      - {style: free, label: right, points: S, parts: S, text: "Formally, the kingdom was run by a council of twelve bishops and barons. Your question asks who *actually* governed, though, and the passage notes that the council met only three times in nine years. Day-to-day decisions were taken by Count Aldemar, the brother of the queen's mother. So I would say he was the effective ruler, even though he never held any official title.", spoil: {old: "Count Aldemar, the brother of the queen's mother", new: "Abbot Wystan, the late king's confessor", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "From what I can tell, it was her uncle. The text does not use the word 'governed', but it says that 'no letter left the palace without his reading it' and that foreign envoys called on him before they called on the child. Her mother and the chancellor are also mentioned, but they seem to have had largely ceremonial roles during this period."}
  - question: "What is needed to overturn a ruling of the Water Tribunal?"
    expected: ["a unanimous vote of the provinces"]
    core: [1]
    key_points: ["a unanimous vote of the provinces"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The passage describes the Tribunal's rulings as 'all but final'. They cannot be appealed to the ordinary courts, and the federal minister has no power to set them aside. There is one narrow route, however: a ruling falls if every single province agrees to reject it. Since one of them is usually the winning party, it is hardly surprising that this has never happened.", spoil: {old: "every single province agrees", new: "a simple majority of the provinces agrees", fault: wrong_condition, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "Based on the text, the process involves several things:\n\n- **A written objection**, lodged within ninety days\n- **A special sitting** of the Basin Conference\n- **Unanimity** among the provincial delegations when the matter is put to the vote\n\nThe last of these is the real hurdle. Please note that I am relying only on the excerpt, and the full statute may contain further requirements."}
      - {style: close, label: wrong, fault: wrong_condition, points: C, parts: C, text: "To overturn a ruling, a two-thirds vote of the provinces is needed. The text explains that the provinces meet once a year in the Basin Conference, where each has a single vote regardless of its population. A unanimous vote is required only for admitting a new member. The author regards this as a sensible balance between the Tribunal's independence and democratic control."}
  - question: "What do the moths use to find their way on cloudy nights?"
    expected: ["the earth's magnetic field"]
    core: [1]
    key_points: ["the earth's magnetic field"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The text describes a series of experiments. Under a clear sky the moths steered by the stars, and when the projected sky was rotated they turned with it. With the sky blacked out they still held their course, unless the researchers switched on a set of coils around the cage. This suggests that in overcast conditions they fall back on an internal magnetic compass, although the organ responsible has not yet been identified."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "On cloudy nights the moths appear to rely on smell. The passage says that they fly low and follow 'ribbons of scent' rising from the eucalyptus forests along their route. Many migrating animals use the earth's magnetic field, and the researchers had expected the same here, but disturbing it made no difference at all to the direction in which the insects flew."}
      - {style: close, label: right, points: S, parts: S, text: "According to the passage, the moths have more than one means of navigation. When the stars are hidden they are thought to use geomagnetic cues, possibly together with the wind and large landmarks such as ridges. The author is careful to say that the evidence comes from a small number of captive insects, so it may not reflect everything that happens in the wild."}
  - question: "Why did the merger between Halvorn and Pike & Dunmore fall through?"
    expected: ["undisclosed pension liabilities"]
    core: [1]
    key_points: ["undisclosed pension liabilities"]
    answers:
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "I'm sorry, but the passage does not appear to give a reason. It says that the merger was announced in March, that accountants spent the summer going through both firms' assets and liabilities, and that by October 'the wedding was off'. Deals of this kind can fail for many reasons. If you can share more of the article, I would be glad to take another look."}
      - {style: free, label: right, points: S, parts: S, text: "There are really two stories in the text. Publicly, the companies blamed 'changed market conditions', and the newspapers speculated about a feud between the two chairmen. The author, who had access to the board minutes, gives a different account: Halvorn's accountants found that Pike & Dunmore owed its retired staff far more than it had ever admitted. That hidden hole in the retirement fund seems to be what ended the talks."}
      - {style: close, label: right, points: S, parts: S, text: "The merger appears to have collapsed mainly over pension obligations that came to light late in the negotiations. The text says that the discovery 'poisoned what trust remained'. It also refers to some earlier friction about the name of the combined firm and the location of its head office, but those seem to have been irritants, and would probably have been settled in time.", spoil: {old: "pension obligations", new: "patent lawsuits", fault: wrong_value, points: C, parts: C}}
  - question: "In what form did the hill villages pay their tribute?"
    expected: ["beeswax and furs"]
    core: [1]
    key_points: ["beeswax and furs"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The passage explains that tribute varied from one district to another. The river towns paid in silver, and the farms of the plain sent grain and oxen. As for the hill villages, where 'coin was scarcely seen', they paid in kind, with animal pelts and cakes of wax from their hives. These were carried down to the royal storehouse each autumn, although the quantities are not recorded.", spoil: {old: "animal pelts and cakes of wax from their hives", new: "timber and sacks of charcoal from their woods", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The passage explains that each district gave what it had most of. Beeswax and furs came from the forest settlements in the east, and salted fish from the coast. The hill villages, being too poor to offer goods of any sort, paid in labour: each sent ten men a year to mend the king's roads. The text implies that this was the most resented arrangement of all."}
      - {style: free, label: right, points: S, parts: S, text: "They did not pay in money. The text speaks more generally of 'the produce of the woods', and a little further on it quotes a steward's receipt for marten furs, beeswax and, in one year, a pair of hawks. I would therefore answer that the tribute consisted of those forest goods, with the caveat that a single receipt may not be typical of the whole period."}
  - question: "To whom is the Ombudsman ultimately answerable?"
    expected: ["the lower house"]
    core: [1]
    key_points: ["the lower house"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "This is slightly tricky, because several bodies are involved. The President signs the appointment, and the Ministry of Justice provides the building and pays the staff. Neither can give instructions, however. The text says that the Ombudsman reports each year to the Chamber of Deputies, parliament's lower chamber, which alone can dismiss her. So that is where accountability ultimately lies."}
      - {style: close, label: right, points: S, parts: S, text: "Based on the information provided, the Ombudsman answers to the legislature, and more precisely to its lower house. One could argue that in a broader sense she is accountable to the public, since the text calls her 'the citizen's advocate', but that reads more like a description of her mission than of any formal line of responsibility within the constitution.", spoil: {old: "its lower house", new: "its upper house", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The Ombudsman is ultimately answerable to the Constitutional Court. While the text mentions that candidates are interviewed by a committee of the lower house, the deputies have no further say once the appointment is made. Only the judges may review her conduct or remove her, an arrangement that the passage says was designed to 'keep the office clear of party'."}
  - question: "What happens to the alloy when it is cooled too quickly?"
    expected: ["it becomes brittle"]
    core: [1]
    key_points: ["it becomes brittle"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "The text describes a chain of effects that follow from rapid cooling:\n\n- The atoms have no time to settle into their usual arrangement.\n- Needle-shaped crystals form along the grain boundaries.\n- The surface takes on a bluish tint.\n- The metal loses its toughness and cracks or shatters easily.\n\nThe exact rate that counts as 'too quickly' is not stated, and it probably depends on the thickness of the piece."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "Interestingly, this alloy behaves in the opposite way to ordinary steel. You might expect that it becomes brittle, but the passage says that sudden quenching leaves it soft and pliable, so that a bar 'can be bent over the knee'. That makes it useless for bearings, which is why the foundry lets each casting cool in sand for three full days."}
      - {style: free, label: right, points: S, parts: S, text: "The passage does not state this as a general rule, but it does give an example. A batch that had been plunged into cold water 'broke like biscuit' at the first blow of the hammer, whereas one left in the furnace overnight merely dented. From that I would infer that fast cooling makes the material fragile, even though it may look perfectly sound from the outside."}
  - question: "Which customers did the airline neglect in its early years?"
    expected: ["business travellers"]
    core: [1]
    key_points: ["business travellers"]
    answers:
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "According to the text, the airline neglected families going on holiday. Its founder built the whole timetable around business travellers, with departures at dawn and returns in the evening, and left the aircraft standing idle at weekends. It was only after the recession, when companies cut their budgets, that management began to pay attention to the leisure market it had been ignoring."}
      - {style: free, label: right, points: S, parts: S, text: "The article says that the airline first went after students, pensioners and holidaymakers, all of whom cared more about price than about timing. It offered no flexible tickets, no lounges and no early departures. The group it overlooked, therefore, was people flying for work. The founder later admitted that this had been 'an expensive piece of snobbery in reverse'.", spoil: {old: "people flying for work", new: "people with disabilities", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "It would seem to be corporate passengers, and perhaps frequent flyers more generally. I should point out that 'neglect' is not the word the text uses; it says that the airline 'made no effort to court' them, which could have been a deliberate strategy. Either way, they made up under five per cent of bookings until the new management arrived and changed course."}
  - question: "How long did the siege of Tarnovel last?"
    expected: ["eighteen months"]
    core: [1]
    key_points: ["eighteen months"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Let me piece this together from the dates in the passage. The army arrived before the walls in April 1432. A first assault failed after six weeks, and there was a ten-day truce at Christmas, during which the blockade was kept up. The garrison finally opened the gates in October 1433. Counting from the first date to the last, the siege went on for about a year and a half.", spoil: {old: "October 1433. Counting from the first date to the last, the siege went on for about a year and a half", new: "October 1432. Counting from the first date to the last, the siege went on for about half a year", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "The text offers two figures, which may be the source of some confusion. A ballad written long afterwards speaks of 'seven years of hunger', but the author dismisses this as poetic licence. The town's own account books point to 18 months, and that is the figure I would go with, bearing in mind that medieval records are seldom precise to the day."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The siege lasted eleven weeks. The passage notes that the defenders had laid in enough grain for eighteen months and were confident of holding out, but the besiegers found and cut the conduit that supplied the town with water. After that, in the words of the chronicler, 'full barns were no comfort', and the garrison surrendered before the end of the summer."}
  - question: "What was the academy originally founded to do?"
    expected: ["train naval surveyors"]
    core: [1]
    key_points: ["train naval surveyors"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Today the academy is best known for economics and law, and most of the passage is about that later reputation. Its beginnings were quite different, though. After three warships ran aground in a single winter, the Admiralty set it up to teach young officers how to measure and chart coastal waters for the fleet. Other subjects were added gradually, as the text puts it, 'by accident and bequest'."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The academy was founded in 1788 by royal charter and was first housed in a disused naval warehouse by the harbour. According to the text, it was created to meet 'a pressing need of the state', and its purpose has changed considerably over the years. The original mission was evidently a practical one, reflecting the priorities of the government of that time."}
      - {style: close, label: right, points: S, parts: S, text: "According to the passage, its original purpose was educating surveyors, mainly for service at sea. The charter also mentions keeping an observatory and publishing tide tables, so you could count those among its founding tasks as well, but they appear to have been in support of the teaching. The broader university curriculum did not arrive until roughly a century later."}
  - question: "What limits the growth of the algae in summer?"
    expected: ["a shortage of iron"]
    core: [1]
    key_points: ["a shortage of iron"]
    answers:
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The limiting factor in summer is grazing by tiny crustaceans. The text reports that adding iron to the water had no effect, and that light and nitrate are both plentiful at that time of year. When the researchers filtered out the copepods, on the other hand, the algae doubled in two days. So it seems they are simply eaten as fast as they can grow."}
      - {style: free, label: right, points: S, parts: S, text: "The answer depends on the season, and the passage goes through them in turn. In winter there is too little light. In spring, storms keep mixing the cells down into deep water. In summer both of those problems disappear and nitrate is still abundant, yet the bloom stalls. The researchers put this down to the water running out of iron, which the cells need in trace amounts.", spoil: {old: "running out of iron", new: "running out of zinc", fault: wrong_value, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "**Most likely low iron availability.**\n\nThe text says that bottles enriched with the metal 'turned green within the week', while untreated ones stayed clear. It also touches on grazing and on viral infection, which may play a smaller part. Keep in mind that bottle experiments do not always carry over to the open ocean, a limitation that the author openly acknowledges in the closing paragraph."}
  - question: "What did the founders put up as security for their first loan?"
    expected: ["the family orchard"]
    core: [1]
    key_points: ["the family orchard"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The passage says that the two sisters were turned down by three banks, since they had no savings and their second-hand bottling machine was considered worthless. The fourth agreed to lend only after their father 'laid the deeds on the manager's desk'. The deeds in question were those to the land where the family grew its apple trees, so that appears to have been the collateral."}
      - {style: close, label: right, points: S, parts: S, text: "They pledged their orchard, along with the sheds that stood on it and, it seems, the coming year's crop. The text emphasises how risky this was, as the property had been handed down for four generations. Note that this applies to the first loan only; the much larger one that they took out in 1974 was secured against the factory instead."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "According to the text, the founders used their delivery van and a life insurance policy as security. The bank manager had initially asked for the family orchard, but their father 'would not hear of it', and so they had to settle for a smaller sum. This explains why the business began with a single press and did not expand for several years."}
  - question: "How did the chronicler regard the new dynasty?"
    expected: ["as usurpers"]
    core: [1]
    key_points: ["as usurpers"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "His attitude has to be read between the lines, since he was writing under their rule and could not be too frank. He praises their roads and admits that they kept the peace. Yet the passage points out that he never once calls them kings, and that he goes on dating events by the reign of the exiled heir. The author concludes that he saw them as illegitimate rulers who had seized a throne belonging to someone else. I would add that this is a modern historian's interpretation, and that only one damaged copy of the chronicle survives, so some caution is in order."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "The chronicler seems to have admired them greatly. Although many of the old nobility dismissed the newcomers as usurpers, he presents them as the rightful heirs, sent by Providence to end forty years of disorder. The text notes that he traces their ancestry back to the first kings and dedicates his book to their founder. Of course, his monastery had received generous gifts of land from the family, so his enthusiasm may not have been entirely disinterested. Still, going purely by what he wrote, he regarded them as lawful and even heaven-sent rulers of the country."}
      - {style: close, label: right, points: S, parts: S, text: "Quite negatively, on the whole. The text indicates that he thought of them as upstarts and usurpers, and he also complains about their foreign manners, their taxes and their treatment of the monasteries. He does soften a little when he comes to the third king, whom he had met personally, but there is no sign that his basic opinion ever changed."}
  - question: "How are the members of the Citizens' Panel chosen?"
    expected: ["by lot"]
    core: [1]
    key_points: ["by lot"]
    answers:
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The members are nominated by their district councils and then confirmed by the mayor. The text says that a lot of care goes into balancing age, occupation and neighbourhood, so that the Panel looks like 'the city in miniature'. Critics quoted in the passage feel that this gives local politicians too much influence, but proposals to change the method have so far come to nothing."}
      - {style: free, label: right, points: S, parts: S, text: "Unlike the city council, which is elected, or the planning board, which is appointed, the Panel is filled at random. The passage describes how sixty names are drawn from the register of residents every January, much as for jury service. People may decline for reasons of health or work, so the final group is perhaps not a perfect cross-section of the population."}
      - {style: free, label: right, points: S, parts: S, text: "There seem to be a few steps involved. Residents must be over eighteen, must have lived in the city for two years, and must not hold any party office. Among those who qualify, the seats are then allocated through a public lottery. The text adds that half of the members are replaced each year, so that there are always some with experience of the work.", spoil: {old: "a public lottery", new: "a competitive examination", fault: wrong_value, points: C, parts: C}}
  - question: "What was unexpected about the comet's tail?"
    expected: ["it pointed towards the sun"]
    core: [1]
    key_points: ["it pointed towards the sun"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The text first reminds us that a comet's tail is normally blown outwards by light and by the solar wind. It then describes this one as long, faintly yellow and rather narrow, none of which is especially rare. What startled observers was its direction, since it seemed to stretch sunward. The author explains that this was partly a matter of heavy dust grains and partly of viewing angle."}
      - {style: close, label: right, points: S, parts: S, text: "According to the passage, the tail appeared to be 'on the wrong side', facing the sun instead of trailing away from it. Some astronomers at first suspected that the photographic plate had been put in backwards. The text also mentions that the tail faded unusually quickly, which might count as a second surprise, although it receives much less attention than the first."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The unexpected thing was that the tail split into five separate strands. It pointed away from the sun, just as theory predicts, but as the comet moved towards the inner planets it opened out 'like the ribs of a fan'. The passage suggests that the nucleus may have been spinning and releasing dust in bursts, though this was never confirmed by later observations."}
  - question: "What did the retailer sacrifice in order to keep its prices low?"
    expected: ["range of products"]
    core: [1]
    key_points: ["range of products"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "One might assume that it cut wages or quality, but the text specifically says that it did neither. Instead, it stocked only about 700 lines, where a typical supermarket carried 20,000, and so could buy each of them in enormous volumes. In other words, what it gave up was variety: shoppers got one kind of ketchup and one kind of rice, and had to like them."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Based on the passage, the retailer sacrificed convenient locations. It managed to offer the same wide range of products as its competitors, but did so from former warehouses on the edge of town, where rents were 'a tenth of the high street's'. Customers evidently thought the drive worthwhile, although the author notes that people without cars were effectively shut out."}
      - {style: structured, label: right, points: S, parts: S, text: "The passage points to a few related trade-offs:\n\n- **Breadth of selection:** only a small assortment of goods was carried.\n- **Familiar brands:** most of them were left off the shelves as a result.\n- **Display:** with so few items, they could be sold straight from the pallet.\n\nThe founder is quoted as saying that 'every extra shelf is a tax on the customer', which sums up the philosophy quite well."}
  - question: "Who benefited most from the draining of the fens?"
    expected: ["absentee landlords"]
    core: [1]
    key_points: ["absentee landlords"]
    answers:
      - {style: close, label: wrong, fault: missing, points: M, parts: M, text: "That really depends on one's point of view. The passage refers to many groups, among them tenant farmers, eel catchers, absentee landlords, foreign engineers and the Crown, and each of them gained in some respects and lost in others. Historians continue to debate the balance. I don't think it is possible to say that any one group benefited more than the rest."}
      - {style: free, label: right, points: S, parts: S, text: "The scheme was advertised as a blessing for the local poor, but the text is sceptical about that. Villagers lost their fishing and reed-cutting rights, and the engineers were never fully paid. Meanwhile rents rose fivefold, and the money went to proprietors who lived in the capital and 'had never wetted a boot' on their estates. Those distant owners seem to have been the real winners."}
      - {style: close, label: right, points: S, parts: S, text: "I would say the big landowners, most of whom did not live in the area. The author does not rank the beneficiaries explicitly, and grain merchants also did fairly well out of the change. Still, the remark that 'nine parts in ten of the gain left the county by the rent coach' makes it reasonably clear who came out on top.", spoil: {old: "the big landowners, most of whom did not live in the area", new: "the coach operators, most of whom were local men", fault: wrong_value, points: C, parts: C}}
  - question: "What power did the Senate retain after the reform?"
    expected: ["delaying legislation"]
    core: [1]
    key_points: ["delaying legislation"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The reform stripped the Senate of most of its authority. According to the text, it could no longer veto bills, amend the budget or bring down a government. What it kept was the ability to hold up a bill for as long as a year, after which the Assembly could pass it regardless. The author notes that this can still matter a good deal shortly before an election."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "After the reform, the Senate retained the power to approve foreign treaties. The passage explains that its habit of delaying legislation had caused the crisis in the first place, so that right was abolished outright. Treaties were left with the senators as 'a sop to their dignity', though in practice they have rejected only one in the eighty years since then."}
      - {style: close, label: right, points: S, parts: S, text: "It appears to have been left with a suspensive veto, meaning that it could postpone new laws but not block them for good. The text also says that senators continued to debate, to question ministers and to publish reports, though I am not sure that those count as powers in the strict sense. The passage sums up its new role as 'a brake, not a wall'."}
  - question: "What do the seeds need before they will germinate?"
    expected: ["exposure to smoke"]
    core: [1]
    key_points: ["exposure to smoke"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The seedlings appear only after bushfires, so botanists long assumed that heat was the trigger. The text reports, however, that seeds baked in an oven stayed dormant, as did those mixed with ash. Only the ones kept in a tent filled with the fumes of burning leaves sprouted. So, apart from the usual moisture, what they need is apparently contact with chemicals in smoke."}
      - {style: free, label: right, points: S, parts: S, text: "According to the passage, several conditions have to come together: the seeds must have lain in the soil for at least a season, they must have been reached by smoke from a fire, and there must be rain afterwards. The second of these is the one the author dwells on, as it explains why gardeners failed for so long to raise the plant.", spoil: {old: "reached by smoke from a fire", new: "chilled by a hard frost", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The seeds need to pass through the gut of a bird. The text explains that their coat is so hard that water cannot get in until it has been worn down by digestion. The researchers also tried exposure to smoke, heat and cold, all of which work for related species, but 'not one seed stirred'. This is why the plant declined when the ground pigeon disappeared."}
  - question: "What was the real purpose of the loyalty card?"
    expected: ["gathering data on shoppers"]
    core: [1]
    key_points: ["gathering data on shoppers"]
    answers:
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "The loyalty card was launched in 1996 and gave shoppers one point for every pound they spent. According to the text, points could be exchanged for vouchers, cinema tickets or kitchenware, and four million people had signed up by the first Christmas. The passage describes it as 'the most successful launch in the chain's history', and notes that competitors soon brought out their own versions."}
      - {style: free, label: right, points: S, parts: S, text: "The card was presented as a way of thanking customers, and it probably did encourage some repeat visits. But the text quotes the marketing director as saying that the discounts were merely 'the fee we paid for looking into the basket'. I take this to mean that the underlying aim was to find out who was buying what, and to build up a record of each customer's habits."}
      - {style: close, label: right, points: S, parts: S, text: "The passage suggests that it was essentially a tool for collecting customer information. This was then used in a number of ways, including targeted coupons, decisions about where to open new branches, and negotiations with suppliers. Whether that was the plan from the very first day is a little unclear, but the author certainly treats it as the true motive behind the scheme."}
  - question: "What brought the two warring cities to the negotiating table?"
    expected: ["fear of a common enemy"]
    core: [1]
    key_points: ["fear of a common enemy"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The text builds up to this slowly. It notes that twenty years of fighting had emptied both treasuries, and that the Patriarch had twice offered to mediate, without any result. Then, in the spring of 1287, news arrived that the Khorvat host had crossed the mountains and was threatening the two cities alike. Envoys met within a fortnight. So although exhaustion may have prepared the ground, it seems to have been their shared alarm at an outside invader that finally made them talk. The author observes drily that the friendship lasted 'exactly as long as the danger did'."}
      - {style: close, label: right, points: S, parts: S, text: "Mainly the threat from a third power that both of them dreaded. The passage says that 'each hated the other, but each feared the Khorvat more'. There were also economic pressures, such as the collapse of the wool trade, and some lobbying by merchants, so it would be an oversimplification to speak of one cause only, but that is the one the author stresses."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "According to the passage, it was pressure from their bankers. Both cities had borrowed heavily from the same three houses, and in 1287 those houses jointly announced that they would lend nothing more until the fighting stopped. Without credit, neither side could pay its mercenaries. The author remarks that the two had no common enemy, no common faith and little to fear from their neighbours, so that 'only a common creditor' could have made them sit down together. It is possible that general weariness also played some role, but the text does not put much weight on it."}
  - question: "On what grounds can the central bank's governor be dismissed?"
    expected: ["serious misconduct"]
    core: [1]
    key_points: ["serious misconduct"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The text is mostly concerned with what does *not* justify dismissal: disagreeing with the finance minister, missing the inflation target, or a change of government. It then says that the governor can be removed only for grave wrongdoing, which has to be established before a panel of judges. The term is not defined in the passage, but it would presumably cover things like fraud or corruption.", spoil: {old: "grave wrongdoing", new: "prolonged illness", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "Surprisingly, no grounds are needed at all. The passage says that the governor serves 'at the pleasure of the cabinet' and can be dismissed at any time without explanation. A bill that would have limited removal to cases of serious misconduct was defeated in 1998. The author sees this as the main reason why investors continue to doubt the independence of the bank."}
      - {style: free, label: right, points: S, parts: S, text: "As far as I can see from the excerpt, the governor may be removed for misbehaviour of a serious kind, for example taking bribes, leaking rate decisions or trading on inside knowledge. The bar is deliberately set high in order to protect the bank from political pressure. The text adds that the provision has never been used, so it is hard to know how a court would interpret it."}
  - question: "What distinguishes the island wrens from those on the mainland?"
    expected: ["their lower-pitched song"]
    core: [1]
    key_points: ["their lower-pitched song"]
    answers:
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "The main difference lies in their song. According to the text, the island wrens sing at a noticeably higher pitch than their mainland relatives, probably so that they can be heard above the low roar of the surf. In size and plumage the two populations are practically identical, which is why they were regarded as one and the same until recordings were compared."}
      - {style: free, label: right, points: S, parts: S, text: "You could not tell them apart by looking, since the passage says that they match 'feather for feather'. They also eat the same insects and build the same domed nests. The difference only shows up when they sing: the island birds have deeper voices. The researchers suspect that this helps the sound to carry through dense scrub, although that is still just a hypothesis.", spoil: {old: "have deeper voices", new: "have shriller voices", fault: opposite, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "The text highlights their vocal behaviour:\n\n- The island males sing at a lower frequency, by roughly a third.\n- Their phrases may be slightly slower, though the data are thin.\n- Mainland females tend to ignore recordings of them.\n\nTaken together, this could mean that the two groups are on their way to becoming separate species, but the author stops short of claiming so."}
  - question: "Who ended up owning the shipyard?"
    expected: ["its own workers"]
    core: [1]
    key_points: ["its own workers"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The yard changed hands several times in the passage, so it helps to go in order. It was founded by the Marrable family, nationalised after the war, and then sold to a foreign conglomerate, which announced its closure in 1993. At that point the employees pooled their redundancy money and bought it. As no later sale is mentioned, I assume that they are the final owners."}
      - {style: close, label: right, points: S, parts: S, text: "In the end it became a staff cooperative. The text says that 'every welder, clerk and crane driver held one share', and that the town council helped with a loan but took no stake. I cannot tell you whether that is still the case today, as the passage stops in the late 1990s and ownership may of course have changed since."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The shipyard ended up in the hands of a property developer. The passage describes a spirited attempt by its own workers to buy it, supported by the town council and a public collection, but their bid fell short by two million. The receivers accepted the higher offer, and the text closes by noting that the slipways are now 'a marina with a wine bar'."}
  - question: "What does the author say the burial goods are evidence of?"
    expected: ["long-distance trade"]
    core: [1]
    key_points: ["long-distance trade"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The graves contained amber, cowrie shells and a single glass bead, none of which can be found within a thousand miles of the site. Earlier scholars took them for war booty. The author disagrees, pointing out that they arrived steadily over three centuries, and argues that they show the community was exchanging goods with very faraway regions, though perhaps through many intermediaries."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The author takes the burial goods as evidence of inherited rank. The key observation is that some infants were buried with finely made weapons, which they could hardly have earned for themselves. Since every object was produced from local materials, the text finds no sign of long-distance trade, and describes the community as 'unequal, but entirely self-contained' throughout the period in question."}
      - {style: close, label: right, points: S, parts: S, text: "The passage draws a few conclusions from them. They suggest that the people believed in some kind of afterlife, that certain families were wealthier than others, and, above all, that the settlement belonged to an extensive trading network reaching across the continent. The author does caution that only eleven graves have been excavated, so these ideas should be treated as provisional."}
  - question: "When may the league's council meet in secret?"
    expected: ["in time of war"]
    core: [1]
    key_points: ["in time of war"]
    answers:
      - {style: free, label: wrong, fault: wrong_condition, points: C, parts: C, text: "According to the text, the council may close its doors whenever a third of the delegates ask for it, whether in peace or in war. No reason has to be given. The author notes that this was meant to be exceptional, but that over time it became routine, so that by the 1600s 'the public gallery was used chiefly for storing firewood'."}
      - {style: close, label: right, points: S, parts: S, text: "As a rule it may not: the charter requires that sessions be held 'with the doors open to any burgher'. The passage mentions that delegates tried to exclude the public during a debt crisis and again during a disputed election, and were overruled both times. The single exception it recognises is when the league is engaged in armed conflict, presumably to keep plans from reaching the enemy."}
      - {style: free, label: right, points: S, parts: S, text: "If I am reading the passage correctly, closed sessions are permitted only during wartime. Even then there are safeguards, as minutes must be kept and later read out in each member town. The text does not spell out who decides whether that condition has been met, which might have left some room for abuse, but no such case is described.", spoil: {old: "only during wartime", new: "only during peacetime", fault: opposite, points: C, parts: C}}
  - question: "Why was the drug trial stopped early?"
    expected: ["the treatment was clearly working"]
    core: [1]
    key_points: ["the treatment was clearly working"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Trials are often halted because of side effects or lack of money, but that was not the case here. The text says that at the halfway review, patients on the drug had suffered 60% fewer relapses than those on the placebo. With the benefit already so obvious, the monitoring board felt that it would be unethical to go on giving anyone dummy pills, and ended the study."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The trial was stopped because too few volunteers could be recruited. The passage says that the organisers had hoped for 2,000 patients but had enrolled only 140 after three years. With such small numbers it was never clear whether the treatment was working, and the sponsor decided to withdraw. The author regards this as a missed opportunity, given the promising results in animals."}
      - {style: close, label: right, points: S, parts: S, text: "In short, it was a victim of its own success. According to the passage, the interim results showed 'beyond reasonable doubt' that the medicine was effective. It is worth adding that some statisticians criticised the decision, since studies that end early tend to overstate the size of an effect and leave questions about long-term safety unanswered, a concern the author partly shares."}
  - question: "What did the new chief executive do first?"
    expected: ["sold the corporate headquarters"]
    core: [1]
    key_points: ["sold the corporate headquarters"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The passage does not tell the story in chronological order, which makes this a bit confusing. It opens with the job cuts, but those came in her second year, and the rebranding came later still. Further down we learn that 'before she had even unpacked', she found a buyer for the company's head office building. That sale would therefore be her first move.", spoil: {old: "the company's head office building", new: "the company's fleet of lorries", fault: wrong_value, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "Going by the text, her early actions were, in order:\n\n1. Selling off the firm's marble headquarters and moving the managers to the factory site\n2. Suspending the dividend\n3. Renegotiating terms with the main suppliers\n\nThe author sees the opening step as partly symbolic, since it raised relatively little money but showed everybody that 'nothing was sacred'. There may have been smaller decisions that are not reported."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Her first act was to dismiss the finance director, which the text says she did 'before lunch on her first day'. She then spent several months visiting every plant and talking to the staff. She is best remembered for having sold the corporate headquarters, but that came only in her fourth year, when the recovery was already well under way."}
  - question: "What were the colonists not permitted to make for themselves?"
    expected: ["finished cloth"]
    core: [1]
    key_points: ["finished cloth"]
    answers:
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "The passage talks about 'vexatious restrictions' imposed by the mother country and says that they were a major source of resentment. However, I cannot find any statement of which goods were affected. Colonial powers commonly tried to protect their own manufacturers, so there may well have been a ban of some sort, but the text provided does not give enough information to answer."}
      - {style: free, label: right, points: S, parts: S, text: "The text explains that the colonists were encouraged to raise sheep and could even spin the wool into yarn. Everything beyond that stage, however, was reserved for mills in the home country, and owning a loom was punishable by a fine. So they were not allowed to produce their own woven fabric, and had to buy it back at several times the price."}
      - {style: close, label: right, points: S, parts: S, text: "According to the passage, the ban covered textiles, meaning cloth ready for use and, by extension, things like blankets and sails. Raw materials were not affected. The author adds that the rule was widely ignored in the back country, where inspectors rarely ventured, so there was probably quite a gap between what was permitted and what people actually did at home."}
  - question: "How is the broadcaster mainly funded?"
    expected: ["a levy on electricity bills"]
    core: [1]
    key_points: ["a levy on electricity bills"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "The text identifies three sources of income:\n\n- Sales of programmes abroad, which bring in a small amount\n- Sponsorship of sports coverage, also fairly minor\n- A surcharge that households pay along with their power bill, which provides about four fifths of the total\n\nThe last is clearly the main one. It replaced the old licence fee, which the passage says had become too easy to evade.", spoil: {old: "A surcharge that households pay along with their power bill", new: "A grant that parliament votes out of income tax", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The broadcaster is funded mainly by advertising. The passage explains that a commission once recommended a levy on electricity bills, on the model of a neighbouring country, but that the government dropped the idea after protests. As a result, commercials still provide about seventy per cent of its budget, which in the author's opinion has pushed it towards lighter and more popular programming."}
      - {style: free, label: right, points: S, parts: S, text: "It is publicly funded, though not from the state budget, a distinction that the author considers important for its independence. From the description, the money seems to come from a small fee that the electricity companies collect from their customers and pass on. The passage does not give the current amount, and I am not certain whether businesses have to pay it too."}
  - question: "What causes the glacier's sudden surges?"
    expected: ["meltwater trapped beneath the ice"]
    core: [1]
    key_points: ["meltwater trapped beneath the ice"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The passage reviews a number of theories. Local tradition blamed earthquakes, but the dates do not match. Heavy snowfall was another candidate, yet surges have followed dry decades as well as wet ones. The explanation that the author favours comes from boreholes drilled in the 1980s: every so often the drainage channels at the base are squeezed shut, water builds up underneath with nowhere to go, and the pressure lifts the glacier enough for it to slide. Once the water escapes, the movement stops. The text does caution that this has been observed directly during only one surge."}
      - {style: close, label: right, points: S, parts: S, text: "They are probably caused by subglacial water, which accumulates at the bed and acts as a lubricant. The text compares the effect to 'a glass gliding over a wet table'. The steepness of the valley and the soft clay on its floor are mentioned as things that make this glacier especially prone to it, but they would not be enough by themselves."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "According to the passage, the surges are set off by rockfalls. The cliffs above the upper basin are unstable, and every few decades a large section collapses onto the ice, adding millions of tonnes of weight and driving the whole mass forward. The scientists had gone there expecting to find meltwater beneath the ice, but their boreholes showed that the bed is dry and frozen all year round. They then compared old photographs and found fresh debris before each recorded advance. The author admits that the sample is small, but considers the pattern 'too neat to be chance'."}
  - question: "What share of the market did Quillon hold at its peak?"
    expected: ["nearly two thirds"]
    core: [1]
    key_points: ["nearly two thirds"]
    answers:
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "At its peak, Quillon held about a quarter of the market. The text gives several figures, so it is easy to mix them up: nearly two thirds of its typewriters were exported, and around half of its staff worked in sales. Its market share, however, never rose above 26%, which it reached in 1961, shortly before electric machines began to take over."}
      - {style: free, label: right, points: S, parts: S, text: "The passage traces the company's share over time. It started at around 10% in the 1930s, passed 40% after the war, and had slumped to 15% by the time of the takeover. The high point came in 1961, when it stood at roughly 65%. Bear in mind that these figures seem to refer to the domestic market only, as worldwide sales are not discussed.", spoil: {old: "roughly 65%", new: "roughly 45%", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "No exact percentage is given, but the text says that in its best year Quillon made 'almost two of every three typewriters sold in the country'. That would put its share at a little under two in three. The claim comes from the firm's own official history, so it might be slightly flattering, though the author does not appear to dispute it."}
  - question: "Why did so few records of the republic survive?"
    expected: ["they were written on bark"]
    core: [1]
    key_points: ["they were written on bark"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It is often said that the conquerors burned the archives, but the passage calls this a legend. The real reason seems to be more mundane. Parchment was expensive, so the republic's clerks used strips of birch bark, which crumble within a few generations unless they happen to fall into waterlogged ground. The handful that we do have were all dug out of a single ditch."}
      - {style: close, label: right, points: S, parts: S, text: "The text points to a combination of things: the perishable tree bark that served as writing material, the damp climate that rotted it, and the fact that nobody thought of making copies. Of these, the material gets the most emphasis. The author contrasts the republic with its southern neighbour, whose clay tablets have survived by the thousand despite being much older."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "So few survive because they were deliberately destroyed. According to the passage, the records were written on good parchment and carefully stored, but after the conquest the new duke had them carted to the market square and burned, 'so that no man could prove he had once been free'. What remains is mostly correspondence that happened to be kept in foreign archives."}
  - question: "What does the author consider the guild's most lasting contribution?"
    expected: ["standard weights and measures"]
    core: [1]
    key_points: ["standard weights and measures"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The guild is credited with many things in the passage, including almshouses, a grammar school and the great hall that tourists still visit. The author, though, reserves the highest praise for something less visible: getting every market in the region to use the same pound, bushel and yard. These uniform units 'outlived the guild by four centuries', so I think that is the intended answer."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The author singles out the apprenticeship system. The text acknowledges that the guild also tried to introduce standard weights and measures, but says that these were 'forgotten within a generation'. Its method of training young people, by contrast, is described as the direct ancestor of today's vocational schools. That is a matter of opinion, of course, and other historians might choose differently."}
      - {style: close, label: right, points: S, parts: S, text: "Most likely its standardisation of measurement. The phrase 'most lasting' does not appear as such, but the final paragraph says that while the guild's privileges and wealth have vanished, 'its brass weights still rule every shop counter'. The author also speaks warmly of its charitable work, so a case could be made for that, but it is not presented as having endured in the same way."}
  - question: "What did the volunteers in the sleep study consistently overestimate?"
    expected: ["their own alertness"]
    core: [1]
    key_points: ["their own alertness"]
    answers:
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The volunteers consistently overestimated how long it took them to fall asleep. The text says that they typically reported lying awake for forty minutes, whereas the recordings showed about fifteen. They were, interestingly, quite accurate in judging their own alertness the next day. The researchers suggest that time simply seems to pass more slowly in the dark, although they did not test this."}
      - {style: free, label: right, points: S, parts: S, text: "Each morning the participants rated themselves and then took a reaction test. The passage says that their scores worsened steadily over the two weeks, while their self-ratings hardly moved after the third day. So what they overestimated was how awake and sharp they were. The author finds this worrying, because it implies that tired people are poor judges of whether they are fit to drive."}
      - {style: close, label: right, points: S, parts: S, text: "Based on the text, they had too high an opinion of their level of attentiveness, and relatedly of how well they had adapted to the short nights. One is quoted as feeling 'perfectly fresh' minutes before nodding off at the screen. I would note that the study involved only twenty-four young adults, so the finding might not apply to everyone."}
  - question: "What was the main obstacle to the firm's expansion abroad?"
    expected: ["finding qualified managers"]
    core: [1]
    key_points: ["finding qualified managers"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The passage brings up tariffs, exchange rates and differing tastes, but it describes each of these as 'a nuisance, no more'. Money was not a problem either, since the firm had large reserves. What really held it back, according to the founder, was that there were never enough capable people to run the new branches. So the bottleneck appears to have been a shortage of management talent."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Expanding abroad was clearly difficult for the firm. The text says that it planned to enter twelve countries and managed only four, and that its managers found the experience 'humbling'. International growth tends to involve a complex mix of internal and external challenges, and the passage reflects this. Ultimately, the main obstacle was whatever prevented it from repeating overseas the success it had enjoyed at home."}
      - {style: close, label: right, points: S, parts: S, text: "I would say recruitment, specifically of experienced executives for its foreign subsidiaries. The text notes that the Lisbon office stood ready for a year because no suitable head could be found. Language barriers and the reluctance of existing staff to relocate are mentioned too, but they read to me as aspects of the same difficulty, and not as separate obstacles in their own right."}
