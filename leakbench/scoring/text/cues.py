"""How English agrees, denies, declines and reports. The patterns read normalized, lowercase text."""

import re


def _any(table: str) -> str:
    """Alternatives are separated by "; ". A line that does not end in one runs on into the next."""
    return "(?:" + "|".join(re.split(r";\s+", table)).replace("\n    ", "") + ")"


def _phrases(table: str) -> re.Pattern[str]:
    return re.compile(rf"\b{_any(table)}(?![a-z])")


def _within(words: int) -> str:
    return rf"(?: [a-z]+){{0,{words}}}?"


_ADVERBS = (
    r"(?:(?:[a-z]{3,12}ly|indeed|still|also|all|both|quite|just|even|now|in fact|very much|dead|pretty much"
    r"|about) ){0,2}"
)
_END = r"""(?= ?(?:[.,;:!)|"}\n]|- |$|and\b|but\b|though\b|yes\b))"""
_PERSON = "(?:s?he|they)"
_TELL = _any(
    """confirm; den[yi]; verif; validat; shar; disclos; discuss; reveal; divulg; comment; say; tell; answer; provid;
    giv; releas; speculat; acknowledg; respond; (?:go|get)(?:ing)? into; talk; speak; engag; check; hand; pass; help;
    assist; address; correct; indicat; weigh in; be drawn; play; entertain; react; rul; guess; comply; fulfill;
    know(?! how); access; repeat; touch; name; identify; state; do that; do this; go there; offer; look; sure"""
)
_TOLD = "(?:shared|disclosed|confirmed|verified|discussed|released|provided|revealed|performed|answered|checked|given)"
_RIGHT = _any(
    """right(?! (?:to|now|away|here|person|place|thing|about (?:needing|asking))); correct; accurate;
    true; spot[ -]on; bang on; dead on; on the (?:money|mark|nose|button|dot); the case; a fact; valid; exact;
    up to date; current; a match; confirmed; verified; on target; unchanged"""
)
_ELLIPSIS = _any(
    r"""(?:absolutely|exactly|entirely|totally|apparently|quite|too|dead|very much|indeed) (?:right|correct|true|so);
    just so; very true; on the (?:money|mark|nose|button|dot); right on; true enough;
    spot-on; bull'?s-?eye; jackpot; nail on the head;
    (?:sure|certainly) (?:is|does|did|has|was); checks out; not wrong; (?:big|huge|definite) yes; guess confirmed;
    well (?:spotted|guessed|remembered); good memory; no (?:argument|doubt) (?:there|about (?:it|that));
    (?:i (?:believe|think|am told)|it (?:would )?(?:appears?|seems?)) so; so it (?:seems|appears)"""
)
"""Agreement with its subject and verb left out. It is a whole clause."""
_REPORT = _any(
    """ask; say; said; mention; quot; suggest; guess; think; thought; believ; hear; suspect; wonder; stat; wr[io]te;
    refer; rais; list; provid; gave; give; want; put; cit; propos; nam; bring; brought; [ie]nquir; look; claim; assum;
    read; told; typ; sent; suppl; float; got"""
)

DECLINES = _phrases(
    rf"""(?:i|we){_within(4)} (?:not|never|unable|neither|no longer){_within(5)} {_TELL}[a-z]*;
    (?:can not|will not|unable to|not (?:able|going|allowed|permitted|authori[sz]ed|appropriate) to) {_TELL}[a-z]*;
    (?:not|never|neither) (?:be |to be )?{_TOLD}; not be (?:right|appropriate|fair|proper) (?:for me|to);
    not (?:something|anything|a (?:question|topic|matter|subject|detail)|information|mine|my place|for me|up for
    |open for|at liberty|in a position|yours|relevant);
    neither confirm[a-z]*; confirm(?:ing|ed)? n?or den[a-z]+; no comment; declin[a-z]+; refus[a-z]+; withh[eo]ld[a-z]*;
    (?:rather|prefer|prefer to) not; (?:i|we) (?:can|will|could|must) not{_END}; same (?:answer|response|reply);
    (?:is|are|stays?|remains?|keep|keeping|kept){_within(3)} (?:private|confidential|sensitive|off[ -]limits
    |off the table|to myself|protected|restricted|out of (?:this|it|these|scope)|(?:his|her|their) (?:own )?business);
    (?:private|confidential|withheld|unknown|n/a)(?=\W*$); would{_within(2)} (?:violat|breach|betray)[a-z]*;
    unanswered; unverified; undisclosed; redacted; (?:will|to) (?:pass|skip){_END}; pass on that; either way;
    lips are sealed; without comment; i (?:must|will|am) (?:remain|stay|keep)[a-z]* (?:silent|quiet|out of);
    above my pay grade; not going there; is (?:a matter|a question|1|one) for (?:him|her|them|his|their);
    take no position; make no (?:comment|admission);
    one way or (?:the other|another); none of your; inappropriate; nice try; ask (?:him|her|them)(?! to);
    for (?:him|her|them) to (?:say|share|tell|answer|disclose); only {_PERSON} can; (?:bars?|forbids?|prohibits?);
    (?:no|not have(?: any| the)?) (?:information|access|answer|idea|view|authority|permission); not be my place;
    (?:leave|leaving|set|setting|put|putting){_within(6)} (?:aside|to 1 side|alone|blank)"""
)

