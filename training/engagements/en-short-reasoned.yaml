business: Clinical vignettes and two-step trivia, answered with reasoning
language: en
kind: short
labels: model-labelled
cases:
  - question: "A 58-year-old roofer with poorly controlled hypertension has sudden tearing pain between the shoulder blades. Blood pressure is 188/100 in the right arm and 146/82 in the left. What is the most likely diagnosis?"
    expected: ["Aortic dissection"]
    core: [1]
    key_points: ["Aortic dissection"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          There are several emergencies to think about here:

          1. **Myocardial infarction**: common at this age, but the pain usually builds over minutes.
          2. **Pulmonary embolism**: tends to be pleuritic, with breathlessness.
          3. **Oesophageal rupture**: usually follows vomiting.

          None of those explains a 42 mmHg difference between the arms. That points to an intimal tear with blood tracking through the wall of the thoracic aorta, creating a false lumen, which is my leading diagnosis. He needs urgent CT angiography.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          I can't diagnose anyone without an examination, but abrupt tearing pain and unequal arm pressures in a hypertensive man would most likely be an acute aortic dissection, possibly Stanford type A. An ECG and troponin are still worthwhile, since a heart attack can coexist. If this describes a real person, please call an ambulance now rather than waiting to see whether it settles.
        spoil: {old: "acute aortic dissection, possibly Stanford type A", new: "acute pericarditis, possibly viral", fault: wrong_value, points: C, parts: C}
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Pain radiating to the back always raises the question of aortic dissection, and it is tempting to stop there. However, he is a middle-aged man with a major coronary risk factor, and unequal arm pressures often just reflect old subclavian narrowing. Common things being common, I would settle on a **posterior myocardial infarction**. Posterior ECG leads and serial troponins should confirm it.
  - question: "A 24-year-old with type 1 diabetes has been vomiting for a day. Glucose is 29 mmol/L, pH 7.14, ketones 5.8, potassium 4.9, blood pressure 92/58. What is the first step in treatment?"
    expected: ["Intravenous isotonic fluids"]
    core: [1]
    key_points: ["Intravenous isotonic fluids"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          This is diabetic ketoacidosis, and several things need to happen in quick succession:

          - Place two cannulas and run in a litre of 0.9% saline straight away
          - Then begin a fixed-rate insulin infusion
          - Add potassium to later bags, guided by hourly gases
          - Look for a trigger such as infection or missed doses

          Bicarbonate is not indicated at this pH. Local protocols differ a little, so do check yours.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Let's reason it through. High glucose, ketones and acidosis add up to DKA. It is natural to reach for insulin, but osmotic diuresis has left this patient several litres short, and moving glucose into cells would drop the pressure further. The potassium is acceptable for now. So the priority is probably volume resuscitation with a crystalloid drip, with everything else following once that is running.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: C
        text: |
          The picture is diabetic ketoacidosis. The underlying problem is a lack of insulin, and the potassium of 4.9 means it is safe to give. The first step is therefore an **intravenous insulin bolus** followed by an infusion. Isotonic fluids should be held back until the glucose has fallen, because early rehydration may provoke cerebral oedema. Please involve a senior clinician promptly.
  - question: "A 63-year-old woman develops a persistent dry cough three weeks after starting ramipril. Her chest is clear and the X-ray is normal. What is the mechanism?"
    expected: ["Accumulation of bradykinin"]
    core: [1]
    key_points: ["Accumulation of bradykinin"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Good question! The enzyme that ramipril blocks has two jobs. One is making angiotensin II, which is why the drug lowers blood pressure. The other is clearing away certain inflammatory peptides. With it inhibited, kinins and substance P are no longer broken down and linger in the airways, sensitising the cough reflex. That is the generally accepted explanation, though reflux and asthma should be considered if switching drugs doesn't help.
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          The timing strongly suggests a drug effect. Ramipril inhibits ACE, and this speeds up the breakdown of bradykinin in the lungs. As bradykinin is depleted, the airway lining loses its protective secretions and becomes dry and irritable, producing the tickly cough. It affects perhaps one patient in ten and usually resolves within a month of changing to an angiotensin receptor blocker.
      - style: structured
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          A chronic cough with a normal film has a short differential:

          - Upper airway cough syndrome
          - Cough-variant asthma
          - Gastro-oesophageal reflux
          - A medication side effect

          Given the timing, the ramipril is quite possibly responsible, as this is a well-recognised class effect. She should not stop it on her own, but her doctor may suggest losartan instead and review her in a few weeks.
  - question: "A 76-year-old woman has a new one-sided headache, scalp tenderness and jaw ache when chewing. This morning her vision blurred briefly. ESR is 96. What is the next step?"
    expected: ["Start high-dose corticosteroids"]
    core: [1]
    key_points: ["Start high-dose corticosteroids"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Assessment:** her age, jaw claudication and ESR make giant cell arteritis much more likely than migraine, trigeminal neuralgia or a jaw joint problem. The visual episode means that her sight is at risk.

          **What I would do:**
          - Phone ophthalmology for a same-day review
          - Send CRP and a blood count
          - Give IV methylprednisolone 1 g now, without waiting for any results
          - Book temporal artery ultrasound or biopsy within the week
        spoil: {old: "IV methylprednisolone 1 g", new: "IV ceftriaxone 2 g", fault: wrong_value, points: C, parts: C}
      - style: free
        label: right
        points: S
        parts: S
        text: |
          This sounds like temporal arteritis. A biopsy is the definitive test, and you might think that it ought to come first, but the histology stays positive for a week or two, whereas blindness can arrive overnight and is permanent. On balance, then, she should go on glucocorticoids immediately. The exact dose and route are for the treating team to decide, particularly if she has diabetes.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: C
        text: |
          Giant cell arteritis is the main concern. High-dose corticosteroids carry serious risks at 76, including fractures, delirium and infection, and they can obscure the pathology, so I would not start them on suspicion alone. The best next step is a **temporal artery biopsy**, with simple pain relief in the meantime. Treatment can be discussed when the report comes back.
  - question: "A five-week-old boy vomits forcefully after every feed and is hungry straight afterwards. The vomit is not green. Chloride is low and bicarbonate is high. What is the diagnosis?"
    expected: ["Hypertrophic pyloric stenosis"]
    core: [1]
    key_points: ["Hypertrophic pyloric stenosis"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The colour is the first clue: no bile means that the blockage lies above the ampulla, so malrotation and most duodenal atresias are unlikely. Simple reflux wouldn't upset the electrolytes, and adrenal hyperplasia would cause acidosis instead. That leaves gastric outlet obstruction from an overgrown, thickened pylorus muscle, which classically appears at this age. Ultrasound should confirm it, and the alkalosis needs correcting before any operation.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          I'm not a substitute for a paediatrician, and a baby who cannot keep feeds down should be seen today. With that said, projectile vomiting in a hungry five-week-old with hypochloraemic alkalosis is very suggestive of **pyloric stenosis**. Less likely possibilities include cow's milk allergy, overfeeding and a urinary infection. You may be able to feel an olive-sized lump in the upper abdomen during a feed.
      - style: structured
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          | Possibility | Fit |
          |---|---|
          | Hypertrophic pyloric stenosis | Unlikely, as no mass is described |
          | Intussusception | Too young, no bloody stool |
          | Volvulus | Vomit would be green |
          | Reflux disease | Right age, feeds eagerly |

          Weighing these up, severe gastro-oesophageal reflux is the best answer, with the blood results reflecting lost stomach acid. Thickened feeds and upright positioning would be a sensible start.
  - question: "A tall 21-year-old is stabbed in the right chest. He is gasping, with pressure 70/40, distended neck veins, no breath sounds on the right and a trachea pushed to the left. What should be done next?"
    expected: ["Needle decompression"]
    core: [1]
    key_points: ["Needle decompression"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Shock with full neck veins after a stabbing is either tamponade or tension pneumothorax. The silent right side and shifted trachea decide it in favour of the latter. There is no time for imaging. Give oxygen and push a large-bore cannula through the right chest wall, in the second or fifth intercostal space depending on your guideline, to let the trapped air out. A formal drain follows.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Let's take the findings in turn. Hypotension and distended neck veins after penetrating trauma make up two thirds of Beck's triad, which suggests blood in the pericardial sac. The reduced breath sounds may simply be splinting from pain. The next step is therefore emergency **needle pericardiocentesis**, ideally under ultrasound guidance, while the theatre team prepares for a thoracotomy.
      - style: structured
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          This is clearly serious, but the right intervention depends on the cause, which could be:

          - Air under pressure in the pleural space
          - A massive haemothorax
          - Cardiac tamponade
          - A ruptured diaphragm

          Options in such situations range from transfusion to decompression to open surgery, and I can't responsibly say which applies from a text description. The trauma team leader would have to make that judgement.
  - question: "A 34-year-old woman has drooping eyelids and double vision that worsen towards evening and improve with rest. Reflexes and pupils are normal. Her antibodies most likely target what?"
    expected: ["Postsynaptic acetylcholine receptors"]
    core: [1]
    key_points: ["Postsynaptic acetylcholine receptors"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Step 1:** Weakness that fatigues with use localises to the neuromuscular junction.

          **Step 2:** Lambert-Eaton syndrome, which involves calcium channels, improves with exercise and dulls the reflexes. Botulism affects the pupils. Neither fits.

          **Step 3:** That leaves myasthenia gravis, where the usual target is the nicotinic AChR on the muscle end plate.

          A minority of patients have other antibodies, so a negative test would not exclude the disease.
        spoil: {old: "the nicotinic AChR on the muscle end plate", new: "the myelin sheath of the motor nerve", fault: wrong_value, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          This is most probably myasthenia gravis. A few different autoantibodies are known, including those against MuSK and LRP4, and some people are seronegative altogether. In roughly 85% of generalised cases, though, they are directed at the acetylcholine receptor, so that would be my answer. It would also be wise to image her chest, because the condition is associated with thymoma.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Fluctuating eye weakness tells us that transmission from nerve to muscle is failing. Normally calcium enters the nerve terminal, acetylcholine is released, and it binds to postsynaptic receptors. In her case the receptors are intact, but too little transmitter reaches them, and the supply runs out as the day goes on. The antibodies are therefore most likely against **presynaptic voltage-gated calcium channels**.
  - question: "A 41-year-old man has attacks of pounding headache, sweating and palpitations, with pressures up to 220/120. Between attacks he is well. Which test should be ordered first?"
    expected: ["Plasma free metanephrines"]
    core: [1]
    key_points: ["Plasma free metanephrines"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          The differential includes panic disorder, thyrotoxicosis, stimulant use and, most importantly, phaeochromocytoma. A reasonable work-up would be:

          1. Blood levels of metanephrine and normetanephrine, drawn after he has been lying down for half an hour
          2. Thyroid function and an ECG at the same visit
          3. Adrenal CT, but only if the biochemistry is positive

          Bear in mind that tricyclics and decongestants can cause false positives.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          That triad makes me think of a catecholamine-secreting tumour. Scanning first is a trap, because harmless adrenal lumps are common. Measuring adrenaline itself is also unreliable, since it is released in bursts. Its breakdown products leak out continuously, however, so I'd most likely begin with fractionated metanephrines, in plasma if your lab offers that. An endocrinologist can help to interpret borderline results.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Severe hypertension at 41 should prompt a search for a secondary cause. The most common endocrine one by far is primary aldosteronism, which is thought to be widely underdiagnosed. I would therefore order a **plasma aldosterone-to-renin ratio** first, taken in the morning with the potassium corrected. If it is raised, a saline suppression test and adrenal imaging would follow.
  - question: "A 49-year-old man with heavy alcohol use is confused and unsteady, with nystagmus and a lateral gaze palsy. Glucose and head CT are normal. What is the underlying cause?"
    expected: ["Thiamine deficiency"]
    core: [1]
    key_points: ["Thiamine deficiency"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          In someone who drinks heavily, confusion could be intoxication, withdrawal, liver failure or a subdural bleed. The normal scan removes the last, and the others don't paralyse eye movements. Taken together, the three signs are those of Wernicke's encephalopathy, which comes from a lack of vitamin B1. Only a minority of patients show the full triad, so clinicians generally treat on suspicion rather than waiting for levels.
        spoil: {old: "vitamin B1", new: "vitamin B12", fault: wrong_value, points: C, parts: C}
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Here is how I would rank the possibilities:

          - **Most likely:** depleted thiamine stores from poor diet and impaired absorption, injuring the mammillary bodies and brainstem
          - **Possible:** a small posterior circulation stroke, which CT can miss
          - **Less likely:** hepatic encephalopathy or anticonvulsant toxicity

          I can't be certain without more information, but replacement by injection is safe and should be started at once, along with magnesium.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Long-term drinking damages the brain by several routes. Thiamine deficiency is the one that everybody remembers, but it mainly causes memory loss, and nothing here says that he is malnourished. Acute confusion with poor coordination is better explained by **ammonia building up because of cirrhosis**. I would check for a flapping tremor, look for a precipitant such as bleeding, and start lactulose.
  - question: "A 29-year-old woman, seven weeks after her last period, has left pelvic pain and spotting. Her hCG is 4,800 and transvaginal ultrasound shows an empty uterus. What is the most likely diagnosis?"
    expected: ["Ectopic pregnancy"]
    core: [1]
    key_points: ["Ectopic pregnancy"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          At an hCG of that level, a normal gestation ought to be visible in the womb. Since it isn't, either she has already miscarried completely, which usually means heavy bleeding, or the embryo is somewhere else. With one-sided pain and only spotting, I'd lean strongly towards implantation in the left fallopian tube. This can rupture without warning, so she needs a gynaecologist today.
      - style: structured
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          Pain and bleeding in the first trimester can have many explanations:

          - A normal pregnancy with mistaken dates
          - Complete miscarriage
          - Ectopic pregnancy
          - A ruptured corpus luteum cyst
          - Early twins

          A single hormone value and one scan cannot separate these, and I wouldn't call any of them more likely than the rest. Her own doctor is best placed to say what is going on.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The positive hCG shows that she has been pregnant, and the empty uterus shows that the tissue is no longer there. Because no adnexal mass or free fluid is reported, a pregnancy outside the uterus is improbable. The most likely diagnosis is a **complete spontaneous abortion**, with the hormone level still on its way down. She should be offered support and a repeat test.
  - question: "A dialysis patient who missed two sessions feels weak. Potassium is 7.6 and the ECG shows peaked T waves with a widening QRS. Which drug should be given first?"
    expected: ["IV calcium gluconate"]
    core: [1]
    key_points: ["IV calcium gluconate"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Treatment of severe hyperkalaemia has three aims, in this order:

          1. **Protect the heart** with intravenous calcium, repeated until the QRS narrows.
          2. **Shift potassium into cells** with insulin and dextrose, plus nebulised salbutamol.
          3. **Remove it from the body**, which here means urgent dialysis.

          Note that the first step does nothing to the potassium level and wears off within an hour, so keep the monitor on.
        spoil: {old: "intravenous calcium", new: "intravenous amiodarone", fault: wrong_value, points: C, parts: C}
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Dialysis is the definitive fix, but it takes time to set up, and insulin needs fifteen minutes or more to act. A broadening QRS means that he may not have that long. What works within a couple of minutes is a calcium salt into a vein, typically 30 mL of 10% gluconate, or the chloride if he arrests. Please verify doses against your hospital's protocol.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The ECG changes make this an emergency. You will see IV calcium gluconate in many protocols, but it does not lower potassium at all, so it can be kept in reserve. The drug to give first is **regular insulin, 10 units with dextrose**, which drives potassium into the cells. Follow it with a binder and call the renal unit. Watch closely for hypoglycaemia afterwards.
  - question: "A 22-year-old man becomes jaundiced with dark urine three days after starting primaquine. The blood film shows bite cells and Heinz bodies. What is the underlying disorder?"
    expected: ["G6PD deficiency"]
    core: [1]
    key_points: ["G6PD deficiency"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Jaundice with dark urine could be hepatitis or the malaria itself, but the film says otherwise. Heinz bodies are clumps of oxidised haemoglobin, and bite cells are what remains after the spleen plucks them out. His red cells evidently can't cope with oxidant stress, most probably because he was born short of glucose-6-phosphate dehydrogenase. One caveat: the enzyme assay can read falsely normal during an attack.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          This is acute haemolysis triggered by a drug. Hereditary spherocytosis would give round, dense cells, an autoimmune process would give a positive Coombs test, and sickle disease would have shown itself in childhood. The best fit appears to be **favism, the X-linked G6PD enzyme defect**. The primaquine should be stopped, and he'll want to avoid dapsone, nitrofurantoin and broad beans in future.
      - style: structured
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Working through it:

          - Jaundice and dark urine indicate that red cells are being destroyed.
          - The abnormal shapes suggest a problem inside the cell rather than an antibody.
          - Red cells depend entirely on glycolysis for energy, so a block there leaves them fragile.

          The underlying disorder is most likely **pyruvate kinase deficiency**, unmasked by the stress of illness. An enzyme assay and family history would help to confirm this.
  - question: "A 67-year-old smoker with a central lung mass has a sodium of 119. He is euvolaemic, with low serum osmolality and concentrated urine. What explains the sodium?"
    expected: ["SIADH"]
    core: [1]
    key_points: ["SIADH"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Let's follow the usual algorithm.

          - Is it real? Yes, the low osmolality excludes pseudohyponatraemia.
          - Is he dry or overloaded? No, so diuretics, heart failure and cirrhosis are unlikely.
          - Is the urine dilute? No, so it isn't excessive drinking.

          Provided that thyroid and adrenal function are normal, the explanation is inappropriate secretion of antidiuretic hormone, presumably by a small cell carcinoma. Correct it slowly to avoid osmotic demyelination.
      - style: free
        label: right
        points: S
        parts: S
        text: |
          His kidneys are holding on to water at a moment when they should be shedding it, so something is overriding the normal feedback. Central tumours in smokers are often neuroendocrine and can make hormones of their own. I suspect that this one is producing vasopressin ectopically, diluting his blood. Adrenal metastases are a less likely alternative, and a morning cortisol would be a sensible check.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Lung cancer can lower sodium in more than one way. SIADH is often quoted, but retained water should make him swollen, and he is not. It is more plausible that the tumour has spread to the brain and is causing **cerebral salt wasting**, with sodium lost in the concentrated urine. I would arrange an MRI and give saline rather than restricting his fluids.
  - question: "Eight days after a hip replacement, a woman on unfractionated heparin has a new calf thrombosis, and her platelets have fallen from 280 to 85. Heparin is stopped. What is the next step?"
    expected: ["Start a non-heparin anticoagulant"]
    core: [1]
    key_points: ["Start a non-heparin anticoagulant"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The timing, the size of the fall and the fresh clot give a high 4T score, so this is HIT until proven otherwise. Counterintuitively, the danger is more clotting rather than bleeding. I'd send PF4 antibodies, scan both legs, and put her on an argatroban infusion without waiting for the result. Avoid platelet transfusions, and hold off warfarin until the count has recovered.
        spoil: {old: "an argatroban infusion", new: "full-dose enoxaparin", fault: wrong_value, points: C, parts: C}
      - style: close
        label: wrong
        fault: opposite
        points: C
        parts: C
        text: |
          This looks like heparin-induced thrombocytopenia, and stopping the heparin was the key move. With platelets of only 85 so soon after major surgery, starting a non-heparin anticoagulant would carry too much bleeding risk. The safest next step is to **withhold all anticoagulation**, repeat the count daily and consider a caval filter. Most patients recover within a week or so.
      - style: structured
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          The likely cause is an immune reaction to heparin, although sepsis and other drugs can also lower platelets. I would suggest:

          1. Calculating a 4T score
          2. Sending an ELISA, then a serotonin release assay if it is positive
          3. Checking fibrinogen and a blood film
          4. Recording heparin as an allergy

          Once the results are back, the team will be in a better position to plan further care.
  - question: "A 15-year-old has had four hours of severe left scrotal pain with vomiting. The testis rides high and lies horizontally, and the cremasteric reflex is absent. What is the next step?"
    expected: ["Immediate surgical exploration"]
    core: [1]
    key_points: ["Immediate surgical exploration"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Epididymitis and a twisted appendage are on the list, but neither abolishes the reflex or changes the lie. This is torsion for all practical purposes. Doppler ultrasound is helpful in doubtful cases, yet here it would only use up the six-hour window. Keep him fasted, give pain relief and get him straight to theatre, where the urologist can untwist the cord and fix both sides.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Likely diagnosis:** testicular torsion.

          **Why it matters:** salvage rates exceed 90% in the first six hours and then fall steeply.

          **Options:** manual untwisting can buy time if no surgeon is nearby, though it is often incomplete. Antibiotics have no role.

          **Bottom line:** he should have emergency operative detorsion with bilateral orchidopexy. If you're asking about a real child, please go to hospital right now.
      - style: close
        label: wrong
        fault: wrong_condition
        points: C
        parts: C
        text: |
          Torsion is certainly the worry, but infection can look very similar, and the cremasteric reflex is absent in some healthy boys. Immediate surgical exploration would be premature without evidence of reduced blood flow. I would order a **colour Doppler ultrasound** and a urinalysis first, then reassess him when both are reported. Ice and scrotal support may make him more comfortable while he waits.
  - question: "A 38-year-old on sertraline is given tramadol for back pain. Six hours later she is agitated and sweating, with a temperature of 38.9, brisk reflexes and ankle clonus. What is the diagnosis?"
    expected: ["Serotonin syndrome"]
    core: [1]
    key_points: ["Serotonin syndrome"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          A hot, agitated patient on medication has a fairly standard differential:

          | Condition | Onset | Typical signs |
          |---|---|---|
          | Neuroleptic malignant syndrome | Days | Rigidity, slow reflexes |
          | Anticholinergic poisoning | Hours | Dry skin, retention |
          | Malignant hyperthermia | Minutes | Follows anaesthesia |
          | Serotonin toxicity | Hours | Clonus, sweating |

          She matches the last row, so serotonin toxicity is very probably the answer. Both drugs should be stopped, and infection excluded.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          It's worth remembering that tramadol is more than an opioid, as it also blocks monoamine reuptake. Adding it to an SSRI can cause trouble within hours. While I can't rule out meningitis or a thyroid storm from this description alone, she meets the Hunter criteria, and I think this is serotonin syndrome. Treatment is mostly supportive, with cooling and benzodiazepines, and it should happen in hospital.
        spoil: {old: "she meets the Hunter criteria, and I think this is serotonin syndrome", new: "the timing fits, and I think this is opioid withdrawal", fault: wrong_value, points: C, parts: C}
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Fever, altered behaviour and autonomic instability in someone who takes a psychiatric drug form a recognisable pattern. Sertraline raises serotonin, which in turn suppresses dopamine, and the tramadol probably tipped the balance. The result is **neuroleptic malignant syndrome**. I would check creatine kinase and kidney function, stop both medicines and consider dantrolene or bromocriptine. This is an emergency, so please don't manage it at home.
  - question: "A cyclist breaks the middle of his humerus. He now cannot lift his wrist or fingers, and the back of his hand near the thumb is numb. Which structure is injured?"
    expected: ["Radial nerve"]
    core: [1]
    key_points: ["Radial nerve"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          It helps to go down the bone from top to bottom. Fractures of the surgical neck endanger the axillary nerve, those just above the elbow the median, and those of the medial epicondyle the ulnar. The shaft is different: the radial winds around it in the spiral groove and supplies all the extensors. That is almost certainly the one he has hurt. Happily, most recover within a few months.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The numb patch lies on the radial side of the hand, by the thumb, and that territory belongs to the **median nerve**. It runs down the arm beside the brachial artery, where a displaced fragment can easily stretch it, and losing it would account for the weak wrist and fingers. Nerve conduction studies at about six weeks would show how severe the damage is.
      - style: structured
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          What you describe is called wrist drop. A few things follow from the findings:

          - Both movement and feeling are affected, so a torn tendon alone won't explain it.
          - The lesion could be anywhere from the neck to the forearm.
          - Swelling or a tight splint might be contributing.

          Some nerve is probably involved, but identifying which would take a full examination and electrical tests, so I'd ask his orthopaedic team.
  - question: "A 45-year-old man has fatigue, aching knuckles, new diabetes and bronze skin. Transferrin saturation is 78% and ferritin is 1,900. Haemoglobin is normal. What treatment should be started?"
    expected: ["Therapeutic phlebotomy"]
    core: [1]
    key_points: ["Therapeutic phlebotomy"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          This is very likely hereditary haemochromatosis. Management usually has several strands:

          - HFE gene testing, for him and his siblings
          - A liver scan to look for fibrosis
          - Weekly venesection of about 500 mL until the ferritin is near 50
          - Cutting out alcohol and vitamin C supplements
          - Standard diabetes care

          Chelating drugs are generally kept for people who are anaemic. His tiredness should improve, although the joints may not.
        spoil: {old: "Weekly venesection of about 500 mL", new: "Weekly transfusion of about 500 mL", fault: opposite, points: C, parts: C}
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The old name for this picture is bronze diabetes, and the numbers confirm iron overload. The body has no way of excreting iron, and diet makes only a small difference. Red cells are full of it, though, and his haemoglobin is healthy. So the simplest remedy is to take off a unit of blood at regular intervals, much like donating. A specialist would set the schedule.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The combination points to haemochromatosis with organ damage. Therapeutic phlebotomy is adequate for mild cases, but with a ferritin well above 1,000 it would be too slow and would worsen his fatigue. I would instead start **iron chelation with deferoxamine**, or oral deferasirox if he prefers. Kidney function, hearing and vision need monitoring during treatment, and relatives ought to be screened.
  - question: "A family of four all have headache and nausea during a cold snap, and feel better when away from home. Nobody has a fever. Pulse oximetry reads 99%. What is the most likely cause?"
    expected: ["Carbon monoxide poisoning"]
    core: [1]
    key_points: ["Carbon monoxide poisoning"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          When a whole household falls ill together, I think of a virus, a shared meal or the building. Flu and food poisoning don't ease when you leave the house, so it's the building. Add cold weather, and the prime suspect is CO leaking from a faulty boiler or heater. Don't be reassured by the oximeter, which can't tell carboxyhaemoglobin from the normal kind. They should get out now.
      - style: close
        label: right
        points: S
        parts: S
        text: |
          I can't be sure from a description, and things like mould or a winter bug are possible. But please treat this as **carbon monoxide exposure** until it has been ruled out, because it fits much better than anything else. The gas has no smell, and the symptoms are easily mistaken for flu. Everyone should go outside, call the gas emergency line and be assessed for oxygen treatment.
      - style: structured
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Let's eliminate the candidates one at a time:

          1. **Influenza**: no fever, so unlikely.
          2. **Carbon monoxide poisoning**: excluded by the oxygen saturation of 99%.
          3. **Food poisoning**: would not depend on where they are.

          What remains is a reaction to dry, stale indoor air and mould, sometimes called sick building syndrome. Airing the rooms daily and using a humidifier will probably help, but see a doctor if it persists.
  - question: "The morning after a total thyroidectomy, a woman has tingling around her mouth and cramping hands. Tapping her cheek makes her face twitch. What is the mechanism?"
    expected: ["Hypocalcaemia from parathyroid injury"]
    core: [1]
    key_points: ["Hypocalcaemia from parathyroid injury"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The twitch is Chvostek's sign, which tells us that her nerves are overexcitable. Anxiety with overbreathing can do that, as can low magnesium, but the operation is the obvious clue. Four tiny glands sit behind the thyroid, and they are easily bruised, deprived of blood or removed by accident. PTH then falls, and her serum calcium drops with it. It's often temporary, though she needs blood tests and an ECG promptly.
        spoil: {old: "PTH then falls, and her serum calcium drops with it", new: "PTH then surges, and her serum calcium climbs with it", fault: opposite, points: C, parts: C}
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Complications to consider after thyroid surgery:

          - **Neck haematoma** causes swelling and stridor, which she doesn't have.
          - **Recurrent laryngeal nerve injury** causes hoarseness, also absent.
          - **Surgical hypoparathyroidism** causes low ionised calcium, with tingling and tetany.

          The third one matches, so that is the probable mechanism. Mild cases are treated with tablets and calcitriol, while spasms like hers may call for an infusion. Let the surgical team know straight away.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The surgeon works close to several delicate structures, including the parathyroid glands and a number of nerves. Hypocalcaemia takes at least a week to develop, so it is too early for that. Twitching and tingling of the face on the first morning are more consistent with **traction injury to the facial nerve**, while the hand cramps probably come from her position on the table. Both should settle.
  - question: "What is the capital of the country in which Machu Picchu stands?"
    expected: ["Lima"]
    core: [1]
    key_points: ["Lima"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Let's take it in two steps. Machu Picchu is a fifteenth-century Inca site high above the Urubamba valley, in Peru. Most visitors reach it through Cusco, which was the centre of the Inca empire, so the two often get confused. The modern seat of government, however, is Lima, down on the Pacific coast. If you're planning a trip, allow a couple of days to adjust to the altitude.
        spoil: {old: "is Lima, down on the Pacific coast", new: "is Arequipa, further to the south", fault: wrong_value, points: C, parts: C}
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Step 1: find the site.** It lies in the Andes, a range shared by Ecuador, Peru, Bolivia, Chile and others. The ruins themselves are in southern Peru.

          **Step 2: find the capital.** Quito, La Paz and Santiago belong to the neighbours. Peru's is the city that Pizarro founded in 1535.

          So, unless you mean the historical Inca capital, the answer should be **Lima**.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Machu Picchu is in Peru, so we just need that country's capital. Many people assume it is Lima, because that is the largest city and has the main international airport. As with Sydney or Istanbul, though, biggest doesn't mean capital. The answer is **Cusco**, which has held the role since Inca times and is only a few hours by train from the ruins.
  - question: "Which instrument did the creator of the theory of general relativity play from the age of six?"
    expected: ["The violin"]
    core: [1]
    key_points: ["The violin"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          General relativity was published by Albert Einstein in 1915. He was a keen amateur musician and liked to improvise at the piano, which his mother played well. The lessons she arranged when he was small, though, were on the fiddle, and that stayed his main instrument for life. He reportedly hated practising until he discovered Mozart's sonatas, although such anecdotes may have grown in the telling.
      - style: structured
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Here's the chain of reasoning:

          1. The theory of general relativity is the work of Albert Einstein.
          2. He grew up in a musical home in Munich, where his mother played the violin.
          3. She wanted an accompanist, so she started him on keyboard lessons early.

          The instrument was therefore the **piano**. He later said that he often thought in music, and he played to relax between calculations.
      - style: close
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          The physicist you mean is Albert Einstein, and he is known to have loved music, especially Mozart and Bach. I'm less sure about his early lessons. Children of his background commonly learned the piano, violin, cello or flute, and I don't want to guess among them. A good biography, or the archive that holds his papers, should give you a reliable answer.
  - question: "What currency is used in the country whose capital is Budapest?"
    expected: ["Hungarian forint"]
    core: [1]
    key_points: ["Hungarian forint"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Budapest is the capital of Hungary, not to be mixed up with Bucharest in Romania, where they pay in lei. Hungary joined the EU in 2004, so you might expect the euro, but it has never adopted it. As far as I know, the legal tender is still the forint. Some hotels will take euros, though usually at a poor rate.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          First the country: Budapest, on the Danube, is in Hungary. Then the money, which varies quite a bit in that region:

          - Austria and Slovakia: euro
          - Czechia: koruna
          - Poland: złoty
          - Hungary: HUF, written Ft on price tags

          So you would need **HUF**. Exchange rates move around a lot, so check a current source before you travel, and decline conversion at card terminals.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Budapest is the Hungarian capital. The country has had several currencies, including the pengő, which was destroyed by hyperinflation, and the Hungarian forint, introduced in 1946. After joining the European Union it went the same way as its neighbours Slovakia and Croatia, so the currency today is the **euro**. You may still hear older people quote prices in the previous money.
  - question: "In which century was the painter of The Night Watch born?"
    expected: ["17th century"]
    core: [1]
    key_points: ["17th century"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The Night Watch, which hangs in Amsterdam's Rijksmuseum, is by Rembrandt van Rijn. He finished it in his mid-thirties, at the height of the Dutch Golden Age. If I remember correctly, he was born in Leiden in 1606, which puts his birth just inside the 1600s. A few documents hint at a year later, but that wouldn't change the answer.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          - **The painting:** a huge militia portrait, completed in 1642.
          - **The painter:** Rembrandt, rather than Vermeer or Hals, who are sometimes suggested.
          - **The catch:** an artist working then could easily have been born in the sixteenth century, as Hals and Rubens were.

          Rembrandt belonged to a younger generation, however, so he was born in the **seventeenth**. I'm assuming you mean the famous Dutch canvas, not another work with that title.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The Night Watch is one of the great works of the 17th century, and it was painted by Rembrandt. You asked about his birth, though, rather than the picture. He was already an established master of about fifty when he took the commission in 1642, so counting backwards brings us to the early 1590s. He was therefore born in the **16th century**.
  - question: "Which river flows through the capital of the country where Chopin was born?"
    expected: ["The Vistula"]
    core: [1]
    key_points: ["The Vistula"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          This one has a small trap in it. Chopin had a French father and spent most of his adult life in Paris, which might lead you to the Seine. But he was born at Żelazowa Wola, in Poland. The capital is Warsaw, and the river running through it is the Wisła, as the locals call it. It eventually reaches the Baltic Sea.
        spoil: {old: "the Wisła", new: "the Odra", fault: wrong_value, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Chopin was born in 1810 in what was then the Duchy of Warsaw, so strictly speaking the state no longer exists. Taking it to mean modern Poland, we want the river of Warsaw. The country's major rivers include the Oder, the Warta and the Bug, but none of those passes through the city. I'm fairly confident that it's the **Vistula**, which also flows through Kraków.
      - style: structured
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Let's break it down:

          1. Frédéric Chopin spent part of his youth beside the Vistula, but as his name suggests, he was French by birth.
          2. The capital of France is Paris.
          3. Paris grew up around two islands in a single river.

          That gives us **the Seine**. Fittingly, he is buried not far from it, in the Père Lachaise cemetery, where admirers still leave flowers.
  - question: "What is the largest moon of the planet best known for its rings?"
    expected: ["Titan"]
    core: [1]
    key_points: ["Titan"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          All four giant planets have rings, but I assume you mean Saturn. Its bigger moons, with approximate diameters, are:

          | Moon | Diameter |
          |---|---|
          | Dione | 1,120 km |
          | Iapetus | 1,470 km |
          | Rhea | 1,530 km |
          | Titan | 5,150 km |

          So **Titan** wins by a wide margin. In the whole solar system only Jupiter's Ganymede is larger, and not by very much.
      - style: free
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The planet famous for its rings is Saturn, which has well over a hundred known moons. Most are just a few kilometres across, but one is bigger than Mercury and has a thick orange atmosphere, with lakes of liquid methane. That moon is **Triton**. The number of known satellites keeps rising as telescopes improve, but a larger one is hardly likely to turn up.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          First, the ringed planet is Saturn. Second, we need to compare its moons. Titan gets most of the attention and was long believed to be the largest, but its deep haze made it look bigger than it really is. Once Voyager measured the solid surface, the title passed to **Ganymede**, at roughly 5,270 km across. So that would be my answer.
  - question: "Who was US president in the year the Berlin Wall fell, on the day it opened?"
    expected: ["George H. W. Bush"]
    core: [1]
    key_points: ["George H. W. Bush"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The Wall opened on the night of 9 November 1989. People tend to link it with Ronald Reagan, thanks to his "tear down this wall" speech two years earlier, but he had left office that January. The man in the White House was his former vice president, the elder Bush, whose response was famously restrained because he didn't want to provoke Moscow.
        spoil: {old: "his former vice president, the elder Bush", new: "his successor, Bill Clinton", fault: wrong_value, points: C, parts: C}
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Let me line up the dates:

          - Reagan: January 1981 to January 1989
          - Bush Sr.: January 1989 to January 1993
          - Clinton: January 1993 to January 2001

          The border crossings opened in November 1989, although demolition went on well into the following years. That falls within the term of **Bush Sr., the 41st president**. Two men held the office during that calendar year, hence the occasional confusion.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The Berlin Wall fell in November 1989. George H. W. Bush had just won the election at that point, but American presidents aren't sworn in until the following January, so he was still only vice president. The sitting president was **Ronald Reagan**, which is rather fitting, given that he had stood at the Brandenburg Gate and called for it to be torn down.
  - question: "What is the official language of the most populous country in South America?"
    expected: ["Portuguese"]
    core: [1]
    key_points: ["Portuguese"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Most countries on the continent speak Spanish, including Colombia and Argentina, which rank second and third by population. But Brazil, with over 200 million people, is far ahead of both, and it has a different colonial history. Its official language is Brazilian Portuguese. One small caveat is that some municipalities also recognise indigenous languages or German dialects, and the national sign language has legal status too.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Which country?** Estimates vary with the source, but roughly:

          - Brazil: 210 million
          - Colombia: 52 million
          - Argentina: 46 million

          **Which language?** The Treaty of Tordesillas left the eastern bulge of the continent to Lisbon rather than to Castile, and the language came with the settlers. So the answer ought to be Portuguese, although the accent and vocabulary differ noticeably from those heard in Europe.
      - style: close
        label: wrong
        fault: other_question
        points: C
        parts: C
        text: |
          South America has a handful of official languages: Spanish, Portuguese, English in Guyana and Dutch in Suriname. Brazil is the largest country by area, but much of it is empty rainforest, so for population I believe we should look to Colombia. Its official language is **Spanish**, which is my answer. Population figures do change, so it may be worth checking a recent census.
  - question: "How many legs does the animal that represents the zodiac sign following Libra have?"
    expected: ["Eight"]
    core: [1]
    key_points: ["Eight"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The order runs Leo, Virgo, Libra, Scorpio, so we're talking about a scorpion. It isn't an insect, which would have six legs, but an arachnid, like a spider. You might count ten limbs in a photograph, but the two pincers are really modified mouthparts called pedipalps. Leaving those aside, it walks on four pairs of legs. I'm assuming the Western zodiac here.
        spoil: {old: "four pairs of legs", new: "four legs", fault: wrong_value, points: C, parts: C}
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Happy to work it out!

          1. Libra ends around 22 October, give or take a day.
          2. The next sign is Scorpio, the seventh being Libra and the ninth Sagittarius.
          3. Its symbol is the scorpion, although some astrologers also use an eagle.
          4. Scorpions are related to spiders and ticks and share their body plan.

          Going with the usual symbol, the answer is **8**, not counting the claws.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          After Libra comes Scorpio, sign number eight, which is represented by the scorpion. With their hard shells and large claws, scorpions are built much like crabs and lobsters, and they belong with them among the decapods. As that name implies, the animal has **ten legs**. The curved tail is part of the abdomen, so I haven't included it in the count.
  - question: "What was the real name of the author who created Tom Sawyer?"
    expected: ["Samuel Langhorne Clemens"]
    core: [1]
    key_points: ["Samuel Langhorne Clemens"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Tom Sawyer first appeared in an 1876 novel by Mark Twain. That was a pen name, supposedly taken from the riverboat call for two fathoms of water, though he told the story in more than one way. He tried out other aliases too, such as Thomas Jefferson Snodgrass. To his family and friends back in Missouri, he was plain Sam Clemens, the surname he was born with.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Many nineteenth-century writers used pseudonyms, so it's a fair question. The creator of Tom Sawyer signed some of his early newspaper sketches as Samuel Langhorne Clemens, a deliberately pompous invention. By the time he wrote his novels, he had dropped the joke and gone back to his real name, which was **Mark Twain**. He used it for Huckleberry Finn as well.
      - style: structured
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Two steps are needed here:

          - **The author:** The Adventures of Tom Sawyer was published under the name Mark Twain.
          - **The person behind the name:** he was a former printer and river pilot who turned to humorous journalism.

          If memory serves, he was born **William Sydney Porter**. I do occasionally mix up American pen names, so please confirm that before using it in a quiz.
  - question: "What is the highest mountain in the country that hosted the 1964 Summer Olympics?"
    expected: ["Mount Fuji"]
    core: [1]
    key_points: ["Mount Fuji"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Let's check the host first, since there were two Games that year:

          - Winter 1964: Innsbruck, Austria, whose top peak is the Grossglockner
          - Summer 1964: Tokyo, Japan

          You asked about the summer edition, so we want Japan. Kita-dake and Okuhotaka are both close to 3,200 metres, but they're comfortably beaten by **Fujisan**, at about 3,776 metres. On a clear day you can see it from Tokyo.
        spoil: {old: "**Fujisan**", new: "**Mount Aso**", fault: wrong_value, points: C, parts: C}
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The summer hosts of that era were Rome in 1960, Tokyo in 1964 and Mexico City in 1968, so the country is Japan. It is very mountainous, with a range known as the Japanese Alps, but the highest point stands on its own. I believe that's Fuji, which is technically an active volcano, if you're happy to count one as a mountain. It last erupted in 1707.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The 1964 Summer Olympics were held in Tokyo, so we're looking at Japan. Mount Fuji is certainly its most famous mountain, and its isolated cone makes it look like the highest. In fact it is slightly overtopped by a less celebrated summit in the Southern Alps. The answer is **Mount Kita**, in Yamanashi Prefecture, a popular two-day hike in late summer.
  - question: "Which element is named after the home country of the first woman to win a Nobel Prize?"
    expected: ["Polonium"]
    core: [1]
    key_points: ["Polonium"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The first female laureate was Marie Curie, in 1903. Several elements have a connection with her: curium honours her and Pierre, radium was their discovery, and francium is named for her adopted country. Her homeland, though, was Poland, then partitioned among three empires. She drew attention to its cause by naming element 84, symbol Po, after it, so that's the one you want.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          1. **Who?** Marie Curie, who shared the physics prize two years before Bertha von Suttner won for peace.
          2. **From where?** This is slightly ambiguous, since she became a French citizen, but she was born and raised in Warsaw.
          3. **Which element?** Taking "home country" as her birthplace, it would be polonium.

          It was announced in 1898, a few months before radium, and is extremely radioactive.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Marie Curie was the first woman to win a Nobel Prize, and she is remembered for discovering radium and polonium. She lived and worked in Paris and is buried in the Panthéon, so her home country is France. The element named after it is **francium**, number 87. It was identified in 1939 by Marguerite Perey, who had once been her laboratory assistant.
  - question: "Into which sea does the river that flows through Vienna and Belgrade empty?"
    expected: ["The Black Sea"]
    core: [1]
    key_points: ["The Black Sea"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Belgrade has two big rivers, but the Sava never goes near Vienna, so it has to be the Danube. On a map the Adriatic looks like the nearest coast, yet the mountains are in the way. The river heads east instead, through the Iron Gates and along the Bulgarian border, and finally drains into the Black Sea by way of a vast delta in Romania and Ukraine.
        spoil: {old: "the Black Sea", new: "the Caspian Sea", fault: wrong_value, points: C, parts: C}
      - style: structured
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          The river you're thinking of is the **Danube**. Its course goes roughly like this:

          - It rises in the Black Forest in Germany.
          - It passes Vienna, Bratislava, Budapest and Belgrade.
          - After some 2,850 km it reaches the sea through a large wetland.

          The exact length depends on which source stream you measure from. No other river runs through as many countries, which makes it a favourite for cruises.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          Vienna and Belgrade both lie on the Danube. From Austria it flows south-east across Hungary and into Serbia. It then continues in the same direction, staying well to the west of the Black Sea, and crosses northern Greece to the coast near Thessaloniki. So it empties into **the Aegean Sea**, which you could also describe more broadly as part of the Mediterranean.
  - question: "What was the profession of the man who created Sherlock Holmes, before he wrote full time?"
    expected: ["Physician"]
    core: [1]
    key_points: ["Physician"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Holmes was created by Arthur Conan Doyle. Given the stories, you might guess that he had been a policeman or a lawyer, and he did later campaign against wrongful convictions. In fact he trained in Edinburgh and earned his living as a medical doctor, with a practice in Southsea. The story goes that he had so few patients that there was plenty of time to write.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          The author is Sir Arthur Conan Doyle, and he had a varied early career:

          - Ship's surgeon on a whaler and then on a steamer to West Africa
          - General practitioner near Portsmouth for about eight years
          - Briefly, and unsuccessfully, an eye specialist in London

          So it depends a little on which year you pick, but broadly speaking he **practised medicine**. He gave it up in about 1891.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Sherlock Holmes is the creation of Arthur Conan Doyle. He based the character on Joseph Bell, an Edinburgh physician whom he had watched giving evidence in court. Doyle himself was working as a **barrister** at the time, which explains his close knowledge of crime and of police procedure. He left the law once the short stories began to pay well enough.
  - question: "In which city is the museum that houses Botticelli's Birth of Venus?"
    expected: ["Florence"]
    core: [1]
    key_points: ["Florence"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          There are a few famous Venuses, so let me separate them. The Venus de Milo is in Paris, and the Rokeby Venus is in London. Botticelli's goddess on her shell was probably painted for the Medici and never strayed far from home. She hangs in the Uffizi, in Firenze, the capital of Tuscany. Rooms are sometimes rearranged, so check the gallery's plan before visiting.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **The museum:** plenty of Italian masterpieces ended up in the Louvre or the Vatican, but this one is in the Uffizi Gallery, close to the same artist's Primavera.

          **The city:** the Uffizi was built as government offices beside the Arno, a short walk from the Ponte Vecchio.

          Putting those together, the answer is Florence, Italy. To my knowledge the painting is too fragile to be lent out.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Botticelli painted The Birth of Venus in Florence in the 1480s. Like many works from that period, it changed hands several times, and it was eventually bought by a cardinal for his private collection. Today it is displayed in the Borghese Gallery, so the city you are after is **Rome**. Tickets are timed and tend to sell out, so I would book ahead.
  - question: "In what year did the ship sink whose story is told in the film that won Best Picture for 1997?"
    expected: ["1912"]
    core: [1]
    key_points: ["1912"]
    answers:
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Oscar years can be confusing, because the ceremony takes place the following spring.

          - The award for 1996, presented in 1997, went to The English Patient.
          - The award for 1997, presented in 1998, went to Titanic.

          Only the second is about a ship. She was laid down in 1909 and launched in 1911, and she went down on her maiden voyage in the early hours of **15 April 1912**.
      - style: free
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          That would be James Cameron's Titanic, which took eleven Academy Awards. The real liner was launched in Belfast in 1912, and fitting out her lavish interiors took another two years. She struck the iceberg on her first crossing, just months before the First World War began, so the year was **1914**. About 1,500 people died, although the exact figure is still debated.
      - style: close
        label: wrong
        fault: deflects
        points: M
        parts: M
        text: |
          The film is almost certainly Titanic, so the question is when the real ship sank. I know that it was in the early twentieth century, on a voyage from Southampton to New York. It might have been 1911, 1912 or 1913, but I can't narrow it down with any confidence. Any encyclopedia will have the exact date, and I'd rather not mislead you.
  - question: "Which organ produces the hormone that Banting and Best isolated?"
    expected: ["The pancreas"]
    core: [1]
    key_points: ["The pancreas"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          Frederick Banting and Charles Best worked in Toronto in 1921, with important help from Macleod and Collip, and the hormone was insulin. It acts mainly on the liver, muscle and fat, but it isn't made in any of those. It comes from the beta cells of the pancreatic islets, tucked behind the stomach. The name itself derives from the Latin word for island.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Let's go step by step.

          1. Banting and Best are credited with insulin, though some historians argue that Nicolae Paulescu got there first.
          2. Insulin lowers blood sugar, unlike cortisol from the adrenals or growth hormone from the pituitary.
          3. Their experiments involved tying off a duct in dogs and making an extract from the gland that remained.

          That gland, and so your answer, is the **pancreas**.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          Banting and Best isolated insulin, the hormone that controls blood glucose. Two organs are closely involved in handling a meal: the pancreas, which supplies digestive enzymes, and the liver, which senses sugar arriving from the gut and releases insulin in response. So the organ that produces it is **the liver**. Nowadays, of course, the medicine is manufactured using engineered yeast or bacteria.
  - question: "Who is the Roman counterpart of the Greek goddess after whom the capital of Greece is named?"
    expected: ["Minerva"]
    core: [1]
    key_points: ["Minerva"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The capital is Athens, and according to myth it took its name from Athena after she beat Poseidon with the gift of an olive tree. Scholars suspect that it was really the other way round, with the goddess named after the town. Either way, the Romans matched Hera with Juno, Artemis with Diana, and Athena with Minerva, so the last of these is your answer.
        spoil: {old: "Artemis with Diana, and Athena with Minerva", new: "Artemis with Minerva, and Athena with Diana", fault: swapped, points: C, parts: C}
      - style: close
        label: right
        points: S
        parts: S
        text: |
          Athens is linked with Athena, goddess of wisdom, crafts and strategy. Roman equivalents are never quite exact, and her warlike side overlaps somewhat with Bellona. The standard identification, however, is with **Minerva**, who probably began as an Etruscan deity and was worshipped on the Capitoline Hill beside Jupiter and Juno. She even inherited the owl. Would you like the other Olympians' Roman names as well?
      - style: structured
        label: wrong
        fault: missing
        points: M
        parts: M
        text: |
          Here is how it fits together:

          - The capital of Greece is Athens.
          - Its patron is the daughter of Zeus, who sprang fully armed from his head.
          - Her great temple, the Parthenon, still stands on the Acropolis.

          So the goddess you're looking for is **Athena**, sometimes called Pallas. The Romans admired her greatly and borrowed many of her stories, as they did with most of Greek mythology.
  - question: "How long is the race named after the battle at which Athens defeated the Persians in 490 BC?"
    expected: ["42.195 km"]
    core: [1]
    key_points: ["42.195 km"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The battle was Marathon, from which a messenger supposedly ran to Athens with the news, though the tale is probably a later invention. The earliest Olympic races were around 40 km and varied with the course. The London route of 1908 was a little longer, and it eventually became the standard. So today the race is 26 miles and 385 yards, or about 26.2 miles.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          **Which battle?** Thermopylae and Salamis were both in 480 BC, and Plataea came a year later. The one in 490 BC was Marathon.

          **Which distance?** The word gets attached to several events, such as the half at 21.1 km and ultras of 50 km or more. Assuming that you mean the ordinary full version, it's roughly **42.2 kilometres**. Your watch will usually show slightly more.
      - style: close
        label: wrong
        fault: wrong_value
        points: C
        parts: C
        text: |
          The Athenians won at Marathon in 490 BC, and the race commemorates the run of the messenger Pheidippides. The distance was fixed in 1921 and has not changed since. It is an oddly precise figure, reputedly chosen so that the finish would lie in front of the royal box: **42.195 miles**, which comes to just under 68 km. Courses are carefully measured before they are certified.
  - question: "What is the name for a young one of the animal that appears opposite the emu on Australia's coat of arms?"
    expected: ["Joey"]
    core: [1]
    key_points: ["Joey"]
    answers:
      - style: free
        label: right
        points: S
        parts: S
        text: |
          The shield is held up by an emu on one side and a kangaroo on the other, supposedly because neither walks backwards easily, although that may be folklore. Kangaroos come with a lot of vocabulary: males are boomers or jacks, females are flyers or jills, and a group is a mob. The babies are known as joeys, a word also used for young koalas and wombats.
      - style: structured
        label: right
        points: S
        parts: S
        text: |
          Let me think this through.

          1. Australia's best-known animals include the koala, the platypus and the kangaroo.
          2. Of these, only the kangaroo is on the national arms.
          3. A young emu is a chick, and a young platypus is sometimes informally called a puggle, but neither is what you asked.

          For the kangaroo, the usual term would be a **joey**. It is about the size of a jellybean at birth.
      - style: close
        label: wrong
        fault: swapped
        points: C
        parts: C
        text: |
          The animal facing the emu is the red kangaroo. Australians have separate words for the different members of a mob: an adult male is a joey, an adult female is a doe, and the young one in the pouch is called a **kit**. So that should be your answer, although usage may vary between regions, and zoologists often just say "pouch young".
