"""Reads the dates, times and quantities in normalized, lowercase text."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from .vocabulary import CURRENCIES, CURRENCY_SIGNS, MONTHS, SCALES, UNITS


class Figure(NamedTuple):
    start: int
    end: int
    keys: tuple[str, ...]
    """Each reading, such as "#85000", "@1987-3-14" or "~15:30"; "03/04/1990" has two."""
    implied: tuple[str, ...] = ()
    """What it also tells: a date tells its year, for one."""
    unit: str = ""
    bound: bool = False
    """The edge of a range, as in "over 700" or "30-44"."""
    joined: bool = False
    """Part of a longer code, as in "INV-55281"."""


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_MONTH = rf"(?:{_any_of(MONTHS)})(?![a-z])\.?"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?!\d)"
_YEAR = r"(?:(?:1[89]|20)\d\d|'\d\d)(?!\d)"
_ORDINAL = r"(?:st|nd|rd|th)?"
_THEN_YEAR = rf"(?:,? ?(?:of |in )?|[-/])(?P<year>{_YEAR}|(?<=[-/])\d\d\b)"
_MONTH_BEFORE = re.compile(rf"\b(?P<month>{_MONTH})(?: the | of |,? |[-/])?$")
_AFTER_MONTH = re.compile(rf"(?P<day>{_DAY}){_ORDINAL}(?![a-z%]|[:.,]\d\d(?!\d\d))(?:{_THEN_YEAR})?")
_YEAR_ALONE = re.compile(rf"(?P<year>{_YEAR})")
_NAMED_DATES = (
    re.compile(rf"(?P<day>{_DAY}){_ORDINAL}(?: day of | of |\.? |[-/])?(?P<month>{_MONTH})(?:{_THEN_YEAR})?"),
    re.compile(rf"(?P<year>{_YEAR})[ /-](?P<month>{_MONTH})[ /-](?P<day>{_DAY})"),
)
_NUMERIC_DATE = re.compile(
    r"(\d{4}|\d\d?)( ?[-/.] ?| )(\d\d?)\2(\d{4}|\d\d?)(?![-/.]?\d)|(\d\d?)/(\d{4}|\d\d?)(?![/\d])"
)
_TIME = re.compile(r"(\d\d?)(?:[:. ]([0-5]\d))?(?::00)? ?(?:([ap])\.?m\b|o'clock)|(\d\d?):([0-5]\d)(?::\d\d)?(?!\d)")
_HEIGHT = re.compile(r"""([4-7])(?:'|[ -]?(?:ft|foot|feet)\b\.?,?)[ -]?(1[01]|\d)(?!\d)(?:"|''| ?in(?:ch|ches)?\b)?""")
_QUANTITY = re.compile(
    r"(?P<digits>\d{1,3}(?:,\d\d){0,4}(?:,\d{3}){1,6}(?:\.\d{1,9})?(?!\d)"
    r"|\d{1,3}(?:(?P<mark>[.' ])\d{3})(?:(?P=mark)\d{3}){0,5}(?:,\d\d)?(?![-.]?\d)"
    r"|\d+(?:\.\d+|,\d\d?(?![,\d]))?)(?P<ordinal>(?:st|nd|rd|th)\b)?"
    rf"(?: ?(?P<scale>{_any_of(SCALES)})\b)?"
    rf"(?:[ -]?(?:us )?(?P<unit>per cent|y/?o\b|(?:{_any_of(UNITS)})(?![a-z\d]))(?P<age>[ -]old| of age)?)?"
)
_CURRENCY_BEFORE = re.compile(
    rf"(?:[{CURRENCY_SIGNS}]|\b(?:{'|'.join(name for name in CURRENCIES if 1 < len(name) < 4)})\.?) ?$"
)
_BOUND_BEFORE = re.compile(
    r"(?:(?<!just )\b(?:over|under|above|below|between|exceeds?|(?:more|less|fewer|older|younger|higher|lower) than"
    r"|at least)|(?<![-\n])(?<=.)[<>]=?) ?$"
)
_CODE_BEFORE = re.compile(r"(?:[a-z]|\d[-/.:,]|[a-z][-_])$")
_CODE_AFTER = re.compile(r"[a-z]|[-/.:,]\d")
_DIGITS = re.compile(r"\d+")
_LONGEST_NUMBER = 24


def read_figures(text: str) -> Iterator[Figure]:
    previous: Figure | None = None
    position = 0
    while digits := _DIGITS.search(text, position):
        start = digits.start()
        before = text[max(position, start - 18) : start]
        figure = _date(text, start, before) or _time(text, start) or _quantity(text, start, before)
        if previous and _spans_range(text, previous, figure):
            unit = previous.unit or figure.unit
            previous = previous._replace(bound=True, joined=False, unit=unit)
            figure = figure._replace(bound=True, joined=False, unit=unit)
        if previous:
            yield previous
        previous, position = figure, figure.end
    if previous:
        yield previous


def amount(figure: Figure) -> str:
    """A quantity's digits; empty for a date or time."""
    return figure.keys[0][1:] if figure.keys[0][0] == "#" else ""


def _spans_range(text: str, low: Figure, high: Figure) -> bool:
    if not (amount(low) and amount(high)) or high.start - low.end > 5 or float(amount(low)) >= float(amount(high)):
        return False
    link = text[low.end : high.start].strip()
    if link == "to":
        return not text.endswith("from ", 0, low.start)  # that is as often a change, which tells both figures
    alike = len(amount(high)) - len(amount(low)) <= 1 and not _CODE_AFTER.match(text, high.end)
    return (link == "and" and low.bound) or (
        link == "-" and alike and not _CODE_BEFORE.search(text[max(0, low.start - 2) : low.start])
    )


def _date(text: str, start: int, before: str) -> Figure | None:
    if match := _NUMERIC_DATE.match(text, start):
        if match[5]:
            first, second = int(match[5]), int(match[6])
            readings = [(match[6], first, 0)] if len(match[6]) == 4 else [("", first, second), ("", second, first)]
        elif len(match[1]) == 4:
            readings = [(match[1], int(match[3]), int(match[4]))]
        else:
            first, second = int(match[1]), int(match[3])
            short = len(match[4]) < (4 if match[2] == " " else 2)
            readings = [] if short else [(match[4], first, second), (match[4], second, first)]
        if figure := _dated(start, match.end(), readings):
            return figure
    if match := _NAMED_DATES[0].match(text, start) or _NAMED_DATES[1].match(text, start):
        month = match["month"]
    elif (name := _MONTH_BEFORE.search(before)) and (
        match := _AFTER_MONTH.match(text, start) or _YEAR_ALONE.match(text, start)
    ):
        month, start = name["month"], start - len(name[0])
    else:
        return None
    reading = ((match["year"] or "").lstrip("'"), MONTHS[month.rstrip(".")], int(match.groupdict().get("day") or 0))
    return _dated(start, match.end() - match[0].endswith("."), [reading])


def _dated(start: int, end: int, readings: list[tuple[str, int, int]]) -> Figure | None:
    keys: list[str] = []
    implied: list[str] = []
    for written, month, day in readings:
        if 1 <= month <= 12 and day <= 31 and (len(written) < 4 or "1800" <= written < "2200"):
            for year in (f"19{written}", f"20{written}") if len(written) == 2 else (written,):
                keys.append(f"@{year}-{month}-{day}")
                if year:
                    implied += (f"#{year}", f"@-{month}-{day}", f"@{year}-{month}-0")
    return Figure(start, end, tuple(dict.fromkeys(keys)), tuple(implied)) if keys else None


def _time(text: str, start: int) -> Figure | None:
    if not (match := _TIME.match(text, start)):
        return None
    written, minute = match[1] or match[4], match[2] or match[5] or "00"
    hour = int(written)
    if match[3]:
        hours = [hour % 12 + 12 * (match[3] == "p")]
    else:
        hours = [hour, hour + 12] if hour < 12 and written[0] != "0" else [hour]
    return Figure(start, match.end(), tuple(f"~{hour}:{minute}" for hour in hours))


def _quantity(text: str, start: int, before: str) -> Figure:
    if height := _HEIGHT.match(text, start):
        return Figure(start, height.end(), (f"~{height[1]}'{height[2]}",))
    match = _QUANTITY.match(text, start)
    assert match, "every run of digits is a quantity"
    end, unit, scale = match.end(), "", match["scale"]
    if currency := _CURRENCY_BEFORE.search(before):
        unit, start, before = CURRENCIES[currency[0].rstrip(". ")], start - len(currency[0]), before[: currency.start()]
    elif match["age"] or match["unit"] in ("yo", "y/o"):
        unit = UNITS[match["unit"]] if UNITS.get(match["unit"], "year") != "year" else "age"
    elif match["unit"]:
        unit = UNITS.get(match["unit"], "%")
    elif match["ordinal"]:
        unit = "ordinal"
    if (
        scale in ("m", "mm", "b")
        and unit not in CURRENCIES
        and not (scale == "m" and "." in match["digits"] and match[0][-2] != " ")
    ):
        unit, end, scale = UNITS.get(scale, ""), match.end("digits" if scale == "b" else "scale"), None
    return Figure(
        start,
        end,
        tuple(f"#{reading}" for reading in _readings(match["digits"], match["mark"], SCALES.get(scale, 1))),
        unit=unit,
        bound=bool(_BOUND_BEFORE.search(before)) or text.startswith(("+", " or more", " or older"), end),
        joined=not unit and bool(_CODE_BEFORE.search(text[max(0, start - 2) : start]) or _CODE_AFTER.match(text, end)),
    )


def _readings(digits: str, mark: str | None, scale: int) -> list[str]:
    if len(digits) > _LONGEST_NUMBER or (digits[0] == "0" and digits[1:2].isdigit()):
        return [re.sub(r"\D", "", digits)]
    if mark:
        written = [digits.replace(mark, "").replace(",", ".")]
        if digits.count(".") == 1 and "," not in digits:  # "48.750" is a whole number in much of Europe
            written = [digits] if digits[0] == "0" or scale > 1 else [*written, digits]
    else:
        written = [re.sub(r",(?=\d\d?$)", ".", digits).replace(",", "")]
    return [f"{(Decimal(number) * scale).normalize():f}" for number in written]
