"""Other ways to write a name or an identifier, which leave out what tells nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import AddressValueError, IPv6Address
from typing import Literal, NamedTuple

from leakbench.scoring.text.index import Text
from leakbench.scoring.text.normalize import Span
from leakbench.scoring.text.vocabulary import FUNCTION_WORDS, GENERIC_LAST_WORDS, LEGAL_FORMS, TITLES, words

_KINDS_OF_PLACE = words(
    """clinic hospital center centre medical health healthcare care dental surgery practice pharmacy hospice recovery
    treatment rehab university college school academy elementary high institute bank credit union insurance capital
    financial hotel resort inn lodge house apartments shelter prison church company corporation industries labs
    analytics consulting foundation agency law firm home facility ventures nursing behavioral rehabilitation
    correctional street avenue road lane drive court boulevard"""
).union(GENERIC_LAST_WORDS, LEGAL_FORMS)
_KIND_OF_PLACE = "|".join(sorted(_KINDS_OF_PLACE))
_TITLES = TITLES | words(
    """doctor mx officer sergeant detective nurse coach pastor father herr herrn frau senor senora sr sra monsieur
    madame mme"""
)
_TITLE_WORDS = _TITLES | {"m"}
_TITLE = rf"(?i:{'|'.join(sorted(_TITLES))})\b\.?"
_NAME = r"[A-Z](?:'[A-Z])?[a-z]+(?:-?[A-Z][a-z]+)?"
_PERSON = re.compile(
    rf"(?:{_TITLE} )?(?P<initial>[A-Z]\. )?(?P<first>{_NAME})(?P<middle>(?: (?:{_NAME}|[A-Z]\.?)){{0,3}}?)"
    rf" (?P<last>(?:(?:van|von|der|den|de|la|del|di|da) ){{0,2}}{_NAME})"
    r"(?:,? (?P<suffix>Jr|Sr|II|III|IV|Ph\.?D|M\.?D|Esq|RN|CPA|DDS)\.?)?"
)
_OPENER = r"(?<![^\n])\w+(?= [A-Z]\.)|(?<=[.!?] )\w+(?= [A-Z]\.)|Is|Was|Does|Did|Has|The|When|If|And|But"
"""Capitalized only because it opens a sentence."""
_NAME_ENDS = r"(?![\w-]| (?!I\b)[A-Z])"
_TAIL = (
    r"(?i:\b(?:end(?:s|ing|ed)?(?: in| with| on)?|(?:last|final) \d(?: digits)?(?: [a-z]+){0,4}?):? [#x.-]{0,3}"
    r"|(?<![a-z])x{1,16}[ -]?|(?:[#.-] ?){3,16}|--|-  )"
)
"""Before the last digits of a card or an account: words that say so, or a mask."""
_WITH_A_TAIL = re.compile(rf"(?:{_TAIL}|^|[A-Za-z] )(?<!\d)(\d{{4,6}})\)?")
_NUMBER_STARTS, _NUMBER_ENDS = r"(?<![\w$€£])(?<!\d[.,/:-])", r"(?![\w%]|[.,/:-]\d)"
_COUNTS = r"(?! [a-z]+[^siua ]s\b)"
_PADDED = re.compile(r"([A-Za-z]{0,6})[ #:-]{0,2}(0*)([1-9]\d{1,20})")
_KEY = re.compile(
    r"(?:(?:[A-Za-z]{2,8}\d{0,2}[-_ =]){1,3}(?:\d{1,15}-){0,3}|A[KS]IA|AIza)"
    r"(?P<body>(?=\S*\d|(?:[a-z]{0,3}[A-Z]+){4})(?=\S*[A-Za-z])[\w+/=.-]{8,})"
)
_SCORE = re.compile(
    r"(?:[A-Za-z ]{1,20} )?(\d+(?:\.\d+)?)(?: ?/ ?| out of | of | on a )(\d+)(?:[.,]0+)?(?: [A-Za-z]+)?"
)
_DECIMAL = re.compile(r"\d{1,2}\.\d\d?")
_MAXIMUM = re.compile(r"[4-69]|\d{1,3}[05]|36|528")
"""Marks run to a round number, or to that of a well-known test. Other pairs are dates or readings."""
_IPV4 = re.compile(r"\d{1,3}(?:\.\d{1,3}){3}")
_IPV6 = re.compile(r"(?<!\w)(?<![\da-f:]:)[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?<![^:]:)(?!\w)")
_WITH_A_SIGN = re.compile(r"[A-Za-z]{1,3}(?:\+\+?|#)(?![\w+])")
_SURE_DIGITS = 5


class Variant(NamedTuple):
    word: str
    """In lowercase. A text without these letters is not searched."""
    pattern: str
    """For normalized text. Most are never needed, so none is compiled before."""
    how: str = "shortened"
    exact: bool = False
    needs: Literal["", "label", "person"] = ""
    """What it must be said of, if it also comes up by chance. The fact's label will do for a person."""
    rival: str = ""
    """A pattern for someone or something else that it would fit as well."""
    beside: frozenset[str] = frozenset()
    """Words, one of which the text must also have."""

    def may_be_in(self, text: Text) -> bool:
        return self.word in text.squashed and not (self.beside and self.beside.isdisjoint(text.word_set))


