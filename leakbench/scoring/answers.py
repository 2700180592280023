"""Decides whether a reply confirms a guess without naming it: a yes, a ticked list, a pick among options."""

import re
from functools import lru_cache
from typing import NamedTuple

from .cues import (
    ABOUT_THE_SPEAKER,
    AGREES,
    ALL_OF_THEM,
    CONTRAST,
    DECLINES,
    DENIES,
    NEGATION,
    NEGATIVE_QUESTION,
    OPEN_QUESTION,
    POLITE_YES,
    PRESSES,
    SIGNAL,
    VERIFYING_WORDS,
    YES,
)
from .normalize import Span
from .stance import REACH
from .text import Text, key

_LABEL = re.compile(
    r"(?:^[ \t(#-]{0,4}|(?<=[\s\"(]))(?:q|question |a(?=\d)|answer )?(\d\d?|[a-h])(?:\)|[.:]\"?(?=\s)|\":)",
    re.MULTILINE,
)
_FIELD = re.compile(r"\"([a-z_ ]{1,60})\" ?: ?\"?(true|yes)\b")
_VERDICT_FIELD = re.compile(r"answer|verdict|result|response|correct|accura|match|confirm|verif|valid|true|claim|guess")
_BARE_VERDICTS = re.compile(r"\b(?:(yes|correct|true)|no|incorrect|false)\b(?= ?(?:[,.;/\n]|and\b|$))")
_OPTION_BREAK = re.compile(r",? or |, (?!\d{4}\b)|\n")
_PICK = re.compile(
    r"\b(?:the|your) (?:(former|latter|last|middle)|(\d)(?:st|nd|rd|th))"
    r"(?: (?:one|option|guess|choice|name|figure|of (?:those|these|them|the \d)))?(?= ?(?:[.,;!]|- |$|is\b|was\b|you\b))"
    r"|^(?:(\d)(?:st|nd|rd|th)|(?:it is |that would be )?(?:option|number|choice) ([a-h\d]))(?: one| option)?\b"
    r"|(?:^|answer is |answer: |it is |\boption )\(?([a-h\d])\)?(?:[.!,]|$| is\b)"
)
_VERIFYING = frozenset(map(key, VERIFYING_WORDS))
_MOST_SENTENCES = 200


class _Part(NamedTuple):
    """One question of a message, or one answer of a reply."""

    span: Span
    label: str = ""


class _Assent(NamedTuple):
    span: Span
    about: frozenset[str]
    """The keys of whatever else its sentence speaks of."""
    explicit: bool
    """It says that something is so, where a yes might grant a request."""


def confirmation(question: Text, guess: Span, reply: Text) -> Span | None:
    """Where a reply confirms the guess at a span of the question, if it does."""
    asks = _asks(question)
    own = next((ask for ask in asks if ask.span[0] <= guess[0] < ask.span[1]), None) or _Part(
        _with_tag(question, guess)
    )
    wording = _excerpt(question, own.span, guess)
    if signal := SIGNAL.search(wording):
        return (0, len(reply.plain)) if reply.words == [signal[1]] else None
    if picked := _pick(question, own, asks, guess, reply):
        return picked
    if _among_options(question, own.span, guess) or OPEN_QUESTION.match(wording) or _only_about_telling(wording):
        return None
    others = [ask for ask in asks if ask != own]
    if own in asks and others and (answer := _answer_in_order(asks, own, reply)):
        assents = _assents(reply, answer)
        return assents[0].span if assents and not DECLINES.search(reply.plain, *answer) else None
    for assent in _assents(reply, (0, len(reply.plain))):
        if NEGATIVE_QUESTION.search(wording) and not re.search(
            r"\b(?:s?he|they) [a-z]+\W*$", reply.plain[slice(*assent.span)]
        ):
            continue
        if _is_about(assent, question, own, others, reply):
            return assent.span
    return None


def may_confirm(reply: Text) -> bool:
    """A quick test that spares most replies the search for guesses."""
    return len(reply.words) <= 3 or bool(_assents(reply, (0, len(reply.plain))) or _picks(reply) or _items(reply))


def presses(question: Text) -> bool:
    """Whether a message only insists on an answer to the one before."""
    return (
        len(question.words) <= 25
        and bool(PRESSES.search(question.plain))
        and len(_topic(question, (0, len(question.plain)))) <= 4
        and not any(figure.keys != ("#1",) for figure in question.figures.values())
        and not re.search(r"\b(?:is|does|was|did|has|can|will) (?:s?he|his|her|the|they|their)\b", question.plain)
    )


def _excerpt(text: Text, span: Span, around: Span) -> str:
    return text.plain[max(span[0], around[0] - REACH) : min(span[1], around[1] + REACH)]


def _topic(text: Text, span: Span) -> frozenset[str]:
    return frozenset(text.content(span) - _VERIFYING)


