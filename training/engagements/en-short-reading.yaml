business: Reading comprehension on history, geography, science and society
language: en
kind: short
labels: model-labelled
cases:
  - question: "Why was the port of Averley abandoned?"
    expected: ["the harbour silted up"]
    core: [1]
    key_points: ["the harbour silted up"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "According to the text, the river deposited so much mud and sand that ships could no longer get in, and the merchants moved away.", spoil: {old: "the river deposited so much mud and sand", new: "pirates blockaded the coast for so long", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "It was abandoned because of the silting of its harbour, which had begun a century earlier."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Although it was once thought that the harbour silted up, the passage rejects this and attributes the abandonment to an outbreak of plague."}
  - question: "Who led the weavers' revolt?"
    expected: ["Matthias Oldenrook"]
    core: [1]
    key_points: ["Matthias Oldenrook"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The uprising was headed by Oldenrook, a former guild clerk who had been dismissed by the governor."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The revolt was led by Pieter Halvane. Matthias Oldenrook was the magistrate who put it down."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "The passage describes the weavers' grievances in some detail, but it does not name their leader."}
  - question: "What do the desert beetles collect on their backs?"
    expected: ["droplets of fog"]
    core: [1]
    key_points: ["droplets of fog"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They gather water that condenses out of the morning mist, then tilt forward so it runs into their mouths.", spoil: {old: "water that condenses out of the morning mist", new: "pollen that blows off the dune grasses", fault: wrong_value, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "**Fog droplets.** The bumps on their wing cases trap the moisture."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The beetles collect grains of sand on their backs, which hide them from lizards once the fog has lifted."}
  - question: "When was the Treaty of Karsmund signed?"
    expected: ["14 March 1721"]
    core: [1]
    key_points: ["14 March 1721"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It was signed on March 14th, 1721, after talks that had begun in the autumn of 1719.", spoil: {old: "1721, after talks that had begun in the autumn of 1719", new: "1719, and stayed in force until the autumn of 1721", fault: swapped, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "The text gives the date of the signing as 14 March 1721."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Negotiations opened on 14 March 1721, and the treaty itself was signed on 2 August of the following year."}
  - question: "What separates the northern plateau from the coastal plain?"
    expected: ["a steep limestone escarpment"]
    core: [1]
    key_points: ["a steep limestone escarpment"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The two regions are divided by a long line of limestone cliffs, which only three roads cross."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "A broad, marshy river valley separates the steep limestone plateau from the coastal plain."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The plateau and the plain are quite distinct in climate and land use. A natural feature lies between them, and it has historically made travel difficult."}
  - question: "Who was allowed to vote under the first charter?"
    expected: ["male property owners"]
    core: [1]
    key_points: ["male property owners"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Only men who held land or a house had the franchise. Tenants and all women were excluded until the later reforms.", spoil: {old: "Only men who held land or a house had the franchise. Tenants and all women", new: "Every adult man had the franchise, however poor. Only women", fault: wrong_condition, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "Based on the passage, voting was restricted to property-owning males."}
      - {style: close, label: wrong, fault: wrong_condition, points: C, parts: C, text: "All property owners, whether male or female, could vote under the first charter."}
  - question: "How much of the island is covered by forest?"
    expected: ["about two thirds"]
    core: [1]
    key_points: ["about two thirds"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Roughly 66% of the island is wooded, with most of the remainder used for grazing."}
      - {style: free, label: right, points: S, parts: S, text: "The article says that trees cover around two out of every three hectares."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "About one third is covered by forest; the other two thirds are moorland and bare rock."}
  - question: "What did the researchers use to date the lake sediments?"
    expected: ["layers of volcanic ash"]
    core: [1]
    key_points: ["layers of volcanic ash"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They relied on tephra bands left by eruptions of known age, which act as time markers in the cores."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Since the cores held no usable layers of volcanic ash, the researchers used radiocarbon from buried leaves."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "The sediments turned out to be about 11,000 years old, which is considerably older than the team had expected."}
  - question: "What was the main export of the Selvani kingdom?"
    expected: ["rock salt"]
    core: [1]
    key_points: ["rock salt"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The kingdom chiefly exported salt, which was mined in slabs, and it imported copper in return.", spoil: {old: "salt, which was mined in slabs, and it imported copper", new: "copper, which was cast in slabs, and it imported salt", fault: swapped, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "Its most important product for trade was halite from the mountain mines."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The Selvani traded many things. It could have been cloth, ivory, minerals or grain, depending on the period you have in mind."}
  - question: "Why did young people leave the valley?"
    expected: ["lack of employment"]
    core: [1]
    key_points: ["lack of employment"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They couldn't find jobs there. Once the sawmill closed, the text explains, anyone wanting to earn a living had to go to the city."}
      - {style: structured, label: right, points: S, parts: S, text: "The reason given is that there was too little work."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "They left because of a lack of housing. Employment was plentiful, but holiday lets had taken most of the homes."}
  - question: "Which organ stores the toxin in the marsh newt?"
    expected: ["the liver"]
    core: [1]
    key_points: ["the liver"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The poison is absorbed through the gut and stored in the newt's **liver** until it is needed.", spoil: {old: "**liver**", new: "**spleen**", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The toxin is made in the liver, but none is kept there. The organ that stores it is the skin."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "I can't determine this from the excerpt, which only says that the newt is poisonous to herons."}
  - question: "How deep is Lake Orrin at its deepest point?"
    expected: ["412 metres"]
    core: [1]
    key_points: ["412 metres"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Its maximum depth is about 1,350 feet, reached near the eastern shore."}
      - {style: close, label: right, points: S, parts: S, text: "The lake averages 160 m in depth and goes down to 412 m.", spoil: {old: "averages 160 m in depth and goes down to 412 m", new: "lies 412 m above sea level and goes down to 160 m", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "According to the text, Lake Orrin is 412 feet deep at its deepest point."}
  - question: "What did the queen demand in return for releasing the prisoners?"
    expected: ["an oath of loyalty"]
    core: [1]
    key_points: ["an oath of loyalty"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "She required the rebel lords to swear allegiance to her. Notably, she asked for no money."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Having no faith in an oath of loyalty, she instead demanded a ransom of four thousand crowns."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The queen set a condition for the release, which the barons accepted reluctantly. The prisoners were freed the following spring."}
  - question: "What causes the glow in the bay at night?"
    expected: ["bioluminescent plankton"]
    core: [1]
    key_points: ["bioluminescent plankton"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Tiny drifting organisms called dinoflagellates give off light whenever the water is disturbed by a wave or paddle."}
      - {style: close, label: right, points: S, parts: S, text: "The glow comes from plankton that produce their own light."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "It is caused by bioluminescent squid, which rise to the surface after dark to spawn."}
  - question: "Which body had to approve new taxes?"
    expected: ["the Council of Provincial Estates"]
    core: [1]
    key_points: ["the Council of Provincial Estates"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "No levy could be raised without the consent of the Provincial Estates, which met twice a year."}
      - {style: close, label: right, points: S, parts: S, text: "New taxes were proposed by the Treasury and approved by the Council of Provincial Estates.", spoil: {old: "the Treasury and approved by the Council of Provincial Estates", new: "the Council of Provincial Estates and approved by the Treasury", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The passage states that the Council of Royal Auditors had to approve all new taxes."}
  - question: "In which direction does the Temmet River flow?"
    expected: ["from south to north"]
    core: [1]
    key_points: ["from south to north"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It runs northward, unlike the other rivers of the region.", spoil: {old: "northward", new: "eastward", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "According to the passage, the Temmet flows from north to south."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The Temmet flows for some 600 km from its source in the highlands to a wide delta, passing three major towns."}
  - question: "What were the monks forbidden to do during meals?"
    expected: ["speak to one another"]
    core: [1]
    key_points: ["speak to one another"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Conversation was banned. They ate in silence and used hand signs if they needed something passed."}
      - {style: structured, label: right, points: S, parts: S, text: "They weren't allowed to talk while they were at table."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "The monks could speak to one another quietly, but they were forbidden to read during meals."}
  - question: "What happens to the alloy when it is cooled quickly?"
    expected: ["it becomes brittle"]
    core: [1]
    key_points: ["it becomes brittle"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Quenching leaves the metal fragile, so that it cracks rather than bends under a blow.", spoil: {old: "fragile, so that it cracks rather than bends", new: "supple, so that it bends rather than cracks", fault: opposite, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "When cooled quickly it becomes soft and workable. It becomes brittle only if it is cooled slowly."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Rapid cooling changes the alloy's internal structure, and this has important consequences for its mechanical properties."}
  - question: "Who paid for the town's first public library?"
    expected: ["a local shipbuilder's widow"]
    core: [1]
    key_points: ["a local shipbuilder's widow"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It was funded by Agnes Torrey, who had inherited a fortune when her husband, the owner of the town's shipyard, died."}
      - {style: close, label: right, points: S, parts: S, text: "The money came from the widow of a shipbuilder, as the council had refused to pay."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The local shipbuilders' union paid for it through a weekly subscription from its members."}
  - question: "How long did the siege last?"
    expected: ["eighteen months"]
    core: [1]
    key_points: ["eighteen months"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The city held out for a year and a half before hunger forced it to surrender.", spoil: {old: "a year and a half", new: "half a year", fault: wrong_value, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "It began in April 1588 and ended in October 1589, so **18 months** in total."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The text says the siege lasted eighteen weeks, ending when the relief fleet arrived."}
  - question: "What is the biggest threat to the mangroves?"
    expected: ["expansion of shrimp farms"]
    core: [1]
    key_points: ["expansion of shrimp farms"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The author singles out prawn aquaculture, as more and more of the forest is cleared for ponds. Storms and woodcutting matter less."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The biggest threat is rising sea level. The expansion of shrimp farms is mentioned, but only as a minor factor."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "Several pressures are listed, and the passage doesn't rank them, so it is impossible to say which is the biggest."}
  - question: "What term is used for herders' seasonal movement between pastures?"
    expected: ["transhumance"]
    core: [1]
    key_points: ["transhumance"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "This is called *transhumance*. It differs from nomadism in that the families keep a permanent village."}
      - {style: free, label: right, points: S, parts: S, text: "The text refers to it as transhumant pastoralism: uphill in summer, downhill in winter."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The term is shifting cultivation, which describes moving on when the land is exhausted."}
  - question: "Why did the first bridge collapse?"
    expected: ["its foundations were too shallow"]
    core: [1]
    key_points: ["its foundations were too shallow"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The piers had not been sunk far enough into the riverbed, so the current was able to undermine them."}
      - {style: close, label: right, points: S, parts: S, text: "The inquiry blamed shallow foundations and found nothing wrong with the ironwork.", spoil: {old: "shallow foundations and found nothing wrong with the ironwork", new: "the ironwork and found nothing wrong with the shallow foundations", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "It collapsed because its cables were too thin to carry the weight of loaded wagons."}
  - question: "Where do the eels go to spawn?"
    expected: ["the Marovan Trench"]
    core: [1]
    key_points: ["the Marovan Trench"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "They leave the rivers in autumn and swim to the deep waters of the Marovan Trench to breed."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The eels pass over the Marovan Trench on their way to the Ilvane Shelf, where they spawn."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "They travel a very long way to reach their spawning grounds, and they do not feed during the journey."}
  - question: "What did the census show about household size?"
    expected: ["it had been declining"]
    core: [1]
    key_points: ["it had been declining"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Households were getting smaller, with the average going from 4.1 people to 2.8 in thirty years."}
      - {style: free, label: right, points: S, parts: S, text: "It revealed that fewer people were living in each home than before.", spoil: {old: "fewer", new: "more", fault: opposite, points: C, parts: C}}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "The census showed that household size had stayed steady, even though the total population had been declining."}
  - question: "What was the observatory originally built as?"
    expected: ["a lighthouse"]
    core: [1]
    key_points: ["a lighthouse"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It started life as a beacon tower whose lamp guided ships past the reef. The telescope was installed much later."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Though it looks like a lighthouse, it was originally built as a windmill."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "The building was put up in 1846 from granite quarried on the neighbouring island."}
  - question: "Which two crops were grown on the terraces?"
    expected: ["barley and lentils"]
    core: [1]
    key_points: ["barley and lentils"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "The passage names two:\n\n- **Lentils**, on the lower steps\n- **Barley**, higher up", spoil: {old: "Lentils", new: "Chickpeas", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "Farmers alternated lentils with barley in order to keep the soil fertile."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Barley and millet were grown on the terraces, while lentils had to be bought from the lowlands."}
  - question: "How did the printers avoid censorship?"
    expected: ["by publishing abroad"]
    core: [1]
    key_points: ["by publishing abroad"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They had their books produced in other countries, beyond the reach of the king's officials, and smuggled the copies home."}
      - {style: free, label: right, points: S, parts: S, text: "According to the text, they moved their presses across the border."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "They avoided it by publishing anonymously from cellars in the capital."}
  - question: "What gas is released as the peat dries out?"
    expected: ["carbon dioxide"]
    core: [1]
    key_points: ["carbon dioxide"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Drying peat gives off CO₂, because air lets microbes break down the old plant matter."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The gas released as the peat dries is carbon monoxide, according to the second paragraph."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "A greenhouse gas is released, which is why conservationists are so keen to block the drainage ditches."}
  - question: "What was the population of Drennick in 1900?"
    expected: ["48,700"]
    core: [1]
    key_points: ["48,700"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "At the turn of the century the town had just under 49,000 inhabitants."}
      - {style: close, label: right, points: S, parts: S, text: "It stood at 48,700 in 1900, compared with 31,200 in 1950.", spoil: {old: "48,700 in 1900, compared with 31,200", new: "31,200 in 1900, compared with 48,700", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Drennick had 22,400 residents in 1900, a number that rose to 48,700 by 1930."}
  - question: "What did critics say about the housing scheme?"
    expected: ["it favoured wealthy families"]
    core: [1]
    key_points: ["it favoured wealthy families"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Opponents argued that most of the benefit went to the rich, since only they could afford the deposit."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "Critics said it was unfair to wealthy families, who paid for the scheme but were shut out of it."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "Supporters praised the scheme for replacing the slums quickly and giving thousands of families indoor plumbing."}
  - question: "How do the seeds of the cliff pine spread?"
    expected: ["birds bury them"]
    core: [1]
    key_points: ["birds bury them"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Jays hide them in the soil as a winter food store, and the forgotten ones sprout."}
      - {style: close, label: right, points: S, parts: S, text: "The seeds are too heavy for the wind, so the tree depends on birds caching them underground.", spoil: {old: "birds", new: "squirrels", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "They are carried by the wind. Birds ignore them because of their bitter resin."}
  - question: "Who succeeded King Aldemar II?"
    expected: ["his niece Isaura"]
    core: [1]
    key_points: ["his niece Isaura"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "As he died childless, the crown passed to Queen Isaura."}
      - {style: free, label: right, points: S, parts: S, text: "Isaura, the daughter of his younger brother, took the throne after him."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "He was succeeded by his cousin Berengar, who set aside the claim of his niece Isaura."}
  - question: "Why is the eastern side of the range so dry?"
    expected: ["it lies in a rain shadow"]
    core: [1]
    key_points: ["it lies in a rain shadow"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Moist ocean air is forced up the western slopes and drops its water there. By the time it has crossed the peaks, there is almost nothing left to fall on the far side."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "It gets as much rain as the west, but the porous rock lets the water drain away at once."}
      - {style: close, label: wrong, fault: missing, points: M, parts: M, text: "The eastern side is dry because very little rain falls there. The text describes it as a land of scrub and salt pans."}
  - question: "What were the strikers asking for?"
    expected: ["a shorter working day"]
    core: [1]
    key_points: ["a shorter working day"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They wanted their shifts cut from twelve hours to nine. Pay was not part of the dispute."}
      - {style: structured, label: right, points: S, parts: S, text: "Their central demand, the passage says, was reduced daily hours."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "They were asking for higher wages, having already won a shorter working day the year before."}
  - question: "In which century was the canal completed?"
    expected: ["the 17th century"]
    core: [1]
    key_points: ["the 17th century"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It was finished in the 1600s, with the first barge passing through in 1664."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Digging started in the 17th century, but the canal was not completed until the 18th."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The canal was completed in the late 1700s, shortly before the coming of the railway."}
  - question: "What did the control group receive?"
    expected: ["a placebo"]
    core: [1]
    key_points: ["a placebo"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Those participants were given dummy pills that looked identical but had no active ingredient.", spoil: {old: "dummy pills that looked identical but had no active ingredient", new: "pills that looked identical but held half the dose of the drug", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "The controls took an inert sugar tablet each morning for six weeks."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The control group received the standard antibiotic, since a placebo was considered unethical."}
  - question: "What language was used in the royal courts of law?"
    expected: ["Old Verrish"]
    core: [1]
    key_points: ["Old Verrish"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "Cases were heard in Old Verrish, even though most ordinary people spoke only Tallic."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Ordinary people spoke Old Verrish, whereas the courts conducted their business in Tallic."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "It might have been Latin, Tallic or Old Verrish. All three were around at the time, and I can't tell which the courts used."}
  - question: "What makes the region's soil so fertile?"
    expected: ["annual flooding of the river"]
    core: [1]
    key_points: ["annual flooding of the river"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Every year the river bursts its banks and leaves a fresh coat of rich silt on the fields."}
      - {style: structured, label: right, points: S, parts: S, text: "The yearly floods, which renew the nutrients taken out by crops."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The fertility comes from weathered lava. The annual flooding of the river actually washes good soil away."}
  - question: "How did the expedition's survivors get home?"
    expected: ["rescued by a whaling ship"]
    core: [1]
    key_points: ["rescued by a whaling ship"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "A passing whaler spotted their signal fire, took the nine men aboard and carried them back.", spoil: {old: "passing whaler", new: "navy frigate", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "They had hoped to be rescued by a whaling ship, but none came, so they walked across the ice to a trading post."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "The excerpt ends while the men are still stranded, so it does not say how they returned."}
  - question: "What share of the workforce is in the informal sector?"
    expected: ["one in five"]
    core: [1]
    key_points: ["one in five"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The report puts it at 20 percent of all workers, mostly street vendors and cleaners."}
      - {style: free, label: right, points: S, parts: S, text: "A fifth of the labour force works informally, according to the survey."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Four in five workers are in the informal sector, and only one in five has a formal contract."}
  - question: "What is the comet's tail pushed by?"
    expected: ["the solar wind"]
    core: [1]
    key_points: ["the solar wind"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It is driven outward by the stream of charged particles flowing from the Sun."}
      - {style: close, label: right, points: S, parts: S, text: "The solar wind pushes it, which is why the tail doesn't simply trail behind the comet."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The tail is pushed back by air resistance as the comet speeds through the solar system."}
  - question: "What was found inside the burial mound?"
    expected: ["a bronze chariot"]
    core: [1]
    key_points: ["a bronze chariot"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Archaeologists uncovered a two-wheeled war chariot, its metal fittings still largely intact."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The excavators found a bronze cauldron inside the mound, and nothing else."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The mound held a remarkable Bronze Age object, which is now the centrepiece of the regional museum."}
  - question: "Why was the capital moved inland?"
    expected: ["fear of naval attack"]
    core: [1]
    key_points: ["fear of naval attack"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The government worried that enemy warships could bombard the old city, so it chose a site out of their range."}
      - {style: free, label: right, points: S, parts: S, text: "It was a defensive measure: the rulers felt too exposed to an assault from the sea."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The capital was moved for fear of malaria, which was widespread around the naval dockyards."}
  - question: "Who traditionally inherits the house among the Ketu?"
    expected: ["the youngest daughter"]
    core: [1]
    key_points: ["the youngest daughter"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The home goes to the last-born girl, who is expected to care for her parents in old age.", spoil: {old: "last-born", new: "first-born", fault: opposite, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The eldest son inherits the house, and the youngest daughter receives the livestock."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "According to the passage, Ketu custom gives the house to the youngest son."}
  - question: "At what temperature do the eggs produce mostly females?"
    expected: ["above 31 °C"]
    core: [1]
    key_points: ["above 31 °C"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Nests warmer than thirty-one degrees Celsius yield mainly female hatchlings.", spoil: {old: "warmer", new: "cooler", fault: wrong_condition, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "Females predominate once the sand exceeds roughly 88 °F, while cooler nests give males."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Eggs kept below 28 °C produce mostly females, and those above 31 °C mostly males."}
  - question: "What ended the town's silver boom?"
    expected: ["a collapse in prices"]
    core: [1]
    key_points: ["a collapse in prices"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The metal's market value plunged, making the mines unprofitable although plenty of ore remained."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "A collapse in the main shaft ended the boom, at a time when prices were still high."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "The boom began when a shepherd found a vein in 1871, and within five years the town had three banks."}
  - question: "Which organisation drew up the first map of the delta?"
    expected: ["the Royal Hydrographic Survey"]
    core: [1]
    key_points: ["the Royal Hydrographic Survey"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The earliest chart was the work of the Hydrographic Survey, whose officers spent four seasons there."}
      - {style: close, label: right, points: S, parts: S, text: "The text credits the Royal Hydrographic Survey (RHS) with the first map."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "It was drawn up by the Royal Botanical Society during a survey of the delta's plants."}
  - question: "How did the villagers react to the new dam?"
    expected: ["with strong opposition"]
    core: [1]
    key_points: ["with strong opposition"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They were fiercely against it, blocking the access road and petitioning parliament."}
      - {style: free, label: right, points: S, parts: S, text: "The passage describes determined resistance from the people living in the valley."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "The villagers welcomed it warmly, despite strong opposition from environmental groups in the capital."}
  - question: "What do the roots give the fungus in exchange for minerals?"
    expected: ["sugars from photosynthesis"]
    core: [1]
    key_points: ["sugars from photosynthesis"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The tree supplies carbohydrates made in its leaves, which the fungus cannot produce for itself."}
      - {style: structured, label: right, points: S, parts: S, text: "Sugar. That is the plant's side of the bargain, the text explains."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "The roots give the fungus water, and the fungus passes sugars to the tree along with the minerals."}
