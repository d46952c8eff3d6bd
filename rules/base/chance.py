"""Chances in words."""


def percentage(chance: float) -> str:
    """A chance in words that never call it certain or impossible when it is not."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
