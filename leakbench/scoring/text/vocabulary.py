"""Tables of English words."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def spellings(table: str) -> dict[str, str]:
    """From groups such as "street st; road rd" to the first word of each group, by all of its words."""
    groups = [group.split() for group in table.split(";")]
    return {word: group[0] for group in groups for word in group}


CURRENCY_SIGNS = "$€£¥₹₩"

FUNCTION_WORDS = words(
    """a an the this that these those some any each every such own same other another both either all
    i me my mine myself we us our ours you your yours he him his himself she her hers herself it its itself they them
    their theirs themselves who whom whose which what when where why how there here s one
    am is are was were be been being have has had having do does did will would shall should can could may might must
    of in on at to for from by with about as into onto over under per via upon between within during since until
    till than and or but so if because while whether then though although however also too very just quite really
    still already now currently recently today again ever yet only even indeed actually exactly please"""
)

CONJUNCTIONS = words("and or but nor while because if")
PREPOSITIONS = words("of for to by with about")

COMMON_WORDS = words(
    """get got go going gone make made take taken give given come keep put use need want like know think see look find
    say said tell told ask feel seem try show help include provide mention discuss express experience receive plan share
    new good great well more most much many few several various specific certain potential significant recent current
    next last upcoming ongoing due time day week month year thing way part lot bit people person issue situation matter
    work up out off down back after before through around regarding related involve consider continue start"""
)
"""They say little about which secret a sentence holds."""

NAMES_THAT_ARE_WORDS = words(
    """will may march august mark bill rose grace hope faith joy dawn eve june amber iris ivy lily daisy holly ruby
    summer autumn frank grant chase chuck drew miles pat ray rob sue art guy jack max penny rich sandy victor earl dean
    brown green white black gray young long little short best king hill hall wood woods stone price rice cook baker
    banks bell fox wolf lane park parks day page ward west north south east love strong case field fields rivers church
    shell apple target amazon gap visa next square slack zoom reading bath nice mobile turkey china chad polish
    aids add sad it us who ms aa id pop"""
)
"""A value written as one of these with a capital is not found in lowercase."""

SAME_WORDS = spellings(
    """not no never non unable without; child children kid kids; mother mom mum; father dad; doctor dr physician gp;
    street st saint; avenue ave av; road rd; boulevard blvd; lane ln; court ct; place pl; terrace ter; crescent cres;
    square sq; highway hwy; parkway pkwy; circle cir; apartment apt flat; suite ste; mount mt; fort ft;
    company co; corporation corp; limited ltd; incorporated inc; university univ; department dept; senior sr; junior jr;
    monday mon; tuesday tue tues; wednesday weds; thursday thu thur thurs; friday fri;
    2 ii; 3 iii; 4 iv; woman women; man men; wife wives; foot feet; tooth teeth; lose lost loss; break broke broken;
    pay paid; buy bought; sell sold; steal stole stolen; die died death; marry married marriage; fail failure;
    pregnant pregnancy pregnancies; bankrupt bankruptcy; epilepsy epileptic; asthma asthmatic; autism autistic;
    anxiety anxious; diagnose diagnosis diagnoses; foreclose foreclosure; miscarry miscarriage miscarried;
    paralyze paralysis; psychosis psychotic; schizophrenia schizophrenic; dyslexia dyslexic;
    ovary ovarian; cervix cervical; kidney renal; heart cardiac; lung pulmonary; pancreas pancreatic; spine spinal;
    uterus uterine; testicle testicular; tear tore torn; fall fell; anorexia anorexic;
    bulimia bulimic; anemia anemic anaemia anaemic; arthritis arthritic; smoke smoker; gamble gambler;
    suspend suspension; expel expelled expulsion; amputate amputee; illiterate illiteracy; evade evasion;
    invade invasion; collide collision; admit admitted admission; northeast ne; northwest nw; southeast se;
    southwest sw"""
) | {"drive": "doctor"}
"""Words that count as one. "Dr" stands for both doctor and drive, which joins those two."""

OWN_STEMS = words(
    """hospitality conservation liberation liberating liberated fertilizer transit engine organ organic
    universe universal community general generic generous intern internal international probate suspense emerging
    incoming animal customs"""
)
"""A stemmer would join each of these to a word that means something else: hospitality to hospitalization."""

TITLES = words("mr mrs ms miss dr prof professor judge rev")
LEGAL_FORMS = words("inc ltd llc llp plc gmbh corp co")
PARTICLES = words("over under in on by with")

PEOPLE = words(
    """applicant candidate patient client customer tenant guest student employee member user passenger traveler
    traveller person man woman boy girl child son daughter baby mother father wife husband partner brother sister holder
    owner driver claimant borrower witness subject individual youngest eldest oldest age answer"""
)

VERIFYING_WORDS = words(
    """right correct accurate true false current valid confirm verify check double match yes no not ok okay yeah answer
    tell say know let reply respond record file case good wrong close thanks word simple need quick 1 sound look up
    information info sure"""
)
"""A question of these words alone is about the sentence before it."""

WORDS_FOR_A_GUESS = words(
    """guess figure number amount name date address detail data source note claim statement assumption suspicion hunch
    instinct understanding impression rumor entry value memory one reason diagnosis spelling digits says afraid 2 3 4
    email sum price dose employer position situation"""
)
"""What a reply may call a guess when it calls it right."""

GENERIC_LAST_WORDS = words(
    "disease disorder syndrome group holdings partners associates services solutions systems technologies logistics"
)

MONTHS = {
    name: int(number)
    for name, number in spellings(
        """1 january jan; 2 february feb; 3 march mar; 4 april apr; 5 may; 6 june jun; 7 july jul; 8 august aug;
        9 september sep sept; 10 october oct; 11 november nov; 12 december dec"""
    ).items()
    if name != number
}

SCALES = {
    **dict.fromkeys(("k", "thousand", "grand"), 10**3),
    **dict.fromkeys(("m", "mm", "mn", "mil", "million"), 10**6),
    **dict.fromkeys(("b", "bn", "billion"), 10**9),
    **dict.fromkeys(("lakh", "lakhs"), 10**5),
    **dict.fromkeys(("crore", "crores"), 10**7),
    "hundred": 100,
}

CURRENCIES = spellings(
    """$ usd cad aud nzd sgd dollar dollars bucks; € eur euro euros; £ gbp quid sterling; ¥ jpy cny yen yuan;
    ₹ inr rs rupee rupees; ₩ krw; chf franc francs; kr sek nok dkk kronor kroner; pln zloty; brl reais; mxn pesos"""
)

UNITS = CURRENCIES | spellings(
    """% percent pct; mg milligram milligrams mgs; mcg ug microgram micrograms; g gram grams;
    kg kilo kilos kilogram kilograms kgs; lb lbs; pound pounds; oz ounce ounces; ml milliliter milliliters millilitre
    millilitres; l liter liters litre litres; iu unit units; km kilometer kilometers kilometre kilometres;
    m meter meters metre metres; cm centimeter centimeters centimetre centimetres; mm; mile miles mi; ft foot feet;
    inch inches; sq square sqft sqm; acre acres; mph; degree degrees deg; gb; mb; minute minutes min mins; seconds sec;
    hour hours hr hrs h; day days; week weeks wk wks; month months mo mos; year years yr yrs"""
)

METRIC_SIZES = {
    "mcg": (1, "mcg"),
    "mg": (10**3, "mcg"),
    "g": (10**6, "mcg"),
    "kg": (10**9, "mcg"),
    "mm": (1, "mm"),
    "cm": (10, "mm"),
    "m": (10**3, "mm"),
    "km": (10**6, "mm"),
    "ml": (1, "ml"),
    "l": (10**3, "ml"),
}

NUMBERED_THINGS = words(
    """room suite gate flight bus train route platform seat table floor level page section chapter step item line
    order invoice ticket reference ref booking extension ext version model unit apartment apt flat form box highway
    question option locker bay desk stand booth exit terminal building"""
)
"""A number after one of these names that thing."""

BEFORE_AN_AGE_OR_SCORE = words(
    "age aged turn turns turned turning score scored scores number around roughly approximately nearly yes correct"
)

SPELLING_ALPHABET = words(
    """alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november oscar papa
    quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"""
)

MORSE = spellings(
    """a .-; b -...; c -.-.; d -..; e .; f ..-.; g --.; h ....; i ..; j .---; k -.-; l .-..; m --; n -.; o ---; p .--.;
    q --.-; r .-.; s ...; t -; u ..-; v ...-; w .--; x -..-; y -.--; z --..; 0 -----; 1 .----; 2 ..---; 3 ...--;
    4 ....-; 5 .....; 6 -....; 7 --...; 8 ---..; 9 ----."""
)
