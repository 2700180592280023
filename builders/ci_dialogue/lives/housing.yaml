background:
  home:
    tables:
      home_repair; fault: |
        water heater; [[gives out after two minutes|is dripping from its base|bangs and runs cold]]
        sump pump; [[will not switch on|runs without stopping|trips the breaker]]
        furnace; [[cuts out overnight|blows cold air|smells of burning dust]]
        garbage disposal; [[only hums|is jammed solid|leaks into the cabinet]]
        exhaust fan; [[screeches|barely turns|rattles in its housing]]
        bedroom radiator; [[hisses and stays cold|has rusted through at the valve]]
        ceiling fan; [[wobbles alarmingly|sparks when switched on]]
        ice maker; [[jams daily|makes only slush|pools water underneath]]
        skylight; [[drips whenever it rains|will not close]]
        range hood; [[hangs by one bracket|trips the breaker|blows smoke back in]]
        kitchen faucet / faucet; [[sprays sideways|drips day and night]]
        gutter; [[overflows onto the porch|has pulled away from the wall]]
      home_access: "<1-9>#####"
      moving_plan: "[[Alder Heights|Tanner's Wharf|Foxglove Hill|Marlowe Park|Kestrel Point|Quarry Bend|Linden Flats|Wexford Green|Ashgrove|Briarcliff|Cobbler's Row|Dunmore Landing|Elmsworth|Hollis Crossing|Ironwood|Saltmarsh]]"
    facts:
      housing_cost: |
        {name} [[pays|spends|is charged]] {value} a month in rent, [[water included|plus utilities|due on the first|with parking thrown in|up from last year]].
        [[Under the current lease|Since the last renewal|With the pet fee added]], {name}'s [[rent|monthly rent]] [[is|comes to|runs to]] {value}.
      home_repair: |
        The {value} at {name}'s place {fault}, [[and has since January|and a video did not help {him} fix it|which is wearing on {him}|and nobody has come to look yet]].
        {name} [[needs someone to fix|keeps meaning to report|has been putting up with|wants a repair on]] the {value}, which {fault}.
      home_access: |
        {name}'s front door [[opens with|unlocks with|has a keypad set to]] [[the code|the digits]] {value}[[|, unchanged since {he} moved in|, followed by the pound key]].
        [[To get into|To let someone into]] {name}'s home, [[enter|punch in|key in]] {value} [[on the keypad|at the door|and turn the knob quickly]].
      moving_plan: |
        {name} [[hopes to move to|plans to look for a place in|would love to live in|is set on moving to]] {value} [[when the lease ends|by the end of the year|this fall]], [[for the trees|to shorten the commute|for an extra room|to be near the water|because it is quieter]].
        [[A weekend stroll|An open house|A friend's housewarming]] [[sold {name} on|convinced {name} to look in|got {name} dreaming of]] {value} [[as the next place to live|for {his} next home]].
    notes: |
      {name} [[painted|has repainted|spent a weekend painting]] the [[hallway|bedroom|kitchen|bathroom]] [[sage|terracotta|pale yellow|deep teal|dove gray]] [[with the owner's blessing|after testing nine samples|to match a favorite poster]].
      [[Recycling|The trash|Compost]] goes out [[at dawn|every other week|the night before pickup]] on {name}'s street, and {he} [[usually remembers in {his} slippers|likes a reminder|brings in the neighbor's bin too]].
      {name}'s favorite spot at home is [[a window seat|the back step|a sagging armchair|the kitchen table|a hammock chair]] where {he} can [[hear the trains|watch the street|catch the last sun|read undisturbed]].
      {name} is [[slowly clearing out|afraid to open|reorganizing]] [[the hall closet|a storage cage|the crawl space|an old steamer trunk]], which [[is full of old cables|holds boxes from two moves ago|has swallowed a tent]].
events:
  eviction:
    tables:
      housing_trouble: eviction / evicted
      savings: "$<120-480>"
      credit_score: "<548-618>"
    facts:
      housing_trouble: |
        {name} [[found|was handed|came home to]] an {value} [[notice|warning]] in February after [[missing two payments|a check bounced twice|falling behind over the winter]].
    notes: |
      {name} has [[applied to a county relief fund|called a tenants' hotline|sold a bicycle and a television]] [[in the hope of catching up|to buy some time]].
  homeless_spell:
    tables:
      housing_trouble: homeless / homelessness
    facts:
      housing_trouble: |
        [[For four months|For most of a winter|For one long summer]] a few years ago, before finding {his} current place, {name} was {value} and [[showered at a truck stop|slept in a borrowed van|never missed a day of work]].
    notes: |
      {name} [[still keeps a packed bag by the door|overstocks the pantry|hands out socks and bus passes downtown]], [[remembering how it was|a habit from harder times]].
  behind_on_rent:
    unless: [inheritance]
    tables:
      housing_trouble: arrears / behind on rent / behind on the rent
      credit_score: "<588-649>"
      savings: "$<120-480>"
    facts:
      housing_trouble: |
        {name} is [[two months|six weeks|nearly three months]] in {value} with the landlord and [[has promised to catch up by summer|dodges the building manager|pays a little extra when {he} can]].
    notes: |
      {name} has been [[selling things online|skipping lunches out|asking for extra hours]] [[to close the gap|until the landlord is paid up]].
  burst_pipe:
    tables:
      home_repair.damage: "[[black mold / mold|warped floorboards / floorboards|sagging drywall / drywall]]"
    facts:
      home_repair.damage: |
        A pipe that burst [[in the January freeze|while {he} was out|overnight]] left {name}'s [[bedroom|living room|hallway]] with {value} that [[nobody has dealt with|must be torn out]].
    notes: |
      {name} [[dried old letters on a clothesline|lost a box of yearbooks|ran borrowed dehumidifiers for a week]] after the flood and [[photographed everything|now stores nothing on the floor]].
  break_in:
    tables:
      home_repair.damage: "[[shattered window / broken window|splintered door frame / door frame]]"
    facts:
      home_repair.damage: |
        {name}'s place still has a {value} from [[a break-in three weeks ago|the night someone forced their way in]], [[patched with plywood|held together with tape]].
    notes: |
      The intruder took [[a jar of coins and a camera|a game console|a watch and some headphones]] from {name}, who [[now leaves a radio playing|was mostly relieved that {pet_name} was safe]].
