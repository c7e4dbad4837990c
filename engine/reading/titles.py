"""A game's profile, from the names that people call it by."""

import re

from twinboard.engine.games import PROFILES

# Pineapple is first, as it is also called open-face Chinese.
_FAMILIES = {
    "pineapple": "pineapple|大?菠[蘿萝]",
    "taiwanese": "taiwan(?:ese)?|[台臺][灣湾]",
    "chinese": "chinese|十三[張张支水]",
}
_VARIANTS = {
    "jokers": "jokers?|[有帶带]?(?:鬼牌|王)",
    "single": "(?:single|one|1)(?:board)?|[單单][組组]",
    "wsop": "wsop",
    "27": "(?:中墩)?(?:27|deucetoseven)(?:middle)?",
}
_FILLER = re.compile(r"[\W_]|poker|with|[撲扑]克")
_OPEN_FACE = re.compile("openface(?:chinese)?|ofc")


def profile_called(title: str) -> str | None:
    words = _FILLER.sub("", title.lower())
    for family, family_words in _FAMILIES.items():
        rest, found = re.subn(family_words, "", words, count=1)
        if not found:
            continue
        rest = _OPEN_FACE.sub("", rest) if family == "pineapple" else rest
        if not rest:
            return family
        names = (f"{family}-{name}" for name, pattern in _VARIANTS.items() if re.fullmatch(pattern, rest))
        return next((name for name in names if name in PROFILES), None)
    return None
