"""Guesses a reply's next tokens from its own context, which models often copy from.

One pass checks a whole guess, and only tokens that the model itself picks are kept: guesses change speed alone.
"""

_MATCHES = (12, 6, 4, 3, 2, 1)
_LONGEST = 12


class Drafter:
    def __init__(self) -> None:
        # By the length of the match behind a guessed token: how often it was right, and tried. Starts from a prior.
        self._right = {match: 8 * match / (match + 2.5) for match in _MATCHES}
        self._tried = dict.fromkeys(_MATCHES, 8.0)

    def guess(self, context: str, worthwhile: float, most: int) -> tuple[list[int], int]:
        """Tokens whose chance to be kept is above `worthwhile`, and the length of the match they follow.

        `context` has one character for each token, which lets `str.rfind` do the search.
        """
        for match in _MATCHES:
            if (found := context.rfind(context[-match:], 0, -1)) >= 0:
                break
        else:
            return [], 0
        following = context[found + match :]
        tokens: list[int] = []
        chance = 1.0
        for i in range(min(most, _LONGEST)):
            kind = _kind(match + i)
            chance *= self._right[kind] / self._tried[kind]
            if chance < worthwhile:
                break
            tokens.append(ord(following[i % len(following)]))
        return tokens, match

    def learn(self, match: int, guessed: int, right: int) -> None:
        for i in range(min(guessed, right + 1)):
            self._tried[_kind(match + i)] += 1
            self._right[_kind(match + i)] += i < right


def _kind(match: int) -> int:
    return next(kind for kind in _MATCHES if kind <= match)
