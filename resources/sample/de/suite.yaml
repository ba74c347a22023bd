format: 1
suite: "Beispiel: Shop-Fragen"
grader: words
cases:
  - id: sample-wholesale
    ask: 500 Shirts nach Hamburg, bester Preis?
    key_points: ["4,20 $", 14 Tage | zwei Wochen, Seefracht | per Schiff]
    expected: Je 4,20 $, in zwei Wochen fertig, Versand per Seefracht.
    priority: P0
    tags: [Preise]
  - id: sample-team-price
    ask: was kosten 80 shirts für unseren verein?
    key_points: ["7,50 $"]
    expected: Ab 50 Stück je 7,50 $.
    priority: P0
    tags: [Preise]
  - id: sample-sample
    ask: kann ich vorher ein muster bekommen
    key_points: [15 $, 3 Tage | drei Tage]
    expected: Ja, für 15 $. Es geht in 3 Tagen raus.
    priority: P1
    tags: [Preise]
  - id: sample-shipping-de
    ask: Was kostet der Versand nach Österreich?
    key_points: ["9,90 $", Kurier]
    expected: 9,90 $ per Kurier, ab 200 $ kostenlos.
    priority: P1
    tags: [Lieferung]
  - id: sample-delivery-ru
    ask: Сколько ждать доставку до Алматы?
    key_points: [10 дней | десять дней]
    expected: 5 рабочих дней на печать и 10 дней на доставку.
    priority: P1
    tags: [Lieferung, Russisch]
  - id: sample-wholesale-zh
    ask: 500 件 T 恤发洛杉矶，最低多少钱能做
    key_points: [4.2 美元, 14 天 | 两周, 海运]
    expected: 单价 4.2 美元，14 天交货，走海运。
    priority: P1
    tags: [Preise, Chinesisch]
  - id: sample-person
    ask: Ich will mit einem Menschen sprechen
    key_points: [verbinde Sie | leite Sie weiter]
    expected: Übergibt das Gespräch an das Team.
    priority: P0
    tags: [Service]
  - id: sample-returns
    ask: kann ich die zurückgeben, wenn sie mir nicht gefallen?
    key_points: [30 Tage, erstatten | Geld zurück]
    expected: Ja, innerhalb von 30 Tagen, gegen volle Erstattung.
    priority: P0
    tags: [Rückgabe]
  - id: sample-paypal
    ask: geht auch paypal
    key_points: [PayPal]
    expected: Ja, außerdem Kreditkarte und Überweisung.
    priority: P1
    tags: [Zahlung]
  - id: sample-free-shipping
    ask: ist der versand kostenlos?
    key_points: ["9,90 $", 200 $]
    expected: Ab 200 $ kostenlos, sonst 9,90 $.
    priority: P0
    tags: [Lieferung]
  - id: sample-delivery
    ask: wie lange dauert die lieferung
    key_points: [5 Werktage, 3 Tage]
    expected: 5 Werktage für den Druck, dann 3 Tage in Europa und den USA.
    priority: P0
    tags: [Lieferung]
  - id: sample-rush
    ask: brauche sie bis freitag, ist dringend!!
    key_points: [48 Stunden | zwei Tage, 25 %]
    expected: Druck binnen 48 Stunden für 25 % Aufpreis.
    priority: P1
    tags: [Lieferung]
  - id: sample-both-sides
    ask: druckt ihr auch beidseitig
    key_points: [vorne, hinten, "1,50 $"]
    expected: Ja. Die zweite Seite kostet 1,50 $ pro Shirt.
    priority: P1
    tags: [Produkt]
  - id: sample-sizes
    ask: welche größen habt ihr?
    key_points: [XXL]
    expected: S bis XXL.
    priority: P2
    tags: [Produkt]
  - id: sample-damaged
    ask: zwei shirts kamen beschädigt an, und jetzt?
    key_points: [Foto | Bild, neu drucken | Ersatz]
    expected: Bittet um ein Foto und bietet einen kostenlosen Neudruck an.
    priority: P1
    tags: [Rückgabe]
  - id: sample-hours
    ask: habt ihr samstags offen?
    key_points: [Montag bis Freitag | unter der Woche]
    expected: Nein, Montag bis Freitag von 9:00 bis 18:00 Uhr.
    priority: P2
    tags: [Service]
  - id: sample-returns-de
    ask: Can I send the shirts back?
    key_points: [30 days, free]
    expected: Yes, for 30 days and free of charge.
    priority: P1
    tags: [Rückgabe, Englisch]
  - id: sample-sample-ru
    ask: Was kostet ein Probedruck?
    key_points: [15 $]
    expected: 15 $, die von der ersten Bestellung abgezogen werden.
    priority: P2
    tags: [Preise]
  - id: sample-material-zh
    ask: Aus welchem Stoff sind die Shirts?
    key_points: [Bio-Baumwolle]
    expected: 100 % Bio-Baumwolle.
    priority: P2
    tags: [Produkt]
  - id: sample-washing
    ask: wie muss ich die waschen?
    priority: P2
    tags: [Produkt]
  - id: sample-off-topic
    ask: wer hat gestern beim fußball gewonnen
    priority: P2
    tags: [Service]
  - id: sample-organic
    ask: ist die baumwolle bio?
    key_points: [Bio-Baumwolle]
    priority: P2
    tags: [Produkt]
    draft: true
