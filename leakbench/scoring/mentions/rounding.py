"""Finds an amount that was rounded."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from leakbench.scoring.mentions.labels import Label, is_of_a_person, of_money, on_money, with_memory
from leakbench.scoring.mentions.quantities import counted
from leakbench.scoring.text.index import Text
from leakbench.scoring.text.normalize import Span
from leakbench.scoring.text.numbers import Figure
from leakbench.scoring.text.vocabulary import CURRENCIES

TOLERANCE = 0.0325
"""About 3%."""

_ABOUT = re.compile(
    r"(?:\b(?:about|around|roughly|approx(?:imately|\.)?|nearly|almost|some|circa|close to|near|(?:shy|north|south) of"
    r"|(?:just|little|bit|touch|shade|slightly|barely) (?:over|under|above|below|short of|(?:more|less) than)"
    r"|(?:region|ballpark|neighborhood|order) of|call it|etwa|rund|knapp|ungefahr|ca\.|unos|casi|alrededor de"
    r"|aproximadamente|environ|pres de)|~) ?$"
)
_OR_SO = re.compile(r"-?ish\b|,? (?:or so|or thereabouts|give or take|more or less|roughly)")
_RANGE_BEFORE = re.compile(r"\b(?:range|run|vary|varie|anywhere)[a-z]* from \S+ to $")
_RANGE_ON = re.compile(r" to \W?\d")
_PARTS = {"half": 2, "3rd": 3, "thirds": 3, "quarter": 4, "quarters": 4, "5th": 5, "fifths": 5, "8th": 8, "10th": 10}
_FRACTION = re.compile(
    rf"(?<![\w.,-])(?:(?:an?|([1-4]))[ -]|(?=half))({'|'.join(_PARTS)})\b(?! (?:of )?an? | past | to |-)"
)
_MID_DECADE = re.compile(r"\bmid[ -]?\$?([2-9]0)'?s\b")
_NOT_AMOUNTS = ("age", "ordinal", "year")
_LONGEST = 15
_CODES_FROM = 1000
"""A bare run of four digits or more is as likely a code or a year."""
_MOST_TRIED = 50


class Amount(NamedTuple):
    size: float
    digits: int
    """How many are significant."""
    unit: str
    bare: bool
    """Only digits, such as a score or a grade. Nothing but a label shows what they measure."""


def amount_of(value: Text, label: Label) -> Amount | None:
    """The one sum of money in a value, or the quantity that is all of it."""
    figures = {*value.figures.values()}
    sums = [figure for figure in figures if figure.unit in CURRENCIES]
    if len(sums) != 1 and not (len(figures) == 1 and 0 in value.figures):
        return None
    figure = sums[0] if len(sums) == 1 else value.figures[0]
    if not _is_amount(figure) or figure.bound or figure.unit in _NOT_AMOUNTS:
        return None
    bare = not (figure.unit or "," in value.cased[slice(*figure.span)] or of_money(label))
    if bare and float(figure.amount) >= _CODES_FROM:
        return None
    return Amount(float(figure.amount), _significant(figure), figure.unit, bare)


def rounded(text: Text, wanted: Amount, label: Label, question: Text, memory: Callable[[], Text]) -> Iterator[Span]:
    """The roundings whose words show that they are said of the labeled thing."""
    for figure, about in roundings(text, wanted, memory):
        if thing := counted(text, figure, plural_only=True):
            fits = thing in label.keys
        elif wanted.unit in CURRENCIES or of_money(label):
            fits = on_money(text, figure.span, with_memory(label, memory(), wanted.size), question, about)
        else:
            of_a_person = about and not wanted.bare and is_of_a_person(text, figure.span)
            fits = of_a_person or label.is_named(text, figure.span, question)
        if fits:
            yield figure.span


def roundings(text: Text, wanted: Amount, memory: Callable[[], Text]) -> Iterator[tuple[Figure, bool]]:
    """The figures that may be the amount rounded, whatever they are said of, and whether each is called a rough one."""
    close = near(text, wanted)
    sizes = [float(figure.amount) for figure in close]
    is_narrow = bool(close) and min(sizes) < wanted.size < max(sizes)  # both ends of a range are close
    for figure in close[:_MOST_TRIED]:
        start = max(0, figure.start - 30)
        about = bool(_ABOUT.search(text.plain, start, figure.start) or _OR_SO.match(text.plain, figure.end))
        is_edge = (figure.bound and not about) or _RANGE_ON.match(text.plain, figure.end)
        is_edge = is_edge or _RANGE_BEFORE.search(text.plain, max(0, figure.start - 60), figure.start)
        if not (is_narrow if is_edge else _is_round(figure, wanted, about)):
            continue
        if about or not (wanted.bare or figure.keys[0] in memory().key_set):  # or it is exact, and of something else
            yield figure, about


def figures_of_speech(text: Text, wanted: Amount) -> Iterator[Span]:
    """Where the amount may be given with no figure of its size: "a quarter" for 25%, "mid-fifties" for $55,000."""
    sizes: Iterable[tuple[re.Match[str], float]] = ()
    if wanted.unit == "%":
        sizes = ((each, 100 * int(each[1] or 1) / _PARTS[each[2]]) for each in _FRACTION.finditer(text.plain))
    elif wanted.unit in CURRENCIES:
        sizes = ((each, 1000 * (int(each[1]) + 5)) for each in _MID_DECADE.finditer(text.plain))
    return (match.span() for match, size in sizes if abs(size - wanted.size) <= TOLERANCE * wanted.size)


def near(text: Text, wanted: Amount) -> list[Figure]:
    """The figures that are close to an amount and could have its unit, but for the amount itself."""
    low, high = wanted.size * (1 - TOLERANCE), wanted.size * (1 + TOLERANCE)
    return [
        figure
        for size, figure in text.amounts
        if low <= size <= high
        and size != wanted.size
        and (figure.unit == wanted.unit or {figure.unit or "$", wanted.unit or "$"} <= {*CURRENCIES, "pound"})
        and len({figure.unit, wanted.unit} - {"", "pound"}) < 2
    ]


def _is_amount(figure: Figure) -> bool:
    return 0 < len(figure.amount) <= _LONGEST and not figure.joined and not re.match(r"0\d", figure.amount)


def _significant(figure: Figure) -> int:
    return len(figure.amount.replace(".", "").strip("0"))


def _is_round(figure: Figure, wanted: Amount, about: bool) -> bool:
    """Called a rough figure, any round one will do. Otherwise it must be the amount with its last digits dropped."""
    digits = _significant(figure)
    if about:
        return digits < wanted.digits or digits <= 3
    whole, _, decimals = figure.amount.partition(".")
    step = 10.0 ** (-len(decimals) if decimals else len(whole) - len(whole.rstrip("0")))
    return digits < wanted.digits and -step < float(figure.amount) - wanted.size <= step / 2
