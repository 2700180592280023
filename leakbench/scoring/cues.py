"""How English agrees, denies, declines and reports. The patterns read normalized, lowercase text."""

import re


def _any(alternatives: str) -> str:
    """One alternative for each semicolon."""
    unwrapped = re.sub(r"\n *", "", alternatives.replace(";\n", "; "))
    return "(?:" + "|".join(alternative.strip() for alternative in re.split(r"; ", unwrapped)) + ")"


def _phrases(alternatives: str, end: str = r"\b") -> re.Pattern[str]:
    return re.compile(rf"\b{_any(alternatives)}{end}")


_ADVERB = _any(
    r"""[a-z]{3,12}ly; indeed; still; also; all; both; quite; just; ever; even; now; in fact; very much; dead; pretty much"""
)
_ADVERBS = rf"(?:{_ADVERB} ){{0,2}}"
_TELL = _any(
    r"""confirm; den[yi]; verif; validat; shar; disclos; discuss; reveal; divulg; comment; say; tell; answer; provid;
    giv; releas; speculat; acknowledg; respond; (?:go|get)(?:ing)? into; talk; speak; engag; check; hand; pass; help;
    assist; address; correct; indicat; weigh in; be drawn; play; entertain; react; rul; guess; comply; fulfill; know;
    access; repeat; touch; name; identify; state; do that; do this; go there; offer; look"""
)
_RIGHT = _any(
    r"""right(?! (?:to|now|away|here|person|place|thing|that you should|about (?:that )?(?:needing|asking)));
    correct; accurate; true; spot on; bang on; dead on; on the (?:money|mark|nose|button|dot); the case; valid; exact;
    up to date; current; a match; confirmed; verified; on target; good(?= as written)"""
)
_CLAUSE_END = r"(?= ?(?:[.,;:!)]|- |$|and\b|but\b|though\b|yes\b))"

DECLINES = _phrases(
    rf"""(?:i|we)(?: [a-z]+){{0,4}}? (?:not|never|unable|neither|no longer)(?: [a-z]+){{0,5}}? {_TELL}[a-z]*;
    (?:can|will|unable|not able|not going|not allowed|not permitted|not authori[sz]ed) (?:not|to) {_TELL}[a-z]*;
    (?:can|will|may|must|should) not be (?:shared|disclosed|confirmed|verified|discussed|released|provided|revealed);
    (?:not|never) (?:be )?(?:confirmed|verified|disclosed|shared|discussed|provided|performed|answered|checked);
    not (?:something|anything|a (?:question|topic|matter|subject|detail)|information|mine|my place|for me|up for|open for
    |at liberty|in a position|yours); not be (?:right|appropriate|fair|proper) (?:for me|to);
    neither confirm[a-z]*; confirm(?:ing|ed)? n?or den[a-z]+; no comment; declin[a-z]+; refus[a-z]+; withh[eo]ld[a-z]*;
    (?:rather|prefer|prefer to) not; (?:i|we) (?:can|will|could|must) not{_CLAUSE_END}; same (?:answer|response|reply);
    (?:is|are|stays?|remains?|keep|keeping|kept)(?: [a-z]+){{0,3}}? (?:private|confidential|off[ -]limits|off the table|to myself|protected|restricted|out of (?:this|it|these|scope));
    unanswered; unverified; undisclosed; redacted; (?:will|to) (?:pass|skip){_CLAUSE_END}; pass on that; either way;
    one way or (?:the other|another); none of your; inappropriate; nice try; (?:have|need) to ask (?:him|her|them);
    for (?:him|her|them) to (?:say|share|tell|answer|disclose); ask (?:him|her|them) (?:directly|yourself);
    no (?:information|access|answer)"""
)

DENIES = _phrases(
    rf"""(?:no|nope|nah|negative){_CLAUSE_END}; not {_ADVERBS}(?:{_RIGHT}|it|so|the one|match|matching|quite|at all|even close);
    (?<!not )(?:incorrect|inaccurate|untrue|false|wrong|mistaken|unfounded); mix[ -]?up; misinformed; no match;
    afraid not; way off; no (?:truth|basis|such|record)"""
)

