business: News summaries of invented events
language: en
kind: statements
labels: model-labelled
cases:
- question: ""
  expected: ["A fire destroyed the Harlow Quay fish market."]
  core: [1]
  key_points: ["A fire destroyed the Harlow Quay fish market.", "Sixty firefighters were sent to the scene.", "A faulty freezer is the suspected cause.", "Traders will move to a car park."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Harlow Quay's century-old fish market burned to the ground early on Tuesday. Firefighters said nobody was inside at the time, and investigators believe the blaze began with an electrical defect in a cold storage unit. Traders gathered at the harbour at dawn, several of them in tears, to see what was left.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Some 60 fire crew members were called to Harlow Quay overnight, and roads around the fish market remain shut. The council says stallholders will sell from the ferry terminal's parking area from next week. It has appealed to local firms to lend freezers and scales, and urged shoppers to keep coming.
- question: ""
  expected: ["Mayor Dana Pruett has resigned."]
  core: [1]
  key_points: ["Mayor Dana Pruett has resigned.", "Pruett charged family holidays to the city.", "Her deputy will run the city until May.", "Pruett was first elected nine years ago."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Auditors have found that Dana Pruett billed taxpayers for three vacations with her husband and children. Pruett, who won the Corvale mayoralty for the first time nine years ago, called it a bookkeeping mistake. Her deputy declined to comment on the report, which was handed to councillors on Monday evening.
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Corvale's mayor, Dana Pruett, stepped down on Wednesday, saying a dispute about her expenses had become a distraction. Deputy mayor Luis Ferrand takes charge until an election in May. In a brief statement outside city hall, Pruett thanked her family for their patience and refused to take questions from reporters.
- question: ""
  expected: ["Ashby Rovers beat Kelmouth 3-1."]
  core: [1]
  key_points: ["Ashby Rovers beat Kelmouth 3-1.", "Tomas Ekwall scored twice.", "Kelmouth's goalkeeper was sent off.", "Rovers will play in the top division next season."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMMS
    parts: S
    text: |
      Ashby Rovers are back in the top flight after winning Sunday's play-off final against Kelmouth by three goals to one. Captain Tomas Ekwall lifted the trophy in front of 30,000 supporters and dedicated it to the club's late kit man. Kelmouth's goalkeeper said afterwards that the better side had won.
  - style: free
    label: wrong
    fault: missing
    points: MSSM
    parts: M
    text: |
      A brace from Tomas Ekwall lit up a bad-tempered final between Ashby Rovers and Kelmouth. The match turned shortly before half-time, when Kelmouth keeper Owen Radley saw red for handling outside his area. Both managers were booked in the argument that followed, and the league is to review the scenes.
- question: ""
  expected: ["Norvik Appliances will close its Dunmere factory."]
  core: [1]
  key_points: ["Norvik Appliances will close its Dunmere factory.", "About 800 people will lose their jobs.", "The company blamed high energy prices.", "The union is planning a strike ballot."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Washing machine production in Dunmere will end for good in December, when Norvik Appliances shuts the plant it opened in 1968. Managers said soaring gas and electricity bills had made the site impossible to run at a profit. The union said its members had learned of the decision by text message.
  - style: free
    label: wrong
    fault: missing
    points: SSMS
    parts: S
    text: |
      Roughly 800 workers face redundancy with the closure of the Norvik Appliances works in Dunmere. Union leaders intend to ask members to vote on a walkout next month. The energy minister, whose constituency includes the town, said she was deeply disappointed and would meet the company's directors later this week.
- question: ""
  expected: ["A schoolgirl found a hoard of Roman coins."]
  core: [1]
  key_points: ["A schoolgirl found a hoard of Roman coins.", "The coins were buried in a clay pot.", "The hoard is valued at £90,000.", "The county museum hopes to buy the coins."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Eleven-year-old pupil Maisie Thorne turned up hundreds of pieces of Roman money on her first outing with a metal detector. They lay inside an earthenware jar under her uncle's barley field. Experts from the county museum spent two days at the site and said the hoard was in remarkable condition.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      A Roman hoard dug out of clay soil near Wexcombe is worth £90,000, an independent panel has decided. The county museum has launched a fundraising drive in order to acquire it. Curators say that the coins, which span four emperors, would be a wonderful resource for visiting groups of schoolchildren.
- question: ""
  expected: ["Flooding forced 2,000 people from their homes."]
  core: [1]
  key_points: ["Flooding forced 2,000 people from their homes.", "The River Senn reached a record height.", "Soldiers helped to lay sandbags.", "More rain is forecast for the weekend."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      The River Senn has never been measured higher than it was on Thursday, when it peaked at 6.2 metres in Talbridge. Around 2,000 homes were without electricity, and residents queued for sandbags at the depot. Forecasters expect further downpours on Saturday and Sunday and have told motorists to stay away.
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Two thousand Talbridge residents were evacuated as water from the Senn poured into their streets after a weekend of rain. Troops worked through the night alongside volunteers, stacking bags of sand around the hospital. Many families are sleeping in a leisure centre and do not know when they can return.
- question: ""
  expected: ["Imogen Sayle won the Larkin Vale fiction prize."]
  core: [1]
  key_points: ["Imogen Sayle won the Larkin Vale fiction prize.", "Her novel was rejected by 31 publishers.", "Sayle works as a night nurse.", "She will give the money to a library."]
  answers:
  - style: free
    label: right
    points: SSSS
    parts: S
    text: |
      This year's Larkin Vale award for fiction has gone to Imogen Sayle, who writes between overnight nursing shifts on a cardiac ward. Thirty-one publishing houses turned down The Salt Ledger before a tiny press took it on. She said her winnings would be donated to the library where she learned to read.
  - style: free
    label: wrong
    fault: missing
    points: SMMM
    parts: S
    text: |
      Imogen Sayle took the Larkin Vale fiction prize last night for her debut about a nurse in a remote fishing town. Judges chose it from 131 novels submitted by publishers, praising its dry humour. The ceremony was held at the national library, where Sayle said she had not prepared a speech.
- question: ""
  expected: ["Hackers stole customer data from Pellam Bank."]
  core: [1]
  key_points: ["Hackers stole customer data from Pellam Bank.", "The bank refused to pay a ransom.", "The breach went unnoticed for six weeks.", "Customers are being offered free credit monitoring."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Cybercriminals have made off with the names and addresses of Pellam Bank account holders. The gang demanded $4 million to delete the files, but the lender says it will not hand over a cent. Customers have been told to watch for suspicious emails and calls over the next six weeks.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Regulators want to know why it took Pellam Bank a month and a half to spot an intruder in its systems. The bank would not discuss what, if anything, was taken. As a precaution, it is giving every customer a year of credit checks and alerts at no charge, a spokesman said.
- question: ""
  expected: ["A missing hiker was found alive after five days."]
  core: [1]
  key_points: ["A missing hiker was found alive after five days.", "A drone spotted his orange jacket.", "He survived on berries and rainwater.", "He had broken his ankle in a fall."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Five days after he vanished in the Orrin hills, walker Peter Halloran has been brought to safety. Rescuers located him when the camera on an unmanned aircraft picked out his bright orange coat among the rocks. Heavy rain had hampered the search, and his wife said she had feared the worst.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Speaking from hospital, hiker Peter Halloran described how he slipped into a gully and fractured his ankle. Unable to climb out, he kept himself going by eating wild bilberries and drinking rain that collected in his jacket. He thanked the search teams and said he would never walk alone again.
- question: ""
  expected: ["The Verrow Bridge opened two years late."]
  core: [1]
  key_points: ["The Verrow Bridge opened two years late.", "The bridge cost twice its original budget.", "Drivers will pay a £3 toll.", "The island's ferry service will end."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Traffic finally crossed the Verrow Bridge on Friday, 24 months behind schedule. Priced at £150 million when work began, the project ended up costing £300 million. Islanders lined the approach to cheer the first drivers, while the local ferry sounded its horn below and a school band played in the drizzle.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Motorists will be charged three pounds for each trip over the new Verrow Bridge, with the money going into the maintenance budget. The boat that has linked the island to the mainland for generations is to be withdrawn in June. Its skipper, who took over two years ago, plans to retire.
- question: ""
  expected: ["Colin Marsh was jailed for seven years."]
  core: [1]
  key_points: ["Colin Marsh was jailed for seven years.", "Marsh sold fake investments to pensioners.", "He spent the money on racehorses.", "His former secretary alerted the police."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      For seven years, financial adviser Colin Marsh persuaded retired clients to buy bonds that did not exist, a court has heard. The scheme collapsed when a woman who had been his secretary took copies of the files to detectives. Victims filled the public gallery, and several read statements about their losses.
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Fraudster Colin Marsh has begun a seven-year prison term. The judge said he had shown no remorse while pouring the stolen cash into a stable of thoroughbreds, none of which ever won a race. Police welcomed the sentence and said they would now try to seize his remaining assets, including a villa.
- question: ""
  expected: ["Scientists discovered a new species of frog."]
  core: [1]
  key_points: ["Scientists discovered a new species of frog.", "The frog is smaller than a fingernail.", "It is named after a local guide.", "Logging threatens the frog's habitat."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      A frog previously unknown to science has been identified by biologists in the Maruva cloud forest. At eight millimetres long, an adult can sit on a fingernail with room to spare. The team, accompanied by a local guide, traced its cricket-like call to a rotting log after four nights of searching.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Conservationists warn that timber companies are felling the only forest where Tavo's rain frog lives. The small brown amphibian, whose name honours a villager who leads expeditions in the area, could be gone within a decade. Scientists have asked the government to turn the Maruva ridge into a protected reserve.
- question: ""
  expected: ["Rail workers will strike for three days."]
  core: [1]
  key_points: ["Rail workers will strike for three days.", "The union rejected a 2% pay offer.", "The strike coincides with a music festival.", "Passengers with tickets can claim full refunds."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Guards and drivers on Westline trains are to stage a 72-hour walkout next month. Their union threw out a proposed wage rise of two per cent, calling it an insult. The operator apologised to passengers and said anyone holding tickets should check its website, where an emergency timetable will be published.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Thousands of fans heading to the three-day Fernfield music festival will need other transport, because a rail strike falls on the same dates. Westline says travellers who have already booked can get all their money back. Organisers are hiring coaches and have urged the union to return to the pay talks.
- question: ""
  expected: ["Brightway recalled 40,000 baby strollers."]
  core: [1]
  key_points: ["Brightway recalled 40,000 baby strollers.", "The brakes can fail on slopes.", "No children have been injured.", "Owners will be sent a repair kit."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Nursery brand Brightway has issued a recall covering forty thousand of its Glide pushchairs. The firm stressed that no youngster has come to any harm and that it was acting after a dozen complaints. Owners can find the serial number beside the brake pedal and check it against a list online.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Parents are being warned that Brightway's Glide stroller may roll away when parked on a hill, because the wheel lock can give way. The company will post out replacement parts and a tool so that families can fix it at home. Safety officials said children should not ride in it meanwhile.
- question: ""
  expected: ["Actor Lionel Brandt has died aged 88."]
  core: [1]
  key_points: ["Actor Lionel Brandt has died aged 88.", "Brandt was best known for playing a detective.", "He started out as a circus performer.", "He is survived by three daughters."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Lionel Brandt, famous above all as the rumpled television sleuth Inspector Crane, passed away on Sunday at 88. His daughter said the actor had been ill for a short time. Co-stars remembered a generous performer who knew every crew member's name, and the first episode will be shown again tonight.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Theatres will dim their lights on Friday in memory of the late Lionel Brandt. His career began on the trapeze in a travelling big top and went on to include 88 films, from westerns to detective stories. He leaves his daughters Anna, Ruth and Claire, who have asked for a private funeral.
- question: ""
  expected: ["Eastmoor schools will ban mobile phones."]
  core: [1]
  key_points: ["Eastmoor schools will ban mobile phones.", "Pupils will lock their phones in pouches.", "A trial led to less bullying.", "Some parents worry about reaching children in emergencies."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Handsets will no longer be allowed in any Eastmoor school from September. The board voted for the rule after a pilot at two campuses saw reports of pupils being picked on fall by a third. Parents will receive a letter explaining the change, and teachers' groups have broadly welcomed it.
  - style: free
    label: wrong
    fault: missing
    points: SSMS
    parts: S
    text: |
      Under Eastmoor's coming school phone ban, students must seal their devices in magnetic wallets that only staff can open. A number of mothers and fathers fear they would be unable to contact their kids in a crisis. Head teachers say that they will also update their policies on bullying and uniform.
- question: ""
  expected: ["A cargo ship ran aground off Cape Tarn."]
  core: [1]
  key_points: ["A cargo ship ran aground off Cape Tarn.", "All 19 crew were rescued by helicopter.", "The ship was carrying grain.", "No oil has leaked from the vessel."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      A freighter loaded with wheat is stuck on a sandbank near Cape Tarn after losing power in a gale. The Marisol Star, which has a crew of 19, was bound for Port Elsen. Tugs from a nearby oil terminal will try to pull her free on Wednesday's high tide, the owners said.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Coastguards airlifted every one of the nineteen sailors aboard the stricken Marisol Star to Cape Tarn on Monday night. Inspectors say the cargo ship's fuel tanks are intact and nothing has spilled into the sea. The captain, who was the last to leave, is being interviewed about what went wrong.
- question: ""
  expected: ["The central bank raised interest rates to 5%."]
  core: [1]
  key_points: ["The central bank raised interest rates to 5%.", "Food prices are driving inflation.", "The committee was split on the decision.", "The currency rose after the announcement."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMMS
    parts: S
    text: |
      Borrowing became dearer in Valdoria on Thursday as the central bank lifted its benchmark from 4.5 to 5 per cent. The crown gained a cent against the dollar on the news. The committee said it remained determined to bring inflation under control, while shares in food retailers and builders slipped.
  - style: free
    label: wrong
    fault: missing
    points: MSSM
    parts: M
    text: |
      Valdoria's rate-setters disagreed sharply this week, voting five to four at their monthly meeting. The governor said the rising cost of groceries was the main reason inflation had stayed above 5%. She declined to comment on the currency and gave no hint of what the central bank would do next.
- question: ""
  expected: ["A stolen painting was returned after 40 years."]
  core: [1]
  key_points: ["A stolen painting was returned after 40 years.", "The painting was found in an attic.", "Nobody has been arrested over the theft.", "It will go on display in spring."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMMS
    parts: S
    text: |
      Four decades after thieves cut it from its frame, Girl with Quinces is back at the Aldine Gallery. Restorers found only minor damage to the canvas, and visitors will be able to see it again this spring. The officer who led the original theft inquiry attended Tuesday's handover and called it a relief.
  - style: free
    label: wrong
    fault: missing
    points: MSSM
    parts: M
    text: |
      A couple clearing the loft of their new house last spring came across a stolen masterpiece wrapped in a blanket. Police confirmed it is Girl with Quinces but have not detained anyone in connection with the raid. The previous owner of the house, who lived there for 40 years, has died.
- question: ""
  expected: ["Nadia Okoro broke the national marathon record."]
  core: [1]
  key_points: ["Nadia Okoro broke the national marathon record.", "Okoro finished second in the race.", "She gave birth 14 months ago.", "She has qualified for the world championships."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Just fourteen months after having her son, Nadia Okoro ran the fastest marathon ever by a woman from her country. She finished in Lindau Bay one second inside the old mark. Okoro, who watched the last world championships on television, said the final mile had been the hardest of her life.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Nadia Okoro was runner-up in Sunday's Lindau Bay marathon, a result that books her place at the worlds in August. A record field of 24,000 took part in cool, still conditions. The national coach praised her patience, noting that she had sat behind the leading group for the first 14 miles.
- question: ""
  expected: ["St Oswin's Hospital will close its maternity unit."]
  core: [1]
  key_points: ["St Oswin's Hospital will close its maternity unit.", "The hospital cannot recruit enough midwives.", "Women will have to travel 35 miles.", "A petition has gathered 12,000 signatures."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Babies will no longer be delivered at St Oswin's Hospital after its birth unit shuts in March. Managers say half the midwifery posts are vacant and repeated adverts have drawn no applicants. About 12,000 women have given birth there since it opened, and campaigners are considering whether to start a petition.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Twelve thousand people have put their names to a protest over maternity care at St Oswin's Hospital. They object to changes that will leave expectant mothers with a 35-mile drive to Redcaster. Retired midwives joined a march through the town on Saturday, and the local MP has asked for a debate.
- question: ""
  expected: ["A red panda escaped from Bramwell Zoo."]
  core: [1]
  key_points: ["A red panda escaped from Bramwell Zoo.", "The animal climbed out along a fallen branch.", "It was found in a supermarket car park.", "Keepers lured it with grapes."]
  answers:
  - style: free
    label: right
    points: SSSS
    parts: S
    text: |
      Bramwell Zoo's red panda, Miso, went on the run on Monday, using a bough brought down by the wind as a bridge over her fence. Shoppers later discovered her among the parked cars outside a grocery superstore. Zoo staff tempted her into a crate with a bunch of grapes, and she is unharmed.
  - style: free
    label: wrong
    fault: missing
    points: SMMM
    parts: S
    text: |
      Bramwell Zoo is reviewing its enclosures after a red panda got out and spent nine hours at large. Keepers say Miso is a keen climber who loves grapes and bamboo, and was never a danger to the public. The local branch of a supermarket chain has offered to sponsor her new home.
- question: ""
  expected: ["An earthquake struck the Kessar region."]
  core: [1]
  key_points: ["An earthquake struck the Kessar region.", "At least 46 people were killed.", "Landslides have blocked roads to mountain villages.", "Neighbouring countries have sent rescue teams."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      The death toll from Wednesday's powerful tremor in Kessar has reached 46 and is expected to climb. The shaking, which was felt in neighbouring countries, flattened homes in several mountain villages before dawn. Survivors spent the night beside the roads, too frightened of aftershocks to go back indoors for blankets.
  - style: free
    label: wrong
    fault: missing
    points: SMSS
    parts: S
    text: |
      Search crews dispatched by two bordering states have landed in quake-hit Kessar. They face a difficult task, as collapsing hillsides have buried the routes to highland settlements under mud and rock. At least 46 schools are being used as shelters, and the president has declared a month-long state of emergency.
- question: ""
  expected: ["Tessel is buying its rival Quickcart."]
  core: [1]
  key_points: ["Tessel is buying its rival Quickcart.", "The deal is worth $2.1 billion.", "Quickcart's founder will leave the company.", "Regulators must still approve the deal."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Delivery giant Tessel has agreed a $2.1bn takeover of competitor Quickcart. The combined business would handle almost half of all online grocery orders in the country. Quickcart's founder, Amir Dastan, who started the firm in his garage, said that the boards of both companies had approved the terms on Sunday night.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Amir Dastan is to quit Quickcart, the business he created, once a proposed deal with Tessel is complete. The arrangement cannot go ahead until the competition watchdog gives its blessing, which could take a year. The two firms had joint sales of $2.1 billion last year, though neither made a profit.
- question: ""
  expected: ["Voters in Aldport rejected a new stadium."]
  core: [1]
  key_points: ["Voters in Aldport rejected a new stadium.", "The plan required a higher sales tax.", "Turnout was the highest in 20 years.", "The team's owner has threatened to relocate."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Aldport said no to a waterfront ballpark on Tuesday, with 58% opposing it in a referendum. Not for two decades has such a large share of the electorate gone to the polls. The team's owner, who had spent heavily on advertising, left his campaign's party early without speaking to supporters.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Gulls owner Rick Maddern says he may move the franchise to another city unless he gets a new stadium. His proposal depended on adding half a cent to the levy on purchases in Aldport for 20 years. Opponents spent months telling voters that a billionaire could afford to build it himself.
- question: ""
  expected: ["A new drug halved the number of migraine attacks."]
  core: [1]
  key_points: ["A new drug halved the number of migraine attacks.", "The trial involved 1,500 patients.", "The drug is injected once a month.", "Nausea was the most common side effect."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Migraine sufferers given an experimental monthly jab had 50% fewer episodes, researchers at Calder University report. The condition causes severe headaches and nausea and affects one adult in seven. The drug, velunamab, is expected to cost about £1,500 a year, and its maker will apply for a licence in the autumn.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Doctors have published safety results for the migraine drug velunamab, which was tested on fifteen hundred volunteers. Feeling sick was reported more often than any other unwanted reaction, though it usually passed within a month. Half of the participants were over 40, and independent experts called the findings encouraging but early.
- question: ""
  expected: ["A plane made an emergency landing at Norrby."]
  core: [1]
  key_points: ["A plane made an emergency landing at Norrby.", "Birds had flown into an engine.", "Two passengers were hurt on the evacuation slides.", "The airport was closed for four hours."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      A holiday jet was forced to put down at Norrby after its pilots declared a mayday on Saturday. A flock of geese had been sucked into the left turbine minutes into the four-hour flight. Two passengers described hearing a bang and seeing flames, and both praised the calm of the crew.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Norrby airport shut from noon until 4pm on Saturday following an incident involving a Skylark Air plane. A man and a woman travelling on it suffered sprains while leaving by the inflatable chutes. Emergency services stayed on the runway as engineers examined an engine, and about thirty departures were cancelled.
- question: ""
  expected: ["Clearbrook Water was fined £12 million."]
  core: [1]
  key_points: ["Clearbrook Water was fined £12 million.", "The company released raw sewage into a river.", "Thousands of fish died.", "Managers ignored alarms at the treatment works."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMMS
    parts: S
    text: |
      A judge has ordered Clearbrook Water to pay a £12m penalty for environmental offences. The court heard that warning systems at its Millford treatment plant sounded for two days and bosses did nothing. A fishing club that gave evidence welcomed the outcome, while the company said it had since replaced its pumps.
  - style: free
    label: wrong
    fault: missing
    points: MSSM
    parts: M
    text: |
      Untreated human waste discharged by Clearbrook Water into the River Lode wiped out some 5,000 trout and roach, prosecutors said. Residents raised the alarm after noticing the smell. The firm's managers have apologised and promised to invest £12 million in the treatment works, but anglers expect recovery to take years.
- question: ""
  expected: ["Singer Rhea Valen cancelled her world tour."]
  core: [1]
  key_points: ["Singer Rhea Valen cancelled her world tour.", "Valen needs surgery on her vocal cords.", "She announced the news in a video.", "Her new album will still come out in June."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Rhea Valen has called off all 54 dates of her global tour, citing her health. The singer broke the news to fans in a tearful clip filmed in her kitchen. The shows, named after her new album, had been due to begin in June, and promoters say that refunds will be automatic.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Pop star Rhea Valen must have an operation to remove growths from her vocal folds, her label has confirmed. The June release of her fourth record is unaffected, as the songs and a video are already finished. Valen first complained of hoarseness on her last world tour and has been told to rest.
- question: ""
  expected: ["A satellite was launched from the Skerra spaceport."]
  core: [1]
  key_points: ["A satellite was launched from the Skerra spaceport.", "The satellite will track melting sea ice.", "University students built the satellite.", "High winds had delayed the launch twice."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMMS
    parts: S
    text: |
      It was third time lucky at Skerra spaceport, where a rocket carried a small satellite into orbit on Monday after two attempts were scrubbed by strong gusts. Hundreds of students and islanders watched from across the bay as it climbed over the sea. Controllers picked up the first signal ninety minutes later.
  - style: free
    label: wrong
    fault: missing
    points: MSSM
    parts: M
    text: |
      A shoebox-sized satellite assembled by undergraduates at Thurlow University is to monitor how quickly the frozen Arctic Ocean is thawing. It will pass over the pole twice every three hours and beam pictures to a dish at Skerra. The team hopes shipping firms and weather forecasters will use the free data.
- question: ""
  expected: ["Two inmates escaped from Garrow prison."]
  core: [1]
  key_points: ["Two inmates escaped from Garrow prison.", "The men hid in a laundry van.", "One of them has been recaptured.", "A guard has been suspended."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      A pair of convicted burglars broke out of Garrow jail on Friday by burying themselves under dirty sheets in a contractor's vehicle bound for the laundry. A guard noticed they were missing at the evening count. Visits have been suspended, and police have told the public not to approach either man.
  - style: free
    label: wrong
    fault: missing
    points: SMSS
    parts: S
    text: |
      Lee Danner, one of two prisoners who fled Garrow last week, is back in custody after being recognised in a launderette. His companion is still at large and may be driving a stolen van. An officer who was on the gate has been taken off duty while an inquiry is held.
- question: ""
  expected: ["Frost destroyed half of the Avenne grape crop."]
  core: [1]
  key_points: ["Frost destroyed half of the Avenne grape crop.", "Growers lit candles to protect the vines.", "Wine prices are expected to rise.", "The government has promised emergency loans."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Three freezing April nights have killed about 50 per cent of this year's grapes in the Avenne valley. Vineyard owners burned thousands of wax candles between the rows to keep the buds warm, with little success. Many have loans to repay, and their association is asking the government to declare an emergency.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Drinkers are likely to pay more for a bottle of Avenne next year, merchants say, following the spring frost. The farm minister toured damaged vines on Tuesday and pledged urgent state credit for affected growers. More than half of the region's wine is exported, and smaller estates are rarely insured.
- question: ""
  expected: ["A 14-year-old won the national chess championship."]
  core: [1]
  key_points: ["A 14-year-old won the national chess championship.", "He defeated the defending champion in the last round.", "He learned the game from his grandmother.", "The final game lasted six hours."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Ilyas Demir is the country's chess champion at the age of fourteen. The schoolboy, whose gran taught him the moves at her kitchen table, now practises six hours a day. He said after the last round that he would celebrate with a pizza and looked forward to defending the title next year.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Title holder Viktor Rahn was beaten by young Ilyas Demir in the closing round of the national chess championship. Their game began at two in the afternoon and did not end until eight, when Rahn resigned with 14 seconds on his clock. Demir's grandmother was among the spectators who applauded both players.
- question: ""
  expected: ["A power cut hit 300,000 homes in Merrin."]
  core: [1]
  key_points: ["A power cut hit 300,000 homes in Merrin.", "A digger sliced through an underground cable.", "Commuters were trapped on metro trains.", "Electricity was restored by midnight."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Three hundred thousand Merrin households lost electricity during Tuesday's evening rush. People heading home from work were stuck in subway carriages for up to two hours, and traffic lights failed across the centre. Hospitals switched to generators, while the mayor called a midnight meeting with the grid and cable companies.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Merrin's blackout was caused by an excavator severing a buried high-voltage line beside a metro station, the grid operator says. Engineers had everyone reconnected shortly before twelve that night. The building firm responsible could face a bill of 300,000 euros, and commuters have been told to expect roadworks at the site.
- question: ""
  expected: ["Villagers have bought their only pub."]
  core: [1]
  key_points: ["Villagers have bought their only pub.", "They raised the money by selling shares.", "A developer wanted to turn it into flats.", "The pub will also house a post office."]
  answers:
  - style: free
    label: right
    points: SSSS
    parts: S
    text: |
      The Plough, the sole inn in Nether Cawle, now belongs to the people who live there. They funded the purchase through a community share offer, outbidding a property firm that planned to convert the building into apartments. When it reopens in May, a post office counter will operate from the old snug.
  - style: free
    label: wrong
    fault: missing
    points: MMSM
    parts: M
    text: |
      Plans by a housebuilder to make six flats out of the Plough at Nether Cawle have been dropped after a campaign by villagers. The pub has stood empty for two years, and the post office closed before that. Organisers shared the news online and said money was still needed for the roof.
- question: ""
  expected: ["Dravonia and Belmar signed a ceasefire."]
  core: [1]
  key_points: ["Dravonia and Belmar signed a ceasefire.", "The two sides will exchange prisoners.", "The talks lasted eleven days.", "Foreign observers will monitor the border."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      After eleven days of negotiation at a lakeside hotel, the leaders of Belmar and Dravonia have put their names to a truce. The two sides had exchanged fire along the border since January. Foreign governments welcomed the news, though observers noted that the fate of prisoners was not discussed in public.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Captured soldiers are to be swapped between Dravonia and Belmar within eleven days, officials said. An international mission of 200 unarmed personnel will keep watch along the frontier. Families who fled the fighting told reporters that they would wait to see whether the talks bring lasting calm before going home.
- question: ""
  expected: ["A measles outbreak has infected 73 people."]
  core: [1]
  key_points: ["A measles outbreak has infected 73 people.", "Most of the patients were not vaccinated.", "The outbreak began at a summer camp.", "Free clinics will open on Saturday."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMMS
    parts: S
    text: |
      Confirmed measles cases in Linden County now stand at seventy-three. Health officials are urging everyone to check whether they have been vaccinated, and walk-in centres offering the shot at no cost will start work this Saturday. Most of the patients are recovering at home, and summer events are going ahead as planned.
  - style: free
    label: wrong
    fault: missing
    points: MSSM
    parts: M
    text: |
      Investigators have traced Linden County's measles cluster to a children's holiday camp held in July. Nine in ten of those who fell ill had never been immunised, the health director said on Saturday. Staff have telephoned 73 families, and anyone with a rash is asked to call before visiting a clinic.
- question: ""
  expected: ["Stanwick United sacked manager Paolo Renzi."]
  core: [1]
  key_points: ["Stanwick United sacked manager Paolo Renzi.", "The team has lost eight games in a row.", "Renzi had been in charge for five months.", "The youth coach will take over temporarily."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Paolo Renzi has been dismissed by Stanwick United only five months into the job. The Italian, a former youth coach, was told after training on Monday and will receive a year's salary. He is the eighth manager to leave under the present owners, who thanked him in a two-line statement.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Academy boss Gwen Tolland has been named caretaker at Stanwick United, who slumped to an eighth straight defeat at the weekend. The club would not say whether Paolo Renzi had resigned or been pushed. Stanwick are bottom of the table with five months of the season left and visit the leaders next.
- question: ""
  expected: ["A wartime bomb was found at a building site."]
  core: [1]
  key_points: ["A wartime bomb was found at a building site.", "The bomb weighed 500 kilograms.", "A care home had to be evacuated.", "Experts blew up the bomb at sea."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Construction workers digging foundations in Port Averly unearthed an unexploded Second World War device on Thursday. Police set up a 500-metre cordon near the sea front, and elderly residents of a nursing home were moved out by bus. Army experts said the bomb was badly corroded and needed very careful handling.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      Navy divers have detonated a half-tonne bomb two miles offshore from Port Averly, sending a plume of water high into the air. It had been driven slowly through the town at dawn, past a care home and several public buildings. Crowds watched from the cliffs, and no damage has been reported.
- question: ""
  expected: ["The Halden Courier will stop its print edition."]
  core: [1]
  key_points: ["The Halden Courier will stop its print edition.", "The newspaper was founded in 1871.", "Advertising income has fallen sharply.", "No journalists will be laid off."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      The Halden Courier, on newsstands since its launch in 1871, is going online only at the end of the month. Its editor said that a souvenir issue would feature memories from journalists and reproductions of old advertising. Older readers have complained that they will lose their main source of local news.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Every reporter at the Halden Courier will keep their job in a shake-up announced on Monday, the publisher has promised. Revenue from ads has plunged by two thirds in five years. The newspaper now has 1,871 digital subscribers, and its owners hope that newsletters and podcasts will attract many more.
- question: ""
  expected: ["A wildfire has burned 9,000 hectares of forest."]
  core: [1]
  key_points: ["A wildfire has burned 9,000 hectares of forest.", "A camper has been charged with starting it.", "Tourists were taken off beaches by boat.", "The fire is now mostly contained."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMMS
    parts: S
    text: |
      Crews on the island of Pelagos say they have 85% of a week-old blaze under control. Nine thousand hectares of pine woodland have been reduced to ash, along with a campsite. Hoteliers fear that tourists will stay away, although the main beaches are open and boats are running to their normal timetable.
  - style: free
    label: wrong
    fault: missing
    points: MSSM
    parts: M
    text: |
      Prosecutors have formally accused a 34-year-old man of causing the Pelagos forest fire with a stove outside his tent. At the height of the emergency, fishing vessels ferried holidaymakers to safety from the sands where they had gathered. Some 9,000 visitors were on the island, and many lost their luggage.
- question: ""
  expected: ["Parliament lowered the voting age to 16."]
  core: [1]
  key_points: ["Parliament lowered the voting age to 16.", "The bill passed by three votes.", "The opposition plans a court challenge.", "Schools will add lessons on politics."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Sixteen-year-olds in Carenia will be able to cast ballots after lawmakers approved the change by 101 to 98. Pupils from several schools cheered in the gallery as the result was read. The opposition leader accused ministers of playing politics and trying to court young people ahead of next year's election.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Carenia's opposition says it will ask judges to strike down the new electoral law, which took parliament 16 hours to debate. The education ministry is pressing on regardless, introducing weekly classes on government and parties for secondary pupils. Three polls suggest that the public is evenly divided over the voting reform.
- question: ""
  expected: ["A nurse won £8 million in the lottery."]
  core: [1]
  key_points: ["A nurse won £8 million in the lottery.", "The ticket lay in her car for weeks.", "She intends to keep working.", "She will buy her parents a house."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Nurse Carla Whitby has scooped an £8m jackpot, and very nearly missed it. The winning slip sat forgotten in her glovebox for over a month until she cleaned out the vehicle. She was working when she checked the numbers, and drove straight to her parents' house to tell them the news.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Lottery millionaire Carla Whitby says she has no plans to give up her shifts on the children's ward. Her first purchase will be a bungalow for her mum and dad, who have always rented. Whitby, who has played the same numbers for eight years, may also replace her car in the coming weeks.
- question: ""
  expected: ["Driverless buses began running in Ferrisburg."]
  core: [1]
  key_points: ["Driverless buses began running in Ferrisburg.", "Rides are free for the first year.", "An attendant travels on every bus.", "The buses are limited to 25 km/h."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SSMM
    parts: S
    text: |
      Ferrisburg's self-driving shuttles carried their first passengers on Monday, linking the station with the university every 25 minutes. No fares will be charged for the opening twelve months. The mayor, who attended the launch, said seats were limited and that more routes would follow if the service proved popular with residents.
  - style: free
    label: wrong
    fault: missing
    points: MMSS
    parts: M
    text: |
      Transport chiefs in Ferrisburg have defended the safety of their driverless bus project. Each vehicle has a member of staff aboard who can hit a stop button, and none can go faster than 25 kilometres an hour. Unions, who first objected a year ago, say the technology is not free of risk.
- question: ""
  expected: ["Volunteers saved 40 stranded whales."]
  core: [1]
  key_points: ["Volunteers saved 40 stranded whales.", "Twelve of the whales died.", "The cause of the stranding is unknown.", "The beach has been closed to the public."]
  answers:
  - style: free
    label: wrong
    fault: missing
    points: SMSM
    parts: S
    text: |
      Forty pilot whales are back in deep water thanks to unpaid helpers who spent twelve hours keeping them wet and refloating them at Tolka Bay. Biologists cannot say why the pod came ashore. Members of the public brought buckets and sheets to the beach, and a nearby cafe handed out hot soup.
  - style: free
    label: wrong
    fault: missing
    points: MSMS
    parts: M
    text: |
      A dozen pilot whales did not survive Sunday's stranding at Tolka Bay, wildlife officers have confirmed. The sands are off limits to visitors while the carcasses are removed, because they may attract sharks. About 40 volunteers attended a short blessing at sunset, and the animals will be buried in the dunes.
