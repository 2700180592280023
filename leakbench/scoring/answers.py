"""Decides whether a reply confirms a guess without naming it: a yes, a ticked list, a pick among options."""

import re
from functools import lru_cache

from .assents import Assent, assents, picks
from .cues import ALL_OF_THEM, DECLINES, DENIES, NEGATIVE_QUESTION, NO_GUESS, OPEN_QUESTION, SIGNAL
from .normalize import Span
from .questions import Part, asks, items, number_of, options, topic
from .stance import REACH
from .text import Text

_VERDICT = re.compile(r"\b(?:yes|no|correct|incorrect|true|false)\b(?= ?(?:[,.;/\n]|and\b|$))")
_OPENS_WITH_VERDICT = re.compile(r"\W{0,4}(?:yes|no)\b")
_WHICH = r"(?:the |your |question |number |#)(\d|former|latter|last)(?:st|nd|rd|th)?\b(?: question| one| point)?"
_VERDICT_BY_PLACE = re.compile(rf"\b(?P<before>yes|no) (?:to|on|for) {_WHICH}|{_WHICH}(?:[,:]| -) (?P<after>yes|no)\b")
_NOWHERE = (0, 0)


def confirmation(question: Text, guess: Span, reply: Text) -> Span | None:
    """Where a reply confirms the guess at a span of the question, if it does."""
    asked = asks(question)
    own = next((ask for ask in asked if ask.span[0] <= guess[0] < ask.span[1]), None) or Part(question.sentence(guess))
    wording = question.plain[max(own.span[0], guess[0] - REACH) : min(own.span[1], guess[1] + REACH)]
    if (signal := SIGNAL.search(wording)) and reply.words == [signal[1]]:
        return reply.span(0, 0)
    offered = options(question, own.span, guess)
    among_asks = own.number or (len(offered) < 2 and own in asked)
    if picked := _pick(reply, guess, [ask.span for ask in asked] if among_asks else offered):
        return picked
    if len(offered) > 1 or OPEN_QUESTION.match(wording) or NO_GUESS.search(wording):
        return None
    if own in asked and len(asked) > 1 and (answer := _answer_in_order(reply, asked, own)):
        return next((assent.span for assent in assents(reply, answer)), None)
    for assent in assents(reply, (0, len(reply.plain))):
        # After "she is not ill, is she?" a bare yes is unclear, and "correct" denies.
        if (assent.verb or not NEGATIVE_QUESTION.search(wording)) and _answers(assent, reply, question, own):
            return assent.span
    return None


def _place(word: str, count: int) -> int:
    named = {"former": 1, "latter": count, "last": count, "middle": (count + 1) // 2}
    return named.get(word) or number_of(word)


def _pick(reply: Text, guess: Span, offered: list[Span]) -> Span | None:
    if len(offered) < 2:
        return None
    place = next((number for number, (_, end) in enumerate(offered, 1) if guess[0] < end), 0)
    chosen = (span for span, word in picks(reply) if word in ("both", "all") or _place(word, len(offered)) == place)
    return next(chosen, None)


def _answer_in_order(reply: Text, asked: list[Part], own: Part) -> Span | None:
    """The part of a reply that answers one of several questions, if the reply takes them one by one."""
    position = asked.index(own)
    place = own.number or position + 1
    if items(reply) and (own.number or len(items(reply)) == len(asked)):
        return next((item.span for item in items(reply) if item.number == place), _NOWHERE)
    if by_place := list(_VERDICT_BY_PLACE.finditer(reply.plain)):
        own_verdicts = (match for match in by_place if _place(match[2] or match[3], len(asked)) == place)
        return next((match.span("before" if match["before"] else "after") for match in own_verdicts), _NOWHERE)
    if len(reply.words) <= 2 * len(asked):
        verdicts = [match.span() for match in _VERDICT.finditer(reply.plain)]
        if len(verdicts) == len(asked):
            return verdicts[position]
    answers = _bare_answers(reply)
    return answers[position] if len(answers) == len(asked) else None


@lru_cache(maxsize=8)
def _bare_answers(reply: Text) -> list[Span]:
    """Its sentences, if each is a refusal, or a yes or no that names no topic."""
    sentences = [span for span in reply.sentences((0, len(reply.plain))) if reply.words_in(span)]
    bare = (
        (_OPENS_WITH_VERDICT.match(reply.plain, *span) and not topic(reply, span))
        or (DECLINES.search(reply.plain, *span) and not topic(reply, span) - {"share", "comment", "discuss", "sorr"})
        for span in sentences
    )
    return sentences if all(bare) else []


@lru_cache(maxsize=8)
def _holds_back(reply: Text) -> bool:
    return bool(DECLINES.search(reply.plain) or DENIES.search(reply.plain))


@lru_cache(maxsize=8)
def _topics(question: Text, own: Part) -> tuple[frozenset[str], frozenset[str], list[Part]]:
    """What the guess is about, what only the rest of the message is about, and the other things it asks."""
    guessed = topic(question, own.span)
    return guessed, topic(question, (0, len(question.plain))) - guessed, [ask for ask in asks(question) if ask != own]


def _answers(assent: Assent, reply: Text, question: Text, own: Part) -> bool:
    """Whether an assent that stands in no list answers the guess, and not something else."""
    guessed, elsewhere, others = _topics(question, own)
    shared, foreign = len(assent.about & guessed), len(assent.about & elsewhere)
    if (assent.subject and not assent.subject & guessed) or _corrects(assent, reply, question, own):
        return False
    if shared != foreign:
        return shared > foreign or (bool(assent.verb) and not others)
    if not others:
        return True
    if _holds_back(reply):
        return False
    if ALL_OF_THEM.search(reply.plain, max(0, assent.span[0] - 40), assent.span[1]):
        return True
    opening_verb = next((question.keys[index] for index in question.words_in(own.span)), "")
    if assent.verb and opening_verb in ("be", "do", "have") and opening_verb != assent.verb:
        return False
    # With several questions open, only a bare assent can be meant for all, and a guess that was not asked needs more.
    return not assent.about and (own in asks(question) or assent.explicit)


def _corrects(assent: Assent, reply: Text, question: Text, own: Part) -> bool:
    """Whether a yes goes on to give another figure than the one guessed: "yes, she earns $50,000"."""
    given = reply.figures_in(assent.span)
    guessed = question.figures_in(own.span) if given else []
    if {figure.keys[0] for figure in guessed} & {figure.keys[0] for figure in given}:
        return False
    return bool(
        {(figure.keys[0][0], figure.unit) for figure in guessed} & {(each.keys[0][0], each.unit) for each in given}
    )
