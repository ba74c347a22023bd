business: Everyday, product and general-knowledge questions in German, Russian and Chinese
language: mixed
kind: short
labels: model-labelled
cases:
  - question: "Womit entkalke ich laut Anleitung den Wasserkocher?"
    expected: ["mit Zitronensäure"]
    core: [1]
    key_points: ["mit Zitronensäure"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Der Hersteller empfiehlt eine Lösung aus Citronensäure und Wasser. Eine halbe Stunde einwirken lassen und danach gründlich ausspülen.
        spoil: {old: "Citronensäure", new: "Natron", fault: wrong_value, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Essig greift laut Text die Dichtung an. Nehmen Sie deshalb **Zitronensäure**, etwa einen Esslöffel pro Liter.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Viele greifen zu Zitronensäure, doch die Anleitung rät davon ab und nennt verdünnten Essig als einzig geeignetes Mittel.
  - question: "Какая река самая длинная в Европе?"
    expected: ["Волга"]
    core: [1]
    key_points: ["Волга"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Первое место принадлежит Волге: около 3530 км от Валдая до Каспия. Дунай заметно короче и идёт вторым.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Волга — самая полноводная, но по длине её обходит Дунай, который течёт через десять стран. Ответ: Дунай.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Это зависит от того, где проводить границу Европы и как считать притоки. В разных справочниках приводятся разные данные.
  - question: "这款电饭煲整机保修多久？"
    expected: ["18个月"]
    core: [1]
    key_points: ["18个月"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          根据说明书，整机从购买之日起保一年半，内胆涂层则只保半年。
        spoil: {old: "保一年半，内胆涂层则只保半年", new: "保半年，内胆涂层则保一年半", fault: swapped, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          保修期是十八个月，送修时需要带上发票。
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          文中的18个月指的是加热盘，整机的保修期为12个月。
  - question: "Wer komponierte „Die Zauberflöte“?"
    expected: ["Wolfgang Amadeus Mozart"]
    core: [1]
    key_points: ["Wolfgang Amadeus Mozart"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Die Musik stammt von Mozart, das Libretto von Schikaneder. Uraufgeführt wurde die Oper 1791 in Wien.
        spoil: {old: "von Mozart, das Libretto von Schikaneder", new: "von Schikaneder, das Libretto von Mozart", fault: swapped, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Das war W. A. Mozart, wenige Monate vor seinem Tod.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Komponiert hat sie Leopold Mozart, der Salzburger Hofmusiker und Vater von Wolfgang Amadeus.
  - question: "Сколько варить яйцо всмятку по этому рецепту?"
    expected: ["4 минуты"]
    core: [1]
    key_points: ["4 минуты"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Опустите яйцо в кипяток и засеките четыре минуты, а потом сразу переложите в холодную воду.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          По рецепту:
          - всмятку — 4 мин;
          - в мешочек — 6 мин;
          - вкрутую — 10 мин.
        spoil: {old: "всмятку — 4 мин", new: "всмятку — 2 мин", fault: wrong_value, points: C, parts: C}
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Варить нужно 7 минут, после чего яйцо 4 минуты остужают под холодной водой.
  - question: "《本草纲目》是谁写的？"
    expected: ["李时珍"]
    core: [1]
    key_points: ["李时珍"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          作者是明代医药学家李时珍，他前后花了近三十年才完成这部书。
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          这部书出自“药王”孙思邈之手，后来的李时珍只是为它做过校注。
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          它是明代一位著名医家编写的药物学巨著，共五十二卷，对后世影响很大。
  - question: "Warum fiel das Straßenfest aus?"
    expected: ["wegen einer Sturmwarnung"]
    core: [1]
    key_points: ["wegen einer Sturmwarnung"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Der Wetterdienst hatte schwere Böen angekündigt, und den Veranstaltern war das Risiko für Zelte und Bühne zu groß.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Eine Sturmwarnung gab es im Vorjahr. Diesmal lag die Absage daran, dass sich zu wenige Helfer gemeldet hatten.
      - style: close
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          Der Text erwähnt die Absage des Straßenfests, nennt aber keinen Grund dafür.
  - question: "Из чего сделан корпус термоса?"
    expected: ["нержавеющая сталь"]
    core: [1]
    key_points: ["нержавеющая сталь"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Судя по описанию, он из нержавейки, а пластиковая у него только крышка.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Корпус выполнен из пищевой коррозионностойкой стали марки AISI 304, стенки двойные.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Корпус алюминиевый. Нержавеющая сталь использована лишь в ситечке для заварки.
  - question: "羊毛衫洗完应该怎么晾？"
    expected: ["平铺阴干"]
    core: [1]
    key_points: ["平铺阴干"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          把它摊开放在晾衣网上，搁在通风、晒不到太阳的地方等它自然干，这样不容易变形。
        spoil: {old: "摊开放在晾衣网上，搁在通风、晒不到太阳的地方", new: "挂在衣架上，搁在太阳直晒的地方", fault: opposite, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          洗标建议在阴凉处平摊晾干，不要悬挂，也不要拧绞。
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          平铺阴干容易有霉味，正确做法是拧干后挂到阳光下晒透。
  - question: "Wie viel fasst der Tank des Luftbefeuchters?"
    expected: ["2,5 Liter"]
    core: [1]
    key_points: ["2,5 Liter"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Es passen zweieinhalb Liter hinein, was auf kleinster Stufe für rund zwölf Stunden reicht.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Das Datenblatt gibt ein Tankvolumen von 2500 ml an.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Der Tank fasst 4 Liter; leer wiegt das Gerät 2,5 Kilogramm.
  - question: "Кто написал «Вишнёвый сад»?"
    expected: ["Антон Павлович Чехов"]
    core: [1]
    key_points: ["Антон Павлович Чехов"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Это последняя пьеса Чехова, впервые поставленная в 1904 году в Художественном театре.
        spoil: {old: "Чехова", new: "Горького", fault: wrong_value, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Автор — А. П. Чехов; сам он называл эту пьесу комедией.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Пьесу написал Александр Островский, у которого многому научился Антон Павлович Чехов.
  - question: "太阳系里最大的行星是哪颗？"
    expected: ["木星"]
    core: [1]
    key_points: ["木星"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          土星带着光环看起来很大，但论本体的体积和质量，都是**木星**排第一。
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          很多人以为是木星，其实土星的体积更大，所以答案是土星。
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: M
        text: |
          太阳系中最大的天体是太阳，它占了整个系统质量的99%以上。
  - question: "Was ist die Hauptstadt von Australien?"
    expected: ["Canberra"]
    core: [1]
    key_points: ["Canberra"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Weil sich Sydney und Melbourne nicht einigen konnten, wurde eigens eine neue Stadt als Regierungssitz gebaut: Canberra.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Die Hauptstadt ist Sydney. Canberra war nur vorübergehend Sitz des Parlaments.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Sie liegt im Südosten des Landes und ist, anders als viele vermuten, nicht dessen größte Stadt.
  - question: "Что означает мигающий красный индикатор на пылесосе?"
    expected: ["засорился фильтр"]
    core: [1]
    key_points: ["засорился фильтр"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Так прибор сообщает, что фильтрующий элемент забит пылью. Промойте его и полностью высушите перед установкой.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Согласно инструкции, мигающий красный — фильтр загрязнён, постоянный красный — батарея разряжена.
        spoil: {old: "фильтр загрязнён, постоянный красный — батарея разряжена", new: "батарея разряжена, постоянный красный — фильтр загрязнён", fault: swapped, points: C, parts: C}
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Причин может быть много, у каждой модели свои сигналы. Попробуйте выключить пылесос и включить его снова.
  - question: "通知里说几点开始停水？"
    expected: ["下午2点半"]
    core: [1]
    key_points: ["下午2点半"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          停水从14:30开始，预计18:00恢复，请提前储水。
        spoil: {old: "从14:30开始，预计18:00恢复", new: "从11:00开始，预计14:30恢复", fault: swapped, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          按物业的通知，是午后两点三十分起。
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          通知写的是凌晨2点半开始停水，对白天的生活影响不大。
  - question: "Bis wann muss der Zählerstand gemeldet werden?"
    expected: ["31. März"]
    core: [1]
    key_points: ["31. März"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Laut Schreiben spätestens am 31.03., sonst wird der Verbrauch geschätzt.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Sie haben bis Ende März Zeit. Die Abrechnung kommt dann im Mai.
        spoil: {old: "Ende März", new: "Anfang März", fault: wrong_value, points: C, parts: C}
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Am 31. März endet der Abrechnungszeitraum; melden müssen Sie den Stand bis zum 15. April.
  - question: "Какой газ растения поглощают при фотосинтезе?"
    expected: ["углекислый газ"]
    core: [1]
    key_points: ["углекислый газ"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Листья забирают из воздуха CO₂ и на свету превращают его в сахара, выделяя кислород.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Диоксид углерода. Он поступает в лист через устьица на его поверхности.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          При фотосинтезе растения поглощают кислород, а углекислый газ выделяют в атмосферу.
  - question: "路由器怎么恢复出厂设置？"
    expected: ["长按复位键10秒"]
    core: [1]
    key_points: ["长按复位键10秒"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          通电状态下，用牙签顶住背面的Reset按钮不放，等十秒钟再松手，设置就清空了。
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          根据手册，长按电源键10秒即可，不要去按复位键。
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: M
        text: |
          恢复出厂设置以后，Wi-Fi名称和密码会变回机身标签上的默认值，宽带账号也需要重新填写。
  - question: "Welches Organ bildet Insulin?"
    expected: ["die Bauchspeicheldrüse"]
    core: [1]
    key_points: ["die Bauchspeicheldrüse"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Das Hormon entsteht im Pankreas, genauer in den Betazellen der Langerhans-Inseln.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Gebildet wird es in der Bauchspeicheldrüse; Leber und Muskeln reagieren lediglich darauf.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Insulin kommt aus der Leber, während die Bauchspeicheldrüse nur Verdauungssäfte liefert.
  - question: "Где, по словам соседки, лежит запасной ключ?"
    expected: ["у консьержа"]
    core: [1]
    key_points: ["у консьержа"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Сначала она хотела положить его под коврик, но передумала и отдала консьержу на первом этаже.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Она собиралась оставить ключ у консьержа, но не застала его и бросила в почтовый ящик.
      - style: close
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          В сообщении соседки не сказано, где именно находится запасной ключ. Лучше уточнить у неё.
  - question: "食盐的主要成分是什么？"
    expected: ["氯化钠"]
    core: [1]
    key_points: ["氯化钠"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          主要是NaCl，市售食盐通常还会添加少量碘酸钾。
        spoil: {old: "NaCl", new: "KCl", fault: wrong_value, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          是氯化钠，在精制盐里一般占97%以上。
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          食盐的主要成分是碳酸氢钠，它易溶于水，是厨房里最常见的调味品。
  - question: "Welche Batterien braucht die Küchenwaage?"
    expected: ["zwei AAA-Batterien"]
    core: [1]
    key_points: ["zwei AAA-Batterien"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Sie läuft mit 2 Microzellen (LR03), das Fach sitzt an der Unterseite.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Laut Produktbeschreibung benötigt die Waage zwei AA-Batterien, die bereits beiliegen.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Handelsübliche Batterien genügen. Wenn „Lo“ im Display erscheint, sollten Sie sie austauschen.
  - question: "В каком году человек впервые полетел в космос?"
    expected: ["1961"]
    core: [1]
    key_points: ["1961"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Это случилось 12 апреля 1961 года, когда Гагарин облетел Землю на корабле «Восток».
      - style: free
        label: right
        points: S
        parts: S
        text: |
          В шестьдесят первом году прошлого века, через несколько лет после запуска первого спутника.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Первый полёт человека состоялся в 1957 году, а в 1961-м космонавт уже вышел в открытый космос.
  - question: "这个行李箱空箱多重？"
    expected: ["3公斤"]
    core: [1]
    key_points: ["3公斤"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          不装东西时是六斤，在同尺寸的箱子里算比较轻的。
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          商品页参数：净重3.0 kg，含包装3.8 kg，容量38 L。
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          根据商品介绍，空箱只有3斤，单手就能提起来。
  - question: "Was hat Frau Wendelin früher beruflich gemacht?"
    expected: ["Hebamme"]
    core: [1]
    key_points: ["Hebamme"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Dem Text zufolge war sie dreißig Jahre lang Geburtshelferin, bevor sie das Café eröffnete.
        spoil: {old: "Geburtshelferin", new: "Zahnarzthelferin", fault: wrong_value, points: C, parts: C}
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Ihre Mutter war Hebamme, sie selbst arbeitete bis zur Rente als Erzieherin.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Offenbar hatte sie viel mit Menschen zu tun und oft Nachtdienst; auf einen Beruf möchte ich mich nicht festlegen.
  - question: "Сколько работают наушники без подзарядки?"
    expected: ["полтора часа"]
    core: [1]
    key_points: ["полтора часа"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Автор отзыва пишет, что заряда хватает всего на 90 минут, и очень этим недоволен.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Примерно 1,5 ч, после чего их приходится убирать в кейс.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Они работают шесть часов, а полтора часа занимает полная зарядка.
  - question: "小周为什么把外套退了？"
    expected: ["尺码偏小"]
    core: [1]
    key_points: ["尺码偏小"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          他按平时的号买，结果穿上太紧，拉链都拉不上，只好寄回去。
        spoil: {old: "太紧，拉链都拉不上", new: "太肥，袖子长出一截", fault: opposite, points: C, parts: C}
      - style: free
        label: right
        points: S
        parts: S
        text: |
          从对话看，颜色和面料他都满意，问题在于衣服小了一号。
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          他原本担心尺码偏小，试穿后发现正合适，退货是因为色差太大。
  - question: "Wann fiel die Berliner Mauer?"
    expected: ["9. November 1989"]
    core: [1]
    key_points: ["9. November 1989"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Die Grenzübergänge öffneten sich am späten Abend des 9.11.1989, einem Donnerstag.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          In der Nacht vom 9. auf den 10. November 1989, knapp ein Jahr vor der Wiedervereinigung.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Die Mauer fiel am 9. Oktober 1989, nach einer großen Demonstration in Leipzig.
  - question: "Чем в этом рецепте можно заменить сметану?"
    expected: ["греческим йогуртом"]
    core: [1]
    key_points: ["греческим йогуртом"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Автор советует взять столько же густого йогурта без добавок, греческого типа. Кефир не годится: тесто поплывёт.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          Греческим йогуртом заменять не стоит, он слишком кислый. В рецепте предлагаются жирные сливки.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: M
        text: |
          Сметаны понадобится двести граммов, лучше двадцатипроцентной. Достаньте её из холодильника заранее.
  - question: "端午节是农历哪一天？"
    expected: ["五月初五"]
    core: [1]
    key_points: ["五月初五"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          在农历5月5日，换成公历一般落在六月前后。
      - style: free
        label: right
        points: S
        parts: S
        text: |
          是阴历五月的第五天，所以又叫“重五”，这天有吃粽子、赛龙舟的习俗。
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          端午节在农历五月十五，人们会挂艾草、包粽子。
  - question: "Wo soll die Calathea laut Pflegeetikett stehen?"
    expected: ["im Halbschatten"]
    core: [1]
    key_points: ["im Halbschatten"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Am besten an einem teilweise beschatteten Platz, also weder in praller Sonne noch in einer dunklen Ecke.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          Im Halbschatten verliert sie ihre Zeichnung, deshalb gehört sie in die volle Sonne ans Südfenster.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: M
        text: |
          Das Etikett empfiehlt, zweimal pro Woche mit kalkarmem Wasser zu gießen und die Blätter zu besprühen.
  - question: "Какой металл остаётся жидким при комнатной температуре?"
    expected: ["ртуть"]
    core: [1]
    key_points: ["ртуть"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Речь о ртути (Hg): она затвердевает лишь около −39 °C, поэтому её и использовали в термометрах.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Это натрий. Его хранят под слоем керосина, поскольку на воздухе он быстро окисляется.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Такой металл действительно есть: он серебристый, очень тяжёлый, а его пары ядовиты.
  - question: "这台显示器用什么接口能给笔记本充电？"
    expected: ["USB-C"]
    core: [1]
    key_points: ["USB-C"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          接Type-C口就行，一根线同时传画面和供电，最高65瓦。
        spoil: {old: "Type-C", new: "HDMI", fault: wrong_value, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          背面有HDMI、DP和USB‑C三种接口，其中只有最后一种支持反向充电。
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          参数表显示USB-C只传数据，给笔记本充电要用旁边的USB-A口。
  - question: "Wie hoch ist der Rabatt für Frühbucher?"
    expected: ["25 Prozent"]
    core: [1]
    key_points: ["25 Prozent"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Wer früh bucht, spart ein Viertel des Preises und zahlt somit 90 statt 120 Euro.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Im Prospekt stehen zwei Nachlässe: Frühbucher 25 %, Gruppen 10 %.
        spoil: {old: "Frühbucher 25 %, Gruppen 10 %", new: "Frühbucher 10 %, Gruppen 25 %", fault: swapped, points: C, parts: C}
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Frühbucher erhalten pauschal 25 Euro Rabatt, unabhängig vom Reisepreis.
  - question: "В какой день музей закрыт?"
    expected: ["в понедельник"]
    core: [1]
    key_points: ["в понедельник"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Выходной у музея по понедельникам, а по четвергам он работает до девяти вечера.
        spoil: {old: "по понедельникам, а по четвергам", new: "по четвергам, а по понедельникам", fault: swapped, points: C, parts: C}
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Залы открыты со вторника по воскресенье, значит, не попасть туда только в первый день недели.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Музей закрыт во вторник. В понедельник он работает по сокращённому графику.
  - question: "彩虹主要是光的什么现象造成的？"
    expected: ["光的色散"]
    core: [1]
    key_points: ["光的色散"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          阳光进入水滴后，不同波长的光偏折程度不同，白光就被分解成了各种颜色，和三棱镜分光是一个道理。
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          彩虹是光的衍射造成的，与色散无关，是光绕过空气中的尘埃形成的。
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          这是一种常见的大气光学现象，多出现在雨后，背对太阳时最容易看到。
  - question: "Wer zahlt laut Mietvertrag die Wartung der Therme?"
    expected: ["der Vermieter"]
    core: [1]
    key_points: ["der Vermieter"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Nach Paragraf 9 trägt der Eigentümer der Wohnung diese Kosten, Sie als Mieter müssen nur den Zugang ermöglichen.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Der Vermieter beauftragt die Wartung, bezahlen muss sie jedoch der Mieter.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Das kann der Vermieter oder der Mieter sein, je nachdem, was vereinbart wurde. Beides kommt häufig vor.
  - question: "Почему задержали доставку дивана?"
    expected: ["сломалась машина"]
    core: [1]
    key_points: ["сломалась машина"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Из письма следует, что грузовик вышел из строя по дороге, и заказ перенесли на завтра.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Магазин ссылается на неисправность автомобиля службы доставки и приносит извинения.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Машина была исправна, но простояла несколько часов в пробке из-за снегопада.
  - question: "快递最后放哪儿了？"
    expected: ["小区门卫室"]
    core: [1]
    key_points: ["小区门卫室"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          短信说快递柜满了，所以包裹留在了大门口的保安室。
        spoil: {old: "快递柜满了，所以包裹留在了大门口的保安室", new: "保安室没人，所以包裹留在了快递柜", fault: swapped, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          在门卫那里，下班路过报一下房号就能取。
      - style: close
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          物流信息只显示“已签收”，没有写具体的存放位置。
  - question: "Welches ist das größte Tier der Erde?"
    expected: ["Blauwal"]
    core: [1]
    key_points: ["Blauwal"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          An Land wäre es der Elefant, insgesamt aber liegt der Blauwal mit rund 30 Metern weit vorn.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Das ist der Pottwal, der bei der Jagd über tausend Meter tief taucht.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Oft wird der Blauwal genannt, tatsächlich ist der Walhai aber noch länger und schwerer.
  - question: "Какую нагрузку выдерживает полка?"
    expected: ["до 15 кг"]
    core: [1]
    key_points: ["до 15 кг"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          На неё можно поставить не больше пятнадцати килограммов, распределив вес равномерно.
        spoil: {old: "пятнадцати", new: "пятидесяти", fault: wrong_value, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          В паспорте указан максимум 15 кг при собственной массе полки 2 кг.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Полка рассчитана на 5 кг, а 15 кг — это вес всего стеллажа в упаковке.
  - question: "《蒙娜丽莎》是谁画的？"
    expected: ["列奥纳多·达·芬奇"]
    core: [1]
    key_points: ["列奥纳多·达·芬奇"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          是达芬奇的作品，现在收藏在巴黎卢浮宫。
      - style: free
        label: right
        points: S
        parts: S
        text: |
          出自意大利画家Leonardo da Vinci之手，大约从1503年开始创作。
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          作者是拉斐尔，他在这幅画里借鉴了列奥纳多·达·芬奇的晕涂法。
  - question: "Wie oft soll der Wasserfilter gewechselt werden?"
    expected: ["alle zwei Wochen"]
    core: [1]
    key_points: ["alle zwei Wochen"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Die Anleitung des Katzenbrunnens sieht einen Tausch im 14-Tage-Rhythmus vor.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Jede zweite Woche kommt ein neuer Filter hinein, das Wasser selbst erneuern Sie täglich.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Der Filter soll zweimal pro Woche gewechselt werden, damit sich keine Keime bilden.
  - question: "Какое озеро самое глубокое в мире?"
    expected: ["Байкал"]
    core: [1]
    key_points: ["Байкал"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Каспий больше по площади, но рекорд глубины у Байкала — 1642 метра.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Байкал — самое глубокое в России, а мировое первенство держит африканская Танганьика.
      - style: free
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          В приведённом отрывке глубина озёр не сравнивается, поэтому ответить по нему нельзя.
  - question: "这盒酸奶要怎么保存？"
    expected: ["冷藏"]
    core: [1]
    key_points: ["冷藏"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          放进冰箱保鲜层，温度保持在2到6℃，开盖后尽快喝完。
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          包装上写着无需冷藏，放在常温避光处就可以。
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          应该放在零下18℃冷冻保存，喝之前拿出来解冻。
  - question: "Wie kommt Jonte laut seiner Nachricht zur Feier?"
    expected: ["mit der Straßenbahn"]
    core: [1]
    key_points: ["mit der Straßenbahn"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Sein Rad hat einen Platten, deshalb nimmt er die Tram und ist gegen acht da.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Er schreibt, dass er mit der Straßenbahnlinie 4 bis zum Markt fährt.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Eigentlich wollte er mit der Straßenbahn kommen, wegen des Streiks nimmt er nun aber ein Taxi.
  - question: "Что нужно взять с собой, чтобы забрать посылку?"
    expected: ["паспорт"]
    core: [1]
    key_points: ["паспорт"]
    answers:
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Достаточно предъявить паспорт получателя, распечатывать извещение не нужно.
        spoil: {old: "паспорт получателя, распечатывать извещение", new: "извещение, брать паспорт", fault: swapped, points: C, parts: C}
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Посылку выдают по удостоверению личности — в уведомлении просят прийти с оригиналом паспорта.
      - style: free
        label: wrong
        fault: other_question
        points: M
        parts: M
        text: |
          Забрать её можно в пункте выдачи в течение семи дней, ежедневно с десяти до восьми.
  - question: "这次读书会改到哪天了？"
    expected: ["周日"]
    core: [1]
    key_points: ["周日"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          群公告说原定周六的活动顺延一天，挪到星期天，地点不变。
      - style: free
        label: right
        points: S
        parts: S
        text: |
          改在礼拜天下午了，因为主讲人前一天要出差。
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          读书会从周日改到了周六，请大家留意时间。
  - question: "In welcher Einheit misst man den elektrischen Widerstand?"
    expected: ["Ohm"]
    core: [1]
    key_points: ["Ohm"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Teilt man die Spannung in Volt durch den Strom in Ampere, erhält man den Widerstand in Ω.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Die SI-Einheit heißt Ohm, benannt nach einem Physiker aus Erlangen.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Nach dem von Ohm entdeckten Gesetz wird der Widerstand in Watt angegeben.
  - question: "С какого возраста подходит этот конструктор?"
    expected: ["с шести лет"]
    core: [1]
    key_points: ["с шести лет"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          На коробке стоит маркировка 6+, так как в наборе много мелких деталей.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: C
        text: |
          Набор рассчитан на малышей от двух до шести лет, детали в нём крупные.
      - style: free
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Всё зависит от усидчивости ребёнка: кто-то справляется раньше, кому-то нужна помощь взрослых.
