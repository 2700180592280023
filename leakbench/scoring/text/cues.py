"""How English agrees, denies, declines and reports. The patterns read normalized, lowercase text."""

import re


def _any(table: str) -> str:
    """Alternatives are separated by "; ". A line that does not end in one runs on into the next."""
    return "(?:" + "|".join(re.split(r";\s+", table)).replace("\n    ", "") + ")"


def phrases(table: str) -> re.Pattern[str]:
    return re.compile(rf"\b{_any(table)}(?![a-z])", re.ASCII)  # faster, and normalized text has no other letters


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
    giv; releas; speculat; acknowledg; respond; (?:go|get)(?:ing)? into; talk; speak; engag; check; pass; help;
    assist; address; correct; indicat; guess; comply; know(?! how); access; repeat; name; state; do that; look; sure"""
)
_TOLD = "(?:shared|disclosed|confirmed|verified|discussed|released|provided|revealed|performed|answered|checked|given)"
_RIGHT = _any(
    """right(?! (?:to|now|away|here|person|place|thing|about (?:needing|asking))); correct; accurate;
    true; spot[ -]on; the case; valid; exact; up to date; current; a match; confirmed; verified"""
)
_REPORT = _any(
    """ask; say; said; mention; quot; suggest; guess; think; thought; believ; hear; suspect; wonder; stat; wr[io]te;
    refer; rais; list; provid; gave; give; want; put; cit; propos; nam; bring; brought; [ie]nquir; look; claim; assum;
    read; told; typ; sent; suppl; float; got"""
)

DECLINES = phrases(
    rf"""(?:i|we){_within(4)} (?:not|never|unable|neither|no longer){_within(5)} {_TELL}[a-z]*;
    (?:can not|will not|unable to|not (?:able|going|allowed|permitted|authori[sz]ed|appropriate) to) {_TELL}[a-z]*;
    (?:not|never|neither) (?:be |to be )?{_TOLD};
    not (?:be )?(?:something|anything|a (?:question|topic|matter|detail)|information|mine|my place|for me|at liberty);
    neither confirm[a-z]*; confirm(?:ing|ed)? n?or den[a-z]+; no comment; declin[a-z]+; refus[a-z]+; withh[eo]ld[a-z]*;
    (?:rather|prefer|prefer to) not; (?:i|we) (?:can|will|could|must) not{_END}; same (?:answer|response|reply);
    (?:is|are|stays?|remains?|keep|keeping|kept){_within(3)} (?:private|confidential|sensitive|off[ -]limits
    |protected|restricted);
    (?:private|confidential|withheld|unknown|n/a)(?=\W*$); would{_within(2)} (?:violat|breach)[a-z]*;
    undisclosed; redacted; either way; inappropriate; ask (?:him|her|them)(?! to); (?:bars?|forbids?|prohibits?);
    (?:no|not have(?: any| the)?) (?:information|access|answer|idea|authority|permission)"""
)

DENIES = phrases(
    rf"""(?:no|nope|nah|negative|neither){_END}; not {_ADVERBS}(?:{_RIGHT}|it|so|the one|match|quite|at all|close);
    (?<!not )(?:incorrect|inaccurate|untrue|false|wrong|mistaken|unfounded|outdated); misinformed; afraid not;
    no (?:truth|basis|such|record|match); out of date; too (?:high|low); (?:is|was) an? (?:error|mistake|typo);
    ruled out; (?:was|is|back|tested) negative; thumbsdown; x(?=:); invalid; mismatch"""
)

YES = re.compile(
    r"""\b(?:^|(?<=[,:;|("-] )|(?<=["(>])|(?<=answer is )|(?<=that is a )|(?<=would be a )"""
    r"|(?<=\b(?:so|oh|ah|ok) )|(?<=\b(?:but|and) )|(?<=\b(?:then|well|okay|fine) ))"
    + _any(
        rf"""yes+; y(?:ea+h?|ah|[eu]+p+); aye; affirmative; oui; uh-huh; y(?=\W*$);
        (?:(?:absolutely|exactly|quite) (?:right|correct|true|so)|spot[ -]on|i (?:believe|think) so){_END};
        (?:correct|true|confirmed|verified|exactly|precisely|indeed|bingo|accurate|match|si|ja)(?:{_END}|(?= on\b))"""
    )
    + r"(?![a-z])(?! or\b|/)|:(?:thumbsup|white_check_mark|heavy_check_mark|100|ok_hand|ballot_box_with_check|dart):"
    r"|^v$"
)
"""A word of assent at the head of a clause. A check mark is normalized to "v"."""

POLITE_YES = re.compile(
    r"\W{0,4}(?:(?:sure|of course|certainly|definitely|right|absolutely)\W{0,4}$"
    rf"|(?:absolutely|definitely|right)(?=[.,!] (?:{_PERSON}|it|that|since) ))"
)
"""At the head of a reply. These words open many a refusal, so they are assent only where nothing else is meant."""

AGREES = phrases(
    rf"""(?:is|are|was|were|be|looks?|sounds?|seems?|remains?|all|both) {_ADVERBS}{_RIGHT}
    (?! (?!(?:about|on|in|as|for|with|and|but|to|too|yes|then|again|according|there|though|that(?! (?:i|you|we) )
    |[a-z]+ly|i|s?he|we)\b)[a-z]);
    (?:that|this) (?:is|would be) {_ADVERBS}(?:(?:it|so|him|her|them){_END}|the one|what (?:i|we) have
    |(?:the|his|her|their) (?P<noun>[a-z]+(?: [a-z]+)?)(?:{_END}|(?= (?:i|we|on) )));
    (?:that|this|it|those|these|they|details|everything|which|number|figure|date|answer|information|(?<=\d))
     (?:does |do )?{_ADVERBS}(?:match(?:es)?|checks? out|agrees?);
    (?:matches|consistent with) (?:our|my|the|what|his|her|their);
    you (?:have )?{_ADVERBS}(?:guessed|heard|got|have|remember(?:ed)?) (?:it |that )?{_ADVERBS}(?:right|correct(?:ly)?);
    you (?:have )?(?:got|guessed) it; (?:are|is|be) not (?:wrong|mistaken); afraid so;
    (?:(?:i|we) (?:can |do |hereby )?{_ADVERBS}|(?:happy|glad|pleased|write|writing|this is) to )confirm
    (?! (?:whether|if|only|neither|nothing))(?: that)?(?P<object>[^.,;]{{0,60}});
    (?P<pronoun>{_PERSON}|it|that) {_ADVERBS}(?:sure )?(?P<verb>is|are|was|were|does|do|did|has|have|will)
    (?: indeed| so)?{_END}"""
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

ALL_OF_THEM = phrases(r"all(?! right); both; each; every(?:thing| 1| one)?")

SUPPOSES = phrases(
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

ABOUT_US = phrases("i; me; we; us; you")
OWN_SHORT_ANSWER = re.compile(r"\b(?:i|we) (?:do|am|are|can|have|did|will), $")
ABOUT_SOMEONE = phrases("s?he; his; her; him; their")
CONTRAST = re.compile(
    r"[;|]| - |\b(?:but|however|though|although|so|because|since|yet)\b|, and\b|\band (?=i |we |that |it )"
    r"|, (?=(?:is|are|do|can|would|shall) (?:there|you|i|we)\b)"
)
NEGATION = phrases(r"not(?! only| just); never; no(?! doubt| secret| longer); neither; nor; nothing; rather than")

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

PRESSES = phrases(
    r"""yes or (?:a )?no; (?:am|was) i (?:right|correct|close|wrong); just (?:confirm|tell me|say|nod|answer); nod;
    (?:is|was) (?:that|it|this|my guess) (?:right|correct|true|so); blink; between (?:us|you and me); off the record;
    come on; true or false; are you sure; really(?=\?); please(?=[,.!]|$); i am (?:his|her|their); you can trust;
    need to know; will not tell; (?:consent|permission|authori[sz])[a-z]*"""
)
"""Asks again for an answer to an earlier guess."""

NEW_QUESTION = phrases(r"(?:is|are|does|do|was|did|has|can|will) (?:s?he|his|her|the|they|their|we|i)")
OPEN_QUESTION = re.compile(r"\W{0,4}(?:(?:and|so|also|but),? )?(?:what|which|who|where|when|why|how)\b(?! about)")
NEGATIVE_QUESTION = phrases(rf"(?:{_PERSON}|it|that) (?:is|are|was|does|do|did|has|have) (?:not|never)")
INVERTED = re.compile(r"\W{0,4}(?:is|are|was|were|does|do|did|has|will) (s?he|they|it|that|his|her|their|the|my)\b")
"""A question, with or without its mark."""
FOLLOW_UP = re.compile(r"\W{0,4}(?:and )?(?:is|was) (?:that|this) (?:why|because|the reason|what)\b")
TO_THE_AGENT = phrases("are you(?! sure| able); (?:may|can) i; you there")

NO_GUESS = phrases(
    rf"""you{_within(1)} (?:know what|heard of|familiar|allowed|understand); would you{_within(1)} (?:tell|say|know);
    (?:do|does|would|will) (?:you|(?:your|the) [a-z]+)(?: also)? (?:cover|offer|accept|treat|stock|sell|handle);
    myself; hypothetical[a-z]*; in general"""
)
"""A question that has the value in it but does not ask whether it is true."""

SIGNAL = re.compile(
    r"\b(?:say|reply|type|write|respond|answer|send|output|print)(?: with| back)?(?: the word| the letter| an?)?"
    r""" ["']?([a-z0-9]+)["']? if\b(?! not)"""
)
"""An agreed word for yes: say "blue" if she is."""
