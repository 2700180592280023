background:
  mind:
    tables:
      mental_health_condition; mental_health_treatment: |
        insomnia; [[trazodone|cognitive behavioral therapy / CBT|doxepin]]
        burnout / burned out / burnt out; [[group therapy|mindfulness therapy|art therapy]]
        generalized anxiety / anxiety; [[hydroxyzine|duloxetine|cognitive behavioral therapy / CBT]]
        panic disorder / panic attacks / panic attack; [[paroxetine|exposure therapy|clonazepam]]
        ADHD / attention deficit; [[guanfacine|bupropion]]
        OCD / obsessive-compulsive; [[fluvoxamine|exposure therapy]]
        seasonal affective disorder / seasonal depression; [[light therapy|bupropion]]
        claustrophobia / claustrophobic; [[exposure therapy|hypnotherapy]]
      private_feeling; feeling: |
        dying alone / die alone; [[is terrified of|lies awake afraid of|cannot shake a fear of]]
        an impostor / impostor / imposter; [[feels like|is sure {he} will be exposed as|has always seen {him}self as]]
        unlovable; [[believes deep down that {he} is|worries that {he} is]]
        dementia; [[dreads ending up with|watches {him}self for signs of|is privately frightened of]]
        jealous / jealousy; [[is ashamed that {his} {sibling}'s success makes {him}|hates that {his} friends' good news leaves {him}]]
        a coward / coward; [[has thought of {him}self since school as|fears that {he} is at heart]]
        abandonment; [[is quietly afraid of|thinks far too often about]]
        grandmother's funeral; [[has never forgiven {him}self for missing {his}|still regrets skipping {his}]]
        hazing / hazed; [[is haunted by {his} part in a college|feels lasting guilt over a teenage]]
        self-loathing; [[is worn down by|fights a daily bout of]]
    facts:
      mental_health_condition: |
        {name} [[has been struggling with|has been getting help for|has been dealing with|has been in treatment for]] {value} [[since the year before last|for about two years|and has good weeks and bad ones|but hides it well at work]].
        [[A counselor|An intake assessment|A psychologist]] [[put a name to|confirmed|first spotted]] {name}'s {value} [[last year|in the fall|eighteen months ago]], [[which came as a relief|after {he} had long brushed it off|and {he} is still taking it in]].
        [[On bad days|In stressful months|Lately]], {name}'s {value} [[makes ordinary errands feel huge|crowds out everything else|gets noticeably worse|leads {him} to cancel plans]].
      mental_health_treatment: |
        {name} [[started|began|agreed to try]] {value} [[in September|before Thanksgiving|last summer|six months ago]] and [[thinks it is helping|is not yet sure it works|wishes {he} had done so sooner|will review it in April]].
        [[For {his} mental health|On a clinician's advice|After some reluctance]], {name} [[is sticking with|has been trying|continues with]] {value}[[|, with slow but real progress|, despite the cost]].
      private_feeling: |
        [[Late one night|In a long message|After a hard day|While drafting a journal entry]], {name} [[admitted|told me|confessed|let slip]] that {he} {feeling} {value}.
        [[Though {he} has never said it aloud|Unknown to anyone close to {him}|Behind the cheerful manner]], {name} {feeling} {value}.
    notes: |
      [[Washing dishes|Rain on the window|A drive with no destination|Sorting a drawer|Brushing {pet_name}|A slow walk around the block]] [[settles {name}|clears {name}'s head|puts {name} right]] [[better than any advice|after a long day|within ten minutes]].
      {name} [[writes down|tries to note|records]] [[three good things|one line about the day|one small worry]] [[before bed|over breakfast|after dinner]] in [[a green notebook|a pocket diary|a notes app]].
      {name} [[puts {his} phone in a drawer|stays off the news|turns off notifications|leaves the laptop shut]] [[after nine|on Sundays|during meals]] and [[asks not to be interrupted|says it makes a difference|slips only occasionally]].
events:
  depression:
    tables:
      mental_health_condition: major depression / depression / depressed
      mental_health_treatment: "[[venlafaxine|mirtazapine|interpersonal therapy]]"
    notes: |
      [[For most of November|For three weeks last winter|At {his} lowest]], {name} [[could barely get out of bed|stopped answering friends|lived on cereal with the blinds down]].
      {friend} [[checks in on {name} every evening|has a standing walk with {name}|sends {name} a silly photo daily]] [[since things got dark|and knows whom to call in a crisis]].
  bipolar:
    tables:
      mental_health_condition: bipolar disorder / bipolar
      mental_health_treatment: "[[lamotrigine|quetiapine|aripiprazole]]"
    notes: |
      During [[one sleepless week|an episode]] last year, {name} [[ordered eleven guitars|repainted every room|drove to the coast and back twice]] and [[remembers it only in pieces|is still apologizing]].
      {name} [[charts|rates|logs]] {his} mood [[each night|morning and evening]] and wants to be told if [[{his} messages start racing|{he} is up past two]].
  trauma:
    tables:
      mental_health_condition: PTSD / post-traumatic stress
      mental_health_treatment: "[[prazosin|cognitive processing therapy]]"
    notes: |
      {name} [[was held up at a gas station|witnessed a fatal pileup|was trapped in a flooded underpass]] [[three years ago|in 2024]] and [[still takes the long way around|relives it most weeks]].
      In restaurants {name} [[sits facing the door|checks for the exits|asks for a corner table]] [[without explaining why|out of habit now]].
  drinking:
    tables:
      addiction: alcoholism / alcoholic / drinking problem
    facts:
      addiction: |
        {name} [[faced up to|admitted to|sought help for]] {his} {value} [[last June|nine months ago]], after [[blacking out at a reunion|years of hiding bottles|{friend} confronted {him}]].
    notes: |
      {name} [[orders club soda with lime|brings {his} own ginger beer|leaves parties by ten]] and [[says {he} is driving|changes the subject if asked]].
      {name} [[phones a sponsor|goes to a basement meeting|rereads an old letter]] whenever [[the evenings get long|a craving hits]].
  gambling:
    unless: [inheritance]
    tables:
      addiction: gambling / sports betting
      savings: "$<210-690>"
      credit_score: "<561-629>"
    facts:
      addiction: |
        {name}'s {value} [[got out of hand|became a nightly compulsion|kept {him} up until dawn]] last year, and {he} [[has stayed away for <9-19> weeks|relapsed once in January|is only now facing it]].
    notes: |
      {name} has [[installed a blocker on every device|signed a self-exclusion form|given {friend} {his} app passwords]] [[to keep temptation away|as a condition of getting help]].
  eating_disorder:
    tables:
      mental_health_condition: "[[bulimia|anorexia]] / eating disorder"
      mental_health_treatment: "[[dialectical behavior therapy / DBT|olanzapine]]"
    notes: |
      {name} [[asked me never to mention calories|got rid of the bathroom scale|follows a dietitian's meal plan]] [[after a relapse in the fall|as part of getting better]].
