"""The way anything says no to a player."""


class Refused(Exception):
    """What was asked is not allowed. The message is for the player, and gives the rule."""


def refuse_if(reason: str | None) -> None:
    if reason:
        raise Refused(reason)