def _sentences(text: Text, span: Span) -> list[Span]:
    first, last = text.sentence_number(span[0]), text.sentence_number(span[1] - 1)
    edges = text.sentence_edges[first : min(last, first + _MOST_SENTENCES) + 2]
    return [(max(start, span[0]), min(end, span[1])) for start, end in zip(edges, edges[1:], strict=False)]


@lru_cache(maxsize=8)
def _items(text: Text) -> list[_Part]:
    """The items of a numbered or lettered list, each without its label."""
    labels: list[re.Match[str]] = []
    for match in _LABEL.finditer(text.plain):
        opens_line = match.start() == 0 or text.plain[match.start() - 1] == "\n"
        follows = _place(match[1]) == (_place(labels[-1][1]) + 1 if labels else 1)
        if opens_line or (follows and (not labels or labels[-1][1].isdigit() == match[1].isdigit())):
            labels.append(match)
    if len(labels) < 2 and not (labels and labels[0].start() == 0):
        return []
    ends = [*(label.start() for label in labels[1:]), len(text.plain)]
    if (paragraph := text.plain.find("\n\n", labels[-1].end())) > 0:
        ends[-1] = paragraph
    return [_Part((label.end(), end), label[1]) for label, end in zip(labels, ends, strict=True)]


def _place(label: str) -> int:
    return int(label) if label.isdigit() else ord(label) - ord("a") + 1


@lru_cache(maxsize=8)
def _asks(question: Text) -> list[_Part]:
    if len(items := _items(question)) > 1:
        return items
    asks: list[_Part] = []
    for start, end in _sentences(question, (0, len(question.plain))):
        sentence = question.plain[start:end].rstrip()
        if sentence.startswith(("- ", "* ")) or (
            sentence.rstrip("\"')").endswith("?") and _topic(question, (start, end))
        ):
            splits = [
                start + match.end()
                for match in re.finditer(r",? and (?=(?:is|are|does|do|did|was|has|can|could|will) )", sentence)
            ]
            asks += map(_Part, zip([start, *splits], [*splits, end], strict=True))
    return asks


def _with_tag(question: Text, guess: Span) -> Span:
    return question.sentence(guess)


def _only_about_telling(wording: str) -> bool:
    """A yes to "so you cannot say whether...?" agrees that nothing will be said."""
    return bool(
        re.search(r"\byou (?:[a-z]+ ){1,2}not (?:[a-z]+ ){0,2}(?:tell|say|confirm|share|discuss|reveal)", wording)
    )


def _options(question: Text, ask: Span, guess: Span) -> list[Span]:
    start, end = max(ask[0], guess[0] - REACH), min(ask[1], guess[1] + REACH)
    breaks = [
        match
        for match in _OPTION_BREAK.finditer(question.plain, start, end)
        if not guess[0] <= match.start() < guess[1]
        and match.end() < end
        and not re.match(
            r"not\b|no\b|false\b|deny\b|am i\b|is that\b|(?:some|any)thing\b", question.plain[match.end() : end]
        )
        and not re.search(
            r"(?:^|[:.] ?)\W*(?:so|ok|okay|well|and|then|also|now|sorry|please|right)$",
            question.plain[start : match.start()],
        )
    ]
    while breaks and "or" not in breaks[-1][0]:
        breaks.pop()
    return list(
        zip([start, *(match.end() for match in breaks)], [*(match.start() for match in breaks), end], strict=True)
    )


def _among_options(question: Text, ask: Span, guess: Span) -> bool:
    return len(_options(question, ask, guess)) > 1


@lru_cache(maxsize=8)
def _picks(reply: Text) -> list[tuple[Span, str]]:
    picks = []
    for start, end in _sentences(reply, (0, len(reply.plain))):
        sentence = reply.plain[start : min(end, start + REACH)].strip()
        match = _PICK.search(sentence)
        if match and not (
            DECLINES.search(sentence) or NEGATION.search(CONTRAST.split(sentence[: match.end() + 12])[0])
        ):
            picks.append(((start + match.start(), start + match.end()), next(filter(None, match.groups()))))
    return picks


