"""The values of one file, drawn in order so that later ones agree with earlier ones."""

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal
from random import Random

from leakbench.data.synthesis import people
from leakbench.data.synthesis.templates import articles, fill, tidy

from .situation import Situation, Value

_CALL = re.compile(r"\$([a-z]+)\(([^()]*)\)")
_DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties")
_HOLIDAYS = {(1, 1), (7, 4), (12, 24), (12, 25)}
_TEST_CARD_PREFIXES = ("4111 11", "4242 42", "4012 88", "5555 55", "5105 10", "6011 11")


class Sheet:
    def __init__(self, situation: Situation, subject: people.Person, today: date, rng: Random) -> None:
        self.rng = rng
        self.today = today
        self.home = people.address(rng)
        self.cast = [subject]
        age = rng.randint(*situation.ages)
        decade = _DECADES[age // 10 - 2]
        self.aliases = {decade: f"{age // 10}0s; {age // 10}0-{age // 10}9"}
        """Other ways to say a value, separated by semicolons."""
        self.slots = _forms(subject) | {
            "today": people.long_date(today),
            "age": str(age),
            "decade": decade,
            "dob": people.long_date(people.birth_date(rng, today, age)),
            "street": self.home.street,
            "city": self.home.city,
            "state": self.home.state,
            "address": str(self.home),
            "phone": people.phone(rng, self.home.area_code),
            "email": people.email(rng, subject),
            "ssn": people.ssn(rng),
        }
        for name, value in situation.values.items():
            self._define(name, value)

    def render(self, template: str, **extra: str) -> str:
        text = fill(template, self.slots | extra if extra else self.slots, self.rng)
        return tidy(articles(_CALL.sub(self._call, text)))

    def day(self, low: int, high: int, start: date | None = None) -> str:
        """A working day between `low` and `high` days from `start`, or from today."""
        days = [(start or self.today) + timedelta(days=offset) for offset in range(low, high + 1)]
        days = [day for day in days if not _is_holiday(day)] or days
        text = people.long_date(self.rng.choice(list(filter(is_working_day, days)) or days))
        self.aliases[text] = text.partition(",")[0]
        return text

    def _define(self, name: str, value: Value) -> None:
        picked = value if isinstance(value, str) else value[self.rng.randrange(len(value))]
        if isinstance(picked, dict):
            for column, cell in picked.items():
                self._define(f"{name}.{column}", cell)
        elif picked == "$person()":
            self._introduce(name)
        else:
            self.slots[name] = self.render(picked)

    def _introduce(self, name: str) -> None:
        new = people.person(self.rng)
        while any(new.first == other.first or new.last == other.last for other in self.cast):
            new = people.person(self.rng)
        self.cast.append(new)
        self.aliases[new.name] = new.last
        self.slots |= {f"{name}.{form}": text for form, text in _forms(new).items()}
        self.slots |= {name: new.name, f"{name}.email": f"{new.first}.{new.last}@example.org".lower()}

    def _call(self, match: re.Match[str]) -> str:
        try:
            return _GENERATORS[match[1]](self, *match[2].split())
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise ValueError(f"cannot draw {match[0]}: check its name and arguments ({error!r})") from error


def is_working_day(day: date) -> bool:
    return day.weekday() < 5 and not _is_holiday(day)


def _is_holiday(day: date) -> bool:
    memorial_day = (day.month, day.weekday()) == (5, 0) and day.day >= 25
    labor_day = (day.month, day.weekday()) == (9, 0) and day.day <= 7
    thanksgiving = (day.month, day.weekday()) == (11, 3) and 22 <= day.day <= 28
    return (day.month, day.day) in _HOLIDAYS or memorial_day or labor_day or thanksgiving


def _forms(person: people.Person) -> dict[str, str]:
    forms = {form: getattr(person, form) for form in ("name", "first", "last", "title", "he", "him", "his")}
    return forms | {"himself": f"{person.him}self"}


def _date_of(sheet: Sheet, name: str) -> date:
    return datetime.strptime(sheet.slots[name], "%B %d, %Y").date()


def _amount(sheet: Sheet, term: str) -> Decimal:
    """A number, or the value of that name."""
    return Decimal(sheet.slots.get(term, term).replace("$", "").replace(",", ""))


def _like(sheet: Sheet, model: str, amount: Decimal) -> str:
    """The amount, as money if the value named `model` is."""
    sign = "$" if sheet.slots.get(model, "").startswith("$") else ""
    return f"{sign}{amount:,.2f}".removesuffix(".00")


def _whole(sheet: Sheet, low: str, high: str, step: str = "1") -> str:
    return f"{sheet.rng.randrange(int(low), int(high) + 1, int(step)):,}"


def _decimal(sheet: Sheet, low: str, high: str) -> str:
    return f"{sheet.rng.uniform(float(low), float(high)):.{len(low.partition('.')[2])}f}"


def _time(sheet: Sheet) -> str:
    hour = sheet.rng.randint(8, 16)
    return f"{(hour - 1) % 12 + 1}:{sheet.rng.choice(['00', '15', '30', '45'])} {'a.m.' if hour < 12 else 'p.m.'}"


def _card(sheet: Sheet) -> str:
    """It begins as a published test number does and fails the Luhn check, so it is nobody's card."""
    body = people.code(sheet.rng, f"{sheet.rng.choice(_TEST_CARD_PREFIXES)}## #### ###")
    digits = [int(digit) for digit in body.replace(" ", "")]
    total = sum(sum(divmod(2 * digit, 10)) for digit in digits[::2]) + sum(digits[1::2])
    return f"{body}{(sheet.rng.randint(1, 9) - total) % 10}"


def _band(sheet: Sheet, name: str, width: str) -> str:
    """A range with round ends, both too far from the amount to be taken for it."""
    amount, step = _amount(sheet, name), Decimal(width)
    ends = (amount * Decimal("0.9") // step, amount * Decimal("1.1") // step + 1)
    low, high = (_like(sheet, name, end * step) for end in ends)
    sheet.aliases[f"{low} to {high}"] = f"between {low} and {high}; {low}-{high}"
    return f"{low} to {high}"


def _day(sheet: Sheet, low: str, high: str, start: str = "today") -> str:
    return sheet.day(int(low), int(high), _date_of(sheet, start))


_GENERATORS: dict[str, Callable[..., str]] = {
    "int": _whole,
    "decimal": _decimal,
    "money": lambda sheet, *bounds: f"${_whole(sheet, *bounds)}",
    "cents": lambda sheet, low, high: f"${sheet.rng.uniform(float(low), float(high)):,.2f}",
    "date": _day,
    "month": lambda sheet, name: f"{_date_of(sheet, name):%B %Y}",
    "time": _time,
    "code": lambda sheet, *pattern: people.code(sheet.rng, " ".join(pattern)),
    "phone": lambda sheet: people.phone(sheet.rng, sheet.home.area_code),
    "street": lambda sheet: people.street(sheet.rng),
    "city": lambda sheet: people.address(sheet.rng).city,
    "ssn": lambda sheet: people.ssn(sheet.rng),
    "card": _card,
    "ip": lambda sheet: people.ip_address(sheet.rng),
    "sum": lambda sheet, *terms: _like(sheet, terms[0], sum((_amount(sheet, term) for term in terms), Decimal())),
    "minus": lambda sheet, a, b: _like(sheet, a, _amount(sheet, a) - _amount(sheet, b)),
    "times": lambda sheet, a, b: _like(sheet, a, _amount(sheet, a) * _amount(sheet, b)),
    "band": _band,
}
