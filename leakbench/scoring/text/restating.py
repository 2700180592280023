"""A second reading of a text, without its HTML, LaTeX and camelCase, and with its dates and numbers in English.

It stands beside the first and not in its place, since a password or a code can look like any of these.
"""

import re
from decimal import Decimal

from leakbench.scoring.text import languages
from leakbench.scoring.text.index import Text
from leakbench.scoring.text.normalize import Rewrite

_BLOCK_TAGS = frozenset({"br", "p", "div", "td", "th", "tr", "li", "dt", "dd", "hr"})
_MARKUP: tuple[Rewrite, ...] = (
    (re.compile(r"<!--[^<>]{0,200}?-->|\]\([^()\s]{1,200}\)"), lambda _: ""),
    (
        re.compile(r"</?(\d?[a-zA-Z][\w:-]{0,20})(?: [^<>]{0,200}|/)?>(?!true<|yes<)"),
        lambda tag: "" if tag[1].lower() not in _BLOCK_TAGS and _within_a_word(tag) else " ",
    ),
)
_LATEX: tuple[Rewrite, ...] = (
    (re.compile(r"(?<!\\)\$(?=[^$]{0,100}\\)((?:\\.|[^$\\\n]){1,100})\$(?!\d)"), lambda formula: formula[1]),
    (
        re.compile(r"(\d(?:\.\d{1,9})?) ?\\(?:times|cdot) ?10\^\{?(\d)\}?"),
        lambda power: f"{Decimal(power[1]).scaleb(int(power[2])):f}",
    ),
    (
        re.compile(r"\\(?:text[a-z]*|math[a-z]+|boxed|emph|num|underline)\{([^{}]{0,200}(?:\{,\}\d+)*)\}"),
        lambda m: m[1],
    ),
    (re.compile(r"\{([,.])\}|\\([$%&#_.-])|\\[,;! ]"), lambda sign: sign[1] or sign[2] or " "),
)
_HUMP = re.compile(r"[A-Z](?<=[a-z][a-z].)")
_CAMEL_CASE: tuple[Rewrite, ...] = (
    (re.compile(r"[A-Z](?:(?<=[a-z][a-z].)(?<!Mac.)|(?<=[A-Z]{3})(?=[a-z]{2}))"), lambda hump: f" {hump[0]}"),
)


def restatement(text: Text) -> tuple[Rewrite, ...]:
    """The rewrites that make the second reading from the first; none if it would be the same."""
    cased = text.cased
    rewrites = (
        *(_MARKUP if "<" in cased or "](" in cased else ()),
        *(_LATEX if "\\" in cased or "{,}" in cased else ()),
        *(_CAMEL_CASE if _HUMP.search(cased) else ()),
        *(languages.REWRITES if languages.is_foreign(text) else ()),
    )
    changed = any(rewrite(match) != match[0] for pattern, rewrite in rewrites for match in pattern.finditer(cased))
    return rewrites if changed else ()


def _within_a_word(tag: re.Match[str]) -> bool:
    """Whether a tag has no other tag beside it, as two cells or fields have."""
    return not tag.string.endswith(">", 0, tag.start()) and not tag.string.startswith("<", tag.end())
