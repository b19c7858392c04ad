"""Fitting a story to a panel or a post. It is summed up, or continued from above."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.messages.blocks import Message
from bot.messages.screen import height
from bot.messages.text import paged, said
from bot.model.told import Pages
from bot.play.scene import Scene
from games.core.events import Line
from games.core.summing import Summary, shortened
from games.core.words import clipped

PAGE = 3500
LEEWAY = 66
"""The pixels by which a story may run over, rather than have a message made for so little."""
TOLD_ABOVE = "-# Continued from above."
TOLD_IN_LOG = "-# The Log has what came before."


NO_PAGES = Pages(sent=0, of=0, in_dms=False)


class Paged(NamedTuple):
    earlier: list[Message]
    """What happened that the message has no room for. It is sent first, silently."""
    message: Message
    pages: Pages | None = None
    """How much of the story has been sent in pages, once `earlier` has."""


class FittedStory(NamedTuple):
    earlier: list[Message]
    latest: str
    pages: Pages | None


def story(
    scene: Scene,
    pixels: int,
    characters: int,
    *,
    strict: bool,
    in_dms: bool = False,
    above: str = TOLD_ABOVE,
) -> FittedStory:
    """Sum the story up, from its start, until it fits `pixels`.

    If it still exceeds `characters` or, if `strict`, `pixels`, its start moves to earlier pages.
    What the reader has had in such pages, in this same place, is left out.
    A story that lacks its start begins with the line `above`.
    """
    had = scene.player.told.pages if scene.player else None
    had = had if had and had.in_dms == in_dms else NO_PAGES
    names = scene.table.names
    told = {place: _words(names, line) for place, line in _summed_up(scene, had, pixels).items()}
    texts = list(told.values())
    room = characters - len(above)
    is_too_long = sum(len(text) + 1 for text in texts) > room
    if not (is_too_long or (strict and height(texts) > pixels + LEEWAY)):
        return FittedStory([], "\n".join([above, *texts] if had.sent else texts), None)
    first = len(texts) - _how_many_fit(reversed(texts), pixels - height([above]), room)
    heading = f"-# Earlier in {scene.table.title}"
    earlier: list[Message] = [[heading, "\n".join(page)] for page in paged(texts[:first], PAGE)]
    sent = list(told)[first] if first < len(told) else len(scene.lines)
    return FittedStory(
        earlier, "\n".join([above, *texts[first:]]), Pages(sent, len(scene.lines), in_dms)
    )


def end_of_story(scene: Scene, pixels: int, characters: int, *, in_dms: bool) -> str:
    """As much as fits, for a message that must stand alone. It does not count as told."""
    fitted = story(scene, pixels, characters, strict=True, in_dms=in_dms, above=TOLD_IN_LOG)
    return fitted.latest


def _summed_up(scene: Scene, had: Pages, pixels: int) -> dict[int, Line]:
    """The lines still to tell, by their places, with as few summaries as make them fit."""
    names = scene.table.names
    heights = [height([_words(names, line)]) for line in scene.lines]

    def saved(summary: Summary) -> int:
        return sum(heights[n] for n in summary.places) - height([_words(names, summary.line)])

    # A story is summed up as far as it goes before any of it is put in pages.
    useful = [summary for summary in scene.summaries if saved(summary) > 0]
    chosen = [each for each in useful if each.places[0] < had.sent and each.places[-1] < had.of]
    over = sum(heights[place] for place in shortened(scene.lines, chosen) if place >= had.sent)
    over -= pixels
    for summary in useful:
        if over > 0 and summary.places[0] >= had.sent:
            chosen.append(summary)
            over -= saved(summary)
    return {n: line for n, line in shortened(scene.lines, chosen).items() if n >= had.sent}


def _how_many_fit(texts: Iterable[str], pixels: int, characters: int) -> int:
    count = 0
    for text in texts:
        pixels, characters = pixels - height([text]), characters - len(text) - 1
        if min(pixels, characters) < 0:
            break
        count += 1
    return count


def _words(names: Sequence[str], line: Line) -> str:
    return clipped(said(line.text, names), PAGE)