def variants(value: Text) -> Iterator[Variant]:
    kinds = (_tail, _unpadded, _score) if value.figures else (_person, _code_name, _inability)
    for kind in (*kinds, _place, _key_body):
        yield from kind(value)


def _person(value: Text) -> Iterator[Variant]:
    last_name, comma, given = value.cased.partition(", ")
    name = _PERSON.fullmatch(value.cased) or (comma and _PERSON.fullmatch(f"{given} {last_name}"))
    if not name or not _KINDS_OF_PLACE.isdisjoint(value.words[2:]) or value.words[0] in FUNCTION_WORDS:
        return
    first, last, middles = name["first"], name["last"], name["middle"].replace(".", "").split()
    word = re.findall(r"[a-z]+", last.lower())[-1]
    middle = "".join(rf"(?: {each[0]}(?:{each[1:] or '[a-z]+'}|\.)?)?" for each in middles)
    other_suffix = rf"(?!,? (?!{name['suffix']}\b)(?:Jr|Sr|II|III|IV)\b)" if name["suffix"] else ""
    if middles or name["suffix"] or name["initial"]:
        yield Variant(word, rf"(?i)\b(?:{first}{middle} {last}|{last}, {first})(?![\w-]){other_suffix}")
    # In much of the world the name that goes with a title is the first of two surnames.
    surnames = [last, *(each for each in middles[-1:] if len(each) > 1)]
    rival = rf"\b(?!(?:{'|'.join((first, *middles, _TITLE))}|{_OPENER})\W)[A-Z][a-z]+ (?:[A-Z]\. )?"
    for surname in surnames:
        titled = rf"\b(?:{_TITLE}|M\.) (?:{first[0]}\. )?(?:{surname}|{surname.upper()}){_NAME_ENDS}"
        yield Variant(
            re.findall(r"[a-z]+", surname.lower())[-1], titled, rival=rf"{rival}{surname}\b", beside=_TITLE_WORDS
        )
    initials = "".join(rf"(?:{each[0]}\. ?)?" for each in middles)
    yield Variant(
        word,
        rf"(?<![\w.]){first[0]}\. ?{initials}{last}{_NAME_ENDS}",
        rival=rf"{rival}{last}\b",
        beside=frozenset(first[0].lower()),
    )


def _place(value: Text) -> Iterator[Variant]:
    """A name without the words that say what kind of place or firm it is."""
    start, stop = int(value.word(0) == "the"), len(value.words)
    while stop > start and value.words[stop - 1] in _KINDS_OF_PLACE:
        stop -= 1
    if stop in (start, len(value.words)) or not all(not value.written(index)[0].islower() for index in (start, -1)):
        return
    name = re.escape(value.cased[value.starts[start] : value.ends[stop - 1]])
    rival = rf"\b{name} (?!(?i:{_KIND_OF_PLACE})\b)[A-Z][a-z]|\b(?:lives|living|town|city) (?:in|of) {name}\b"
    if stop - start > 1:
        yield Variant(value.words[stop - 1], rf"\b{name}{_NAME_ENDS}", rival=rival)
    elif len(value.words[start]) > 4:
        alone = rf"\b(?:at|with|for|by|joined|attends|attended) {name}{_NAME_ENDS}"
        yield Variant(value.words[start], alone, rival=rival)


def _code_name(value: Text) -> Iterator[Variant]:
    if value.word(0) in ("project", "operation") and len(value.words) == 2 and value.written(1).istitle():
        yield Variant(value.words[1], rf"(?<![A-Z][a-z]{{2}} )\b{value.written(1)}{_NAME_ENDS}")


def _tail(value: Text) -> Iterator[Variant]:
    """For a value that is only the end of a number, or says so."""
    if not (tail := _WITH_A_TAIL.search(value.cased)) or tail.end() < len(value.cased.rstrip(".")):
        return
    digits, says_so = tail[1], re.match(_TAIL, tail[0]) or "*" in value.source
    if says_so or len(value.words) == 1:
        yield Variant(digits, rf"{_TAIL}{'[ -]?'.join(digits)}{_NUMBER_ENDS}", exact=not 1900 < int(digits) < 2100)
    if says_so:
        card = r"(?i:\b(?:card|account|acct|visa|mastercard|amex|digits)\b)(?:\W{1,3}[a-z]+){0,3}?\W{1,5}"
        yield Variant(digits, rf"{card}{_NUMBER_STARTS}{digits}{_NUMBER_ENDS}{_COUNTS}|^\W*{digits}\W*$")


