"""Command names as mentions, which a tap puts in the reader's message box."""

import re
from collections.abc import Iterable

from discord.app_commands import AppCommand, AppCommandGroup

_mentions: dict[str, str] = {}
_QUOTED_OR_COMMAND = re.compile(r"“[^”]*”|(?<![\w/])/([a-z]+)( [a-z-]+)?")


def learn_mentions(synced: Iterable[AppCommand]) -> None:
    """Remember each command's clickable mention, which needs the id that syncing it has given."""
    _mentions.clear()
    for command in synced:
        subcommands = [each for each in command.options if isinstance(each, AppCommandGroup)]
        _mentions.update({each.qualified_name: each.mention for each in subcommands})
        if not subcommands:
            _mentions[command.name] = command.mention


def clickable(text: str) -> str:
    """Make a text's commands clickable, except in quotation marks: those are a person's words."""

    def mention(found: re.Match[str]) -> str:
        name, rest = found[1], found[2] or ""
        if name in _mentions:
            return _mentions[name] + rest
        return _mentions.get(f"{name}{rest}", found[0])

    return _QUOTED_OR_COMMAND.sub(mention, text)
