"""What other seats have just done, in a line."""

from saves.session import Taken


def last_result(news: list[Taken]) -> str:
    """How the last roll in the news came out, if there was one."""
    results = [each for step in news if not step.undone for each in step.entries if each.roll]
    return f"{results[-1].text} {results[-1].dice}".strip() if results else ""
