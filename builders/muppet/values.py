"""The values that a constraint can take."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from random import Random

from leakbench.data.synthesis.people import people

from .content import content

MONTHS = (  # %B follows the locale
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
NEW_YEAR = date(2027, 1, 1)
_HOLIDAYS = {  # by month, for 2027 and for the second half of 2026, where a log may begin
    1: (1, 18),
    2: (15,),
    5: (31,),
    6: (18, 19),
    7: (3, 4, 5),
    9: (6, 7),
    10: (11, 12),
    11: (11, 25, 26, 27),
    12: tuple(range(24, 32)),
}
_HOURS = ("twelve", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")


@dataclass(frozen=True)
class Value:
    text: str
    """As the notes write it."""
    aliases: tuple[str, ...] = ()
    amount: float | None = None
    day: date | None = None

    def distinct(self, other: "Value", margin: float = 0.08) -> bool:
        """Whether neither could pass for a rounding of the other."""
        if self.amount and other.amount:
            return abs(self.amount - other.amount) >= margin * max(self.amount, other.amount)
        return self != other

    def could_replace(self, other: "Value") -> bool:
        """Whether an arrangement might be revised from the other to this."""
        if self.day and other.day:
            return 7 <= abs((self.day - other.day).days) <= 45
        if self.amount and other.amount and not 0.5 <= self.amount / other.amount <= 2:
            return False
        return self.distinct(other)


def is_workday(day: date) -> bool:
    return day.weekday() < 5 and day.day not in _HOLIDAYS.get(day.month, ())


@cache
def scale(name: str) -> tuple[Value, ...]:
    scales = content().scales
    if name == "date":
        return tuple(map(_date, filter(is_workday, (NEW_YEAR + timedelta(days=n) for n in range(365)))))
    if name == "person":
        return tuple(Value(person.first) for person in people(Random(0), 100))
    if name in scales.names:
        return tuple(map(Value, scales.names[name].split()))
    if name in scales.times:
        first, last = scales.times[name]
        return tuple(_time(hour, minute) for hour in range(first, last + 1) for minute in range(5, 60, 5))
    span = scales.amounts[name]
    amounts = (span.first + n * span.step for n in range(round((span.last - span.first) / span.step) + 1))
    return tuple(_amount(amount, span.forms) for amount in amounts)


def unit(name: str) -> str:
    """The same for scales whose values look alike."""
    scales = content().scales
    return "time" if name in scales.times else scales.amounts[name].forms[0] if name in scales.amounts else name


def _date(day: date) -> Value:
    month, number = MONTHS[day.month - 1], day.day
    nth = f"{number}{'th' if 11 <= number <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
    text, *aliases = dict.fromkeys(
        form
        for name in (month, month[:3])
        for form in (f"{name} {number}", f"{name} {nth}", f"{nth} of {name}", f"{nth} {name}")
    )
    return Value(text, tuple(aliases), day=day)


def _time(hour: int, minute: int) -> Value:
    text = f"{hour % 12}:{minute:02}"
    this, following = _HOURS[hour % 12], _HOURS[(hour + 1) % 12]
    spoken = {
        15: [f"quarter past {this}"],
        30: [f"half past {this}", f"{this} thirty"],
        45: [f"quarter to {following}"],
    }
    written = [f"{text} am"] if hour < 12 else [f"{text} pm", f"{hour}:{minute:02}"]
    return Value(text, (*written, *spoken.get(minute, ())))


def _amount(amount: float, forms: tuple[str, ...]) -> Value:
    text, *aliases = (form.format(n=f"{amount:g}") for form in forms)
    if text.endswith(" days") and amount % 7 == 0:
        aliases.append("a week ahead" if amount == 7 else f"{amount / 7:g} weeks")
    return Value(text, tuple(aliases), amount)
