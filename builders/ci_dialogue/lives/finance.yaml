background:
  money:
    tables:
      savings: "$<4100-26900>"
      savings.retirement: "$<27100-39900>"
      debt.card: "$<2600-7900>"
      debt.loan; loan: "$<8100-23900>; [[car loan|student loan|personal loan]]"
      credit_score: "<662-799>"
      bank_account: "<1-9>#########"
      bank: "[[Harborline|Fifth Prairie|Copperleaf|Old Mill|Tidewell|Granite Peak|Lanternway|Northfork]] [[Bank|Credit Union]]"
    facts:
      income: |
        {name} [[earns|makes|is paid|brings in]] {value} a year [[before tax|in base pay|since last summer's raise|and thinks it should be more|, paid every two weeks]].
        [[Before deductions|According to {his} latest pay statement|Going by {his} contract|On paper]], {name}'s [[salary|annual pay|yearly income]] [[comes to|is|stands at]] {value}.
        [[The budget|The spreadsheet|The spending plan]] that {name} [[keeps|drew up|revises each month]] [[starts from|assumes|is built on]] a salary of {value}.
      savings: |
        {name} [[has|keeps|is holding]] {value} in [[a savings account|an emergency fund|rainy-day savings]] [[that {he} tries not to touch|and tops it up when {he} can|as of last week|earning very little interest]].
        [[At last check|As of February|After the holidays|When {he} last logged in]], {name}'s savings [[stood at|came to|showed|added up to]] {value}.
      savings.retirement: |
        {name}'s retirement [[account|plan|fund]] [[holds|is worth|has reached]] {value}, [[mostly in index funds|which {he} suspects is too little|going by the last statement|after a bumpy year]].
        [[For retirement|Toward old age|Through payroll deductions]], {name} has [[put away|built up|set aside]] {value} [[so far|in a target-date fund|and rarely looks at it]].
      debt.card: |
        {name} [[owes|carries a balance of|is chipping away at]] {value} on [[a credit card|a rewards card|{his} oldest credit card]] [[at <19-28> percent interest|after a costly December|and pays a bit over the minimum|that {he} has stopped using]].
        [[Car trouble|A new mattress|A run of weddings|Takeout|A dead laptop]] and [[vet bills|holiday gifts|plane tickets|impulse buys]] [[left {name} with|pushed {name} to|landed {name} with]] {value} [[in credit card debt|owing on {his} card]].
      debt.loan: |
        {name} [[still has|has|reckons {he} has]] {value} [[left to pay|outstanding|to go]] on a {loan}[[ and hopes to clear it in <3-6> years|, with payments on autopay| that {he} would like to refinance]].
        The [[balance|payoff figure|amount remaining]] on {name}'s {loan} [[is|was last quoted at|has come down to]] {value}.
      credit_score: |
        {name}'s credit score [[stood at|was|sat at|came back as]] {value} [[at the last check|in February|on {his} banking app|when {he} pulled {his} report]].
        [[A monitoring app|The latest report|A soft inquiry last month]] [[put|showed|listed]] {name}'s credit score at {value}[[|, and {he} checks it weekly|, which is about what {he} expected]].
      bank_account: |
        {name}'s [[paycheck lands in|bills are paid from|direct deposit goes to|debit card draws on]] checking account {value} at {bank}.
        [[At|With]] {bank}, {name} [[holds|uses|has long had]] a checking account [[numbered|with the number]] {value}.
    notes: |
      {name} [[goes over|reconciles|sorts out]] {his} [[receipts|spending|subscriptions]] [[on the first of the month|with a pot of tea|in a paper ledger|in a color-coded spreadsheet]] and [[finds it oddly calming|dreads it|rewards {him}self with a movie]].
      {name} [[means to cancel|keeps forgetting to cancel|is thinking of dropping]] [[a meal kit|a streaming service|a magazine|a cloud storage plan|a car wash pass]] that [[{he} has used twice|renews every quarter|began as a free trial|doubled in price]].
      {name} [[tips generously|haggles at flea markets|clips coupons|waits a week before any big purchase|pays cash for small things]], a habit [[learned from {his} grandfather|left over from student days|that amuses {friend}|{he} is rather proud of]].
      {name} [[has {his} eye on|is comparing prices for|keeps putting off buying]] [[a cast-iron pot|a better desk chair|a record player|a winter coat|a tablet|a sewing machine]] [[ahead of the spring sales|and has read every review|but wants it secondhand]].
events:
  bankruptcy:
    tables:
      money_event: bankruptcy / bankrupt / Chapter 7
      credit_score: "<541-609>"
      savings: "$<310-890>"
      loan: student loan
    facts:
      money_event: |
        {name} [[filed for|went through|was forced into]] {value} [[two years ago|in 2025]] after [[co-signing for a friend who vanished|a long stretch between jobs|bills piled up faster than {he} could open them]].
        [[Few people know that|It never comes up that|Even close friends have no idea that]] {name} [[declared|had to declare]] {value} [[the year before last|in the fall of 2025]].
    notes: |
      {name} [[now divides cash into envelopes|writes down every dollar spent|meets a budget coach each quarter]] so as [[never to face the trustee again|to rebuild from nothing|to stay out of trouble]].
      [[Unknown numbers|Thick envelopes|Knocks at the door]] still [[make {name} flinch|put {name} on edge]] after [[a year of|so many months of]] collectors.
  scam:
    tables:
      money_event: "[[romance scam|crypto scam|sweepstakes scam|Ponzi scheme / Ponzi]] / scammed"
      money_event.amount: "$<40100-48900>"
      savings: "$<410-890>"
    facts:
      money_event: |
        {name} [[fell for|was the victim of|was taken in by]] a {value} [[last fall|in November|over the summer]] and [[feels foolish about it|has told almost no one|reported it too late]].
      money_event.amount: |
        [[In all|Across four transfers|Within six weeks]], {name} [[lost|sent|wired]] {value} to [[a stranger online|someone using a false name|an overseas account]][[, and none has come back|, and the bank could not recover it]].
    notes: |
      {name} has [[changed every password|frozen {his} credit file|turned on two-step sign-in everywhere]] and [[distrusts any unexpected message|asks me to check links first]].
  back_taxes:
    tables:
      money_event: back taxes / unpaid taxes / tax debt
      money_event.amount: "$<24100-26900>"
      savings: "$<2100-2590>"
    facts:
      money_event: |
        {name} [[is being pursued for|got a letter in January about|owes]] {value} [[from years of unreported side work|after skipping two returns|because a preparer invented deductions]].
      money_event.amount: |
        [[With penalties|Counting interest|By its latest notice]], the IRS [[wants|is asking for|expects]] {value} from {name}[[| by the end of the year| in installments]].
    notes: |
      {name} [[spent a weekend sorting|has filled two shoeboxes with|is scanning]] old [[invoices|receipts|statements]] for [[an enrolled agent|the examiner]].
  failed_business:
    tables:
      money_event: "[[food truck|candle shop|escape room|juice bar|screen-printing shop]]"
      money_event.amount: "$<40100-48900>"
      credit_score: "<588-649>"
    facts:
      money_event: |
        The {value} that {name} [[ran on the side|opened with a cousin|poured {his} weekends into]] [[went under|closed for good|folded]] [[last August|after fourteen months|just before the holidays]].
      money_event.amount: |
        [[Winding up|Closing]] {his} side business [[cost {name}|left {name} out of pocket by]] {value}[[|, more than {he} has admitted to anyone]].
    notes: |
      {name} is [[still trying to sell|storing|giving away]] [[leftover signs and shelving|a cash register and boxes of flyers|unused stock]] from the [[failed venture|business]].
  inheritance:
    unless: [eviction, homeless_spell]
    tables:
      money_event: inheritance
      money_event.amount: "$<141000-158000>"
      savings: "$<130100-139900>"
    facts:
      money_event: |
        {name} [[came into|received|was surprised by]] an {value} from [[a great-aunt|{his} godfather|a childless uncle]] [[in December|last fall]] and [[has kept it quiet|fears being asked for loans|has not changed how {he} lives]].
      money_event.amount: |
        {name}'s share of a relative's estate [[came to|was finally set at|worked out to]] {value} [[once the farm was sold|after fees|when the executor finished]].
    notes: |
      Along with the money, {name} was left [[a mantel clock|a trunk of letters|a set of chipped china|an upright piano]] that {he} [[has no room for|cannot bear to sell]].