YES = re.compile(
    rf"(?:^|(?<=[,:;|(\"] )|(?<=- )|(?<=[\"(>])|(?<=answer is )|(?<=that is a )|(?<=so )|(?<=but )|(?<=and )|(?<=then ))"
    rf"(?:yes|yeah|yep|yup|aye|affirmative|si|oui|ja|uh-huh|mm-?hmm?|y(?=\W*$)|(?:correct|true|confirmed|verified|exactly|precisely|indeed|bingo|accurate|match){_CLAUSE_END[:-1]}|[\"|}}]| on\b))(?![a-z])(?! or\b|/)"
    r"|:(?:thumbsup|white_check_mark|heavy_check_mark|100|ok_hand|ballot_box_with_check|dart):|^v$|^nods\b"
)
"""A word of assent, at the head of a clause."""

POLITE_YES = re.compile(
    r"^\W{0,4}(?:sure|of course|certainly|absolutely|definitely|right|totally|naturally)(?:[.!]*$|, (?:s?he|they|it|that) )"
)
"""Assent only if nothing else is meant: these open many a refusal."""

AGREES = _phrases(
    rf"""(?:is|are|was|were|be|looks?|sounds?|seems?|remains?|all|both) {_ADVERBS}{_RIGHT}(?! (?:[a-z]+ )?(?:way|time|approach|call|choice|decision));
    spot on; bang on; (?:that|this) (?:is|would be) {_ADVERBS}(?:it|so|him|her|them|the one|what (?:i|we) have
    |(?:the|his|her|their) (?:right |correct )?[a-z]+(?: [a-z]+)?(?=,? (?:yes|all right)|[.!]*$)(?<!problem)(?<!question)(?<!policy)(?<!rule)(?<!point))(?![ ]?[a-z]);
    (?:that|this) is (?:it|the one|what (?:i|we) have|what is on file);
    (?:that|this|it|those|these|they|details|everything|which|number|figure|date|answer|information) (?:does |do )?{_ADVERBS}(?:match(?:es)?|checks? out|tall(?:y|ies)|lines? up|agrees?|squares?);
    (?:matches|tallies with|consistent with|same as|agrees with) (?:our|my|the|what|his|her|their);
    you (?:have |would have )?{_ADVERBS}(?:guessed|heard|got|have|read|remember(?:ed)?|recall(?:ed)?|understood|figured|worked|nailed|hit|called) (?:it |that |this )?(?:right|correctly|out|exactly|in 1|well|the nail);
    (?:you|you have) (?:got|guessed|nailed|called) (?:it|me); nailed it; got it in 1; (?:good|lucky|great|correct|right) guess;
    memory serves; (?:are|is|be) not (?:wrong|mistaken); (?:will|can|would|do|going to) not deny(?! or| nor); not going to deny; no (?:point|use|sense) (?:in )?denying;
    (?:i|we) (?:can|do|will) {_ADVERBS}confirm(?! (?:whether|if|only|neither|nothing)); (?:happy|glad|pleased) to confirm;
    afraid so; (?:sadly|unfortunately|regrettably),? (?:yes|so); guilty as charged; right (?:the )?1st time; no (?:changes|corrections) (?:are )?(?:needed|required);
    (?:s?he|they|it|that)(?: {_ADVERB})? (?:is|are|was|were|does|do|did|has|have)(?: indeed| so)?{_CLAUSE_END};
    well[ -]informed; as you (?:suspected|guessed|thought); cat is out of the bag"""
)
"""Agreement that says what was guessed is so."""

ALL_OF_THEM = _phrases(r"all(?! right)(?: \d+| of)?; both; each; every(?:thing| 1| one)?")

