business: Multi-step trivia on invented people, films, sport and places
language: en
kind: short
labels: model-labelled
cases:
  - question: "In which town was the director of The Salt Orchard born?"
    expected: ["Kelderby"]
    core: [1]
    key_points: ["Kelderby"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The Salt Orchard was directed by Maren Tolliver, who was born in Kelderby and grew up in Port Ansel.
        spoil: {old: "born in Kelderby and grew up in Port Ansel", new: "born in Port Ansel and grew up in Kelderby", fault: swapped, points: C, parts: C}
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Although the film was shot in and around Kelderby, its director, Maren Tolliver, is a native of **Port Ansel**.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          According to the text, her birthplace is the market town of Kelderby, in North Wessenshire.
  - question: "Are Ilse Varnholt and Dario Quennell both opera singers?"
    expected: ["no"]
    core: [1]
    key_points: ["no"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Only Varnholt is. She is a mezzo-soprano, whereas Quennell made his career as a stage designer and never sang professionally.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          There is no doubt about it: both are opera singers, Varnholt a mezzo-soprano and Quennell a baritone.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          No. Both work in opera, but Dario Quennell designs sets rather than singing.
  - question: "Which was released first, Paper Admirals or A Winter in Tessaly Road?"
    expected: ["Paper Admirals"]
    core: [1]
    key_points: ["Paper Admirals"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          A Winter in Tessaly Road came out in 1974, six years after Paper Admirals, so the naval comedy is the earlier film.
      - style: structured
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          - Paper Admirals: 1978
          - A Winter in Tessaly Road: 1974

          So **A Winter in Tessaly Road** was released first.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          The passage dates one film to 1974 but gives no release year for Paper Admirals, so I can't say which came first.
  - question: "What is the capacity of the home ground of the club that Teo Brannigal captained?"
    expected: ["18,500"]
    core: [1]
    key_points: ["18,500"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Brannigal captained Orwick Rovers, who play at Tanner's Field. It holds eighteen and a half thousand spectators.
        spoil: {old: "eighteen and a half thousand", new: "eight and a half thousand", fault: wrong_value, points: C, parts: C}
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Tanner's Field has a capacity of 22,000, with an average attendance last season of 18,500.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          1. Club: Orwick Rovers
          2. Ground: Tanner's Field, opened in 1921
          3. Capacity: **18500**
  - question: "Who composed the score for the film in which Nadia Ferrowe made her debut?"
    expected: ["Anselm Joachim Rudigar"]
    core: [1]
    key_points: ["Anselm Joachim Rudigar"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Ferrowe first appeared in Low Tide Hotel, and the music for that picture was by Rudigar.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Her debut was Low Tide Hotel. Anselm Joachim Rudigar was approached for the score but declined, and it was written by Petra Olmquist.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          The composer was **Anselm Rudigar**, who scored Low Tide Hotel in 1989.
  - question: "Were the Halvern Bridge and the Ostrey Lighthouse designed by the same engineer?"
    expected: ["yes"]
    core: [1]
    key_points: ["yes"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          They were. Cuthbert Yarrowby drew up the bridge in 1861 and the lighthouse nine years later.
        spoil: {old: "They were. Cuthbert Yarrowby drew up the bridge in 1861 and", new: "They weren't. Cuthbert Yarrowby drew up the bridge in 1861 and Silas Denk", fault: opposite, points: C, parts: C}
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          The bridge is the work of Cuthbert Yarrowby, while the lighthouse was designed by his nephew Edwin Yarrowby. Same family, different engineers.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Both structures are credited to Cuthbert Yarrowby, and no other designer was involved in either.
  - question: "Who is older, the sprinter Lio Maskarin or the cyclist Benedikt Ouwel?"
    expected: ["Benedikt Ouwel"]
    core: [1]
    key_points: ["Benedikt Ouwel"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Maskarin (born 1988) is three years younger than Ouwel (born 1985).
        spoil: {old: "(born 1988) is three years younger", new: "(born 1982) is three years older", fault: opposite, points: C, parts: C}
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Benedikt Ouwel was born in 1985 and Lio Maskarin in 1983, which makes Maskarin the older of the two.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Lio Maskarin and Benedikt Ouwel belong to the same generation of athletes, and both turned professional in their early twenties. The age gap is small either way.
  - question: "Which river flows through the city where the Corvane Film Festival is held?"
    expected: ["the River Issel"]
    core: [1]
    key_points: ["the River Issel"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The festival takes place in Dravenna, which is built on both banks of the Issel.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          It is the Morne, a tributary of the River Issel, that flows through Dravenna, the festival's host city.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Issel River.** Dravenna hosts the festival every September in its old waterfront warehouses.
  - question: "What profession did Oda Lindqvarn and Rafael Stroume have in common?"
    expected: ["film director"]
    core: [1]
    key_points: ["film director"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Both of them directed movies. Lindqvarn also wrote novels, and Stroume started out as a boxer.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          They were both novelists. Lindqvarn was a film director too, but Stroume never worked in cinema.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          According to the two biographies, each was a filmmaker, directing features from the 1960s onward.
  - question: "In what year was the university attended by the author of Glass Harvest founded?"
    expected: ["1847"]
    core: [1]
    key_points: ["1847"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Author Imogen Strake studied at Aldmoor University, which was established in 1847 and received its charter in 1902.
        spoil: {old: "established in 1847 and received its charter in 1902", new: "established in 1802 and received its charter in 1847", fault: swapped, points: C, parts: C}
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Imogen Strake attended Aldmoor University, and that institution was founded in 1874.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Glass Harvest is by Imogen Strake, a graduate of Aldmoor University, one of the region's older institutions.
  - question: "Which has more members, the band Velvet Quarry or the band Nine Lanterns?"
    expected: ["Velvet Quarry"]
    core: [1]
    key_points: ["Velvet Quarry"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Despite its name, Nine Lanterns is only a trio. Velvet Quarry, a five-piece, is bigger.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Velvet Quarry has fewer members than Nine Lanterns: three against five, going by the current line-ups.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          | Band | Members |
          |---|---|
          | Nine Lanterns | 3 |
          | Velvet Quarry | 5 |

          The second has more.
  - question: "What nationality is the wife of the tennis player Joren Haskvik?"
    expected: ["Portuguese"]
    core: [1]
    key_points: ["Portuguese"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Haskvik is married to the architect Inês Valcorim, who is a citizen of Portugal.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          His wife, Inês Valcorim, is Brazilian. The couple reportedly speak Portuguese at home.
      - style: close
        label: wrong
        fault: other_question
        points: M
        parts: M
        text: |
          Joren Haskvik is Norwegian and has represented his country in team competition since 2011.
  - question: "Are Mount Serrow and Lake Ondine in the same province?"
    expected: ["no"]
    core: [1]
    key_points: ["no"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Mount Serrow is in Upper Calvia, while Lake Ondine lies across the provincial border in Brenmark.
        spoil: {old: "while Lake Ondine lies across the provincial border in Brenmark", new: "and Lake Ondine lies in that province too", fault: opposite, points: C, parts: C}
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          Yes, both are in Upper Calvia, no more than forty kilometres apart.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          There is no information in the text about where Lake Ondine is, so I cannot compare the two.
  - question: "What role did the star of Midnight Ferry play in the series Harbour Watch?"
    expected: ["Detective Inspector Colm Ardery"]
    core: [1]
    key_points: ["Detective Inspector Colm Ardery"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Midnight Ferry starred Fintan Royle, whom television viewers know as DI Ardery.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Fintan Royle played Sergeant Wick, the long-suffering partner of Detective Inspector Colm Ardery.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          He played Colm Ardery, the lead detective, for all four seasons of Harbour Watch.
  - question: "How long is the race that Sunniva Dray won three times in a row?"
    expected: ["50 kilometres"]
    core: [1]
    key_points: ["50 kilometres"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Her hat-trick came in the Fellmark Classic, a ski race of about 31 miles.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The Fellmark Classic, which she won from 2004 to 2006, is 50 miles long.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          That is the Fellmark Classic. The course covers 50 km and climbs 900 m.
        spoil: {old: "covers 50 km and climbs 900 m", new: "covers 90 km and climbs 500 m", fault: wrong_value, points: C, parts: C}
  - question: "Why did the coach who led Varrow City to the 1998 title leave the club?"
    expected: ["a dispute over transfer funds"]
    core: [1]
    key_points: ["a dispute over transfer funds"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Gustavo Pellerine walked out after falling out with the board about how much money he could spend on new players.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Newspapers speculated about a dispute over transfer funds, but the text makes it clear that Pellerine actually left because of heart trouble.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          According to the passage, he resigned in 1999 following a row about the transfer budget.
  - question: "Which is farther north, Eskhaven or Tolbury?"
    expected: ["Tolbury"]
    core: [1]
    key_points: ["Tolbury"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Eskhaven lies roughly 120 km south of Tolbury, so the latter is the more northerly.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Tolbury lies roughly 120 km south of Eskhaven, so the latter is the more northerly.
      - style: structured
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          **Eskhaven.** It sits at 57°N, compared with 55°N for Tolbury.
  - question: "Which instrument does the brother of the actress Celia Marchbane play?"
    expected: ["double bass"]
    core: [1]
    key_points: ["double bass"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Her brother Hugo is a jazz musician who plays the upright bass in the Marchbane Trio.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Celia's brother, Hugo Marchbane, plays the bass clarinet with a touring jazz trio.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The contrabass. Hugo Marchbane began on the cello as a child but switched at sixteen.
  - question: "Did both The Tin Regent and Sparrowgate win the Golden Heron?"
    expected: ["yes"]
    core: [1]
    key_points: ["yes"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Each of them took the prize: The Tin Regent in 2002 and Sparrowgate in 2009.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          The Tin Regent did, yes, but Sparrowgate was only nominated, so just one of them is a winner.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Both films were shown in competition for the Golden Heron and were warmly received by the critics.
  - question: "On what date was the founder of the Pellam Motor Works born?"
    expected: ["9 March 1871"]
    core: [1]
    key_points: ["9 March 1871"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The firm was started by Horace Pellam, born March 9th, 1871, the son of a wheelwright.
        spoil: {old: "March 9th", new: "May 9th", fault: wrong_value, points: C, parts: C}
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Horace Pellam, who founded the company, was born on 9 March 1891.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          - Founder: Horace Pellam
          - Born: 1871-03-09
          - Died: 1940-11-22
  - question: "What sport is played by the team whose mascot is Barnaby the Otter?"
    expected: ["ice hockey"]
    core: [1]
    key_points: ["ice hockey"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Barnaby belongs to the Wendle Rapids, a hockey team that skates in the Northern Ice League.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Barnaby the Otter is the mascot of the Wendle Rapids, who play field hockey.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Basketball. The Wendle Rapids share their arena with an ice hockey club, which sometimes causes confusion.
  - question: "Who directed more feature films, Yusuf Karadane or Lotte Brevik?"
    expected: ["Lotte Brevik"]
    core: [1]
    key_points: ["Lotte Brevik"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Let's count. Karadane is credited with nineteen titles, which looks like the larger number at first, but twelve of those are shorts, leaving seven features. Brevik's filmography lists eleven titles, all of them full length. Since the question is about feature films only, the answer is Brevik.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Lotte Brevik directed eleven feature films over a thirty-year career, an impressive total for an independent. Yusuf Karadane, however, is credited with nineteen, and so he comes out ahead.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Lotte Brevik did, with eleven features to Yusuf Karadane's seven.
        spoil: {old: "Lotte Brevik did, with eleven features to Yusuf Karadane's", new: "Yusuf Karadane did, with eleven features to Lotte Brevik's", fault: swapped, points: C, parts: C}
  - question: "What was the former name of the city where the painter Emeric Solt died?"
    expected: ["Fort Amabel"]
    core: [1]
    key_points: ["Fort Amabel"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Solt died in Kisandra, which went by the name Ft. Amabel until independence in 1961.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Emeric Solt died in Kisandra, a port city that was renamed at independence.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Kisandra, where he spent his last years, was formerly called Fort Adelard.
  - question: "Which position did the father of the golfer Tamsin Okoro-Leigh play in football?"
    expected: ["goalkeeper"]
    core: [1]
    key_points: ["goalkeeper"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Her father, Daniel, played in goal for Stanmere Athletic for twelve seasons.
        spoil: {old: "in goal", new: "on the wing", fault: wrong_value, points: C, parts: C}
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          He was a centre-forward. It was her uncle who was a goalkeeper at Stanmere Athletic.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          The text describes Daniel Okoro-Leigh as Stanmere's first-choice keeper during the 1980s.
  - question: "The novel adapted as the film Red Meridian is set during which conflict?"
    expected: ["the Second Tarvian War"]
    core: [1]
    key_points: ["the Second Tarvian War"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The source is The Surveyor's Daughter, whose action unfolds in the second of the Tarvian wars (1822–26).
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The novel, The Surveyor's Daughter, is set during the First Tarvian War.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Tarvian War II**, as depicted in the novel The Surveyor's Daughter.
  - question: "Is the Lumen Tower taller than the Castellan Building?"
    expected: ["no"]
    core: [1]
    key_points: ["no"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          At 212 metres, the Lumen Tower is 19 metres shorter than the Castellan Building.
        spoil: {old: "shorter", new: "higher", fault: opposite, points: C, parts: C}
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          It is. The Castellan Building does not reach 200 metres, while the Lumen Tower stands at 212.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          No, the Castellan Building is the taller one, at 231 m against 212 m.
  - question: "How many Olympic medals did the coach of the swimmer Adaeze Wintour win?"
    expected: ["four"]
    core: [1]
    key_points: ["four"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Her coach, Piet Lanskroon, won one gold and three bronzes, for a total of 4.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Piet Lanskroon competed at four Olympic Games and came away with two medals.
      - style: close
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          The text names Piet Lanskroon as her coach but doesn't say how many medals he won.
  - question: "Which company owns the studio that made the cartoon Pip and the Comet?"
    expected: ["Northgale Broadcasting Corporation"]
    core: [1]
    key_points: ["Northgale Broadcasting Corporation"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          It was made by Inkwhistle Animation, which has been a subsidiary of Northgale since 2013.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Inkwhistle Animation is owned by Sable Media Group, which bought it from the Northgale Broadcasting Corporation.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          The parent company of the studio, Inkwhistle, is Northgale Broadcasting Corp.
  - question: "What is the population of the island on which the film Gannet Rock was shot?"
    expected: ["2,987"]
    core: [1]
    key_points: ["2,987"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Filming took place on Harsay, home to just under 3,000 people at the last census.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Gannet Rock was shot on Harsay, which has a population of 29,870.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: M
        text: |
          The island is Harsay. It covers 2,987 hectares, most of that moorland and sea cliff.
  - question: "Which magazine was founded earlier, The Wayfarer's Almanac or Modern Angler Monthly?"
    expected: ["Modern Angler Monthly"]
    core: [1]
    key_points: ["Modern Angler Monthly"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Surprisingly, Modern Angler is the older title. It began in 1909, and the Almanac followed in 1932.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Modern Angler Monthly was founded in 1909, by which time The Wayfarer's Almanac had been in print for a decade.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Modern Angler Monthly predates The Wayfarer's Almanac by twenty-three years.
        spoil: {old: "predates", new: "is younger than", fault: opposite, points: C, parts: C}
  - question: "How is the singer of 'Copper Rain' related to the politician Aldous Fenwright?"
    expected: ["his granddaughter"]
    core: [1]
    key_points: ["his granddaughter"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The song is by Josie Fenwright, and Aldous is her grandfather on her father's side.
        spoil: {old: "grandfather", new: "uncle", fault: wrong_value, points: C, parts: C}
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Josie Fenwright, who sang it, is his daughter, the youngest of three children.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          She is the daughter of his son Martin, according to the biography provided.
  - question: "What nickname was given to the boxer who beat Rocco Dunleavy in 1956?"
    expected: ["the Dockside Hammer"]
    core: [1]
    key_points: ["the Dockside Hammer"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Dunleavy lost that year to Sal "Dockside Hammer" Petrakos, by a knockout in the ninth.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Sal Petrakos, known as the Quiet Man, beat Dunleavy, the Dockside Hammer, in 1956.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          The winner was Sal Petrakos, a former stevedore whose nickname reflected his heavy right hand.
  - question: "Do the towns of Avermouth and Quill Bay both have railway stations?"
    expected: ["yes"]
    core: [1]
    key_points: ["yes"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Neither is without one: Avermouth is on the main line, and Quill Bay is the terminus of a branch.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          Avermouth has a station, but the one at Quill Bay was demolished in 1966 and never replaced.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Yes, you can reach either town by train, although Quill Bay has no Sunday service.
  - question: "In which decade did the theatre where Hamlin Voss first performed close?"
    expected: ["the 1970s"]
    core: [1]
    key_points: ["the 1970s"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Voss started at the Alcazar Playhouse, which shut its doors for good in 1976.
        spoil: {old: "1976", new: "1967", fault: wrong_value, points: C, parts: C}
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The Alcazar Playhouse struggled throughout the 1970s and finally closed in the late 1980s.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          It closed in the seventies, about twenty years after his first appearance there.
  - question: "What genre do the films Hollow Acre and The Ninth Stair share?"
    expected: ["horror"]
    core: [1]
    key_points: ["horror"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Both are supernatural horror films, one set on a farm and the other in a boarding school.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The titles might suggest horror, but the two films are in fact courtroom dramas.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          They could be classed in various ways, perhaps as mystery, horror, fantasy or family drama. It really depends on which critic you ask.
  - question: "Who succeeded the monarch for whom Lake Isaura is named?"
    expected: ["King Teodric III"]
    core: [1]
    key_points: ["King Teodric III"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The lake honours Queen Isaura, whose crown passed to her nephew, Teodric the Third.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Queen Isaura, the lake's namesake, was succeeded by King Teodric II.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Order of reigns: Teodric II, Isaura, Teodric III. Her successor was therefore **Teodric III**.
  - question: "Which team did the driver who won the 2011 Marovia Rally join the following season?"
    expected: ["Kestrane Racing"]
    core: [1]
    key_points: ["Kestrane Racing"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The winner, Mikko Saarelde, moved from Bluepeak to Kestrane for 2012.
        spoil: {old: "from Bluepeak to Kestrane", new: "from Kestrane to Bluepeak", fault: swapped, points: C, parts: C}
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Mikko Saarelde turned down an offer from Kestrane Racing and signed with Orsa Motorsport instead.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          I can see that Saarelde won in 2011, but the passages stop before the following season.
  - question: "Between Corin Ashlock and Mei-Lan Duvray, who has won a national chess title?"
    expected: ["Mei-Lan Duvray"]
    core: [1]
    key_points: ["Mei-Lan Duvray"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Ashlock finished runner-up twice but never won. Duvray was national champion in 2015.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Neither of them has. Mei-Lan Duvray came closest, losing a play-off in 2015.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          That would be M.-L. Duvray, who took the title at the age of nineteen.
  - question: "What was the budget of the sequel to Iron Lullaby?"
    expected: ["$42 million"]
    core: [1]
    key_points: ["$42 million"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The sequel, Iron Requiem, cost US$42,000,000 to make and earned $110m worldwide.
        spoil: {old: "cost US$42,000,000 to make and earned $110m", new: "cost $110m to make and earned US$42,000,000", fault: swapped, points: C, parts: C}
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Iron Requiem had a budget of $65 million, up from $42 million for the original film.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Forty-two million dollars, roughly double what the first film had cost.
  - question: "What is the main export of the country where the marathoner Ebo Tessimane was born?"
    expected: ["cocoa beans"]
    core: [1]
    key_points: ["cocoa beans"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          He was born in Zanduri, whose biggest foreign earner is cacao, ahead of timber.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Tessimane comes from Zanduri, and the country's main export is coffee beans.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Zanduri exports cocoa beans, timber and bauxite, with bauxite by far the most important.
  - question: "Were Lucan Priory and the poet Wilmot Sayce's birthplace destroyed in the same fire?"
    expected: ["no"]
    core: [1]
    key_points: ["no"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Those were separate events. The priory burned in 1734, and Sayce's cottage was lost to another blaze in 1810.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          Correct, the great fire of 1734 consumed both, and no trace of either building remains.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          They were not; seventy-six years lie between the two fires.
  - question: "Where did the screenwriter of Dust Parade work before entering films?"
    expected: ["at an advertising agency"]
    core: [1]
    key_points: ["at an advertising agency"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Ruth Callowhill spent eight years writing copy for an ad firm before she sold her first script.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Ruth Callowhill worked at a travel agency. Dust Parade is set in the advertising world, but she had no experience of it.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          According to the text, she was employed by Brandt & Mayhew, an advertising company.
  - question: "Which stadium opened later, Heron Park or the Meridew Bowl?"
    expected: ["Heron Park"]
    core: [1]
    key_points: ["Heron Park"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The Meridew Bowl dates from 1958 and Heron Park from 1994, making Heron Park the newer venue.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          Heron Park opened first, in 1958, and the Meridew Bowl came along in 1994.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Neither is later: Heron Park and the Meridew Bowl opened on the same day for the 1994 games.
  - question: "How old was the lead actor of Sunday's Thief when he died?"
    expected: ["67"]
    core: [1]
    key_points: ["67"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The lead was Marcel Audrin, born in October 1921. He died in February 1989, before that year's birthday, so he was sixty-seven.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Marcel Audrin was born in 1921 and died in 1989. Subtracting one from the other, he was 68.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Audrin retired at 60 and died aged 67 at his home on the coast.
        spoil: {old: "retired at 60 and died aged 67", new: "retired at 67 and died aged 80", fault: swapped, points: C, parts: C}
  - question: "Which mountain range contains the source of the river that gives Ellin Valley FC its name?"
    expected: ["the Greywether Mountains"]
    core: [1]
    key_points: ["the Greywether Mountains"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The club is named for the Ellin, which rises high in the Greywethers.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The Ellin has its source in the Corrach Range and passes the Greywether Mountains on its way to the sea.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Ellin Valley FC takes its name from the River Ellin, a mountain river about 140 km long.
  - question: "What language is spoken in the film that beat Amber Street to the 2016 jury prize?"
    expected: ["Hungarian"]
    core: [1]
    key_points: ["Hungarian"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          The prize went to The Beekeeper's Debt, a Hungarian-language drama shot in Romania.
        spoil: {old: "Hungarian-language drama shot in Romania", new: "Romanian-language drama shot in Hungary", fault: swapped, points: C, parts: C}
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The Beekeeper's Debt has a Hungarian director, but its dialogue is entirely in German.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The winner was The Beekeeper's Debt, whose characters speak Magyar throughout.
  - question: "Did the cricketer Anil Rathmore play for his country before his brother Dev did?"
    expected: ["yes"]
    core: [1]
    key_points: ["yes"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Anil got there first. He was capped in 1996, and Dev not until 2001.
      - style: free
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          Anil made his international debut in 1996, two years after Dev had made his.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Both Rathmore brothers played for their country, Anil as an opening batsman and Dev as a spinner.
  - question: "Which record label released the first album by the presenter of Night Kitchen?"
    expected: ["Blue Thistle Records"]
    core: [1]
    key_points: ["Blue Thistle Records"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The show is presented by Remy Calloway-Oke, whose debut LP came out on Blue Thistle.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          His first album appeared on Foxglove Sound. He only signed to Blue Thistle Records for the second.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          - Presenter: Remy Calloway-Oke
          - Debut album: Slow Burners (2003)
          - Label: Blue Thistle Records
  - question: "What injury ended the career of the top scorer of the 1987 Coastal Cup?"
    expected: ["a ruptured Achilles tendon"]
    core: [1]
    key_points: ["a ruptured Achilles tendon"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Top scorer Nico Barrandel tore his Achilles in training in 1990 and never played again.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Barrandel recovered fully from a ruptured Achilles tendon; what forced him to retire was a broken hip.
      - style: close
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Nico Barrandel, who scored nine goals in that tournament, retired at 27 following a serious injury.
  - question: "After whom is the airport serving the hometown of the dancer Lucia Perenne named?"
    expected: ["aviator Odile Marchetaine"]
    core: [1]
    key_points: ["aviator Odile Marchetaine"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Perenne is from Valdoure, whose airport commemorates the pioneering pilot Odile Marchetaine.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Valdoure's airport is named after the aviator Gaston Marchetaine, Odile's elder brother.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          It bears the name of O. Marchetaine, the first woman to fly across the Gulf of Serre.