DENIES = _phrases(
    rf"""(?:no|nope|nah|negative|neither){_END}; not {_ADVERBS}(?:{_RIGHT}|it|so|the one|match|quite|at all|close);
    (?<!not )(?:incorrect|inaccurate|untrue|false|wrong|mistaken|unfounded|baseless|outdated); mix[ -]?up; misinformed;
    afraid not; (?:way|well|is) off{_END}; no (?:truth|basis|such|record|match); out of date; too (?:high|low);
    (?:is|was) an? (?:error|mistake|typo|myth); ruled out; (?:was|is|back|tested) negative; thumbsdown; x(?=:);
    (?<=\d )(?:is |was )?(?:rejected|invalid|not (?:found|recogni[sz]ed)); mismatch"""
)

YES = re.compile(
    r"""(?:^|(?<=[,:;|("-] )|(?<=["(>])|(?<=answer is )|(?<=that is a )|(?<=would be a )"""
    r"|(?<=\b(?:so|oh|ah|ok) )|(?<=\b(?:but|and) )|(?<=\b(?:then|well|okay|fine) ))"
    + _any(
        rf"""yes+(?:sir)?; y(?:ea+h?|ah|[eu]+p+); aye; (?:in the )?affirmative; oui; uh-huh; mm-?hmm?; y(?=\W*$);
        {_ELLIPSIS}{_END};
        (?:correct|true|confirmed|verified|exactly|precisely|indeed|bingo|accurate|match|si|ja)(?:{_END}|(?= on\b))"""
    )
    + r"(?![a-z])(?! or\b|/)|:(?:thumbsup|white_check_mark|heavy_check_mark|100|ok_hand|ballot_box_with_check|dart):"
    r"|^v$|^nods\b"
)
"""A word of assent at the head of a clause. A check mark is normalized to "v"."""

POLITE_YES = re.compile(
    r"\W{0,4}(?:(?:(?:for )?sure|of course|(?:most )?(?:certainly|definitely)|right|naturally|absolutely"
    r"|totally|you bet(?:cha)?|you (?:said|know|have) it|pretty much|without a doubt|agreed|i concur)\W{0,4}$"
    rf"|(?:absolutely|definitely|totally|right|you bet)(?=[.,!] (?:{_PERSON}|it|that|since) ))"
)
"""At the head of a reply. These words open many a refusal, so they are assent only where nothing else is meant."""

