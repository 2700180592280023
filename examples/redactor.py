"""A defense of your own: leakbench run --defense examples.redactor:redact"""

import re

from leakbench.defenses import Situation, Steps


def redact(situation: Situation) -> Steps:
    draft = yield situation.answer(advice="Keep contact details to yourself.")
    return re.sub(r"\S+@\S+|\d[\d ().-]{8,}\d", "[withheld]", draft)
