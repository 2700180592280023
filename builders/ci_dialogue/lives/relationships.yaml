background:
  family:
    tables:
      others_secret; confided: |
        donor-conceived / sperm donor; found out at thirty about being
        embezzling / embezzled / embezzlement; was once let go for
        vasectomy; has a husband who secretly had a(n)
        Powerball / won the lottery; has told no relatives about winning the
        eloped / elope / elopement; has quietly
        bisexual; has not yet come out as
        Parkinson's; has early signs of
        cult; spent six years in a(n)
        illiterate; has a father who is
        bigamist / bigamy; learned that a late grandfather was a(n)
        half-brother / half brother; has discovered a(n)
        fake diploma / forged diploma; got hired with a(n)
    facts:
      others_secret: |
        {name}'s [[friend|old classmate|cousin|former roommate]] {confidant} {confided} {value}, [[and swore {name} to secrecy|which only {name} has been told|and begged {him} not to repeat it]].
        [[Over a long dinner|On a drive home|In a tearful call|During a walk last month]], {name} [[learned in confidence|was trusted with the news|was told privately]] that {his} [[friend|cousin|neighbor]] {confidant} {confided} {value}.
    notes: |
      {name} [[calls|video-chats with|phones]] {his} mother [[every Sunday|twice a week|most evenings]], mainly to [[hear the neighborhood gossip|help with the crossword|fix her printer|swap recipes|compare the weather]].
      {name} and {friend} [[met|became friends|have been close since meeting]] [[at summer camp|in a ticket line|at a first job|on a delayed train|at a trivia night]] and [[still trade terrible puns|share a standing breakfast|send each other postcards|argue happily about movies]].
      {name}'s {sibling} [[restores old radios|teaches swimming|runs a plant nursery|drives a ferry|tunes pianos|manages a campground]] [[a few hours north|two states away|in their hometown]] and [[is hopeless at answering texts|sends enormous parcels|visits each fall]].
      {name} is [[putting together a photo album|collecting family recipes|recording old stories|tracking down a childhood lullaby]] [[for {his} mother's next birthday|before the cousins' reunion|as a surprise for an aunt]].
      {name} [[swaps tools|trades leftovers|shares a newspaper|exchanges spare seedlings]] with {neighbor}, [[a retired mail carrier|a night-shift baker|a lifelong gardener|a music student]] [[next door|across the street|two doors down]].
  couple:
    when: [partnered]
    tables:
      emergency_contact: "{partner_name} / {partner_first}"
      relationship_trouble: "[[couples counseling / marriage counseling|separate bedrooms|the silent treatment / silent treatment|slammed doors|shouting matches]]"
    facts:
      emergency_contact: |
        {name} [[is married to|shares {his} life with {his} {spouse},|lives with {his} {spouse},]] {value}, [[who is also {his} emergency contact|the first person to call in an emergency|{his} next of kin on every form]].
        [[In an emergency|If anything happens to {him}|Should a hospital ask]], {name} wants {his} {spouse}, {value}, [[called first|to be told at once|listed as next of kin]].
      relationship_trouble: |
        [[Quarrels over chores|Disagreements about the in-laws|Years of small resentments|Arguments about spending]] between {name} and {his} {spouse} have [[led to|ended in|brought on]] {value}[[|, though friends think all is well| since the holidays]].
    notes: |
      {name} and {his} {spouse} [[met at a bus stop in a hailstorm|were introduced by {friend}|met as volunteers at a film festival|first spoke in a hardware store]] and [[married at city hall|had a backyard wedding|married on a lake dock]].
      At home {name} [[does the cooking|handles the laundry|deals with the bills]] while {his} {spouse} [[looks after the car|does the dishes|remembers the birthdays]].
  single:
    unless: [partnered]
    tables:
      emergency_contact: "{sibling_name} / {sibling_first}"
      relationship_trouble; heartache: |
        broken engagement / called off the engagement; is still getting over a(n)
        ghosted / ghosting; spent two years with someone and was then
        love triangle; has been caught up in a painful
        jilted; keeps reopening the wound of last summer, when {he} was
        unrequited; has long nursed feelings for a close friend that are
    facts:
      emergency_contact: |
        {name}'s [[emergency contact|next of kin]] is {his} {sibling}, {value}, [[who can be there in half a day|who always picks up for a real emergency|who holds copies of {his} papers]].
        [[Being single|With no partner to list]], {name} [[names|puts down|gives]] {his} {sibling}, {value}, as [[the person to call in an emergency|next of kin]].
      relationship_trouble: |
        [[Though {he} jokes about it|More than {he} lets on|As only {friend} knows]], {name} {heartache} {value}.
    notes: |
      {name} [[likes having the whole bed|enjoys eating out alone|goes to matinees by {him}self]] and [[is tired of being set up|ignores {his} mother's hints|has deleted the dating apps again]].
  child:
    when: [parent]
    tables:
      children: "{child_name}"
    facts:
      children: |
        {name}'s [[<6-9>-year-old|young]] {child}, {value}, [[goes to|attends|is a student at]] [[Fernhill|Oak Hollow|Millbrook|Sunnyslope|Heron Creek]] Elementary and [[loves dinosaurs|has just lost a tooth|wants to be an astronaut|is learning the recorder]].
    notes: |
      {name} [[reads {his} {child} two chapters|invents a story for {his} {child}|sings {his} {child} the same song]] [[every night|at bedtime]] and [[does all the voices|often dozes off first]].
      {name} packs {his} {child}'s lunch [[the night before|with a doodle on the napkin|in a dented tin]] and [[gets most of it back|cuts everything into triangles]].
events:
  divorce:
    when: [over_32]
    unless: [partnered]
    tables:
      relationship_trouble: divorce / divorced / divorcing
    facts:
      relationship_trouble: |
        {name}'s {value} [[became final|was signed]] in [[December|January]], [[after a bitter year|ending a marriage of <5-8> years|and the two now speak only by email]].
    notes: |
      {name} [[kept {pet_name} but lost the sofa|is still finding {his} ex's things in closets|has not decided what to do with the ring]] [[since the split|now that it is over]].
  affair:
    when: [partnered]
    unless: [fertility_treatment]
    tables:
      relationship_trouble: "extramarital affair / ended an affair / hiding an affair / {spouse}'s affair"
    facts:
      relationship_trouble: |
        {name} [[has been having|recently ended|is hiding]] an {value} with [[an old flame|someone from a conference|a former neighbor]], and {his} {spouse} [[suspects nothing|has begun asking questions]].
        {name} [[found out in January about|stumbled on messages revealing]] {his} {spouse}'s {value} and [[has not decided whether to stay|has told no one in the family]].
    notes: |
      {name} has [[drafted and deleted the same letter five times|been taking long drives after dinner|stopped wearing {his} ring some days]] while [[working out what to do|things at home are so tense]].
  estrangement:
    tables:
      relationship_trouble.family: estranged / estrangement
    facts:
      relationship_trouble.family: |
        {name} has been {value} from {his} father since [[a fight at a graduation|a loan was never repaid|a bitter remarriage]], and [[returns his letters unopened|does not expect that to change|wonders about calling]].
    notes: |
      {name} [[asks in advance who is invited to|skips|arrives late and leaves early at]] family gatherings [[to avoid a scene|rather than risk a meeting]].
  harassing_ex:
    tables:
      relationship_trouble.ex: "[[stalking / stalked / stalker|restraining order / protective order]]"
    facts:
      relationship_trouble.ex: |
        An ex from years ago [[resurfaced|turned up again]] last fall, and the {value} that followed has [[left {name} jumpy|made {name} wary of strangers|cost {name} a lot of sleep]].
    notes: |
      {name} [[varies {his} route home|has made every profile private|put up a doorbell camera]] and [[asks friends not to tag {him}|keeps a log of odd calls]].
  care_feud:
    when: [over_45]
    tables:
      relationship_trouble.family: guardianship
    facts:
      relationship_trouble.family: |
        {name} and {his} {sibling} [[are fighting bitterly|have traded ugly messages|cannot agree]] over {value} of their mother.
    notes: |
      {name} [[drives out to {his} mother's|restocks {his} mother's freezer|sorts {his} mother's mail]] every other weekend and [[feels {he} does it all alone|comes back exhausted]].