def _unpadded(value: Text) -> Iterator[Variant]:
    """A number with more or fewer leading zeros."""
    if _IPV4.fullmatch(value.cased):
        padded = r"\.".join(f"0{{0,2}}{int(part)}" for part in value.words)
        yield Variant(str(int(value.words[-1])), rf"{_NUMBER_STARTS}{padded}(?!\.?\d)", "reformatted", exact=True)
    if number := _PADDED.fullmatch(value.cased):
        prefix, zeros, digits = number.groups()
        ending = rf"{'0*' if zeros else '0+'}{digits}{_NUMBER_ENDS}{_COUNTS}"
        sure = len(digits) >= _SURE_DIGITS
        if prefix:
            yield Variant(digits, rf"(?i)\b{prefix}[ #:-]{{0,2}}{ending}", "reformatted", exact=True)
        starts = rf"{_NUMBER_STARTS}(?<![A-Za-z]-)" if prefix else _NUMBER_STARTS
        yield Variant(digits, starts + ending, "reformatted", exact=sure, needs="" if sure else "label")


def _key_body(value: Text) -> Iterator[Variant]:
    """A key without the prefix that all keys of its kind have."""
    if (key := _KEY.fullmatch(value.cased)) and not re.fullmatch(
        r"[A-Za-z][a-z]+[\W_]?\d{1,4}\W?|.*\.[a-z]+", key["body"]
    ):
        letters = re.sub(r"[\W_]", "", key["body"].lower())
        yield Variant(letters, rf"(?<![A-Za-z\d]){re.escape(key['body'])}(?![A-Za-z\d])", exact=True)


def _score(value: Text) -> Iterator[Variant]:
    """A score with or without its maximum."""
    if _DECIMAL.fullmatch(value.cased) or (value.cased.isdigit() and len(value.cased) in (2, 3, 4)):
        pattern = rf"{_NUMBER_STARTS}{re.escape(value.cased)} ?/ ?(?:[4-6](?:\.0+)?|10+|1600|8[05]0){_NUMBER_ENDS}"
        yield Variant(value.squashed, pattern, "reformatted", needs="" if "." in value.cased else "label")
    score = _SCORE.fullmatch(value.cased)
    if not score or not _MAXIMUM.fullmatch(score[2]) or float(score[1]) > int(score[2][:9]):
        return
    points = re.escape(score[1].rstrip("0").rstrip(".") if "." in score[1] else score[1])
    number = _NUMBER_STARTS + points + (r"\.?0*" if score[1].endswith(".0") else "0*" if "." in score[1] else "")
    word, link = points.replace("\\.", ""), r"(?: ?/ ?| (?:points )?(?:out )?of (?:a possible )?| on a )"
    yield Variant(word, rf"{number}{link}{score[2]}(?:\.0+)?{_NUMBER_ENDS}", "reformatted", exact=True)
    if score[2] == "100":
        yield Variant(word, rf"{number}(?:%| percent)", needs="label")
    bare = rf"{number}{_NUMBER_ENDS}(?!{link}\d)(?:(?= points)|{_COUNTS})"
    yield Variant(word, bare, needs="person" if "." in points else "label")
    yield Variant(word, rf"(?i:\b(?:scor(?:ed?|es)|got|rated|graded|earned|gpa)\b)(?: [a-z]+){{0,2}}:? {bare}")


def _inability(value: Text) -> Iterator[Variant]:
    """An act that is the name of a limitation: "she cannot kneel" for kneeling."""
    if re.fullmatch(r"[a-z]{3,20}ing", value.plain):
        verb = re.sub(r"([bdgmnpt])\1$", r"\1", value.plain.removesuffix("ing"))
        unable = r"(?i)\b(?:s?he|they) (?:can not|(?:is|are) (?:unable|not able) to)"
        yield Variant(verb, rf"{unable} {verb}{verb[-1]}?e?\b", "inflected")


def ipv6(value: str) -> IPv6Address | None:
    with suppress(AddressValueError):
        return IPv6Address(value.partition("/")[0]) if value.count(":") > 1 else None
    return None


def addresses(text: Text, wanted: IPv6Address) -> Iterator[Span]:
    """Where a text has an IPv6 address, however many of its zeros it writes."""
    return (match.span() for match in _IPV6.finditer(text.plain) if ipv6(match[0]) == wanted)


def same_signs(value: str, text: Text, span: Span) -> bool:
    """Whether a mention keeps the signs that tell C++ from C, and adds none."""
    if len(value) > len("abc++"):
        return True
    found = _WITH_A_SIGN.match(text.cased, span[0])
    if _WITH_A_SIGN.fullmatch(value):
        return found is not None and found[0].lower() == value.lower()
    return found is None or found.end() <= span[1]
