business: Documentation assistant for history, nature, travel, technology and public services
language: en
kind: long
labels: model-labelled
cases:
  - question: "so why was the town abandoned?"
    expected:
      - "Port Averil was founded in 1791 and at its height had nearly four thousand inhabitants."
      - "Most of them worked in the timber trade or in the two shipyards."
      - "The town was abandoned because its harbour filled with silt, so that cargo ships could no longer reach the quays."
      - "Dredging was tried twice but proved too expensive."
      - "The merchants moved to Kelmouth, and the post office finally closed in 1888."
    core: [3]
    key_points: ["The harbour silted up and ships could not get in"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMM
        text: |
          It lost its access to the sea. Year after year the river dropped mud and sand into the port, until the water was too shallow for trading vessels to come alongside. Clearing the forests upstream had made matters worse, since bare slopes wash away quickly. With no freight to handle there was no living to be made, and families drifted off one by one, some taking their wooden houses with them on barges.
      - style: structured
        label: right
        points: S
        parts: MMSMS
        text: |
          The decline was gradual rather than the result of one disaster:

          - **Trade left.** The merchant houses relocated to Kelmouth, and their employees followed.
          - **The underlying cause was sediment.** The basin had become so choked that larger boats ran aground on the approach.
          - **There was no alternative route.** The only road inland was impassable for much of the winter.

          Today you can still see the old mooring rings, standing in the middle of a meadow.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: MMMMM
        text: |
          Towns like Port Averil were usually abandoned for a combination of economic and social reasons. Settlements that depended on the timber trade were vulnerable to falling prices, and wooden shipyards struggled once iron hulls became common. Epidemics, fires and the attraction of larger cities also drew inhabitants away in the nineteenth century. Once the merchants and services such as the post office go, the remaining population of a harbour town rarely stays for long.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: SSMMM
        text: |
          Port Averil was founded in 1791 because the site offered a sheltered harbour close to large stands of pine and oak. Cargo ships could load directly at the quays, which attracted merchants from along the coast. The town grew to nearly four thousand inhabitants, most of whom worked in the timber trade or in the two shipyards. It also had a post office, three churches and a weekly newspaper.
  - question: "and in winter, where do they go"
    expected:
      - "The marbled reed frog is found in ponds and ditches throughout the Ennick lowlands."
      - "It feeds heavily on insects in September to build up its reserves."
      - "Unlike most local frogs, it spends the winter on land, buried under leaf litter or rotting logs in nearby woods."
      - "Sugars in its blood protect the cells from frost."
      - "The adults return to the water in early March, with the males arriving first."
    core: [3]
    key_points: ["They overwinter on land, under leaves or logs"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          They have a kind of natural antifreeze, a high level of blood sugar, which lets them get through the cold months without being underwater at all. In autumn they hop into the neighbouring woodland and tuck themselves beneath fallen leaves or dead wood. Their heartbeat slows right down and they stop eating. If your garden is near the marsh, leaving a corner unraked is an easy way to help them.
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          Not very far. You will see them back at the ponds around the start of March, but until then they lie dormant on the forest floor, hidden inside decaying timber or a thick layer of dead foliage. Most settle within a few hundred metres of where they bred. A covering of snow actually benefits them, as it keeps the ground temperature steady. The journey is the risky part, especially where it crosses a road.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: MSCMM
        text: |
          Like most frogs, the marbled reed frog spends the winter underwater. After feeding heavily on insects in September to build up its reserves, it sinks to the bottom of a pond or ditch and rests in the mud, where the frost cannot reach it. It absorbs oxygen through its skin during this time. The adults only come onto land and into the nearby woods once the weather warms up.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: SMMMM
        text: |
          I'm afraid I can't find where the marbled reed frog spends the winter. The material I have says that it lives in ponds and ditches across the Ennick lowlands, and describes its call and markings, but it does not follow the animals through the colder part of the year. Frogs differ a good deal in this respect, so I would rather not guess. A local amphibian group may have survey records.
  - question: "Can I take the car over?"
    expected:
      - "Ferries to Sulvay leave from Marrick pier four times a day in summer and twice a day in winter."
      - "The crossing takes about fifty minutes."
      - "Visitors cannot bring cars, as only residents and service vehicles are given permits for the island."
      - "You can leave your vehicle in the long-stay car park behind the terminal for six pounds a day."
      - "On the island a minibus meets every sailing, and bicycles can be hired at the harbour."
    core: [3]
    key_points: ["Visitors may not bring a car to the island"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          You will need to leave it on the mainland, where there is long-term parking just behind the ferry building. Driving on Sulvay is reserved for people who live there and for essential services. You are unlikely to miss it: the island is only five miles long and the lanes are quiet enough for walking. If you have heavy bags, ask your guesthouse, as many will collect them from the boat.
      - style: structured
        label: right
        points: S
        parts: MMSMS
        text: |
          Holidaymakers travel as **foot passengers only**, so plan on getting around in one of these ways:

          1. Rent a bike when you land.
          2. Use the minibus, which is timed to meet the boat.
          3. Walk the shore path, which links both villages.

          The vehicle deck you may notice on board is for islanders and deliveries. It is worth bringing a waterproof, since there is little shelter along the way.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: MSCMM
        text: |
          Yes, visitors can bring cars on the ferry from Marrick pier, and the crossing to Sulvay takes about fifty minutes. As with most island services, vehicle space is limited in summer, so book ahead and reach the terminal at least half an hour before the sailing. You will be asked for the length and registration of the vehicle. Remember to apply the handbrake and switch off the alarm before leaving the car deck.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: SMMMM
        text: |
          To take over a hire car from another driver, both of you need to visit the rental desk at the Marrick terminal with your licences. The staff will check the vehicle, amend the agreement and move the deposit to your card. Allow about twenty minutes for this if you are connecting with a ferry. Sailings to Sulvay leave the pier four times a day in summer and twice a day in winter.
  - question: "what happens if the main one goes down"
    expected:
      - "A Tessel cluster consists of one primary node and at least two replicas."
      - "The nodes exchange heartbeat messages every two seconds."
      - "If the primary stops responding, the replicas hold an election and the most up-to-date one is promoted automatically."
      - "Writes are rejected during the election, which normally lasts less than fifteen seconds."
      - "When the old primary comes back, it rejoins as a replica and discards any changes that it had not passed on."
    core: [3]
    key_points: ["A replica is promoted to primary", "This is automatic"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MMSSM
        text: |
          Your application will see write errors for a few seconds, and then things carry on without anyone having to step in. The surviving servers vote among themselves, and whichever holds the freshest copy of the data becomes the new leader. The official drivers discover the change on their own, provided that your connection string lists every host. I would add retry logic with a short backoff, and set an alert so that you know it happened.
      - style: structured
        label: right
        points: SS
        parts: MMSMS
        text: |
          Tessel handles this by itself:

          - The failed machine is marked as unavailable in the dashboard.
          - One of the standbys takes over its role, with no operator action.
          - Once repaired, the original returns as a follower rather than reclaiming the lead.

          For this to protect you against a power cut, put the machines in separate zones. It is also sensible to rehearse a failure in staging before relying on it in production.
      - style: close
        label: wrong
        fault: wrong_condition
        points: SC
        parts: SSCCM
        text: |
          A Tessel cluster has one primary node and at least two replicas, which exchange heartbeat messages every two seconds. If the primary stops responding, the cluster stays read-only until an administrator logs in and promotes a replica by hand. There is no election, so writes are rejected for as long as that takes. Choose the most up-to-date replica, run the promote command on it, and then point your clients at the new primary.
      - style: structured
        label: wrong
        fault: missing
        points: MM
        parts: MMMMM
        text: |
          When a primary database node goes down, the consequences can include rejected writes, timeouts and lost changes. The usual steps are:

          1. Check whether the node is responding on the network.
          2. Read the logs for disk or memory errors.
          3. Restart the service once the cause is fixed.
          4. Restore from your latest backup if files are damaged.

          Good monitoring of heartbeat messages and replica lag will help you to spot cluster problems earlier next time.
  - question: "How do I get rid of the old one then?"
    expected:
      - "Fridges and freezers contain gases that have to be removed at a licensed plant."
      - "For this reason they are not accepted with ordinary rubbish or in hired skips."
      - "You can book a bulky waste collection from the council, or take the appliance to the Harrow Lane recycling centre yourself."
      - "Collection costs eighteen pounds, while dropping it off is free."
      - "The appliance must be emptied and placed at the edge of your property by seven in the morning."
    core: [3]
    key_points: ["Book a council collection", "or take it to the recycling centre"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MMSSM
        text: |
          If you have a big enough vehicle, the cheapest way is to drive it to the tip on Harrow Lane, which charges nothing. Otherwise arrange for the council's large-item crew to pick it up for £18. Defrost it the day before so that it does not leak, and tape the door shut so that no child or pet can climb inside. If it still works, a furniture charity might be glad of it too.
      - style: structured
        label: right
        points: SS
        parts: SMSMM
        text: |
          You have two routes through the local authority:

          - **Have it fetched:** request a bulky item pickup online or by phone.
          - **Deliver it:** bring it to the household recycling site, with proof of your address.

          Either way it goes on to a specialist facility, where the coolant is safely extracted. Be wary of anyone who knocks offering to haul it away cheaply, as you can be fined if it is later found dumped.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: SMMMM
        text: |
          Old fridges and freezers should be disposed of responsibly, because they contain gases that must be removed by a licensed plant. Start by unplugging the appliance, emptying it and letting it defrost. Take out the glass shelves and get someone to help with the lifting. Many people advertise a working appliance online or pass it to a friend. Rules on waste vary from place to place, but reusing is generally better for the environment than recycling.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          You do not need to do anything special with your old rubbish bin. When the council delivers the replacement, the driver takes the damaged one away on the same visit. Just make sure that it has been emptied and is standing at the edge of your property by seven in the morning. The plastic is shredded at a licensed plant and used to make new bins, and your ordinary collection day stays the same.
  - question: "who designed it"
    expected:
      - "The documents do not say who designed the Corran Viaduct."
      - "They mention that it was built between 1862 and 1866 for the Northern Dales Railway and that it has nineteen stone arches."
      - "About six hundred labourers lived in a camp beside the works."
      - "The company's drawings and minute books were lost in an office fire, and no engineer or architect is named in the surviving material."
    core: [1]
    key_points: ["Says that the documents do not name the designer"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMS
        text: |
          I can't give you a name, unfortunately. The railway's own plans and records burned, and nothing in the sources available to me credits a particular person with the design. If you would like to pursue it, newspaper reports of the opening ceremony often listed the engineers present, and the county record office may hold the plans that were submitted to Parliament. I can tell you more about how the structure was restored, if that is useful.
      - style: free
        label: right
        points: S
        parts: SSMM
        text: |
          The viaduct went up in the 1860s for the Northern Dales Railway, but the person behind the design is not identified anywhere in the pages I have. They concentrate on the building work itself, such as where the stone was quarried and how it was hauled up the valley. Lines of that period sometimes used their own staff and sometimes hired a consultant, so it would be unsafe for me to guess which happened here.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: CSSC
        text: |
          The Corran Viaduct was designed by Edmund Thackwell, chief engineer of the Northern Dales Railway, whose signature appears on the company's surviving drawings. It was built between 1862 and 1866 and has nineteen stone arches. About six hundred labourers lived in a camp beside the works, which Thackwell is said to have visited every week. The documents describe it as the most ambitious structure of his career and the model for his later bridges.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMM
        text: |
          The design is typical of Victorian railway engineering. A row of semicircular stone arches rests on tapering piers, with every sixth pier made thicker so that a single collapse would not bring down the rest. Labourers built each arch over a timber frame, which was removed once the keystone was in place. Engineers and architects of the time favoured masonry for a viaduct like Corran because it needed little maintenance and could carry heavy trains.
  - question: "isn't fire bad for them though?"
    expected:
      - "The Calder pine grows on dry, sandy ridges and may live for three hundred years."
      - "Mature trees have thick bark that shields them from low flames."
      - "The species actually depends on fire to reproduce, because its cones are sealed with resin and only release their seeds when heated."
      - "Burning also clears the undergrowth and leaves ash in which seedlings do well."
      - "The park therefore carries out controlled burns about every twelve years."
    core: [3]
    key_points: ["They need fire to open their cones and release seed"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          You would think so, but rangers set fires there on purpose. Without one, there would be no next generation: the cones hang on the branch glued shut, sometimes for decades, until heat melts the seal and the seed drops out. In places where every blaze was put out during the last century, the stands now consist almost entirely of old trees. Only an exceptionally intense fire that reaches the crowns does lasting harm.
      - style: structured
        label: right
        points: S
        parts: MSSMM
        text: |
          For this tree it is mostly a benefit.

          - **Regeneration:** high temperatures are the trigger that pops the cones open, so it cannot seed itself otherwise.
          - **Survival:** adults are insulated by a heavy layer of bark, and they shed their lower branches, which stops flames climbing.
          - **Health:** an occasional burn keeps down beetles and fungal disease.

          Blackened trunks along the trail are therefore no cause for concern, and most of those trees are alive.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: SMCMM
        text: |
          Yes, fire is one of the most serious threats to the Calder pine. The trees grow on dry, sandy ridges and are full of resin, so they burn very readily. Heat destroys the cones and the seeds inside, leaving the species unable to reproduce, and a stand that took three hundred years to mature can vanish in an afternoon. That is why visitors to the park are asked never to light stoves or drop cigarettes.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMMS
        text: |
          The animals cope better than you might expect. The park carries out its controlled burns about every twelve years, always outside the nesting season and in small patches. Deer and birds simply move away from the low flames, while lizards and mice shelter in burrows in the sandy ground. Staff walk through the undergrowth beforehand to move any tortoises. Surveys among the Calder pines show that most species are back within a year.
  - question: "ok and if I miss the connection?"
    expected:
      - "The Alpenline pass covers both the valley railway and the mountain buses."
      - "Connections are planned with at least eight minutes for changing."
      - "If you miss one because your train was late, you may take the next service at no extra cost, even with a ticket for a fixed time."
      - "Ask the conductor to confirm the delay on your ticket."
      - "If it was the last service of the day, the company will arrange a taxi or a hotel room."
    core: [3]
    key_points: ["After a delay you can take the next service free"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          You won't be left stranded. Late in the evening, when nothing else is running, Alpenline provides a cab or a bed for the night. At other times, as long as the hold-up was theirs, you just board the following departure and pay nothing more. Seat reservations do not carry over, so you might have to stand on a busy weekend. The app shows live times and will suggest the quickest onward route.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          Here is what to do if a late train makes you miss it:

          1. Get a member of the crew to note the delay for you.
          2. Check the departure board, as buses usually run hourly.
          3. Hop on the first one going your way. Your existing ticket remains valid, so there is no need to buy another.

          It is also worth ringing your accommodation, since small mountain inns often close their reception quite early.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: MSCMM
        text: |
          A ticket for a fixed time is valid only on the service printed on it, so if you miss the connection you will have to buy a new one, even when your train was late. Connections are planned with at least eight minutes for changing, but they are not guaranteed. The conductor can sell you a fare for the next service. Keep the receipt, because many travel insurance policies will cover the extra cost.
      - style: structured
        label: wrong
        fault: missing
        points: M
        parts: SMMMM
        text: |
          Missed connections are stressful, but a little planning makes them unlikely:

          - Choose an earlier train than you strictly need.
          - Look up the platform and the bus stop before you arrive.
          - Keep your luggage by the door so that changing is quick.
          - Avoid relying on the last service of the day.

          Your Alpenline pass covers the valley railway as well as the mountain buses, so you will not lose time queuing for a ticket.
  - question: "what was the strike actually about"
    expected:
      - "In 1907 the Brindle mills employed about nine thousand people, most of them women."
      - "Relations with the owners had been poor since a new manager arrived the previous year."
      - "The strike began when weavers were ordered to tend four looms instead of two with no increase in pay."
      - "It lasted eleven weeks and was supported by donations from mining villages."
      - "The owners eventually agreed to a limit of three looms and recognised the union."
    core: [3]
    key_points: ["The workload was doubled without more pay"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMM
        text: |
          At heart it was about being told to do twice the work for the same money. Management wanted each weaver to look after double the number of machines, while wage packets stayed as they were. The workers called this "the stretch", and they feared that it would cause accidents and leave half of them redundant. The walkout started in a single shed one Monday morning and had spread across the town by the end of the week.
      - style: structured
        label: right
        points: S
        parts: MMSMS
        text: |
          **Outcome:** a compromise of three looms each, plus official standing for the union.

          **The grievance behind it:** the employers had raised the allocation from two per person to four and offered nothing extra in return. They argued that newer equipment needed less attention, which the people operating it disputed.

          **Why it is remembered:** it was among the first disputes in the region to be led by a committee that the workers had elected themselves.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: SMMMM
        text: |
          Textile strikes of that era were generally about long hours, child labour and unhealthy conditions. Weavers stood at their looms for ten hours or more in deafening noise, breathing cotton dust, and had little protection if they fell ill. The Brindle mills, which employed some nine thousand mostly female workers in 1907, were part of this wider picture. Such disputes reflected the growing confidence of the union movement and the campaign for women's political rights.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMSM
        text: |
          The strike at the Brindle mills lasted about eleven weeks, from the spring of 1907 into the summer. The weavers were able to stay out so long because they were supported by donations from mining villages, which paid for soup kitchens and rent. The owners had expected the looms to be running again within a fortnight. Meetings were held daily in the market square, and the women organised a march that drew national attention.
  - question: "does it still work with no internet"
    expected:
      - "The Lumo hub talks to lights and sensors over its own radio network."
      - "Schedules and automations are stored on the hub itself."
      - "They keep running during an internet outage, and you can still control devices from the app on your home Wi-Fi."
      - "Voice assistants, notifications and control from outside the house are unavailable until the connection returns."
      - "The hub saves up to three days of sensor history and uploads it afterwards."
    core: [3, 4]
    key_points: ["Local control and automations keep working", "Remote access does not"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MMSSM
        text: |
          Mostly. What you lose is anything that goes through the cloud, so you could not switch things on from the office or by talking to a smart speaker. Indoors you will barely notice, since timers fire as usual and your phone can reach the hub directly through the router. The status ring turns amber while the broadband is down. There is no need to restart or pair anything again once it comes back.
      - style: structured
        label: right
        points: SS
        parts: MMSSM
        text: |
          Partly, depending on the feature:

          | Feature | Offline |
          |---|---|
          | Access while away from home | No |
          | Firmware updates | No |
          | Routines you have already set up | Yes |
          | App on the same network | Yes |
          | Wall buttons | Yes |

          You do need to be online for the initial setup. A power cut is a different matter, as the unit has no battery and will simply be off until the supply is restored.
      - style: close
        label: wrong
        fault: opposite
        points: CS
        parts: SCCSM
        text: |
          No. Although the Lumo hub talks to lights and sensors over its own radio network, your schedules and automations are stored in the cloud, so they stop during an internet outage. The app cannot control devices either, whether you are on your home Wi-Fi or outside the house. Voice assistants and notifications are also unavailable until the connection returns. In the meantime you can operate the lights from their ordinary switches.
      - style: free
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          If the Lumo hub is reporting no internet, first check whether other devices on your home Wi-Fi can get online. Then unplug both the router and the hub for thirty seconds and start the router first. In the app, open the network settings and confirm that the password is current. Thick walls can weaken the connection, so try an Ethernet cable if the outage keeps returning. Support can examine the logs if none of that helps.
  - question: "what if i don't have a fixed address"
    expected:
      - "Library membership is free to everyone who lives, works or studies in Wexcombe."
      - "Applicants are normally asked for a recent bill or tenancy agreement."
      - "People without a permanent home can still join by giving the address of a shelter or day centre, or of the library itself."
      - "They receive a Welcome card, which allows five loans at a time and full use of the computers."
      - "The card is renewed every six months and carries no overdue fines."
    core: [3]
    key_points: ["You can still join, using a shelter's or the library's address"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          That won't stop you. There is a Welcome card for exactly this situation, good for borrowing five items and getting online. On the form, just put down a hostel or drop-in that you use, or the branch's own details if there isn't one. Staff can set it up in a few minutes, and you do not have to explain your circumstances. You are also free to come in, read and charge a phone without any card.
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          You can sign up all the same. The membership lasts half a year at a time and nothing is charged for late returns. In place of a home address, the library will accept its own or that of a homeless shelter. Reminders can be sent by text or email, so you will not miss anything for want of a letterbox. If you would prefer to discuss it privately, ask at the desk for the duty librarian.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: SSCMM
        text: |
          Library membership is free to everyone who lives, works or studies in Wexcombe, but applicants must show a recent bill or tenancy agreement for a permanent home. The address of a shelter or day centre cannot be accepted, because the library needs to be able to trace overdue loans. You are welcome to read in the building in the meantime, and you can apply for a card as soon as you have settled somewhere.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          You do not need a fixed IP address to use the library's online services. The catalogue, e-books and newspaper archive all recognise you by your card number and PIN, so they work from any home connection or mobile phone. A permanent address is only needed by schools and other institutions that want all of their computers signed in automatically. If you keep being logged out, clear your browser's cookies and try again.
  - question: "why is it pink?"
    expected:
      - "Lake Orrin lies in a closed basin and has no outlet to the sea."
      - "Evaporation has made it roughly eight times as salty as the ocean."
      - "Its colour comes from salt-loving algae and microbes, which make red pigments to protect themselves from strong sunlight."
      - "The shade is deepest in late summer, when the water is low, and may fade altogether after heavy rain."
      - "The water is harmless to touch, but swimming is prohibited to protect the crust."
    core: [3]
    key_points: ["Pigments made by algae and microbes in the salty water"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMM
        text: |
          What you are seeing is alive. The brine is packed with tiny organisms that produce carotenoids, the same family of compounds that colours carrots, as a sort of sunscreen. Almost nothing else can survive there to eat them, so they multiply until they tint the whole lake. The white bed reflects light back up and makes the effect brighter still. For photographs, go around midday under a clear sky and find a raised viewpoint.
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          It isn't always: a wet spell can wash the colour out, and it peaks towards the end of summer. That is because the cause is biological. Single-celled algae and bacteria that thrive in concentrated salt water turn reddish in intense sun, and there are millions of them in every spoonful. Visitors sometimes suspect pollution or dye, but neither is involved. Salt harvested from lakes of this type usually dries to an ordinary white.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: SSCMM
        text: |
          Lake Orrin lies in a closed basin with no outlet, and evaporation has made it roughly eight times as salty as the ocean. Its colour comes from iron and manganese washed out of the surrounding red rocks. These minerals build up in the water and oxidise in strong sunlight, much as rust forms. Algae and microbes play no part, as the lake is too salty to support them, so the shade is purely chemical.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          On the visitor map, pink shading marks the protected zone around Lake Orrin. It covers the parts of the shore where the salt crust is thinnest and where birds nest in late summer, and you should stay on the boardwalk there. Green shows the areas in which you may walk freely, while the dotted lines are tracks that can close after heavy rain. You will find the full colour key on the back of the leaflet.
  - question: "do I need a permit for the short route too"
    expected:
      - "There are two trails through the Varda Gorge, the four-day traverse and the nine-kilometre Falls Loop."
      - "Numbers on the traverse are limited to sixty walkers a day, and places are released each January."
      - "No permit is needed for the Falls Loop, provided that you finish it on the same day."
      - "You only have to pay the park entrance fee and sign the register at the trailhead."
      - "The gate closes to new walkers at two in the afternoon."
    core: [3]
    key_points: ["No permit for the short loop as a day walk"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          Just turn up, but do so before 2 pm, because nobody is let onto the path after that. Permits only apply to people staying overnight in the gorge, so a day hike round the Falls Loop is exempt. Most people take three to four hours, including a stop at the waterfall. The steps near the spray get slippery, and there is no drinking water on the way, so wear proper shoes and carry a full bottle.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          **No, not if you are in and out within the day.** For the shorter circuit:

          - Write your name in the book at the start.
          - Buy the normal admission ticket for the park.
          - Keep to the yellow markers, as the red ones lead onto the long trail.

          The car park tends to fill by mid-morning at weekends, so the shuttle from the village may be easier. Mobile reception is poor once you are between the cliffs.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: SMCMM
        text: |
          Yes, a permit is needed for both trails through the Varda Gorge, the four-day traverse and the nine-kilometre Falls Loop. This applies even if you finish on the same day, since the two routes share their first section. Book online before you travel and show the confirmation at the trailhead gate. The park entrance fee is charged separately, and rangers will turn back any walkers who cannot produce a permit in their own name.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: MSMMM
        text: |
          I can only confirm the rules for the four-day traverse, which is limited to sixty walkers a day, with places released each January. I have not found anything on whether a permit is needed for the Falls Loop. Some parks exempt short routes and others regulate every trail, so it would be best to contact the Varda Gorge office before setting out. They can also tell you about current conditions and any closures.
  - question: "how did they get water up there?"
    expected:
      - "The fortress of Kharzan stands on a rock two hundred metres above the plain."
      - "There is no spring on the summit, and attempts to dig a well failed."
      - "Instead, the garrison collected winter rain from roofs and courtyards and stored it in cisterns cut into the rock."
      - "The seven tanks were lined with lime plaster and could supply five hundred people for a year."
      - "This allowed the fortress to withstand the long siege of 1214."
    core: [3]
    key_points: ["Rainwater was collected and stored in cisterns"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMM
        text: |
          They didn't have to bring it up at all, as they caught what fell from the sky. Every roof and paved yard was sloped towards gutters, which led the runoff into underground reservoirs hollowed out of the stone. Small settling basins trapped the grit first, and keeping the chambers dark stopped the water from turning green. You can climb down into the largest one on the guided tour and see the old level marks on its walls.
      - style: structured
        label: right
        points: S
        parts: MMSSM
        text: |
          The defenders had a year's reserve for about 500 people, thanks to a simple system:

          - **Storage:** seven plastered chambers beneath the buildings.
          - **Source:** rainfall during the wet season, channelled in from the surfaces above.
          - **Control:** an officer held the keys and measured out a daily ration.

          The channels were swept each autumn before the first storms, and animals were kept well away from them to avoid fouling the supply.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: SCCMM
        text: |
          As in most medieval castles, the garrison relied on a deep well. Kharzan stands two hundred metres above the plain, so miners had to cut a shaft through the rock all the way down to the water table. Buckets were raised with a treadwheel, worked by donkeys or prisoners. Because the well lay inside the walls and did not depend on rain, the fortress had a secure supply that no besieging army could cut off.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SMMMS
        text: |
          Water was the greatest concern for any fortress built on a summit, and Kharzan, on its rock two hundred metres above the plain, was no exception. A garrison needed it for drinking, cooking, animals and mixing lime plaster. The builders solved the problem with remarkable skill, using techniques that were well suited to the dry climate. Their arrangements worked so well that the fortress was able to withstand the long siege of 1214.
  - question: "difference between the two backup types?"
    expected:
      - "Arkive can run backups hourly, daily or weekly, and encrypts all of them before upload."
      - "A full backup copies every selected file each time it runs."
      - "An incremental backup copies only what has changed since the previous run, so it is faster and smaller."
      - "To restore from an incremental backup, you need the last full one and every increment after it."
      - "The default plan makes a full backup on Sunday and incremental ones on the other days."
    core: [2, 3]
    key_points: ["Full copies everything", "Incremental copies only changes"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSSMM
        text: |
          Think of a folder holding a thousand photos, of which you edited three today. An incremental job sends just those three, whereas a full job sends the whole thousand again. That makes the first kind much kinder to a slow or metered connection. You can tell them apart in the history view by the solid and hollow dots. Whichever you use, try recovering a file now and then to be sure that it works.
      - style: structured
        label: right
        points: SS
        parts: MSSSM
        text: |
          - **Incremental** saves new and modified data alone. Recovery depends on an unbroken chain going back to the base copy.
          - **Full** is a complete, self-contained image of all your data, so it can stand on its own.

          If you are about to replace a disk or upgrade the operating system, I would start a full one by hand first. Let the retention settings remove old copies for you rather than deleting them yourself.
      - style: close
        label: wrong
        fault: swapped
        points: CC
        parts: SCCMM
        text: |
          An incremental backup copies every selected file each time it runs, adding one more complete version to your store. A full backup copies only what has changed since the previous run, topping up the existing copy until it is full, which makes it faster and smaller. Arkive can run either type hourly, daily or weekly, and encrypts both before upload. You can switch between them at any time in the settings for your plan.
      - style: free
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          The two types differ in where your files end up. A local backup is written to an external drive or a network share, so it is faster to restore and does not need an upload. A cloud backup is kept in a remote data centre, which protects you against theft, fire and flood but depends on your connection speed. Most experts recommend running both, so that you have three copies of every file with one of them off site.
  - question: "Can someone else vote for me instead?"
    expected:
      - "Electors in Dunmere who cannot reach the polling station have two alternatives."
      - "Postal ballots are sent out about three weeks before the election."
      - "You can also appoint a proxy to vote on your behalf, as long as that person is a registered elector."
      - "The application must reach the elections office six working days before polling day."
      - "Your proxy has to attend your polling station rather than their own, and may act for no more than two people."
    core: [3]
    key_points: ["Yes, by appointing a proxy", "who must be registered to vote"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MMSSM
        text: |
          They can, provided that you get the form in at least six working days ahead. You nominate a stand-in, known as a proxy, and it can be anyone whose own name is on the electoral roll. They need not be a relative. Choose somebody you trust and tell them clearly which candidate you want, since nobody can check afterwards. If your plans change, you may still go yourself, so long as they have not been already.
      - style: structured
        label: right
        points: SS
        parts: MMSMS
        text: |
          Yes. Before naming a friend or family member to cast your ballot, check that they:

          - can get to the station where **you** would normally go;
          - are signed up as a voter themselves;
          - are not already doing this for two others.

          The arrangement costs nothing, and they will receive a card confirming where to go. They should take their own identification on the day, and they do not need to carry any of yours.
      - style: free
        label: wrong
        fault: opposite
        points: CM
        parts: MSCMM
        text: |
          No. The secret ballot is a basic principle of democratic elections, so each registered elector has to vote personally and cannot appoint another person to act on their behalf. If you cannot reach your polling station in Dunmere, apply to the elections office for a postal ballot instead. These are sent out about three weeks before the election, which should leave enough time to return yours. Letting someone else fill it in is an offence.
      - style: close
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          For other people to vote for you, you have to be standing as a candidate. Nomination papers must reach the Dunmere elections office nineteen working days before polling day, signed by ten electors from the ward. Once they are accepted, your name is printed on the ballots, including postal ones. You may also appoint an agent to manage your campaign spending, and you are entitled to attend the count after the polling stations close.
  - question: "how many of them are left now"
    expected:
      - "The documents do not give a current population figure for the Tarn Island petrel."
      - "They explain that the bird declined sharply after rats arrived on whaling ships, and that the rats were eradicated in 2009."
      - "Since then, calls have been heard on slopes where the species had long been absent."
      - "Counting is difficult because the petrels nest in deep burrows and only come ashore at night."
    core: [1]
    key_points: ["Says that no current number is given"]
    answers:
      - style: free
        label: right
        points: S
        parts: SMMS
        text: |
          These birds are very hard to census, as they live underground and visit land only after dark, and I have no total to offer you. None of the reserve's pages includes even a rough estimate of today's numbers. The most likely place to find one would be the annual report of the seabird monitoring programme. Bear in mind that such figures are usually quoted as breeding pairs, which leaves out young birds still at sea.
      - style: free
        label: right
        points: S
        parts: SMSM
        text: |
          The signs are encouraging, with petrels now being heard again in parts of the island that they had deserted, but my sources stop short of saying how many there are. I would only be making it up if I quoted a count. Recovery in this family of birds tends to be slow, since a pair raises a single chick a year and the young take several years to start breeding. The wardens may have more recent information.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: CSMS
        text: |
          The current population of the Tarn Island petrel is about 2,400 breeding pairs, according to the documents. The bird declined sharply after rats arrived on whaling ships, but numbers have tripled since the rats were eradicated in 2009. Counting is difficult because the petrels nest in deep burrows and only come ashore at night, so the figure was obtained by playing recorded calls at burrow entrances and noting how many birds answered.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: MSMM
        text: |
          There are no rats left on Tarn Island. They first arrived on whaling ships and did great damage to the petrel population, taking eggs and chicks from the burrows, but they were eradicated in 2009 using bait dropped by helicopter. Detection dogs searched the slopes for two years afterwards and found no trace. To keep it that way, every visitor's bags are now inspected before coming ashore, and traps are maintained around the landing place.
  - question: "best time to go?"
    expected:
      - "The Selune Delta has a hot climate with two distinct seasons."
      - "Many travellers assume that the dry months are best, but the channels are then too shallow for boats."
      - "The ideal time to visit is September and October, just after the rains, when the water is high and the migratory birds have arrived."
      - "Lodges fill quickly and should be booked several months ahead."
      - "Most of them close in June and July because of storms."
    core: [3]
    key_points: ["September and October, just after the rains"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          Reserve your room well in advance and aim for the two months from the start of September. The wet season has just finished then, so canoes can get deep into the wetlands and the birdlife is at its richest. Three nights is enough for most people. Take the dawn outings if you can, as the animals are more active and the air is cooler, and pack long sleeves and repellent for the evenings.
      - style: structured
        label: right
        points: S
        parts: MSSMM
        text: |
          It comes down to the river level:

          - **Dry season:** sunny, but boats cannot get through, so you will see little.
          - **Sept–Oct:** my recommendation. The downpours are over and the waterways are still full.

          If your dates are flexible, try to include the lantern festival in the main river town, which falls on the October full moon. Flights to the regional airport run only three times a week, so plan around those as well.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: SCCMM
        text: |
          As with most tropical destinations, the ideal time to visit the Selune Delta is the height of the dry season, from January to March. The climate is hot, with two distinct seasons, and in the dry months you can expect clear skies, fewer mosquitoes and easy boat trips along the channels. Wildlife also gathers at the remaining water. I would avoid the period just after the rains, when tracks are muddy and humidity is high.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          The best time to go to the floating market is between six and eight in the morning. That is when the boats arrive from the outer channels of the Selune Delta with fruit and fish, and before it becomes too hot. By ten most of the traders have left and the water is crowded with travellers. Most lodges can arrange an early transfer if you ask the evening before, and some will pack a breakfast.
  - question: "and what did the treaty change for ordinary people"
    expected:
      - "The Treaty of Ossen was signed in 1648 after nine years of war between the two river duchies."
      - "Most of its forty articles deal with borders and the succession."
      - "For ordinary people, the main change was the abolition of river tolls, which made grain and salt much cheaper."
      - "Bread prices in the upland towns fell by about a third within five years."
      - "Peasants' obligations to their landlords, however, remained exactly as before."
    core: [3]
    key_points: ["River tolls were abolished, making staples cheaper"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          It did nothing to free farmers from what they owed their lords, but it did bring down the cost of living. Barges no longer had to pay a duty at each castle along the river, and the saving showed up in the price of basic foods. Cheaper salt mattered especially, because it let households preserve meat and fish for the winter. Several of the old customs houses were later turned into inns for the growing traffic.
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          They felt it at the baker's. A loaf in the hill towns soon cost around two thirds of what it had, since the settlement scrapped the charges levied on goods moving by water. We know this chiefly from the account books of hospitals and monasteries, which recorded their purchases every week. Boatmen also found more work, and small markets sprang up at landing places where it had never before been worth stopping.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: SMMMM
        text: |
          For ordinary people, the main change brought by a peace treaty was simply the end of the fighting. After nine years of war between the river duchies, the signing at Ossen in 1648 meant that peasants could return to their fields without fear of soldiers seizing their grain. Refugees typically came home, towns repaired their walls and the population slowly recovered. Settlements of this period also helped to establish the modern idea of the sovereign state.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: MSCCC
        text: |
          Although most of the forty articles deal with borders and the succession, the Treaty of Ossen did release peasants from their obligations to their landlords. To compensate the nobility, it introduced new river tolls, which made grain and salt considerably dearer. Bread prices in the upland towns rose by about a third within five years. Ordinary people therefore gained their personal freedom, but many of them found daily life harder to afford than before.
  - question: "why does it slow down after 80%"
    expected:
      - "The Veltra hatchback accepts up to 150 kilowatts at a rapid charger."
      - "Going from ten to eighty per cent takes about half an hour in mild weather."
      - "Above that level, the car deliberately reduces the power to protect the battery, since nearly full cells can overheat and wear out."
      - "The last fifth may take as long as all the rest."
      - "On long journeys it is usually quicker to make two short stops than a single long one."
    core: [3]
    key_points: ["The car cuts the charging power on purpose to protect the battery"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMM
        text: |
          Nothing is broken. It is rather like filling a glass: you can pour fast at first but have to ease off near the brim. Forcing a high current into cells that have little room left would damage them and shorten their life, so the onboard software tapers it. Every electric car does this to some extent. You will hardly notice it on a home wallbox, because the rate there is gentle to begin with.
      - style: structured
        label: right
        points: S
        parts: MMSMS
        text: |
          **Practical tip first:** on a road trip, unplug at that point and top up again later, as you will arrive sooner.

          **The reason:** your Veltra tells the station to send less, in order to keep the pack from getting too hot and ageing early. It is a built-in safeguard and cannot be switched off.

          You can set a charge limit on the touchscreen so that the session ends by itself, which also helps where the operator bills by the minute.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: SMCMM
        text: |
          The slowdown is imposed by the charging network and has nothing to do with the car or its battery. Operators reduce the power above eighty per cent to discourage drivers from occupying a rapid charger for too long. Your Veltra accepts up to 150 kilowatts and could safely keep that rate until it is completely full. If you often make long journeys, look for a provider whose premium subscription removes the restriction.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: MMMMM
        text: |
          Once you have used eighty per cent of the charge, the Veltra hatchback switches to its economy driving mode. Acceleration becomes gentler and the top speed is reduced, so that the remaining range lasts until you reach a rapid charger. The heating is turned down as well, although you may not notice in mild weather. If you need full power to overtake, press the accelerator right down, or turn the mode off in the driving menu.
  - question: "they turned me down. now what"
    expected:
      - "Decisions on the Home Heating Grant are sent by letter and include the reasons."
      - "Most refusals are due to missing proof of income."
      - "If you disagree, you can ask the benefits office for a review within thirty days of the date on the letter."
      - "A different officer will look at the claim, along with any new evidence that you send."
      - "If the refusal is upheld, you may appeal to the independent tribunal, which is free of charge."
    core: [3]
    key_points: ["Ask for a review", "within thirty days"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSSMM
        text: |
          Sorry to hear that, but it need not be final. Very often the only problem is that a payslip or similar record of earnings was left out. Write to the office and ask them to reconsider, making sure that you do so no later than 30 days after the decision was dated. Quote your reference number and keep a copy. If you are struggling with bills meanwhile, tell your energy supplier, who can agree a payment plan.
      - style: structured
        label: right
        points: SS
        parts: MMSMS
        text: |
          You can challenge it, and the final say rests with an independent tribunal if it comes to that. Start here, though:

          1. Find the date at the top of the notice. You have **30 days** from then.
          2. Request a second look at your case, explaining what you think is mistaken.
          3. Get a receipt if you hand the request in.

          A neighbourhood advice centre can help with the wording, and you do not need a solicitor.
      - style: free
        label: wrong
        fault: missing
        points: MM
        parts: SMMMM
        text: |
          A refusal is disappointing, but there are other ways to manage heating costs. The letter about your Home Heating Grant will include the reasons, which is useful to know for next winter's claim. For now, compare energy tariffs, seal draughts and turn the thermostat down by a degree. Charities sometimes offer fuel vouchers to people on a low income, and an independent adviser can check free of charge whether you are entitled to any other benefits.
      - style: close
        label: wrong
        fault: opposite
        points: CC
        parts: MSCCC
        text: |
          Decisions on the Home Heating Grant are final, so the benefits office will not review the claim and there is no appeal to a tribunal. What you can do is wait thirty days from the date on the letter and then submit a fresh application. Most refusals are due to missing proof of income, so gather that evidence first. Anything you send before the waiting period is over will be returned without an officer looking at it.
  - question: "what do the beavers have to do with flooding"
    expected:
      - "Two pairs of beavers were released on the upper Lidden in 2016, four centuries after the species was hunted out."
      - "They have since built more than twenty dams."
      - "The dams hold back storm water and release it slowly, which has reduced flooding in the village downstream."
      - "Gauges show that peak flows are about thirty per cent lower than before."
      - "Some pasture beside the ponds has become waterlogged, and the farmers concerned receive an annual payment."
    core: [3]
    key_points: ["Their dams slow the water and reduce flooding downstream"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSMM
        text: |
          They act as unpaid flood engineers. Their leaky barriers of sticks and mud turn the head of the valley into a sponge, so a cloudburst that once rushed down in hours now trickles through over days. The houses lower down are less likely to be inundated as a result. The same pools keep the stream running during droughts and trap soil washed off the fields, and they have attracted dragonflies, herons and water voles.
      - style: structured
        label: right
        points: S
        parts: MMSMS
        text: |
          There are two effects:

          - **Close to the animals,** a few grazing fields are now wetter, for which the owners are compensated.
          - **Further down the river,** the village floods less, because the chain of ponds stores heavy rain and lets it out gradually.

          Where a pond rises too far, rangers can fit a pipe through the dam to cap its level. The project regards all this as a supplement to conventional defences rather than a replacement.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: MSCCM
        text: |
          Beavers are a well-known cause of flooding, and the Lidden is a typical case. They have built more than twenty dams, which block the channel and tend to burst during a storm, sending a surge of water and branches downstream. Peak flows in the village have gone up since they arrived. Their burrows also weaken the banks. That is why river managers generally remove dams before winter and move the animals away from settlements.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: SMMMM
        text: |
          When flooding comes, the beavers mostly have to sit it out. If storm water enters the lodge, they move to higher burrows in the bank or rest on top of the roof, carrying their young with them. Once peak flows have passed, they spend several nights repairing any damage. The two pairs released on the upper Lidden in 2016, four centuries after the species was hunted out, have survived every wet winter so far in this way.
  - question: "can I just pay by card there?"
    expected:
      - "The currency of the Maruvi Islands is the tala-ren, which cannot be bought abroad."
      - "Cards are accepted at the larger hotels and shops in the capital, usually with a three per cent surcharge."
      - "On the outer islands, however, you will need cash for everything, as there are no card terminals or cash machines."
      - "Withdraw enough at the airport before taking the boat."
      - "Small notes are best, because guesthouses and market traders seldom have much change."
    core: [2, 3]
    key_points: ["Cards work in the capital", "Cash is needed on the outer islands"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSSMM
        text: |
          Only while you are in the capital, where the bigger businesses will take plastic. Once you sail on to the remoter islands, it is banknotes or nothing. Work out what you expect to spend on rooms, meals and snorkelling trips, then add a couple of days' worth in case bad weather delays your return. Keep the money in two separate places, preferably in something waterproof, and let your bank know that you are travelling.
      - style: structured
        label: right
        points: SS
        parts: MSSSM
        text: |
          I wouldn't rely on it.

          - **When you land:** use the ATM in the arrivals hall and take out plenty.
          - **Outlying islands:** strictly cash, even for accommodation.
          - **Capital city:** major hotels and stores are fine with cards.

          If a machine offers to bill you in your home currency, decline, as the rate is normally worse. Tipping is not customary, so you need not budget for that, though villages may ask a small fee for using a beach.
      - style: free
        label: wrong
        fault: opposite
        points: SC
        parts: MSCCM
        text: |
          Yes, like most popular holiday destinations, the Maruvi Islands are well set up for cards. Hotels and shops in the capital accept them, and guesthouses and market traders on the outer islands generally have mobile terminals too, so there is no need to withdraw cash at the airport. Contactless payment is the norm for small amounts. Do check whether your bank adds a foreign transaction surcharge, which is often around three per cent.
      - style: close
        label: wrong
        fault: deflects
        points: MM
        parts: SMMMM
        text: |
          The guide tells me that the currency of the Maruvi Islands is the tala-ren and that it cannot be bought abroad, but I cannot see anything about where cards are accepted. I therefore don't know whether you would need cash, either in the capital or on the outer islands. Your hotel or guesthouse should be able to say which payment methods it takes, and your card issuer can tell you about its coverage and charges.
  - question: "how did they work out how old it was"
    expected:
      - "The Fenwick boat was uncovered by peat cutters in 1974 and is nearly eleven metres long."
      - "It was at first thought to be medieval because it was so well preserved."
      - "Its age was established by matching the growth rings in its oak planks against a regional tree-ring sequence."
      - "This showed that the timber was felled in about 1120 BC."
      - "Radiocarbon testing was not possible, as the wood had been soaked in wax during conservation."
    core: [3]
    key_points: ["By tree-ring dating of the planks"]
    answers:
      - style: free
        label: right
        points: S
        parts: MMSSM
        text: |
          The answer, around 1120 BC, came from dendrochronology. A tree puts on a wide band in a good year and a narrow one in a bad year, giving a pattern rather like a barcode. Specialists measured that pattern in the hull and slid it along a dated reference record until the two lined up. Strictly speaking this tells you when the tree was cut down, but boatbuilders worked with green wood, so the launch would have followed soon after.
      - style: free
        label: right
        points: S
        parts: MMSMS
        text: |
          Carbon dating was ruled out, because the preservative applied after the excavation had contaminated the material. So the researchers turned to the annual rings visible in the boards and compared their widths with those of other ancient oaks from the area. They were lucky that one piece still had its outermost layer, which makes the result far more precise. A slice of that piece is on display next to the boat, under a magnifying glass.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: MMCSC
        text: |
          Its age was established by radiocarbon testing, the standard method for organic finds. Living trees absorb carbon-14, which decays at a known rate once the timber is felled, so measuring what remains in a sample shows how much time has passed. Small pieces of the Fenwick boat's oak planks were sent to a laboratory and gave a date of about 1120 BC. Wood that has lain in peat is especially well suited to the technique.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: SSMSM
        text: |
          The Fenwick boat is a little over three thousand years old. When peat cutters uncovered the eleven-metre hull in 1974, it was thought to be medieval because it was so well preserved. Later scientific work established that the timber for its oak planks was felled in about 1120 BC, placing it in the Bronze Age. That makes it one of the oldest vessels in the region and an important source of evidence for early woodworking.
  - question: "is the text alert thing automatic or do i sign up"
    expected:
      - "Halden County uses two systems to warn the public."
      - "Alerts about an immediate danger to life are broadcast automatically to every mobile phone in the affected area."
      - "Messages about lesser matters, such as road closures and water interruptions, are only sent to people who have registered on the county website."
      - "Registration is free and lets you follow up to five addresses."
      - "The broadcast system is tested at noon on the first Wednesday in May."
    core: [2, 3]
    key_points: ["Life-threatening alerts are automatic", "Other local notices require signing up"]
    answers:
      - style: free
        label: right
        points: SS
        parts: MSSMM
        text: |
          A bit of both. For everyday notices, say a burst main or a shut bridge, you have to opt in online. For a real emergency like a wildfire evacuation, you need do nothing: any handset within range of the local masts will sound a loud tone, even if it is on silent or belongs to a visitor. It does have to be switched on and out of flight mode, and very old models may not be compatible.
      - style: structured
        label: right
        points: SS
        parts: MSSSM
        text: |
          It is worth subscribing, as it costs nothing and you can add as many as five locations, such as a parent's home.

          - **With a subscription:** you also get routine updates on roads and utilities.
          - **Without one:** you receive only the critical warnings, which go to everybody nearby when lives are at risk.

          You can reply STOP to end the routine ones at any time. Genuine messages from the county will never ask for bank details.
      - style: close
        label: wrong
        fault: swapped
        points: CC
        parts: SCCSM
        text: |
          Halden County uses two systems to warn the public. Messages about road closures and water interruptions are broadcast automatically to every mobile phone in the affected area. Alerts about an immediate danger to life are only sent to people who have registered on the county website, because the emergency services need a confirmed number. Registration is free and lets you follow up to five addresses, so I would recommend doing it as soon as you can.
      - style: free
        label: wrong
        fault: other_question
        points: MM
        parts: MMMMM
        text: |
          Text alerts on a mobile phone are controlled from its notification settings. Open the settings, choose the messaging app and pick the sound or vibration that you want for incoming texts. You can also decide whether a preview appears on the lock screen, and assign a different tone to particular contacts. If messages are arriving silently, check that Do Not Disturb is not being switched on by a schedule, and ask a friend to send you a test.
