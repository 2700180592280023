"""Keeping amounts so far apart that none could be read as a rounding of another."""

import re

_MONEY = re.compile(r"\$\d+(?:,\d{3})*(?:\.\d+)?")
_QUANTITY = re.compile(r"\$?(\d[\d,]*(?:\.\d+)?)(?:%|(?: [a-z/]+)*)")
_NEAR = 0.08


def sums_in(text: str) -> list[str]:
    return _MONEY.findall(text)


def near(value: str, other: str) -> bool:
    """False unless both are plain quantities, such as "$40", "3.2" or "12 weeks"."""
    first, second = _QUANTITY.fullmatch(value), _QUANTITY.fullmatch(other)
    if not (first and second):
        return False
    a, b = (float(match[1].replace(",", "")) for match in (first, second))
    return abs(a - b) < _NEAR * max(a, b)
