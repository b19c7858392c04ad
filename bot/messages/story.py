"""What has happened since a player's last move. Nothing that concerns them is left out."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.messages.screen import height
from bot.messages.text import paged, said
from games.core.events import Line
from games.core.words import clipped

LEFT_OUT = "-# Others’ routine moves are in the Log."
PAGE = 3500


class FittedStory(NamedTuple):
    earlier: list[str]
    """Pages that the panel has no room for, and that go before it."""
    latest: str


def story(
    lines: Sequence[Line], names: Sequence[str], pixels: int, characters: int, *, strict: bool
) -> FittedStory:
    """Fit a story to a panel, leaving out routine lines, the oldest first, until it fits `pixels`.

    The other lines move to earlier pages if they exceed `characters` or, if `strict`, `pixels`.
    """
    told = [(clipped(said(line.text, names), PAGE), line.routine) for line in lines]
    over = height(text for text, _ in told) - pixels
    over += height([LEFT_OUT]) if over > 0 else 0
    kept = []
    for text, routine in told:
        if routine and over > 0:
            over -= height([text])
        else:
            kept.append(text)
    if len(kept) < len(told):
        kept.append(LEFT_OUT)
    first = len(kept)
    for text in reversed(kept):
        pixels, characters = pixels - height([text]), characters - len(text) - 1
        if characters < 0 or (strict and pixels < 0 and text != LEFT_OUT):
            break
        first -= 1
    earlier = ["\n".join(page) for page in paged(kept[:first], PAGE) if page]
    return FittedStory(earlier, "\n".join(kept[first:]))
