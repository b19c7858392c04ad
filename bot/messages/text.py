"""Keeping text as text, and within Discord's limits."""

import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from bot.messages.commands import clickable
from games.core.ask import Choice
from games.core.events import Line
from games.core.seats import with_names
from games.core.words import clipped

_MARKUP = re.compile(r"[\\*_~`|\[\]]|^ *[#>-]", re.MULTILINE)
_LINKING = re.compile(r"[@<]|:(?=//)|\.(?=\w+/)")


def plain(text: str) -> str:
    """Text that Discord will show as it is: no markup, mention, emoji code or link."""
    escaped = _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", text)
    return _LINKING.sub("\\g<0>\N{ZERO WIDTH SPACE}", escaped)


def said(text: str, names: Sequence[str]) -> str:
    """A game's words, with the players' names in bold."""
    return with_names(text, names, plain, lambda name: f"**{plain(name)}**")


def named(choice: Choice, names: Sequence[str]) -> Choice:
    label, preview = with_names(choice.label, names), with_names(choice.preview, names)
    return structs.replace(choice, label=label, preview=clipped(preview, 100))


def paged(texts: Iterable[str], size: int) -> list[list[str]]:
    """Divide texts into pages of about `size` characters at most.

    There is always at least one page.
    """
    pages: list[list[str]] = [[]]
    room = size
    for text in texts:
        if len(text) > room and pages[-1]:
            pages.append([])
            room = size
        pages[-1].append(text)
        room -= len(text) + 2
    return pages


def latest(lines: Sequence[Line], names: Sequence[str], room: int) -> str:
    """As many of the last lines as fit."""
    told: list[str] = []
    for line in reversed(lines):
        text = said(line.text, names)
        room -= len(text) + 1
        if room < 0:
            told.append(clickable("-# Earlier moves are in /log."))
            break
        told.append(text)
    return "\n".join(reversed(told))


def notice(text: str) -> str:
    """A refusal or a warning. It may quote a person, so it is shown without markup."""
    return f"⚠️ {clickable(plain(text))}"
