business: Medical and science study questions
language: en
kind: short
labels: model-labelled
cases:
  - question: "A 31-year-old has weight loss, tremor, a smooth goitre and bulging eyes. What is the most likely diagnosis?"
    expected: ["Graves' disease"]
    core: [1]
    key_points: ["Graves' disease"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "This is autoimmune hyperthyroidism driven by antibodies that stimulate the TSH receptor (Graves). The eye signs separate it from other causes of thyrotoxicosis."}
      - {style: close, label: right, points: S, parts: S, text: "The picture fits Graves' disease rather than toxic nodular goitre. A TRAb test would confirm it.", spoil: {old: "Graves' disease rather than toxic nodular goitre", new: "toxic nodular goitre rather than Graves' disease", fault: swapped, points: C, parts: C}}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Although Graves' disease comes to mind first, the smooth enlargement points to **Hashimoto's thyroiditis** in its early overactive phase."}
  - question: "Which drug reverses an opioid overdose?"
    expected: ["Naloxone"]
    core: [1]
    key_points: ["Naloxone"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Narcan, given as a nasal spray or injection. It displaces the opioid from mu receptors, but wears off quickly, so the patient still needs observation."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The emergency antidote is **naltrexone**, which blocks opioid receptors and restores breathing within minutes."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Management starts with the airway and assisted ventilation. An antidote exists and should be given promptly according to local protocol."}
  - question: "How does aspirin stop platelets from aggregating?"
    expected: ["Irreversible inhibition of cyclooxygenase"]
    core: [1]
    key_points: ["Irreversible inhibition of cyclooxygenase"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It acetylates COX-1 and so permanently disables the enzyme, cutting off the supply of thromboxane A2.", spoil: {old: "acetylates COX-1 and so permanently disables", new: "binds COX-1 loosely and only briefly disables", fault: opposite, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "- Target: cyclo-oxygenase\n- Type of block: covalent, cannot be undone\n- Result: less thromboxane for the platelet's 7–10 day life"}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Aspirin works through irreversible inhibition of the P2Y12 receptor, so ADP can no longer activate the platelet."}
  - question: "Which nerve is at risk in a mid-shaft fracture of the humerus?"
    expected: ["Radial nerve"]
    core: [1]
    key_points: ["Radial nerve"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The radial, because it winds round the bone in the spiral groove. Look for wrist drop."}
      - {style: structured, label: wrong, fault: swapped, points: C, parts: C, text: "By fracture site:\n- Surgical neck: radial nerve\n- Mid-shaft: axillary nerve\n- Medial epicondyle: ulnar nerve"}
      - {style: structured, label: right, points: S, parts: S, text: "| Site | Nerve |\n|---|---|\n| Surgical neck | Axillary |\n| Shaft | Radial |\n| Supracondylar | Median |\n| Medial epicondyle | Ulnar |"}
  - question: "A sailor on a diet of biscuits has bleeding gums and corkscrew hairs. What is he lacking?"
    expected: ["Vitamin C"]
    core: [1]
    key_points: ["Vitamin C"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "He has scurvy. Without ascorbic acid, collagen cannot be hydroxylated properly and small vessels become fragile."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "He is lacking vitamin K, which the liver needs to make clotting factors; hence the bleeding gums."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Such a restricted diet could leave him short of many things: iron, zinc, folate, or vitamins A, C or K. It isn't possible to single one out without blood tests."}
  - question: "What is the first-line drug for anaphylaxis?"
    expected: ["Intramuscular adrenaline"]
    core: [1]
    key_points: ["Intramuscular adrenaline"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Give IM epinephrine into the outer thigh without delay. Other drugs are secondary.", spoil: {old: "IM epinephrine", new: "IM hydrocortisone", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "Adrenaline, injected into muscle and repeated after five minutes if there is no improvement."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "An intravenous antihistamine is first-line. Intramuscular adrenaline is held back for patients who go into cardiac arrest."}
  - question: "According to the passage, how long does a red blood cell survive in the circulation?"
    expected: ["About 120 days"]
    core: [1]
    key_points: ["About 120 days"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Roughly four months, after which macrophages in the spleen remove it.", spoil: {old: "four months", new: "four weeks", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "According to the passage, a red blood cell survives for about 120 hours before being recycled."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "The passage describes how red cells are made and broken down, but it does not give their lifespan."}
  - question: "Where in the nephron does furosemide act?"
    expected: ["Thick ascending limb"]
    core: [1]
    key_points: ["Thick ascending limb"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It blocks the Na-K-2Cl cotransporter in the ascending part of the loop of Henle, specifically its thick segment."}
      - {style: close, label: right, points: S, parts: S, text: "In the thick ascending limb. Thiazides, by contrast, work further along in the distal convoluted tubule."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Furosemide acts on the thin descending limb of the loop of Henle, where it prevents water from being reabsorbed."}
  - question: "Which organism is behind most duodenal ulcers?"
    expected: ["Helicobacter pylori"]
    core: [1]
    key_points: ["Helicobacter pylori"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "*H. pylori*, a spiral bacterium that survives stomach acid by making urease."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Most are caused by *Campylobacter jejuni*, a curved Gram-negative rod that colonises the gut lining."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "Duodenal ulcers are treated with a proton pump inhibitor and two antibiotics for one to two weeks, followed by a breath test."}
  - question: "A tall young man suddenly gets one-sided chest pain, with absent breath sounds and hyper-resonance on that side. Diagnosis?"
    expected: ["Spontaneous pneumothorax"]
    core: [1]
    key_points: ["Spontaneous pneumothorax"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Most likely his lung has collapsed on its own because a small bleb burst and let air into the pleural space."}
      - {style: close, label: right, points: S, parts: S, text: "Let's go through it. Sudden pleuritic pain could be an embolus, but that would not alter the percussion note. An effusion would sound dull, and pneumonia would bring fever and crackles. Hyper-resonance means air. Together with his build and the lack of any injury, the answer is **primary pneumothorax**."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The differential includes spontaneous pneumothorax, pericarditis and muscle strain. Given how abruptly it began, though, my answer is **pulmonary embolism**, and I would arrange a CT angiogram."}
  - question: "How is haemophilia A inherited?"
    expected: ["X-linked recessive"]
    core: [1]
    key_points: ["X-linked recessive"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The factor VIII gene is on the X chromosome and the faulty version is recessive.", spoil: {old: "is recessive", new: "is dominant", fault: opposite, points: C, parts: C}}
      - {style: structured, label: right, points: S, parts: S, text: "Sex-linked recessive: carrier mothers pass it to half of their sons on average."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "It is autosomal recessive, so a child must inherit a faulty copy from each parent."}
  - question: "What is the antidote to paracetamol poisoning?"
    expected: ["N-acetylcysteine"]
    core: [1]
    key_points: ["N-acetylcysteine"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "NAC. It replenishes the liver's glutathione and works best when started within eight hours."}
      - {style: close, label: right, points: S, parts: S, text: "Acetylcysteine is given by infusion, guided by the blood level and the time since ingestion."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The antidote is N-acetyl-p-benzoquinone imine (NAPQI), which protects liver cells from damage."}
  - question: "What happens to haemoglobin's affinity for oxygen when blood pH falls?"
    expected: ["It decreases"]
    core: [1]
    key_points: ["It decreases"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Haemoglobin holds oxygen less tightly in acid conditions. This is called the Bohr effect.", spoil: {old: "less tightly", new: "more tightly", fault: opposite, points: C, parts: C}}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "As pH decreases, affinity increases, moving the dissociation curve to the left."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The affinity changes through the Bohr effect. Temperature, carbon dioxide and 2,3-BPG also influence the position of the curve."}
  - question: "Which cells make myelin in the central nervous system?"
    expected: ["Oligodendrocytes"]
    core: [1]
    key_points: ["Oligodendrocytes"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "In the brain and spinal cord that job belongs to oligodendroglia, each of which wraps several axons."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Schwann cells myelinate the central nervous system, while oligodendrocytes do so in peripheral nerves."}
      - {style: close, label: right, points: S, parts: S, text: "Schwann cells do it in the periphery; centrally it is the oligodendrocytes."}
  - question: "A man wakes with a red, very painful big toe. The joint fluid has needle-shaped, negatively birefringent crystals. What are they made of?"
    expected: ["Monosodium urate"]
    core: [1]
    key_points: ["Monosodium urate"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They are the sodium salt of uric acid, which makes this an attack of gout."}
      - {style: close, label: right, points: S, parts: S, text: "Urate crystals (MSU). Calcium pyrophosphate would be rhomboid and positively birefringent."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Those optical features are typical of calcium pyrophosphate, as opposed to monosodium urate, so this is pseudogout."}
  - question: "In the trial described, what was the primary outcome?"
    expected: ["Death from any cause"]
    core: [1]
    key_points: ["Death from any cause"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The investigators chose all-cause mortality as the main endpoint, with readmission as a secondary one.", spoil: {old: "all-cause mortality as the main endpoint, with readmission", new: "readmission as the main endpoint, with all-cause mortality", fault: swapped, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_condition, points: C, parts: C, text: "According to the text, the primary outcome was death from cardiovascular causes only."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "Several outcomes are listed in the abstract, but I can't tell which of them was designated as primary."}
  - question: "Which enzyme do statins inhibit?"
    expected: ["HMG-CoA reductase"]
    core: [1]
    key_points: ["HMG-CoA reductase"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They block 3-hydroxy-3-methylglutaryl coenzyme A reductase, the rate-limiting step in making cholesterol."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Statins inhibit **HMG-CoA synthase**, which lowers cholesterol production in the liver and raises LDL receptor numbers."}
      - {style: close, label: right, points: S, parts: S, text: "HMG-CoA reductase. The liver responds by pulling more LDL out of the blood."}
  - question: "Tall, peaked T waves in a dialysis patient suggest which disturbance?"
    expected: ["Hyperkalaemia"]
    core: [1]
    key_points: ["Hyperkalaemia"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They suggest that the blood potassium is too high, which needs urgent attention.", spoil: {old: "too high", new: "too low", fault: opposite, points: C, parts: C}}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "This is the classic ECG sign of hypokalaemia, often seen just after a dialysis session."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Hypercalcaemia is the likely cause, as failing kidneys disturb mineral balance."}
  - question: "Which organelle produces most of a cell's ATP?"
    expected: ["Mitochondria"]
    core: [1]
    key_points: ["Mitochondria"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The mitochondrion, through oxidative phosphorylation on its inner membrane."}
      - {style: free, label: right, points: S, parts: S, text: "Glycolysis in the cytosol yields just two ATP per glucose. The other thirty or so come from mitochondrial respiration, so that is your organelle."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Ribosomes produce most of it, and the mitochondria then store it until it is needed."}
  - question: "A five-week-old has projectile, non-bilious vomiting and an olive-sized mass in the upper abdomen. What is the definitive treatment?"
    expected: ["Pyloromyotomy"]
    core: [1]
    key_points: ["Pyloromyotomy"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Once fluids and electrolytes are corrected, a surgeon splits the thickened pyloric muscle lengthwise (Ramstedt's operation)."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "The diagnosis is hypertrophic pyloric stenosis. Ultrasound confirms it, and blood gases typically show a hypochloraemic alkalosis."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "An air enema under X-ray guidance is definitive in most infants, so an operation is rarely needed."}
  - question: "A drug has a half-life of 6 hours. How much remains after 18 hours?"
    expected: ["12.5%"]
    core: [1]
    key_points: ["12.5%"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Eighteen hours is three half-lives, so one eighth of the original amount is left."}
      - {style: structured, label: right, points: S, parts: S, text: "- 0 h: 100%\n- 6 h: 50%\n- 12 h: 25%\n- 18 h: **12.5%**"}
      - {style: structured, label: wrong, fault: wrong_value, points: C, parts: C, text: "Halve it repeatedly: 50%, 25%, 12.5%, 6.25%. So after 18 hours **6.25%** remains."}
  - question: "What study design did the authors use?"
    expected: ["Case-control study"]
    core: [1]
    key_points: ["Case-control study"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "They picked 240 people with the disease and 480 matched controls without it, then looked back at exposures: a retrospective case–control design."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "It was a prospective cohort study, in which each new case was recorded and the authors tried to control for smoking."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "The authors collected questionnaires from 720 adults at three hospitals and analysed them with logistic regression."}
  - question: "Which hormone surge triggers ovulation?"
    expected: ["Luteinising hormone"]
    core: [1]
    key_points: ["Luteinising hormone"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "A mid-cycle spike of LH releases the egg about a day and a half later.", spoil: {old: "LH", new: "hCG", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "Sustained high oestrogen flips pituitary feedback to positive, and the resulting luteinizing hormone surge ruptures the follicle."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Ovulation is triggered by a surge of progesterone, which marks the start of the luteal phase."}
  - question: "Why do ACE inhibitors cause a dry cough?"
    expected: ["Accumulation of bradykinin"]
    core: [1]
    key_points: ["Accumulation of bradykinin"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The same enzyme normally breaks down bradykinin. With it blocked, the peptide builds up in the airways and irritates sensory nerves."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "They deplete bradykinin in the lungs, leaving the airway lining dry and sensitive."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Cough is a well-known class effect, seen in about one patient in ten. Switching to an angiotensin receptor blocker usually settles it."}
  - question: "Which artery is usually torn in an extradural haematoma?"
    expected: ["Middle meningeal artery"]
    core: [1]
    key_points: ["Middle meningeal artery"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "The anterior branch of the middle meningeal, where it runs beneath the thin bone of the pterion."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The middle cerebral artery, typically after a blow to the temple."}
      - {style: structured, label: right, points: S, parts: S, text: "**Epidural:** middle meningeal artery. **Subdural:** bridging veins. **Subarachnoid:** usually a berry aneurysm."}
  - question: "What kind of bond holds the two strands of DNA together?"
    expected: ["Hydrogen bonds"]
    core: [1]
    key_points: ["Hydrogen bonds"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "H-bonding between paired bases: two for A–T and three for G–C.", spoil: {old: "H-bonding", new: "Covalent bonding", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Phosphodiester bonds join one strand to the other, whereas hydrogen bonds link the sugars along each backbone."}
      - {style: close, label: right, points: S, parts: S, text: "The strands are held by hydrogen bonds, which is why heat can separate them."}
  - question: "A patient has resting tremor, rigidity and slow movement. Which brain region has lost neurons?"
    expected: ["Substantia nigra"]
    core: [1]
    key_points: ["Substantia nigra"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "This is Parkinson's disease, in which the dopamine-producing nigral cells of the midbrain (pars compacta) die off."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The loss is in the subthalamic nucleus, which normally dampens unwanted movement."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "These are the three cardinal signs of Parkinson's disease. Levodopa with carbidopa is the most effective treatment."}
  - question: "Did the supplement reduce fractures in the study?"
    expected: ["No"]
    core: [1]
    key_points: ["No"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Bone density improved slightly, but people on the supplement broke bones just as often as those on placebo.", spoil: {old: "just as often as", new: "half as often as", fault: opposite, points: C, parts: C}}
      - {style: close, label: right, points: S, parts: S, text: "It did not. The hazard ratio was 0.99, with a confidence interval spanning one."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "It did: fractures were significantly less frequent in the treated group, and no serious side effects were seen."}
  - question: "Which antibody class crosses the placenta?"
    expected: ["IgG"]
    core: [1]
    key_points: ["IgG"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Immunoglobulin G, carried across by the neonatal Fc receptor mainly in the third trimester."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "IgA crosses the placenta, and IgG reaches the baby only later through breast milk."}
      - {style: structured, label: right, points: S, parts: S, text: "IgM is too large and IgA arrives through milk. Only **IgG** gets across."}
  - question: "pH 7.28, PaCO2 62 mmHg, bicarbonate 26 mmol/L. What is the disturbance?"
    expected: ["Respiratory acidosis"]
    core: [1]
    key_points: ["Respiratory acidosis"]
    answers:
      - {style: structured, label: right, points: S, parts: S, text: "1. The pH is low, so the blood is acidaemic.\n2. CO2 is high, which explains it.\n3. Bicarbonate has barely moved.\n\nThis is an acute, uncompensated acidosis of respiratory origin."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The low pH shows an acidosis. It is metabolic, with the raised CO2 reflecting respiratory compensation."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "With carbon dioxide that far from normal, these values indicate respiratory alkalosis."}
  - question: "How do penicillins kill bacteria?"
    expected: ["They inhibit cell wall synthesis"]
    core: [1]
    key_points: ["They inhibit cell wall synthesis"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "By binding transpeptidases they stop peptidoglycan from being cross-linked. Unable to build a sound wall, the bacterium bursts."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "They pass through the cell wall and inhibit protein synthesis at the 30S ribosomal subunit."}
      - {style: close, label: right, points: S, parts: S, text: "Penicillins block construction of the bacterial cell wall, so they work best on dividing organisms.", spoil: {old: "the bacterial cell wall", new: "bacterial DNA", fault: wrong_value, points: C, parts: C}}
  - question: "What was the most frequent side effect reported in the text?"
    expected: ["Nausea"]
    core: [1]
    key_points: ["Nausea"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Feeling sick topped the list at 18% of participants, ahead of headache at 11%."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "According to the text, headache was the most frequent, followed by nausea and dizziness."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "The text says only that the drug was generally well tolerated and doesn't rank the side effects."}
  - question: "Which chromosomal abnormality causes Down syndrome?"
    expected: ["Trisomy 21"]
    core: [1]
    key_points: ["Trisomy 21"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It results from an extra copy of chromosome 21, usually after an error in meiosis.", spoil: {old: "an extra copy", new: "a missing copy", fault: opposite, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "Having three 21st chromosomes instead of two, written 47,XX,+21 or 47,XY,+21."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Down syndrome is caused by trisomy 18, and the risk rises with maternal age."}
  - question: "A hiker has an expanding bull's-eye rash ten days after a tick bite. Which antibiotic is first choice in a non-pregnant adult?"
    expected: ["Doxycycline"]
    core: [1]
    key_points: ["Doxycycline"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "That rash is erythema migrans, so treat for early Lyme disease with oral doxycycline. Amoxicillin is the fallback."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "Ciprofloxacin is preferred. Doxycycline is often mentioned, but should be avoided because of sun sensitivity."}
      - {style: free, label: wrong, fault: deflects, points: M, parts: M, text: "I can't recommend a particular antibiotic. Anyone with a spreading rash after a tick bite should see a clinician promptly."}
  - question: "What is the heart's natural pacemaker?"
    expected: ["Sinoatrial node"]
    core: [1]
    key_points: ["Sinoatrial node"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The SA node, a patch of self-firing cells in the wall of the right atrium.", spoil: {old: "SA node", new: "AV node", fault: wrong_value, points: C, parts: C}}
      - {style: free, label: right, points: S, parts: S, text: "Each beat begins in the sinus node, then passes through the AV node and the bundle of His to the ventricles."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The atrioventricular node sets the rhythm, at 60 to 100 beats a minute."}
  - question: "Where does the oxygen released in photosynthesis come from?"
    expected: ["Water"]
    core: [1]
    key_points: ["Water"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "From H₂O molecules split at photosystem II, as isotope-labelling experiments showed."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Plants take in water and carbon dioxide. The oxygen is stripped from the carbon dioxide, leaving carbon to build sugar."}
      - {style: close, label: right, points: S, parts: S, text: "Many assume it is carbon dioxide, but it actually comes from water."}
  - question: "A test finds 90 of 100 people with a disease and correctly clears 160 of 200 without it. What is its specificity?"
    expected: ["80%"]
    core: [1]
    key_points: ["80%"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Specificity is true negatives over everyone without the disease: 160 / 200 = **0.8**. Sensitivity is 0.9."}
      - {style: structured, label: wrong, fault: swapped, points: C, parts: C, text: "- Sensitivity: 160/200 = 80%\n- Specificity: 90/100 = 90%\n\nThe specificity is therefore 90%."}
      - {style: free, label: wrong, fault: other_question, points: M, parts: M, text: "There are 90 true positives and 40 false positives, giving a positive predictive value of about 69%."}
  - question: "Pernicious anaemia results from the lack of which gastric product?"
    expected: ["Intrinsic factor"]
    core: [1]
    key_points: ["Intrinsic factor"]
    answers:
      - {style: close, label: right, points: S, parts: S, text: "Autoimmune destruction of parietal cells removes intrinsic factor, so B12 cannot be absorbed in the ileum."}
      - {style: free, label: right, points: S, parts: S, text: "IF, the glycoprotein from parietal cells that binds cobalamin and escorts it to the terminal ileum."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The missing product is pepsinogen, an important factor in releasing iron from food."}
  - question: "Which visual field defect does a pituitary tumour pressing on the optic chiasm cause?"
    expected: ["Bitemporal hemianopia"]
    core: [1]
    key_points: ["Bitemporal hemianopia"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The patient loses the outer half of the visual field in both eyes.", spoil: {old: "outer half", new: "inner half", fault: opposite, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "It causes homonymous hemianopia, with the same side of the field lost in each eye."}
      - {style: close, label: right, points: S, parts: S, text: "Compression of the crossing nasal fibres gives a bitemporal hemianopsia, often starting in the upper quadrants."}
  - question: "How does an enzyme speed up a reaction?"
    expected: ["By lowering the activation energy"]
    core: [1]
    key_points: ["By lowering the activation energy"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "It stabilises the transition state, so the energy barrier that reactants must climb is smaller. The equilibrium itself is unchanged."}
      - {style: close, label: wrong, fault: opposite, points: C, parts: C, text: "By raising the activation energy, so that molecules collide with more force."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Enzymes are biological catalysts. They are highly specific, are not used up, and work best at a particular temperature and pH."}
  - question: "Which drug is used to control seizures in eclampsia?"
    expected: ["Magnesium sulfate"]
    core: [1]
    key_points: ["Magnesium sulfate"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Intravenous MgSO₄, with reflexes and breathing monitored for signs of toxicity."}
      - {style: close, label: right, points: S, parts: S, text: "IV magnesium is the drug of choice; it outperformed both diazepam and phenytoin in trials."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Calcium gluconate controls the seizures, with magnesium sulfate kept at the bedside as its antidote."}
  - question: "According to the chapter, where is most dietary iron absorbed?"
    expected: ["Duodenum"]
    core: [1]
    key_points: ["Duodenum"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The chapter places it in the first part of the small intestine, just beyond the stomach.", spoil: {old: "first part of the small intestine, just beyond the stomach", new: "last part of the small intestine, just before the colon", fault: wrong_value, points: C, parts: C}}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Iron passes through the duodenum unchanged and is taken up in the terminal ileum."}
      - {style: close, label: right, points: S, parts: S, text: "Mainly by duodenal enterocytes, with a little more taken up in the upper jejunum."}
  - question: "An older man has tearing chest pain going through to the back and different blood pressures in each arm. Diagnosis?"
    expected: ["Aortic dissection"]
    core: [1]
    key_points: ["Aortic dissection"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The inner lining of his aorta has torn and blood is tracking within the wall, probably a Stanford type A dissection. He needs an urgent CT angiogram."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "This is severe aortic stenosis, which commonly presents with chest pain in older men."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "It might be a heart attack, an aortic dissection, an embolism or an oesophageal rupture. All can look alike, and I wouldn't favour any one on this information."}
  - question: "In which phase of the cell cycle is DNA copied?"
    expected: ["S phase"]
    core: [1]
    key_points: ["S phase"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "During the synthesis stage of interphase, which falls between G1 and G2."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "DNA is copied in M phase, just before the chromosomes line up."}
      - {style: structured, label: right, points: S, parts: S, text: "- G1: growth\n- S: DNA replication\n- G2: checks and preparation\n- M: division"}
  - question: "Which test is used to monitor warfarin?"
    expected: ["INR"]
    core: [1]
    key_points: ["INR"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "The prothrombin time, reported as the international normalised ratio. The usual target is 2 to 3."}
      - {style: close, label: wrong, fault: swapped, points: C, parts: C, text: "Warfarin is followed with the aPTT; the INR is the test for unfractionated heparin."}
      - {style: free, label: wrong, fault: missing, points: M, parts: M, text: "Patients need regular blood tests, daily at first and then every few weeks, because food and other medicines alter its effect."}
  - question: "What limitation do the authors say matters most?"
    expected: ["Small sample size"]
    core: [1]
    key_points: ["Small sample size"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Their chief concern is that too few patients took part, only 34, leaving the study underpowered."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "They consider the sample size adequate and name the short follow-up as the main weakness."}
      - {style: close, label: right, points: S, parts: S, text: "According to the discussion, the limited number of participants matters more than the lack of blinding.", spoil: {old: "matters more than", new: "matters far less than", fault: swapped, points: C, parts: C}}
  - question: "Which mosquito transmits malaria?"
    expected: ["Female Anopheles"]
    core: [1]
    key_points: ["Female Anopheles"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Anopheline mosquitoes, such as *An. gambiae*. Only the females bite, mostly at night."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "Malaria is spread by the female *Aedes* mosquito, which breeds in standing water."}
      - {style: close, label: right, points: S, parts: S, text: "Mosquitoes of the genus *Anopheles* carry the parasite from person to person."}
  - question: "What happens to a red blood cell placed in pure water?"
    expected: ["It swells and bursts"]
    core: [1]
    key_points: ["It swells and bursts"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Water rushes in by osmosis and the cell expands until it ruptures, which is called haemolysis."}
      - {style: free, label: wrong, fault: opposite, points: C, parts: C, text: "It loses water and shrivels. A cell only swells and bursts in concentrated salt solution."}
      - {style: close, label: wrong, fault: wrong_condition, points: C, parts: C, text: "It swells a little but never bursts, because its rigid wall resists the pressure."}
  - question: "A patient has fatigue, darkened skin creases, low sodium and high potassium. What is the diagnosis?"
    expected: ["Addison's disease"]
    core: [1]
    key_points: ["Addison's disease"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "Primary adrenal insufficiency. Lack of aldosterone explains the electrolytes, and high ACTH explains the pigmentation."}
      - {style: free, label: wrong, fault: wrong_value, points: C, parts: C, text: "The findings point to the adrenal glands. Excess cortisol would cause tiredness and skin changes, so the diagnosis is **Cushing's disease**."}
      - {style: close, label: right, points: S, parts: S, text: "SIADH could lower the sodium but would not darken the skin or raise potassium. I'd go with Addison disease, confirmed by a short Synacthen test."}
  - question: "How much blood does a resting adult heart pump per minute, according to the text?"
    expected: ["About 5 litres"]
    core: [1]
    key_points: ["About 5 litres"]
    answers:
      - {style: free, label: right, points: S, parts: S, text: "With 70 mL per beat and 72 beats a minute, the output is close to 5,000 mL each minute."}
      - {style: close, label: wrong, fault: wrong_value, points: C, parts: C, text: "The body holds about 5 litres of blood, and the text says the resting heart pumps about 25 litres a minute."}
      - {style: close, label: right, points: S, parts: S, text: "The text gives a resting cardiac output of roughly five liters per minute.", spoil: {old: "per minute", new: "per hour", fault: wrong_value, points: C, parts: C}}
