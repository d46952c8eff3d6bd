"""The one way to say no."""


class Refusal(Exception):
    """Bad input, or an action that cannot be taken. The message names the cause, and nothing has changed."""


class Forbidden(Refusal):
    """A rule forbids the action, and the GM may force it."""


class Fatal(Forbidden):
    """What the dice say would destroy a ship, and waits for the GM to agree."""