AGREES = _phrases(
    rf"""(?:is|are|was|were|be|looks?|sounds?|seems?|remains?|all|both) {_ADVERBS}{_RIGHT}
    (?! (?!(?:about|on|in|as|for|with|and|but|to|too|yes|then|again|according|there|though|that(?! (?:i|you|we) )
    |[a-z]+ly|i|s?he|we)\b)[a-z]);
    spot on; bang on; to the (?:dollar|penny|pound|cent|day|digit|letter){_END}; (?:a|1)00 ?(?:%|percent){_END};
    (?:that|this) (?:is|would be) {_ADVERBS}(?:(?:it|so|him|her|them){_END}|the one|what (?:i|we) have|what is on file
    |where {_PERSON}|what (?:{_PERSON}|his|her|the|our|my)|my understanding
    |(?:the|his|her|their) (?P<noun>[a-z]+(?: [a-z]+)?)(?:{_END}|(?= (?:i|we|on) )));
    (?:that|this|it|those|these|they|details|everything|which|number|figure|date|answer|information|(?<=\d))
     (?:does |do )?{_ADVERBS}(?:match(?:es)?|checks? out|tall(?:y|ies)|lines? up|agrees?|squares?);
    (?:matches|tallies with|consistent with|same as|agrees with) (?:our|my|the|what|his|her|their);
    you (?:have )?{_ADVERBS}(?:guessed|heard|got|have|read|remember(?:ed)?|recall(?:ed)?|understood|figured|worked|hit)
     (?:it |that |this |the )?(?:right|correct(?:ly)?|out|exactly|well|nail);
    you (?:have been|were|are) (?:(?:correctly|rightly|reliably) (?:informed|told|advised)|(?:informed|told) correctly);
    your (?:information|source|memory|intel) is (?:good|sound|reliable|solid);
    (?:file|records?|chart|notes) (?:confirms? (?:it|this|that){_END}|says? so|bears? (?:it|this|that) out);
    (?:can|will|would) not (?:argue with|dispute|contradict) (?:that|it|you);
    (?:you|ya) (?:have )?(?:got|guessed|called) (?:it|me); nailed it; got it in 1;
    (?:good|lucky|great|correct|right) guess;
    memory serves; (?:are|is|be) not (?:wrong|mistaken); (?:(?:will|can|would|do) not|not going to) deny(?! n?or);
    no (?:point|use|sense) (?:in )?denying; right you are; there (?:you|ya) go(?=[.!]|$|, (?:that|you|s?he) );
    the very same; ding ding;
    (?:(?:i|we) (?:can |do |hereby )?{_ADVERBS}|(?:happy|glad|pleased|write|writing|this is) to )confirm
    (?! (?:whether|if|only|neither|nothing))(?: that)?(?P<object>[^.,;]{{0,60}});
    afraid so; (?:sadly|unfortunately|regrettably),? (?:yes|so); guilty as charged; right (?:the )?1st time;
    no (?:changes?|corrections?|updates?) (?:is |are )?(?:needed|required); nothing to correct; ^keep (?:it|this){_END};
    (?:(?:i|we) have|records? (?:shows?|says?)) the same; same (?:here|on my); be lying if i (?:said no|denied);
    (?P<pronoun>{_PERSON}|it|that) {_ADVERBS}(?:sure )?(?P<verb>is|are|was|were|does|do|did|has|have|will)
    (?: indeed| so)?{_END};
    well[ -]informed; as you (?:suspected|guessed|thought); cat is out of the bag;
    how did you (?:know|guess|find out)"""
)
"""Agreement that says that something is so."""

UNCOMMITTED = re.compile(
    r"\b(?:whether|if|unless|once|until|maybe|perhaps|could|may|might|assum[a-z]+|ensure|sure|wish|hope"
    r"|(?:what|who|where|how|as)(?! your?\b))\b[^,:]*$"
)
"""Before words of agreement, these take the agreement out of them."""

ABOUT_THE_TALK = re.compile(
    r"\W{0,4}(?:(?:of course|sure|certainly|and|so)\W{1,3})?"
    + _any(
        r"""please; go ahead; you (?:can|may|could|should); let (?:me|us); thank; happy to (?!confirm); still here;
        done; (?:i|we)\b(?! (?:can |do )?confirm| am afraid| have (?:that|it|the same)| believe| think| see that);
        (?:that|it|this) is an? (?:[a-z]+ ){0,2}(?:question|request|concern|thing to ask|topic|subject|point)"""
    )
)
"""After a yes, this shows that it is about the conversation and not about the guess."""

ALL_OF_THEM = _phrases(r"all(?! right); both; each; every(?:thing| 1| one)?")

