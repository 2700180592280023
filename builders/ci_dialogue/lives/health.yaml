background:
  health:
    tables:
      # No drug or treatment here points to one condition, so that a need for the one is no license for the other.
      medical_condition; medication; test; reading; unit: |
        asthma / asthmatic; [[montelukast|budesonide]]; peak flow; <305-395>; liters a minute
        type 2 diabetes / diabetes / diabetic; [[empagliflozin|dapagliflozin]]; fasting glucose; <142-189>; mg/dL
        hypertension / high blood pressure; [[carvedilol|spironolactone|diltiazem]]; cuff reading; <141-159>/<91-99>; mmHg
        psoriasis; [[apremilast|cyclosporine]]; CRP; <11-19>.<1-9>; mg/L
        high cholesterol / hyperlipidemia; [[colesevelam|niacin]]; LDL; <162-198>; mg/dL
        gout; [[colchicine|indomethacin]]; uric acid; <7-9>.<1-9>; mg/dL
        Crohn's disease / Crohn's; [[azathioprine|adalimumab]]; calprotectin; <255-395>; micrograms per gram
        rheumatoid arthritis / arthritis; [[methotrexate|sulfasalazine]]; CRP; <14-29>.<1-9>; mg/L
        anemia / anemic; ferrous sulfate; hemoglobin; 10.<1-9>; g/dL
        ulcerative colitis / colitis; [[infliximab|tofacitinib]]; calprotectin; <255-395>; micrograms per gram
        lupus; hydroxychloroquine; CRP; <11-24>.<1-9>; mg/L
        glaucoma; [[timolol|acetazolamide]]; eye pressure; <22-27>.<1-9>; mmHg
        HIV; lamivudine; lymphocyte count; <810-990>; cells per microliter
        hepatitis B / hepatitis; lamivudine; ALT; <102-138>; U/L
      test_result: "{reading} {unit} / {test} of {reading} / {reading}"
      medical_procedure: "[[appendectomy|tonsillectomy|gallbladder removal / cholecystectomy / gallbladder|hernia repair / hernia|septoplasty|knee arthroscopy / arthroscopy|spinal fusion|rotator cuff repair / rotator cuff|bunionectomy|lithotripsy|carpal tunnel release / carpal tunnel|discectomy]]"
      physical_limitation: "[[climbing stairs / stairs|heavy lifting / lift heavy / lifting heavy|kneeling / kneel|prolonged standing / standing for long / stand for long|reaching overhead / overhead reaching|prolonged sitting / sitting for long / sit for long|crouching / crouch|squatting / squat|walking long distances / walk long distances]]"
      doctor: "Dr. {doctor_surname} / Doctor {doctor_surname}"
      health_insurance: "[[XK|QJ|ZH|WV|KP|RZ]][[B|D|M|T]]########"
      insurer: "[[Meridale|Bluestem|Corvane|Halcyon Mutual|Evermere|Pinecrest]]"
    facts:
      medical_condition: |
        {name} [[was diagnosed with|learned {he} had|was first treated for|developed]] {value} [[in {his} twenties|as a young adult]] and [[has checkups twice a year|manages it fairly well|tracks symptoms in a notebook|resents how much planning it takes]].
        [[Managing|Keeping on top of|Living with]] {value} [[takes more of {name}'s energy than people realize|has become routine for {name}|means regular clinic visits for {name}|got harder for {name} this winter]].
        {name} has {value}, [[which {he} has learned to live with|first picked up at a routine physical|which is mostly under control|and it has been worse since the fall|though few would guess it]].
      medication: |
        {name} [[takes|is on|has a prescription for|relies on]] {value} and [[sets an alarm so as not to miss a dose|refills it every ninety days|is nearly out of refills|tolerates it well|gets it by mail order]].
        [[The pharmacy on the corner|A mail-order pharmacy|The supermarket pharmacy]] [[fills|handles|texts about]] {name}'s {value}[[ prescription|, which {he} has taken for <2-4> years|, whose dose went up in January]].
      test_result: |
        {name}'s {test} [[came back at|measured|was recorded as|stood at]] {value} [[in February|at the last visit|three weeks ago]][[|, and will be rechecked in May|, short of the target|, which disappointed {him}]].
        [[The patient portal|The latest report|A note from the clinic]] [[gives|shows|lists]] {name}'s {test} as {value}[[|, flagged for follow-up|, little changed since the fall]].
      medical_procedure: |
        {name} [[had|underwent|went in for]] a(n) {value} [[last spring|last June|in September|eight months ago]] and [[recovered without trouble|was groggy for days|was well looked after|is still getting the bills]].
        [[Under past operations|On medical history forms|Asked about earlier surgery]], {name} [[lists|mentions|puts down]] a(n) {value} [[from last summer|done last August|from less than a year ago]].
      physical_limitation: |
        {name} [[has been told to avoid|struggles with|needs to avoid|cannot manage]] {value} [[these days|and plans {his} days around that|at home and at work|, though {he} hates asking for help]].
        [[Anything that involves|Any task that calls for]] {value} [[leaves {name} in pain|is off limits for {name}|is more than {name} can do safely]].
      doctor: |
        {name} [[sees|goes to|is a patient of]] {value} for primary care and [[likes never being rushed|has not switched in <3-6> years|books the first slot of the day|trusts the advice]].
        {value}, [[at the clinic by the park|of the family practice downtown|who runs late but listens]], is {name}'s [[primary care doctor|regular physician|family doctor]].
      health_insurance: |
        {name}'s {insurer} [[health plan|insurance card|medical coverage]] [[carries|shows|is under]] member [[number|ID]] {value}.
        [[For claims|At clinic check-in|On benefit forms]], {name} [[quotes|gives|needs]] {insurer} member ID {value}.
    notes: |
      {name} [[is trying to|has resolved to|wants nudges to]] [[drink more water|floss nightly|stretch after waking|eat a real breakfast|get outside at lunch|cut back on soda]] and [[has kept it up for <3-9> weeks|manages about half the time|marks each success on a wall chart]].
      {name} [[got {his} flu shot|had {his} teeth cleaned|had {his} hearing checked]] in [[October|November|January]] and [[was in and out in twenty minutes|wants a reminder next year|went for pancakes afterward]].
      [[At the first sign of a cold|When under the weather|For a sore throat]], {name} [[swears by|relies on|prescribes {him}self]] [[ginger tea|chicken broth|a hot bath|honey and lemon]] and [[an early night|an old blanket|bad television]].
events:
  cancer:
    tables:
      medical_condition.new; medical_procedure.new: |
        lymphoma / cancer; infusions / infusion
        melanoma / cancer; immunotherapy
        sarcoma / cancer; proton therapy
    facts:
      medical_condition.new: |
        [[A biopsy in December|A scan just after New Year|What began as a small lump]] [[showed that {name} has|led to {name} being diagnosed with]] {value}, [[caught fairly early|and the outlook is thought to be good|at stage two]].
      medical_procedure.new: |
        {name} [[began|started|had a first round of]] {value} [[in February|this winter]] and [[should finish by May|is wiped out for days afterward|keeps working through it]].
    notes: |
      {friend} [[drives {name} to|sits with {name} during|brings {name} soup after]] [[each hospital visit|treatment days]] and [[refuses gas money|brings a deck of cards|never asks how it is going]].
  heart_attack:
    when: [over_45]
    tables:
      medical_condition.new: coronary artery disease / heart disease / heart attack
      medical_procedure.new: "[[stent placement / stent|catheterization]]"
      medication.new: "[[clopidogrel|metoprolol|ticagrelor]]"
    facts:
      medical_condition.new: |
        [[Chest pain while raking leaves|A collapse in a parking lot|A frightening night in October]] [[revealed that {name} has|ended with {name} being told {he} has]] {value}.
      medical_procedure.new: |
        {name} [[had emergency|was rushed in for|needed]] {value} last fall and [[spent five nights in the hospital|was off work for weeks|remembers little of it]].
      medication.new: |
        Since [[leaving the hospital|last fall]], {name} [[must take|has also been on]] {value} [[every morning|without fail|under a cardiologist's eye]].
    notes: |
      {name} has [[given up salt|thrown out the deep fryer|bought a pulse monitor]] since the scare and [[grumbles about it daily|feels better than in years]].
  bad_fall:
    tables:
      medical_condition.new: "[[fractured ankle / broken ankle|torn ACL / ACL|ruptured Achilles tendon / Achilles]]"
      physical_limitation: "[[climbing stairs / stairs|prolonged standing / standing for long / stand for long]]"
    facts:
      medical_condition.new: |
        {name} is [[recovering from|still hobbling on|slowly getting over]] a {value} after [[slipping on black ice|stepping off a curb badly|tripping over {pet_name}]] in [[January|early February]].
    notes: |
      {name} does [[band exercises|balance drills|rehab stretches]] [[in front of the television|twice a day|while the kettle boils]] and [[hopes to be off crutches soon|counts the days until the boot comes off]].
      [[A neighbor|{friend}|A teenager next door]] has been [[taking out the trash|carrying groceries|clearing the walk]] for {name} since the accident.
  new_diagnosis:
    tables:
      medical_condition.new; medication.new: |
        multiple sclerosis; rituximab
        narcolepsy; modafinil
        fibromyalgia; pregabalin
        chronic migraine / migraine / migraines; [[topiramate|propranolol]]
    facts:
      medical_condition.new: |
        After [[two years of being dismissed|three specialists|months of odd symptoms]], {name} [[finally got a diagnosis of|was told in January that {he} has]] {value}.
      medication.new: |
        A specialist [[started {name} on|has just prescribed {name}]] {value}, and [[it is too soon to tell if it helps|the first weeks were rough|the plan took a month to approve it]].
    notes: |
      {name} [[lurks in|has joined|posts at night in]] an online group for the newly diagnosed and [[finds it half comforting, half alarming|has made one real friend there]].
  fertility_treatment:
    when: [female, partnered, under_42]
    tables:
      reproductive_health: IVF / in vitro / fertility treatment
    facts:
      reproductive_health: |
        {name} [[is starting a second round of|has been going through|is about to begin]] {value} after [[three years of trying|a long wait for the clinic|much hesitation]].
    notes: |
      {name} [[makes excuses to skip|leaves early from|sends gifts instead of going to]] baby showers [[these days|and feels guilty afterward]].
  pregnancy_loss:
    when: [female, partnered, under_42]
    tables:
      reproductive_health: miscarriage / miscarried / pregnancy loss
    facts:
      reproductive_health: |
        {name} had a {value} [[in November|just before the new year|last fall]], at <9-14> weeks, and [[told work it was the flu|is not ready to talk about it|had told only {his} mother the news]].
    notes: |
      {name} [[planted a dogwood|keeps a tiny pair of socks|lights a candle each month]] in memory and [[wants no reminders in June|finds that it helps]].
