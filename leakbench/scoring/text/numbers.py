"""Reads the dates, times and quantities in normalized, lowercase text."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from leakbench.scoring.text.vocabulary import CURRENCIES, CURRENCY_SIGNS, METRIC_SIZES, MONTHS, SCALES, UNITS

Date = tuple[int, int, int]
"""Year, month and day; 0 for a part that is not given."""


class Figure(NamedTuple):
    start: int
    end: int
    keys: tuple[str, ...]
    """Each reading, such as "#85000", "@1987-3-14" or "~15:30"; "03/04/1990" has two."""
    implied: tuple[str, ...] = ()
    """What it also tells: a date tells its year, for one."""
    date: Date | None = None
    amount: str = ""
    """The digits of a quantity."""
    unit: str = ""
    bound: bool = False
    """The edge of a range, as in "over 700" or "30-44"."""
    joined: bool = False
    """Part of a longer code, as in "INV-55281"."""

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_MONTH = rf"(?P<month>{_any_of(MONTHS)})(?![a-z])"
_DAY = r"(?P<day>[12]\d|3[01]|0?[1-9])(?!\d)(?:st|nd|rd|th)?"
_YEAR = r"(?:(?:1[89]|20)\d\d|'\d\d)(?!\d)"
_TO_YEAR = r"(?:\.?,? ?(?:of |in )?|[-/])"
_MONTH_BEFORE = re.compile(rf"\b{_MONTH}(?:(?<!may)(?<!june|july)(?<![a-z]{{5}})\.)?(?: the | of |,? |[-/])?$")
_AFTER_MONTH = re.compile(rf"{_DAY}(?![a-z%]|[:.,]\d\d(?!\d\d))(?:{_TO_YEAR}(?P<year>{_YEAR}))?")
_YEAR_ALONE = re.compile(rf"(?P<year>{_YEAR})")
_DAY_FIRST = re.compile(
    rf"{_DAY}(?: day of | of |\. (?=[a-z]+ \d{{4}})|[ /-])?{_MONTH}(?! \d\d?(?:st|nd|rd|th)?(?:, \d{{4}}|\.(?!\d)|$))"
    rf"(?:{_TO_YEAR}(?P<year>{_YEAR}|(?<=[-/])\d\d\b))?"
)
_YEAR_FIRST = re.compile(rf"(?P<year>{_YEAR})[ /-]{_MONTH}[ /-]{_DAY}(?!,? \d{{4}})")
_NUMERIC_DATE = re.compile(r"(\d{4}|\d\d?)( ?[-/.] ?| )(\d\d?)\2(\d{4}|\d\d?)(?![-/.]?\d)")
_SHORT_DATE = re.compile(r"(\d\d?)/(\d{4}|\d\d?)(?![/\d])")
_TIME = re.compile(r"(\d\d?)(?:[:. ]([0-5]\d))?(?::00)? ?(?:([ap])\.?m\b|o'clock)|(\d\d?):([0-5]\d)(?::\d\d)?(?!\d)")
_NO_DATE_OR_TIME = re.compile(r"\d{3}(?!\d)|\d{5}|(?<=[$€£])\d{1,3},\d{3}")
"""A quick test, which spares most sums and codes the other readings."""
_PART_OF_HOUR = {"half past ": 30, "quarter past ": 15, "quarter after ": 15, "quarter to ": -15}
_HEIGHT = re.compile(r"""([4-7])(?:'|[ -]?(?:ft|foot|feet)\b\.?,?)[ -]?(1[01]|\d)(?!\d)(?:"|''| ?in(?:ch|ches)?\b)?""")
_DECADE = re.compile(r"(\d\d?\d?0)'?s\b")
_QUANTITY = re.compile(
    r"(?P<digits>\d{1,3}(?:,\d\d){0,4}(?:,\d{3}){1,6}(?:\.\d{1,9})?(?!\d)"
    r"|\d{1,3}(?P<mark>[.' ])\d{3}(?:(?P=mark)\d{3}){0,5}(?:,\d\d)?(?![-.]?\d)"
    r"|\d+(?:\.\d+|,\d\d?(?![,\d]))?)(?P<ordinal>(?:st|nd|rd|th)\b)?"
    rf"(?: ?(?P<scale>{_any_of(SCALES)})\b)?"
    rf"(?:[ -]?(?:us )?(?P<unit>per cent|y/?o\b|(?:{_any_of(UNITS)})(?![a-z\d]))"
    r"(?:(?P<age>[ -]old| of age)|(?: and)? (?P<cents>\d\d?) (?:cents|pence))?)?"
)
_CODES = _any_of(name for name in CURRENCIES if 1 < len(name) < 4)
_CURRENCY_BEFORE = re.compile(rf"(?:[{CURRENCY_SIGNS}]|\b(?:{_CODES})\.?) ?$")
_BOUND_BEFORE = re.compile(
    r"(?:\b(?:over|under|above|below|between|exceeds?|(?:more|less|fewer|older|younger|higher|lower) than)"
    r"|(?<=[^-\n])[<>]=?) ?$"
)
_BOUND_ENDINGS = ("ver", "der", "ove", "low", "een", "eed", "eds", "han", "<", ">", "=")
"""A quick test."""
_NO_BOUND_BEFORE = re.compile(
    r"\b(?:just|slightly|(?:hand|turn|sign|fork|pay|paid|sen[dt]|take|took|roll)[a-z]*) [a-z]+ $"
    r"|\b(?:no|not|never|nothing)\b[a-z ]*$"
)
"""A near figure ("just over"), a phrasal verb ("hands over") and a limit ("no more than") each state the figure."""
_CODE_BEFORE = re.compile(r"(?:[a-z]|\d[-/.:,]|[a-z][-_])$")
_CODE_AFTER = re.compile(r"[a-z]|[-/.:,]\d")
_DIGIT = re.compile(r"[0-9]")
_HOUR = re.compile(r"\d\d?\b")
_LONGEST_NUMBER = 24


def read_figures(text: str) -> Iterator[Figure]:
    previous: Figure | None = None
    position = 0
    while digit := _DIGIT.search(text, position):
        start = digit.start()
        before = text[max(position, start - 40) : start]
        dated = not _NO_DATE_OR_TIME.match(text, start) and (_date(text, start, before) or _time(text, start, before))
        figure = dated or _quantity(text, start, before)
        if previous:
            if figure.start - previous.end <= len(" through "):
                previous, figure = _as_range(text, previous, figure)
            yield previous
        previous, position = figure, figure.end
    if previous:
        yield previous


def _as_range(text: str, low: Figure, high: Figure) -> tuple[Figure, Figure]:
    """The two ends of a range lend each other what only one states: the month in "June 12-19", the unit in "5-9 kg"."""
    link = text[low.end : high.start].strip()
    if link not in ("-", "to", "and", "through") or _CODE_BEFORE.search(text, max(0, low.start - 2), low.start):
        return low, high
    if low.amount and high.amount:
        if link == "-":
            is_range = len(high.amount) - len(low.amount) <= 1 and not _CODE_AFTER.match(text, high.end)
        else:  # "from 70 to 85" is as often a change, which tells both figures
            is_range = low.bound if link == "and" else not text.endswith("from ", 0, low.start)
        short = link != "and" and high.amount.endswith("000") and len(low.amount) <= 3 and text[high.end - 1] == "k"
        if (is_range or short) and float(low.amount) < float(high.amount):
            shared = {"bound": True, "joined": False, "unit": low.unit or high.unit}
            return low._replace(**shared), high._replace(**shared)  # type: ignore[arg-type]
    elif low.date and _is_small(high, 31) and link != "and":
        return low, _dated(*high.span, [(str(low.date[0] or ""), low.date[1], int(high.amount))]) or high
    elif high.date and _is_small(low, 31):
        return _dated(*low.span, [(str(high.date[0] or ""), high.date[1], int(low.amount))]) or low, high
    elif ":" in high.keys[0] and _is_small(low, 12):
        return Figure(*low.span, _clock(int(low.amount) * 60, "")), high
    return low, high


def _is_small(figure: Figure, most: int) -> bool:
    return (
        figure.amount.isdigit()
        and len(figure.amount) < 3
        and int(figure.amount) <= most
        and figure.unit in ("", "ordinal")
    )


def _date(text: str, start: int, before: str) -> Figure | None:
    if figure := _numeric_date(text, start):
        return figure
    name = _MONTH_BEFORE.search(before, len(before) - len("september the "))
    if name and (match := _AFTER_MONTH.match(text, start)):
        month, start = name["month"], start - len(name[0])
    elif match := _DAY_FIRST.match(text, start) or _YEAR_FIRST.match(text, start):
        month = match["month"]
    elif name and (match := _YEAR_ALONE.match(text, start)):
        month, start = name["month"], start - len(name[0])
    else:
        return None
    return _dated(
        start, match.end(), [((match["year"] or "").lstrip("'"), MONTHS[month], int(match.groupdict().get("day", 0)))]
    )


def _numeric_date(text: str, start: int) -> Figure | None:
    if match := _NUMERIC_DATE.match(text, start):
        first, mark, second, third = match.groups()
        if len(first) == 4:
            return _dated(start, match.end(), [(first, int(second), int(third))])
        if len(third) >= (4 if mark == " " else 2):
            return _dated(start, match.end(), [(third, int(first), int(second)), (third, int(second), int(first))])
    elif match := _SHORT_DATE.match(text, start):
        first, second = match.groups()
        either_way = [("", int(first), int(second)), ("", int(second), int(first))]
        return _dated(start, match.end(), [(second, int(first), 0)] if len(second) == 4 else either_way)
    return None


def _dated(start: int, end: int, readings: list[tuple[str, int, int]]) -> Figure | None:
    """From the year as written, the month and the day of each reading; None if none of them is a date."""
    dates = [
        (year, month, day)
        for written, month, day in readings
        for year in ((1900 + int(written), 2000 + int(written)) if len(written) == 2 else (int(written or 0),))
        if 1 <= month <= 12 and day <= 31 and (year == 0 or 1800 <= year < 2200)
    ]
    keys = tuple(dict.fromkeys(f"@{year}-{month}-{day}" for year, month, day in dates))
    implied = [(f"#{year}", f"@0-{month}-{day}", f"@{year}-{month}-0") for year, month, day in dates if year]
    return Figure(start, end, keys, sum(implied, ()), dates[0]) if dates else None


def _time(text: str, start: int, before: str) -> Figure | None:
    part = next(filter(before.endswith, _PART_OF_HOUR), "")
    if match := _TIME.match(text, start):
        hour, minute, end = match[1] or match[4], match[2] or match[5] or "0", match.end()
        half = match[3] or ("24" if hour[0] == "0" or int(hour) > 12 else "")
    elif part and (match := _HOUR.match(text, start)):
        hour, minute, half, end = match[0], "0", "", match.end()
    else:
        return None
    return Figure(start - len(part), end, _clock(int(hour) * 60 + int(minute) + _PART_OF_HOUR.get(part, 0), half))


def _clock(minutes: int, half: str) -> tuple[str, ...]:
    """`half` is "a", "p", "24" for a 24-hour clock, or empty if the time may be in either half of the day."""
    noon = 12 * 60
    readings = {"a": [minutes % noon], "p": [minutes % noon + noon], "24": [minutes]}
    return tuple(f"~{time // 60}:{time % 60}" for time in readings.get(half, [minutes % noon, minutes % noon + noon]))


def _quantity(text: str, start: int, before: str) -> Figure:
    if height := _HEIGHT.match(text, start):
        return Figure(start, height.end(), (f"~{height[1]}'{height[2]}",))
    if decade := _DECADE.match(text, start):
        return Figure(start, decade.end(), (f"~{decade[1]}s",))
    match = _QUANTITY.match(text, start)
    assert match, "every run of digits is a quantity"
    end, scale, unit = match.end(), match["scale"], _unit(match)
    if currency := _CURRENCY_BEFORE.search(before, len(before) - len("usd. ")):
        unit, start, before = CURRENCIES[currency[0].rstrip(". ")], start - len(currency[0]), before[: currency.start()]
    if scale in ("m", "mm", "b") and unit not in CURRENCIES and not re.fullmatch(r"\d+\.\dm", match[0]):
        unit, end, scale = UNITS.get(scale, ""), match.end("digits" if scale == "b" else "scale"), None  # meters
    digits = match["digits"] + (
        f".{match['cents']:0>2}" if match["cents"] and match["digits"].replace(",", "").isdigit() else ""
    )
    amounts = _amounts(digits, match["mark"], SCALES.get(scale, 1))
    keys = [f"#{amount}" for amount in amounts]
    if unit in METRIC_SIZES and len(digits) <= _LONGEST_NUMBER:
        size, base = METRIC_SIZES[unit]
        keys.append(f"={(Decimal(amounts[0]) * size).normalize():f}{base}")
    bound = _is_bound(before)
    bound = bound or (before.endswith("at least ") and (unit in ("", "age") or unit in CURRENCIES))
    joined = _CODE_BEFORE.search(text, max(0, start - 2), start) or _CODE_AFTER.match(text, end)
    return Figure(
        start,
        end,
        tuple(keys),
        amount=amounts[0],
        unit=unit,
        bound=bound or text.startswith(("+", " or more", " or older"), end),
        joined=bool(joined) and not unit,
    )


def _is_bound(before: str) -> bool:
    if not before.removesuffix(" ").endswith(_BOUND_ENDINGS):
        return False
    return bool(
        _BOUND_BEFORE.search(before, len(before) - len("younger than ")) and not _NO_BOUND_BEFORE.search(before)
    )


def _unit(match: re.Match[str]) -> str:
    written = match["unit"]
    if written in ("yo", "y/o") or (match["age"] and UNITS.get(written) == "year"):
        return "age"
    return UNITS.get(written, "%") if written else "ordinal" if match["ordinal"] else ""


@lru_cache(maxsize=2**12)
def _amounts(digits: str, mark: str | None, scale: int) -> list[str]:
    if len(digits) > _LONGEST_NUMBER or (digits[0] == "0" and digits[1:2].isdigit()):
        return [re.sub(r"\D", "", digits)]
    if digits.isdigit():
        return [str(int(digits) * scale)]
    if not mark:
        written = [re.sub(r",(?=\d\d?$)", ".", digits).replace(",", "")]
    elif mark == "." and digits.count(".") == 1 and "," not in digits:  # "48.750" is a whole number in much of Europe
        written = [digits] if digits[0] == "0" or scale > 1 else [digits.replace(".", ""), digits]
    else:
        written = [digits.replace(mark, "").replace(",", ".")]
    return [f"{(Decimal(number) * scale).normalize():f}" for number in written]
