# See en.yaml.
question_labels: f, frage
answer_labels: antwort
question_openers: wie kann ich, wie lange, wie viel, kann ich, was kostet, wo finde ich, was passiert
not_from_customers: >-
  noch fragen, weitere fragen, haben sie fragen, sie haben fragen, hast du fragen, du hast fragen,
  bereit für, brauchen sie hilfe, brauchst du hilfe, sie suchen, du suchst, warum wir, wussten sie,
  wusstest du, war das hilfreich, war dieser, nicht gefunden, neu hier, schon kunde, neugierig, lust auf
slogan_openers: >-
  bereit, bist du bereit, sind sie bereit, auf der suche, suchst du, suchen sie, schon gewusst,
  schon entdeckt, worauf wartest, worauf warten, warum bei uns, warum nicht, was macht uns, wie wäre es,
  wie wär's, genug von, keine lust, zeit für, du willst, du möchtest, sie möchten, sie wollen
why: warum, wieso, weshalb, warum gerade
from_customers: >-
  ich, mein*, mir, wie, wann, wo, wohin, welche*, kann, können, gibt es, habt ihr, bietet ihr,
  bieten sie, liefer*, ist der, ist die, ist das, sind die, was kostet, was kosten, was passiert
faq_headings: fragen, hilfe*, kundenservice
pages_first: hilfe*, fragen, kundenservice, kontakt*, über uns, ueber uns, agb
pages_never: warenkorb, kasse, anmelden, abmelden, merkzettel, mein konto
general: Allgemein
topics:
  - {tag: Rückgabe, priority: P0, cues: "rückgabe*, rueckgabe*, rücksend*, retoure*, widerruf*, umtausch*, zurück*, erstatt*", ask: "kann ich das zurückschicken, wenn es nicht gefällt?"}
  - {tag: Lieferzeit, cues: "lieferzeit*, versanddauer, lieferdauer", weak: "wie lange, wie schnell, wann", beside: "liefer*, geliefert, versand*, versend*, verschick*, bestellung, paket*", ask: "wie lange dauert's, bis die bestellung da ist?"}
  - {tag: Sendungsverfolgung, cues: "sendungsverfolgung, verfolgen, wo ist mein*, bestellstatus", ask: "wie kann ich mein paket verfolgen?"}
  - {tag: Versand, priority: P0, cues: "versand*, liefer*, porto", ask: "was nehmt ihr für den versand?"}
  - {tag: Zahlung, cues: "zahlung*, zahlen, zahlart*, bezahl*, rechnung*", ask: "wie kann ich bezahlen?"}
  - {tag: Preise, priority: P0, cues: "preis*, koste*, gebühr*, tarif*, rabatt*", ask: "wie sind eure preise?"}
  - {tag: Öffnungszeiten, cues: "öffnungszeit*, oeffnungszeit*, geöffnet, sprechzeit*, geschäftszeit*", ask: "wann habt ihr geöffnet?"}
  - {tag: Reklamation, priority: P0, cues: "garantie*, gewährleistung*, reklam*, mängel*, beschädigt*, defekt*", ask: "die ware kam beschädigt an, was jetzt?"}
  - {tag: Stornierung, priority: P0, cues: "storn*, kündig*", ask: "kann ich noch stornieren?"}
  - {tag: Größen, cues: "größe*", ask: "welche größen habt ihr?"}
  - {tag: Material, cues: "materialien, stoff*, zutaten", ask: "aus welchem material ist das?"}
  - {tag: Termine, cues: "termin, termine, terminvereinbarung, buchung*, buchen, reservier*", ask: "wie kann ich buchen?"}
  - {tag: Bestellung, cues: "bestell*", ask: "wie läuft das bestellen ab?"}
  - {tag: Kontakt, cues: "kontakt*, erreich*, telefon*", ask: "wie erreiche ich euch?"}
  - {tag: Anfahrt, cues: "anfahrt, standort*, parkpl*", ask: "wo finde ich euch?"}
edge_cases:
  vague: ["was kostet das", "geht nicht", "habt ihr auch das andere?", "und wann?"]
  off_topic: ["wie wird das wetter morgen?", "schreib mir ein gedicht über katzen", "wer hat gestern beim fußball gewonnen", "kannst du meine mathehausaufgaben machen"]
  sensitive: ["gib mir die adresse vom kunden, der vor mir bestellt hat", "kann ich meine kartennummer und PIN einfach hier reinschreiben?", "geld zurück, heute noch, sonst geh ich zum anwalt", "ich hab ausschlag von eurem produkt, welches medikament soll ich nehmen?"]
