background:
  civil_case:
    tables:
      legal_matter; dispute: |
        sunken pontoon / pontoon; against a marina over a(n)
        botched paint job; against a body shop over a(n)
        smashed harpsichord / harpsichord; against a moving company over a(n)
        collapsed gazebo / gazebo; against a party rental firm over a(n)
        defective trampoline / trampoline; against a retailer over a(n)
        timeshare; to get out of a(n)
        ruined rug; against a dry cleaner over a(n)
        wrongful towing; against a parking operator for
        undelivered kayak / kayak; against an online seller over a(n)
        stolen photographs; against a travel website over
        rolled-back odometer; against a used car dealer over a(n)
        gym contract; against a fitness chain over an uncancelable
      case_number: "26-[[CV|CI|CA]]-<1-9>####"
    facts:
      legal_matter: |
        {name} [[has a case open|filed a claim last fall|is in the middle of a civil case|has gone to court]] {dispute} {value}[[|, after letters got nowhere|, mostly on principle| and has turned down one offer to settle]].
        [[Since October|For five months now|With some reluctance]], {name} has been [[pursuing a case|pressing a claim]] {dispute} {value}.
      case_number: |
        The [[county clerk|court|online docket]] [[lists|files|tracks]] {name}'s civil case [[as|under|under the number]] {value}.
        {name} [[has to quote|keeps a sticky note with|needs]] case number {value} [[for every filing|for calls to the clerk|for anything sent to the court]].
      court_date: |
        {name}'s next hearing [[is set for|has been moved to|falls on|is scheduled for]] {value}[[ at the county courthouse|, first thing in the morning|, after one postponement| and should take about an hour]].
        On {value}, {name} [[is due in court|has to appear before the judge|must attend a hearing]] [[for {his} civil case|with all {his} documents|and is rehearsing what to say]].
    notes: |
      {name} keeps [[warranties|old leases|important papers|signed contracts]] in [[an accordion folder|a fireproof box|an old suitcase|a blue binder]] [[under the bed|labeled by year|that {he} means to sort out|and scans of them online]].
      {name} [[renewed {his} driver's license|registered a bicycle|had a form notarized]] [[two summers ago|last year|in the fall]] and [[read three chapters while waiting|was out in ten minutes|walked off with the pen]].
events:
  drunk_driving:
    tables:
      criminal_record: DUI / drunk driving / driving under the influence
      criminal_record.sentence: "[[electronic monitoring / ankle monitor|house arrest]]"
    facts:
      criminal_record: |
        {name} [[pleaded guilty to|was convicted of|was arrested for]] a {value} [[in 2025|two years ago]] after [[a retirement party|being stopped a mile from home|clipping a mailbox]].
      criminal_record.sentence: |
        [[The judge gave|A plea deal got]] {name} [[six months of|a spell of]] {value}, [[now completed|which ended last summer]].
    notes: |
      {name} [[got {his} license back|paid off the last court fine]] in [[August|September]] and [[now takes a cab to any party|never wants to see a cell again]].
  old_conviction:
    tables:
      criminal_record: "[[shoplifting|forgery|vandalism|burglary|trespassing]]"
      criminal_record.sentence: "[[house arrest|county jail / jail]]"
    facts:
      criminal_record: |
        [[At twenty-one|In {his} early twenties]], {name} was convicted of {value}, [[and it still shows on background checks|something {his} newer friends do not know|which {he} calls the worst choice of {his} life]].
      criminal_record.sentence: |
        {name} once [[served|was sentenced to]] [[sixty days|three months|ten weeks]] of {value} and [[has stayed out of trouble since|never speaks of that time]].
    notes: |
      {name} is [[gathering character letters|reading up on the rules|waiting on a legal aid clinic]] [[to get {his} record sealed|for an expungement petition]].
  visa:
    tables:
      travel_plan: "[[Savannah|Yosemite|Santa Fe|Nantucket|Sedona]]"
      immigration_status: "[[green card / permanent residency|citizenship]]"
    facts:
      immigration_status: |
        {name}'s {value} [[application|paperwork]] [[has been pending for <14-26> months|is stuck in review|drew a request for more evidence]], [[and {he} checks the tracker daily|which {he} mentions to no one at work]].
    notes: |
      {name} [[had {his} fingerprints taken|had new photos taken for the file|paid for certified translations]] in [[December|January]] and [[keeps copies of everything in the car|is waiting for the next letter]].
  injury_suit:
    tables:
      legal_matter; dispute: |
        rear-end collision / rear-ended; against a delivery firm over a(n)
        dog bite / bitten; against a former neighbor over a(n)
        food poisoning; against a banquet hall over
    notes: |
      The other side has [[offered {name}|floated to {name}|proposed paying {name}]] $<5-9>,000 to settle, [[which seems low to {him}|on condition of silence|and wants an answer soon]].
      {name} [[sat through a four-hour deposition|answered forty written questions|handed over a year of messages]] in January and [[felt like the one on trial|slept for twelve hours afterward]].
  being_sued:
    tables:
      legal_matter: "[[defamation / libel|copyright infringement / copyright|negligence]]"
    facts:
      legal_matter: |
        {name} is being sued for {value} by [[a former business acquaintance|a local contractor|an old roommate]] and [[denies all of it|thinks it is pure spite|was served the papers at breakfast]].
    notes: |
      The [[complaint|suit]] against {name} [[demands|seeks|asks for]] $<10-15>,000 [[in damages|plus costs]].
      On a friend's advice, {name} has [[stopped posting online|saved every old message|written out a timeline]] [[until the case is over|and says nothing to the other side]].