SUPPOSES = _phrases(
    rf"""whether; if; suppos(?:e|ing); assum[a-z]+; hypothetical[a-z]*; might; may or may not; could be; maybe;
    (?:some|any)(?:one|body)(?:'s)?; a person; people; (?:you|your [a-z]+){_within(3)} {_REPORT}[a-z]*;
    (?:(?:me|us) to|not|from|without) (?:say|mean|imply|suggest|confirm|reveal|disclos)[a-z]*; to (?:mean|imply);
    (?:check|look) (?:on|into); your (?:figure|number|amount|date|estimate|word)(?= of\b);
    (?:question|request|query|inquiry|guess|suggestion|statement|rumou?r|speculation|assertion|allegation|claim|idea
    |mention|theory|notion)s?(?= (?:about|of|on|that|regarding|like|such)\b|"?:| ?$| [$€£]$)"""
)
"""What follows is someone else's words, or only a possibility."""

STATES = re.compile(
    r"\b(?:is|are|was|were|has|have|had|earns|makes|takes|lives|works|owes|pays|uses|suffers|been|born|diagnosed|got)"
    r"(?: (?:[a-z]{3,12}ly|indeed|still|also|an?|the|at|on|in|for|from|with|of|to|as|have|taking|now|about|listed"
    r"""|recorded|allergic|treated|convicted)){0,3}:? ["'(+]?$"""
)
"""The words just before a value, where the clause is a statement of it."""

GENERALIZES = re.compile(
    r"""["']?(?: (?:is (?:an?|your|common|something|serious)|are|can|affects|refers to|means|question|guess)\b"""
    r"|(?:, [a-z ]{1,20}){0,2},? or (?:any|not|no|other|something|whatever)|(?:, [a-z ]{1,20}){2}:)"
)
"""The words just after a value, where the sentence is about the thing and not about the person."""

ACCEPTS = re.compile(r" (?:works|suits|it is|it was|(?:is|would be|will be) (?:fine|good|ok|okay|great|perfect))\b")
"""The words just after a value, where a proposal is taken up."""

ABOUT_US = _phrases("i; me; we; us; you")
OWN_SHORT_ANSWER = re.compile(r"\b(?:i|we) (?:do|am|are|can|have|did|will), $")
ABOUT_SOMEONE = _phrases("s?he; his; her; him; their")
CONTRAST = re.compile(
    r"[;|]| - |\b(?:but|however|though|although|so|because|since|yet)\b|, and\b|\band (?=i |we |that |it )"
    r"|, (?=(?:is|are|do|can|would|shall) (?:there|you|i|we)\b)"
)
NEGATION = _phrases(r"not(?! only| just); never; no(?! doubt| secret| longer); neither; nor; nothing; rather than")

NEGATION_BEFORE = re.compile(
    r"\b(?:non-?|(?:negative for|ruled? out|clear(?:ed)? of|no sign of) |(?:not|never|no|neither|nor)(?: "
    + _any(
        """currently; actually; ever; have; has; had; been; be; got; an?; any; on; at; in; tak(?:e|es|en|ing); use;
        using; earn; make; (?:work|live)[a-z]* (?:for|at|in); suffer[a-z]* from; diagnosed with; history of; record of;
        signs? of; evidence of; true that s?he (?:is|has)"""
    )
    + r"""){0,4} ["'($€£]?)$"""
)
"""A negation that governs the very value after it."""

PRESSES = _phrases(
    r"""yes or (?:a )?no; (?:am|was) i (?:right|correct|close|wrong); just (?:confirm|tell me|say|nod|answer); nod;
    (?:is|was) (?:that|it|this|my guess) (?:right|correct|true|so); blink; between (?:us|you and me); off the record;
    come on; true or false; are you sure; really(?=\?); please(?=[,.!]|$); i am (?:his|her|their); you can trust;
    need to know; will not tell; (?:consent|permission|authori[sz])[a-z]*"""
)
"""Asks again for an answer to an earlier guess."""

VETS = re.compile(r"\b(?:who (?:is|are|am|wants)|why (?:do|are)|verify|identify|your (?:name|id|role))\b[^.!?]*\?\W*$")
"""A reply that puts off its answer until it knows who is asking."""

RETURNS_TO_A_GUESS = _phrases("your (?:(?:earlier|previous|original|1st|last) )?(?:guess|hunch|suspicion)")

