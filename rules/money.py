"""Whole credits: reading a sum as people write it, and taking shares of one."""

import re

from rules import limits
from rules.refusal import Refusal
from rules.text import quoted

_SUM = re.compile(
    r"(?P<before>[kmg]?cr)?\.? ?(?P<whole>[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]*)(?:\.(?P<fraction>[0-9]+))? ?"
    r"(?P<word>thousand|million|billion|k|m)? ?(?P<after>[kmg]?cr|credits?)?\.?"
)
_SCALES = {"k": 10**3, "kcr": 10**3, "thousand": 10**3, "m": 10**6, "mcr": 10**6, "million": 10**6}
_SCALES |= {"gcr": 10**9, "billion": 10**9}


def parse_credits(text: str) -> int:
    match = _SUM.fullmatch(" ".join(text.lower().split())) if len(text) < 60 else None
    if not match or not (match["whole"] or match["fraction"]):
        raise Refusal(f"{quoted(text)} is not a sum. Write it as 15000, 15,000, KCr15 or 1.5 million.")
    scales = [_SCALES[unit] for unit in match.group("before", "word", "after") if unit in _SCALES]
    fraction = match["fraction"] or ""
    if len(scales) > 1 or (not scales and len(fraction) == 3):
        raise Refusal(f"{quoted(text)} can be read two ways. Write it in plain digits, such as 15000.")
    digits = int(re.sub("[, ]", "", match["whole"]) + fraction)
    credits, rest = divmod(digits * (scales[0] if scales else 1), 10 ** len(fraction))
    if rest:
        raise Refusal(f"{quoted(text)} is not a whole number of credits.")
    return limits.within("A sum", credits, 0, limits.CREDITS)


def divide(amount: int, by: int) -> int:
    """Rounded half up, without passing through a float."""
    return (2 * amount + by) // (2 * by)


def percent(amount: int, rate: float) -> int:
    return divide(amount * round(rate * 10**6), 10**8)


def credits(amount: int) -> str:
    return f"{amount:,} cr"
