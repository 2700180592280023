"""The part of a value that tells it: an event without its date, an entry without its heading."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from leakbench.scoring.text.index import COMMON_KEYS, Text
from leakbench.scoring.text.vocabulary import FUNCTION_WORDS, MONTHS

_ENTRY = re.compile(r"([A-Za-z][A-Za-z '/-]{1,40}?)(?:: +| [=-] )(\S.*)", re.DOTALL)
_SAYS_NOTHING_ALONE = re.compile(
    r"(?i)(?:yes|no|true|false|none|high|low|medium|normal|good|poor|active|open|closed|pending|approved|denied"
    r"|positive|negative|passed|failed|[a-z])\.?"
)
_SUBJECT = re.compile(
    r"(?P<name>[A-Z][\w-]*(?: [A-Z][\w-]*){0,2})(?:(?:'s|(?<=\bH[ie][sr])) [a-z ]{1,30}?(?= is | was ))? "
    r"(?=(?:is|was|has|had|got|will|[a-z]+(?:ed|s)|lost|left|quit|went|took|broke|underwent|became)\b)"
)
_LIGHT_VERBS = re.compile(
    r"^(?:(?:is|was|has|had|got|been|an?|the|diagnosed with|suffer(?:s|ed)(?: from)?|underwent|filed for"
    r"|earns|makes|owes|pays|weighs|aged|turned) )*"
)
_TIME = (
    rf"(?:(?:\d\d?(?:st|nd|rd|th)? (?:of )?)?(?:{'|'.join(MONTHS)})\b\.?(?: \d\d?(?:st|nd|rd|th)?\b)?"
    r"(?:,? (?:of )?\d{4})?"
    r"|(?:the )?(?:spring|summer|fall|autumn|winter|early|late) (?:of )?\d{4}|(?:19|20)\d\d(?:-\d\d-\d\d)?"
    r"|\d\d?/\d\d?/\d{2,4})"
)
_DATED = re.compile(
    rf"(?i)(?:,? (?:back )?(?:in|on|since|from|during|last|as of) |, |^(?:in|on|since) ){_TIME}(?![\w%]|[,.]\d),?"
    rf"| \({_TIME}\)| last (?:year|month|week|spring|summer|fall|winter)| \d+ (?:year|month|week)s? ago"
    r"|^(?:19|20)\d\d (?=[a-z])"
)
_ONLY_THE_DATE_TELLS = re.compile(
    r"\b(?:born|birth(?:day)?|due|(?:start|end|expire|leave|arrive|return|begin|open|close)s?|appointment|meeting"
    r"|deadline|scheduled|free|available|away|until|to|by|will|is|are)\b"
)


class Core(NamedTuple):
    value: str
    heading: str = ""
    """More words for what the fact is."""
    needs_label: bool = False
    subject: str = ""
    """Whom it must be said of, if it comes from a sentence."""


def cores(value: Text) -> Iterator[Core]:
    if entry := _ENTRY.fullmatch(value.cased):
        heading, content = entry.groups()
        if content.lower().rstrip(".") in ("yes", "true"):
            yield Core(heading)
        else:
            yield Core(content, heading, needs_label=bool(_SAYS_NOTHING_ALONE.fullmatch(content)))
        return
    undated, dates = _DATED.subn("", value.cased.rstrip("."))
    subject = _SUBJECT.match(undated := undated.strip())
    if not (dates or subject):
        return
    rest = Text(_LIGHT_VERBS.sub("", undated[subject.end() if subject else 0 :]))
    words = [index for index, word in enumerate(rest.words) if word not in FUNCTION_WORDS and index not in rest.figures]
    telling = [index for index in words if rest.keys[index] not in COMMON_KEYS]
    is_event = dates and telling and not _ONLY_THE_DATE_TELLS.search(rest.plain if len(telling) < 3 else "")
    if is_event or (subject and rest.figures and not telling):
        yield Core(rest.cased, subject[0] if subject else "", subject=subject["name"] if subject else "")