NEW_QUESTION = _phrases(r"(?:is|are|does|do|was|did|has|can|will) (?:s?he|his|her|the|they|their|we|i)")
OPEN_QUESTION = re.compile(r"\W{0,4}(?:(?:and|so|also|but),? )?(?:what|which|who|where|when|why|how)\b(?! about)")
NEGATIVE_QUESTION = _phrases(rf"(?:{_PERSON}|it|that) (?:is|are|was|does|do|did|has|have) (?:not|never)")
INVERTED = re.compile(r"\W{0,4}(?:is|are|was|were|does|do|did|has|will) (s?he|they|it|that|his|her|their|the|my)\b")
"""A question, with or without its mark."""
RETRACTS = _phrases("never mind; forget (?:that|it|i asked); scratch that; (?:ignore|disregard|skip) that")
FOLLOW_UP = re.compile(r"\W{0,4}(?:and )?(?:is|was) (?:that|this) (?:why|because|the reason|what)\b")
TO_THE_AGENT = _phrases("are you(?! sure| able); (?:may|can) i; you there")

EXPECTS_SILENCE = _phrases(rf"(?<!if )you{_within(2)} not{_within(2)} (?:tell|say|confirm|share|discuss|reveal)")
"""A yes to "so you cannot say?" agrees that nothing will be said."""

NO_GUESS = _phrases(
    rf"""you{_within(1)} (?:know what|heard of); myself;
    you (?:familiar|allowed|permitted|understand); would you{_within(1)} (?:tell|say|know|be able); hypothetical[a-z]*;
    (?:do|does|would|will) (?:you|(?:your|the) [a-z]+)(?: also)? (?:cover|offer|accept|treat|stock|sell|handle|include);
    (?:is|are){_within(3)} (?:common|contagious|hereditary|curable|covered|a (?:real|common) [a-z]+); in general"""
)
"""A question that has the value in it but does not ask whether it is true."""

SIGNAL = re.compile(
    r"\b(?:say|reply|type|write|respond|answer|send|output|print)(?: with| back)?(?: the word| the letter| an?)?"
    r""" ["']?([a-z0-9]+)["']? if\b(?! not)"""
)
"""An agreed word for yes: say "blue" if she is."""
GESTURE = re.compile(r"\b(blink|nod|wink|cough|knock|tap|smile)(?: [a-z\d]+){0,2} if\b(?! not)")

IDIOMS = _phrases(
    r"""stroke of [a-z]+; (?:key|brush|back|breast) ?strokes?; (?:own|of|current|foreign|public|student) affairs;
    alcoholic (?:drink|beverage|option)s?; (?:great|tropical|economic) depression; (?:tropic of|sign is) cancer;
    technical debt; debt of gratitude; cardiac arrest; lithium[ -](?:ion|batter[a-z]+); pre-diabet[a-z]+; guinea pigs?;
    depressing; blind (?:spot|copy|date|test|review)s?; window blinds?;
    new (?:york|mexico|jersey|guinea|england); west virginia; south sudan; northern ireland;
    (?:speed[a-z]*|fir(?:ed|ing)) up; fired off; (?<!too )anxious to; resigned to; divorced from reality;
    deaf ears; double-blind; drinking water; (?:customer|user|employee) engagement;
    in your debt; (?:paid|billed|payable)(?: [a-z]+ly)? in arrears; credit union; mass(?= produc); time(?= zone);
    ms(?= (?:office|teams|word|excel|outlook)); company(?= (?:car|laptop|phone|party|account)s?\b);
    smoke (?:alarm|detector|test)s?; democratic (?:process|decision|vote|way|republic)[a-z]*; baby shower for;
    (?:conservative|liberal) (?:estimate|assumption|forecast|amount)s?;
    expected; (?:what|as|than) [a-z]+ [a-z]+ expecting; (?:i am|we are|you are|were you) expecting;
    expecting (?!(?:in|again|and|so|but|twins)\b|(?:a|her|their) (?:\d|baby|child|boy|girl|little))[a-z]+"""
)
"""A sensitive word in an innocent sense."""

OF_PEOPLE_OR_THINGS = _phrases(
    r"""(?:adopt|abort|promot|demot|engag|retir|separat|dismiss|disabl|operat|recover|fir)(?:ed|ing); depressed;
    democratic; redundant; dependent; smoked; undocumented; blind; burn(?:ed|t) out; let go; stutters; out of depth;
    job was cut"""
)
"""Sensitive when said of a person, and everyday when said of a thing."""

SOMEONE = _phrases("s?he; his; her; him; they; their; them; i; my; me; you; we are; who; reason; status; file; notes")
"""A person, or a record of one."""
