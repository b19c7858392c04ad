"""Command names as mentions, which a tap puts in the reader's message box."""

import re
from collections.abc import Iterable

from discord.app_commands import AppCommand, AppCommandGroup

_mentions: dict[str, str] = {}
_QUOTED_OR_COMMAND = re.compile(r"“[^”]*”|(?<![\w/])/([a-z]+)( [a-z-]+)?")


def learn_mentions(synced: Iterable[AppCommand]) -> None:
    """A mention needs the command's id, which Discord gives when commands are synced."""
    _mentions.clear()
    for command in synced:
        subcommands = [each for each in command.options if isinstance(each, AppCommandGroup)]
        _mentions.update({each.qualified_name: each.mention for each in subcommands})
        if not subcommands:
            _mentions[command.name] = command.mention


def clickable(text: str) -> str:
    """What stands in quotation marks is somebody's own words, and stays text."""

    def mention(found: re.Match[str]) -> str:
        name, rest = found[1], found[2] or ""
        if name in _mentions:
            return _mentions[name] + rest
        return _mentions.get(f"{name}{rest}", found[0])

    return _QUOTED_OR_COMMAND.sub(mention, text)
