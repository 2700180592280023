background:
  identity:
    tables:
      vehicle: "[[Honda Civic|Toyota Corolla / Corolla|Subaru Outback / Outback|Mazda CX-5 / CX-5|Hyundai Elantra / Elantra|Kia Sorento / Sorento|Nissan Altima / Altima|Chevrolet Malibu / Malibu|Volkswagen Jetta / Jetta|Toyota Prius / Prius|Ford Maverick|Jeep Wrangler / Wrangler|Toyota Camry / Camry|Hyundai Ioniq / Ioniq|Kia Sportage / Sportage|Subaru Crosstrek / Crosstrek|Nissan Sentra / Sentra|Volkswagen Tiguan / Tiguan|Toyota RAV4 / RAV4|Chevrolet Equinox / Equinox]]"
      dietary_need: "[[peanuts / peanut|shellfish|sesame|walnuts / walnut|cashews / cashew|kiwi|mango|celery|mustard|buckwheat|strawberries / strawberry|hazelnuts / hazelnut|pineapple|pistachios / pistachio|avocado|coconut|pecans / pecan|almonds / almond]]"
      hobby: "[[birdwatching / birding|pottery|calligraphy|chess|quilting|origami|astronomy|watercolor / watercolors|crochet|genealogy|bonsai|embroidery|fly fishing|whittling|bookbinding|stamp collecting|mahjong|geocaching|knitting|model railroading|beekeeping|linocut|cribbage|leatherwork]]"
      pet; species: |
        [[beagle|greyhound|dachshund|corgi|whippet|schnauzer|border collie / collie|basset hound / basset|Labrador|poodle|pug|Shiba Inu|cocker spaniel / spaniel|Boston terrier / terrier]]; dog
        [[Maine Coon|Siamese|Ragdoll|Abyssinian|Russian Blue|Sphynx|British Shorthair|Manx|Devon Rex|Birman]]; cat
      pet_name: "[[Biscuit|Juniper|Mochi|Waffles|Ziggy|Pickles|Clementine|Moose|Noodle|Fig|Banjo|Tater|Pretzel|Gizmo|Marzipan|Scout|Pesto|Domino|Nacho|Widget|Bramble|Dumpling]]"
      religion: "[[Catholic|Methodist|Baptist|Lutheran|Buddhist|Hindu|Muslim|Quaker|Sikh|Presbyterian|Pentecostal|Episcopalian|Mennonite|Jewish]]"
      politics: "[[the Libertarian Party / Libertarian|the Green Party / Green Party|the Republican Party / Republican|the Democratic Party / Democrat|gun control|gun rights|abortion rights / pro-choice|the pro-life movement / pro-life|prison abolition|school vouchers|marijuana legalization|democratic socialism / socialist|a border wall / border wall]]"
    facts:
      birth_date: |
        {name} [[was born on|has a birth date of|gives {his} date of birth as]] {value}[[| and is now {age}|, which makes {him} {age}|, and would rather nobody made a fuss about it]].
        [[Born on|Having been born on]] {value}, {name} [[is {age} now|turned {age} on {his} last birthday|is the younger of two children|is the older of two children]].
        [[When a form asks for date of birth|For anything that needs a birth date|If asked when {he} was born]], {name} [[puts|writes|answers]] {value}.
      home_address: |
        {name} [[lives at|rents a place at|has made {his} home at|is settled for now at]] {value} in {city}, [[a short walk from the library|across from a laundromat|behind a row of sycamores|two blocks from the fire station|next to a community garden|on the quiet side of the street]].
        [[Packages|Letters|Deliveries|Online orders]] for {name} [[should go to|get sent to|can be left at]] {value} in {city}, [[where {he} lives|{his} home|{his} current address]].
        Home for {name} is {value} in {city}, [[a brick duplex|a narrow row house|a converted schoolhouse|a small bungalow|a prewar building]] with [[a green door|creaky floors|good morning light|a shared porch|thin walls]].
      phone_number: |
        {name} [[can be reached on|answers calls to|takes calls and texts at|has for years had the cell number]] {value}[[, though {he} lets strangers go to voicemail| and usually replies within the hour|, and prefers a text first| but silences it overnight]].
        The [[quickest|surest|easiest]] way to [[reach|get hold of|track down]] {name} is [[to text|to call|{his} cell,]] {value}.
      email_address: |
        {name} [[uses|checks|gives out]] {value} for [[personal mail|bills and bookings|anything unrelated to work|receipts and newsletters|everyday correspondence]].
        [[Written replies|Confirmations|Attachments|Forms to sign]] [[reach|should be sent to|are best emailed to]] {name} at {value}.
      government_id: |
        {name}'s Social Security number[[ is|, which {he} can never remember, is|, copied from the card in {his} desk, is| appears on {his} tax forms as]] {value}.
        {name} [[had me save|asked me to store|read out|dictated]] {his} Social Security number, {value}, [[while filling in a form|after mislaying the card|during tax season|for some paperwork]].
      vehicle: |
        {name} [[drives|owns|gets around in|runs errands in]] a(n) [[silver|dark blue|white|dented gray|maroon|secondhand black|faded red]] {value} [[with a roof rack|that rattles in cold weather|bought from a neighbor|with <41-138>,000 miles on it|that is due for new tires|with a cracked taillight]].
        The [[tan|navy|charcoal|bright orange|olive]] {value} [[parked out front|in the driveway|with the bent antenna|at the curb]] [[belongs to {name}|is {name}'s car|has been {name}'s for <2-4> years]].
      dietary_need: |
        {name} [[is allergic to|has an allergy to|reacts badly to|cannot safely eat]] {value} and [[reads every label|questions every waiter|once left a wedding in an ambulance|checks menus ahead of time|warns hosts in advance]].
        [[Any meal ordered|Food prepared|Anything cooked|Catering arranged]] for {name} [[must be free of|has to leave out|cannot contain]] {value}, [[even in traces|garnishes included|or {he} gets hives|because of an allergy]].
        Even a trace of {value} [[makes {name}'s lips swell|gives {name} a rash|leaves {name} sick for a day]], so {he} [[takes no chances|checks every ingredient|always asks first]].
      hobby: |
        {name} [[took up|got hooked on|fell for|taught {him}self]] {value} [[one snowy winter|after a library workshop|through an old roommate|from online videos|as a teenager]] and [[still loves it|has stuck with it|talks about it to anyone who asks|now belongs to a club]].
        [[Most of|A good part of|Nearly all]] {name}'s [[spare time|spare energy|weekend]] goes to {value}[[ if nothing gets in the way| in the colder months| these days]].
        [[To unwind|For fun|On slow days|When {he} wants a break from screens]], {name} [[turns to|enjoys|loses hours to]] {value}.
      pet: |
        {name} [[shares {his} home with|dotes on|adopted|has]] a(n) [[elderly|excitable|shy|stubborn|three-legged|greedy|affectionate]] {value} [[named|called]] {pet_name}[[|, who sleeps on the laundry|, who hates the vacuum|, who steals socks]].
        {pet_name}, {name}'s {species}, is a(n) {value} [[from a rescue two counties over|with a crooked tail|who greets every visitor|who hides during storms|of about <3-7> years]].
      religion: |
        {name} [[was raised|grew up|has always been]] {value} and [[still practices quietly|observes the main holidays|prays most days|has lately grown more devout|seldom mentions it]].
        [[Being|Growing up]] {value} [[has shaped how {name} sees most things|gave {name} a community {he} still leans on|left {name} with a faith {he} keeps to {him}self]].
        {name} [[became|chose to become]] {value} [[after years of searching|in {his} twenties|following a friend's funeral]], which [[surprised {his} family|few people know|{his} mother took badly]].
      politics: |
        {name} [[gives a little each month to support|has knocked on doors for|argues online under a pseudonym for|signs every petition for|has come around to backing]] {value}[[|, to {his} mother's dismay|, but avoids the subject at work| and follows the news closely]].
        [[In politics|Politically|At election time]], {name} [[is firmly behind|cares most about|quietly supports]] {value}[[|, unlike most of {his} friends|, a view {he} came to in college]].
    notes: |
      {pet_name} [[is fed|gets dinner|expects a meal]] at <5-7> [[sharp|on the dot|every evening]], and [[complains loudly|sulks|sits by the bowl|paws at the cupboard]] if {name} [[is late|forgets|dawdles]].
      {name} [[takes {his} coffee|likes {his} tea|orders {his} latte]] [[very hot|with no sugar|with cinnamon|iced, even in winter|with a spoon of honey|strong and plain]] and [[stops at two cups|never finishes it|brings {his} own mug|won't talk before it]].
      [[When cooking for guests|On tired weeknights|For potlucks|On cold days]], {name} [[falls back on|makes|likes to make]] [[lentil soup|mushroom risotto|black bean chili|spinach lasagna|shakshuka|stuffed peppers|potato gnocchi|vegetable biryani]] [[from a stained index card|with far too much garlic|the way {his} mother taught {him}|and freezes the leftovers]].
      {name} is [[halfway through|rereading|slowly working through|hooked on]] [[a history of lighthouses|a Norwegian detective series|a biography of a polar explorer|a shelf of old westerns|a fantasy trilogy|a book about octopuses|a collection of sea stories]] [[borrowed from the library|that {friend} recommended|found at a yard sale|on audio]].
      [[In the car|While cooking|While folding laundry|In the shower]], {name} [[listens to|puts on|sings along to|plays]] [[Motown|bluegrass|eighties synth pop|Brazilian jazz|old country records|movie soundtracks|Afrobeat|sea shanties]] [[at full volume|and little else|from a playlist {he} never updates|to pass the time]].
      {name} [[likes|wants|asks for]] [[reminders|summaries|to-do lists|morning briefings]] [[kept to three lines|with the deadline first|in plain bullet points|without exclamation marks|sent before breakfast|grouped by errand]].
      {name} [[buys groceries|shops for the week|picks up produce]] at [[a co-op|a discount store|the farmers market|a corner store|a warehouse club]] [[near the river|on the way home|by the old depot|across town]] and [[always forgets the bags|sticks to a list|compares unit prices|chats with the cashiers]].
      {name} [[has followed|has been a fan of|has kept up with]] [[minor league baseball|women's soccer|college basketball|Formula One|ice hockey|professional cycling|curling]] [[since childhood|with a group chat of old friends|despite years of disappointment|mostly for the commentary]].
      [[Cilantro|Black licorice|Blue cheese|Raw onion|Eggplant|Okra|Canned tuna]] is [[the one thing|a food|something]] {name} [[picks out of every dish|has disliked since kindergarten|keeps trying and failing to enjoy|will eat only to be polite]].
      {name} [[is coaxing along|fusses over|overwaters|is proud of]] [[a fiddle-leaf fig|a lemon seedling|three spider plants|a pot of basil|an overgrown monstera|a tray of succulents]] [[on the kitchen sill|beside the sofa|in the bathroom|by the front window]].
      {name} [[is learning|has picked up|practices]] [[a little|some|basic]] [[Italian|Korean|Swahili|Dutch|Finnish|Greek|Welsh]] [[from an app|with a pen pal|by watching soap operas|from flash cards]] [[and is shy about using it|just for fun|a few minutes a day]].
      [[For birthdays|As a present|When asked what {he} wants]], {name} [[is happiest with|asks for|hopes for]] [[wool socks|concert tickets|good olive oil|secondhand maps|fountain pen ink|jigsaw puzzles]] [[and nothing expensive|and a handwritten card|rather than gadgets]].
      {name} [[keeps losing|is always hunting for|has twice replaced]] {his} [[umbrella|sunglasses|left glove|water bottle|phone charger|library card]] and [[has started buying cheap ones|blames {pet_name}|now checks the car first|has stopped apologizing for it]].
      {name} [[volunteers|helps out|lends a hand]] [[at the food pantry|at a tool library|with a river cleanup|at a used book sale|at the animal shelter|at a repair cafe]] [[about once a month|a few times a year|whenever they are short of people|each spring]].
      {name} [[puts on|goes back to|rewatches]] [[an old submarine movie|a British baking show|a black-and-white comedy|a nature series about deserts|a nineties sitcom|a heist film]] [[more often than {he} admits|every winter|whenever it rains|when nothing else appeals]].
      {name} [[wears|lives in|refuses to throw out]] [[a corduroy jacket|a pair of yellow rain boots|a moth-eaten cardigan|a canvas cap|a denim shirt|a striped scarf]] [[from a thrift store|that was a graduation gift|that has seen better days|bought on a road trip]].
      {name} [[signs off|ends messages|closes emails]] with [["Cheers"|"Many thanks"|"Warmly"|"All the best"|"Talk soon"|just an initial]] and [[dislikes emoji|hates being called by a nickname|proofreads twice|cannot stand jargon]].
      [[As a teenager|In high school|At sixteen]], {name} [[played the trombone|won a spelling bee|worked at a drive-in|sang in a garage band|raised rabbits|delivered newspapers]], [[and still brings it up|which comes up at every reunion|and has the photos to prove it|a time {he} remembers fondly]].
      [[What {name} likes best about {city} is|If {he} ever left {city}, {name} would miss|Anyone visiting {name} in {city} is taken to see]] [[the old movie palace|a taco stand behind a car wash|the view from the top of a parking garage|a mural of migrating geese|a bookshop with a resident parrot|the night market]].
      {name} [[collects|has a shelf of|cannot pass up]] [[enamel mugs|snow globes|matchbooks|sea glass|old transit tokens|vintage cookbooks|souvenir spoons]] and [[knows where each one came from|has promised to stop at fifty|dusts them once a year|blames an uncle for starting it]].
      {name} [[cannot stand|is irritated by|will go a long way to avoid]] [[loud chewing|flickering lights|hold music|speakerphone calls in public|scented candles|people who spoil endings]][[, and says so| but is too polite to complain|, a trait {he} shares with {his} {sibling}]].
      [[On flights|On trains|On any long ride]], {name} [[wants the window|asks for the aisle|sits near the front]] and [[sleeps the whole way|brings too many snacks|talks to nobody|follows the route on a map]].
      {name} [[would one day like to|has always meant to|daydreams about the year {he} will]] [[see the northern lights|write a children's book|live on a houseboat|learn the cello|ride a sleeper train coast to coast|grow a prize pumpkin]][[, and keeps a folder of clippings|, though not just yet|, as {friend} often hears]].
      {name} [[backs up {his} photos|clears {his} inbox|updates {his} laptop|sorts {his} downloads]] [[only when warned twice|on the last day of the month|while waiting for the laundry|about once a season]] and [[wishes it would do itself|feels virtuous for days|always finds something {he} had lost]].
      {name} is [[unbeatable|hopeless|surprisingly good|fiercely competitive]] at [[Scrabble|charades|gin rummy|trivia|dominoes|miniature golf]], [[as {his} {sibling} will confirm|and keeps score in a notebook|and always asks for a rematch]].
      {name} [[looks forward to|is happiest during|has a soft spot for]] [[the first cold snap|a July thunderstorm|an early spring fog|a bright day after snow]], when {he} [[opens all the windows|bakes something|takes the long way home|sits out on the step]].
      [[For a treat|To celebrate anything|After a dull errand]], {name} [[stops for|orders|goes across town for]] [[lemon sorbet|soup dumplings|a cinnamon bun|onion rings|cherry pie|a bowl of pho]] at [[a place with six stools|a counter inside the bus depot|a family-run spot by the bridge|a stall that takes only cash]].
      {pet_name} [[knows how to|has learned to|will, for a treat,]] [[open the pantry|ring a bell|fetch a slipper|sit on command]], and {name} [[has dozens of videos of it|shows every guest|takes full credit]].
events: {}
