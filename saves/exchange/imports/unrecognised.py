"""What to say of text in which nothing was read: what it seems to be, and what would let it in."""

import re

from rules.base.text import quoted

# The first that fits is said. Its match is quoted.
_SEEMS = (
    (
        r"\A(?:%PDF|PK\x03|\{\\rtf)",
        "starts a document, and not plain text. Copy its text out.",
    ),
    (r"<(?:!doctype|html|\?xml)", "starts a web page or XML. Copy the text as it is shown, and paste that."),
    (
        r"\A[^\n,;]{0,40}([,;])[^\n0-9]{1,200}\n[^\n]{0,200}\1",
        "looks like a spreadsheet. Head one column Name, and the others Skills, or each with a skill.",
    ),
    (
        r"^(?:craft|model|cost|hyperdrive)\b.{0,40}",
        "looks like part of a D6 ship. Give it lines such as “Craft: Mudlark” and “Hull: 4D”, with colons.",
    ),
    (
        r"\b[0-9]{1,2}d(?:\+[12])?\b",
        "is a die code with no attribute. Put the name first, and then “Technical 3D” and the skills.",
    ),
    (
        r"^tl ?[0-9].{0,40}|\bmcr ?[0-9][0-9.,]{0,12}|\b[0-9]{1,7}[ -]d?tons?\b",
        "looks like part of a Traveller ship. Give its name, then its “100-ton hull” and what it costs.",
    ),
    (
        r"\b[a-z]{4,20}-[0-9]\b",
        "looks like a Traveller skill. Put a name and a UPP before it, as in “Ines 786A9A Engineering-2”.",
    ),
)
_NO_RATINGS = (
    "has no die code, UPP, skill level or hull after it. Paste a whole stat block, a crew spreadsheet or a "
    "Foundry export, or type a person as “Vessa 5D+2” or “Ines 786A9A Engineering-2”."
)
_LOOKED_AT = 20_000


def advice(text: str) -> str:
    text = text[:_LOOKED_AT].strip()
    hints = ((re.search(pattern, text, re.I | re.M), hint) for pattern, hint in _SEEMS)
    seen, hint = next(((match[0], hint) for match, hint in hints if match), (text, _NO_RATINGS))
    first_line = "".join(seen.splitlines()[:1])
    return f"No ship or character was recognised. {quoted(first_line)} {hint}"