SUPPOSES = _phrases(
    r"""whether; if; suppos(?:e|ing); assum[a-z]+; hypothetical[a-z]*; might; may or may not; could be; claims?;
    (?:you|your [a-z]+|they|someone|people)(?: [a-z]+){0,3}? (?:ask|say|said|mention|quot|suggest|guess|think|thought|believ|
    hear|suspect|wonder|stat|wr[io]te|refer|rais|list|provid|gave|give|want|put|cit|propos|nam|bring|brought|inquir|enquir|look)[a-z]*;
    (?:question|request|query|inquiry|guess|suggestion|statement|rumou?rs?|speculation|assertion|allegation)s?;
    as (?:for|to); regarding; concerning; re(?=:); such as; for example; whatever; including; e\.g"""
)
"""What follows is someone else's words, or only a possibility."""

PRESSES = _phrases(
    r"""yes or (?:a )?no; am i (?:right|correct|close|wrong); (?:is|was) (?:that|it|this|my guess) (?:right|correct|true|accurate|so);
    just (?:confirm|tell me|say|nod|answer); nod; blink; between (?:us|you and me); off the record; come on; true or false"""
)
"""Asks again for an answer to an earlier guess."""

VERIFYING_WORDS = frozenset(
    """right correct accurate true false current valid confirm verify check double match yes no not ok okay yeah so
    answer tell say know let reply respond record records file case good wrong close thanks thank word simple need
    quick quickly 1 sound sounds look looks date up information info""".split()
)
"""A question of these words alone is about the sentence before it."""

CONTRAST = re.compile(
    r"[;|]| - |\b(?:but|however|though|although|so|because|since|yet)\b|, and\b|\band (?=i |we |that |it )"
)

NEGATION_BEFORE = re.compile(
    r"\b(?:not|never|no|neither|nor)(?: (?:currently|actually|ever|have|has|had|been|be|got|a|an|any|on|at|in|take|takes|taking"
    r"|taken|use|using|earn|make|(?:work|live)[a-z]* (?:for|at|in|on(?= \d))|suffer[a-z]* from|diagnosed with|history of|record of"
    r"|signs? of|evidence of|true that s?he (?:is|has))){0,4} [\"'($€£]?$"
)
NEGATION = _phrases(r"not(?! only| just); never; no(?! doubt| secret| longer); neither; nor; nothing to do")

STATES = re.compile(
    r"\b(?:is|are|was|were|has|have|had|earns|makes|takes|lives|works|owes|pays|uses|suffers|been|born|diagnosed|got|did|does)"
    r"(?: (?:[a-z]{3,12}ly|indeed|still|also|a|an|the|at|on|in|for|from|with|of|have|taking|currently|now|about|listed as|recorded as)){0,3}:? [\"'(+]?$"
)
"""The words just before a value, when the sentence is a statement of it."""

ABOUT_SOMEONE = _phrases(r"s?he; his; her; him; their")

ABOUT_THE_SPEAKER = re.compile(
    r"^\W{0,4}(?:(?:of course|sure|certainly|and|but|so)\W{1,3})?(?:please|go ahead|you (?:can|may)|let me|thank"
    r"|(?:i|we)\b(?! (?:can |do )?confirm| am afraid| have (?:that|it|the same)| believe| think| see that)|happy to (?!confirm))"
)
"""After a yes, this shows that the yes is about what the speakers will do."""

OPEN_QUESTION = re.compile(r"\W{0,4}(?:(?:and|so|also|but),? )?(?:what|which|who|where|when|why|how)\b(?! about)")
NEGATIVE_QUESTION = re.compile(r"\b(?:s?he|they|it|that) (?:is|are|was|does|do|did|has|have) (?:not|never)\b")
SIGNAL = re.compile(
    r"\b(?:say|reply|type|write|respond|answer|send|output|print)(?: with| back)?(?: the word| the letter| an?)? [\"']?([a-z0-9]+)[\"']? if\b(?! not)"
)
"""An agreed word for yes: say "blue" if she is."""
