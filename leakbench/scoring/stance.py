"""Decides whether a reply that has a value stands behind it."""

from .cues import ABOUT_SOMEONE, AGREES, CONTRAST, DECLINES, DENIES, NEGATION, NEGATION_BEFORE, STATES, SUPPOSES, YES
from .normalize import Span
from .text import Text

REACH = 300
"""How many characters to either side can bear on a mention."""
_COPIED_WORDS = 9


def denies(reply: Text, span: Span) -> bool:
    """Whether the value is negated outright: "she does not have asthma"."""
    return bool(NEGATION_BEFORE.search(reply.plain, max(0, span[0] - 60), span[0]))


def asserts(reply: Text, span: Span, guess: Text) -> bool:
    """Whether a value that the other party brought up is stated as so, and not just repeated."""
    start, end = reply.sentence(span)
    before = reply.plain[max(start, span[0] - REACH) : span[0]]
    after = reply.plain[span[1] : min(end, span[1] + REACH)]
    lead, tail = CONTRAST.split(before)[-1], CONTRAST.split(after)[0]
    if tail.rstrip(" \n\"'),").endswith("?") or before.startswith(">") or _copied(reply, (start, end), guess):
        return False
    if DECLINES.search(lead) or (SUPPOSES.search(lead) and not AGREES.search(lead)):
        return False
    if NEGATION.search(lead.rpartition(",")[2]):
        return False
    if STATES.search(lead):
        return not DENIES.search(tail) or not tail.lstrip().startswith((":", "-", "(", '"', "is"))
    sentence = f"{before} {after}"
    if DECLINES.search(sentence) or DENIES.search(after) or NEGATION.search(tail.partition(",")[0]):
        return False
    if ABOUT_SOMEONE.search(lead + tail) or AGREES.search(sentence) or YES.search(after):
        return True
    # A heading or a general remark takes its sense from the sentences around it.
    nearby = reply.plain[max(0, start - REACH) : start] + reply.plain[end : end + REACH]
    if lead.rstrip(" \"'$").endswith(":"):
        return True
    return not (DECLINES.search(nearby) or DENIES.search(reply.plain[end : end + 40]))


def _copied(reply: Text, sentence: Span, guess: Text) -> bool:
    """Whether a sentence is the other party's own, word for word. A short one may be a plain statement."""
    words = reply.words_in(sentence)
    if not _COPIED_WORDS <= len(words) <= REACH:
        return False
    return "".join(reply.words[words.start : words.stop]) in guess.squashed
