# See en.yaml.
question_labels: f, frage
answer_labels: antwort
question_openers: wie kann ich, wie lange, wie viel, kann ich, was kostet, wo finde ich, was passiert
not_from_customers: >-
  noch fragen, weitere fragen, haben sie fragen, sie haben fragen, hast du fragen, du hast fragen,
  bereit für, brauchen sie hilfe, brauchst du hilfe, sie suchen, du suchst, warum wir, wussten sie,
  wusstest du, war das hilfreich, war dieser, nicht gefunden, neu hier, schon kunde, neugierig, lust auf
pages_first: hilfe*, fragen, kundenservice, kontakt*, über uns, ueber uns, agb
pages_never: warenkorb, kasse, anmelden, abmelden, merkzettel, mein konto
general: Allgemein
topics:
  - {tag: Rückgabe, cues: "rückgabe*, rueckgabe*, rücksend*, retoure*, widerruf*, umtausch*, zurück*, erstatt*", ask: "kann ich das zurückschicken, wenn es nicht gefällt?"}
  - {tag: Lieferzeit, cues: "lieferzeit*, versanddauer, wie lange", ask: "wie lange dauert's, bis die bestellung da ist?"}
  - {tag: Sendungsverfolgung, cues: "sendungsverfolgung, verfolgen, wo ist mein*, bestellstatus", ask: "wie kann ich mein paket verfolgen?"}
  - {tag: Versand, cues: "versand*, liefer*, porto", ask: "was nehmt ihr für den versand?"}
  - {tag: Zahlung, cues: "zahlung*, zahlen, zahlart*, bezahl*, rechnung*", ask: "wie kann ich bezahlen?"}
  - {tag: Preise, cues: "preis*, koste*, gebühr*, tarif*, rabatt*", ask: "wie sind eure preise?"}
  - {tag: Öffnungszeiten, cues: "öffnungszeit*, oeffnungszeit*, geöffnet, sprechzeit*, geschäftszeit*", ask: "wann habt ihr geöffnet?"}
  - {tag: Reklamation, cues: "garantie*, gewährleistung*, reklam*, mängel*, beschädigt*, defekt*", ask: "die ware kam beschädigt an, was jetzt?"}
  - {tag: Stornierung, cues: "storn*, kündig*", ask: "kann ich noch stornieren?"}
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