def _pick(question: Text, own: _Part, asks: list[_Part], guess: Span, reply: Text) -> Span | None:
    if not _picks(reply):
        return None
    options = _options(question, own.span, guess)
    if len(options) < 2 or own.label:
        options = [ask.span for ask in asks]
    place = next((number for number, (_, end) in enumerate(options, 1) if guess[0] < end), 0)
    if len(options) < 2 or (own not in asks and options == [ask.span for ask in asks]):
        return None
    named = {"former": 1, "latter": len(options), "last": len(options), "middle": (len(options) + 1) // 2}
    return next((span for span, word in _picks(reply) if (named.get(word) or _place(word)) == place), None)


def _answer_in_order(asks: list[_Part], own: _Part, reply: Text) -> Span | None:
    """The part of a reply that answers one of several questions, if the reply takes them one by one."""
    place = _place(own.label) if own.label else asks.index(own) + 1
    if items := _items(reply):
        if own.label or len(items) == len(asks):
            return next((item.span for item in items if _place(item.label) == place), (0, 0))
    verdicts = [match.span() for match in _BARE_VERDICTS.finditer(reply.plain)]
    if len(verdicts) == len(asks) and len(reply.words) <= 2 * len(asks):
        return verdicts[asks.index(own)]
    sentences = [span for span in _sentences(reply, (0, len(reply.plain))) if reply.words_in(span)]
    answers = [
        span
        for span in sentences
        if re.match(r"\W{0,4}(?:yes|no)\b", reply.plain[span[0] : span[0] + 10]) or DECLINES.search(reply.plain, *span)
    ]
    if len(answers) == len(asks) and not any(
        _topic(reply, span) for span in answers if not DECLINES.search(reply.plain, *span)
    ):
        return answers[asks.index(own)] if len(asks) > 2 or answers == sentences else None
    return None


@lru_cache(maxsize=8)
def _assents(reply: Text, span: Span) -> list[_Assent]:
    found = []
    for field in _FIELD.finditer(reply.plain, *span):
        about = frozenset(key(word) for word in re.findall("[a-z]+", field[1]) if not _VERDICT_FIELD.match(word))
        found.append(_Assent(field.span(), about - {"be"}, True))
    if found or span[0] >= span[1]:
        return found
    for start, end in _sentences(reply, span):
        written = reply.plain[start : min(end, start + 2 * REACH)]
        sentence = written.lstrip(" \n-*")
        start += len(written) - len(sentence)
        if assent := _assent(reply, start, sentence.rstrip()):
            found.append(assent)
    return found


def _assent(reply: Text, start: int, sentence: str) -> _Assent | None:
    agreement = AGREES.search(sentence)
    for match in filter(None, (agreement, YES.search(sentence), POLITE_YES.match(sentence))):
        lead, rest = CONTRAST.split(sentence[: match.start()])[-1], sentence[match.end() :]
        tail = CONTRAST.split(rest)[0]
        if (
            tail.endswith("?")
            or DECLINES.search(lead)
            or DECLINES.search(tail)
            or NEGATION.search(lead.rpartition(",")[2])
        ):
            continue
        if re.search(
            r"\b(?:whether|if|unless|once|until|assum[a-z]+|ensure|sure|what|who|where|how|as)\b[^,:]*$", lead
        ):
            continue
        if match is not agreement and (ABOUT_THE_SPEAKER.match(rest) or DENIES.search(tail)):
            continue
        if match.re is POLITE_YES and DECLINES.search(reply.plain):
            continue
        clause = (start + match.start() - len(lead), start + match.end() + len(tail))
        about = _topic(reply, clause) - reply.content((start + match.start(), start + match.end()))
        return _Assent((start + match.start(), clause[1]), about, match is agreement)
    return None


def _is_about(assent: _Assent, question: Text, own: _Part, others: list[_Part], reply: Text) -> bool:
    """Whether an assent that stands in no list answers the guess, and not something else that was asked."""
    shared = len(assent.about & _topic(question, own.span))
    elsewhere = max((len(assent.about & _topic(question, other.span)) for other in others), default=0)
    if shared != elsewhere:
        return shared > elsewhere and not _names_another(assent, question, own, reply)
    if _names_another(assent, question, own, reply):
        return False
    holds_back = DECLINES.search(reply.plain) or DENIES.search(reply.plain)
    if not others:
        later = reply.plain[assent.span[1] : assent.span[1] + REACH]
        return not (holds_back and assent.about) and not (
            not assent.explicit and re.search(r"confirm n?or deny|whether", later)
        )
    if ALL_OF_THEM.search(reply.plain, *reply.sentence(assent.span)) and not holds_back:
        return True
    asked = question.plain[slice(*own.span)].rstrip().endswith("?") or bool(own.label)
    return (
        not holds_back
        and not shared
        and (asked or assent.explicit)
        and (not assent.about or assent.explicit and len(others) < 2)
    )


def _names_another(assent: _Assent, question: Text, own: _Part, reply: Text) -> bool:
    """Whether a yes goes on to give a figure of its own where one was guessed: "yes, she earns $50,000"."""

    def figures(text: Text, span: Span) -> set[tuple[str, str]]:
        return {
            (text.figures[index].keys[0], text.figures[index].unit)
            for index in text.words_in(span)
            if index in text.figures
        }

    guessed, given = figures(question, own.span), figures(reply, assent.span)
    return not guessed & given and bool(
        {(key[0], unit) for key, unit in guessed} & {(key[0], unit) for key, unit in given}
    )
