"""Fitting a story to a panel or a post. It is summed up or continued above, and never cut."""

from typing import NamedTuple

from bot.messages.blocks import Message
from bot.messages.commands import clickable
from bot.messages.screen import height
from bot.messages.text import paged, said
from bot.model.table import Table
from bot.play.scene import Scene
from games.core.events import Line
from games.core.summing import Summary, shortened
from games.core.words import clipped

PAGE = 3500
LEEWAY = 66
"""The pixels by which a story may run over, rather than have a message made for so little."""
TOLD_ABOVE = "-# How it began is above, and in /log."


class Paged(NamedTuple):
    earlier: list[Message]
    """What happened that the message has no room for. It is sent first, silently."""
    message: Message


class FittedStory(NamedTuple):
    earlier: list[str]
    """Pages that there is no room for, and that go before the message."""
    latest: str

    def pages(self, table: Table) -> list[Message]:
        return [[f"-# Earlier in {table.title}", page] for page in self.earlier]


def story(scene: Scene, pixels: int, characters: int, *, strict: bool) -> FittedStory:
    """Sum the story up, from its start, until it fits `pixels`.

    Lines then move to earlier pages if they exceed `characters` or, if `strict`, `pixels`. Those
    that the reader has had on such pages are not sent again.
    """
    told = {place: _words(scene, line) for place, line in summed_up(scene, pixels).items()}
    places, texts = list(told), list(told.values())
    strict = (strict or bool(scene.paged)) and height(texts) > pixels + LEEWAY
    note = clickable(TOLD_ABOVE) if scene.paged else ""
    pixels, characters, first = pixels - height([note]), characters - len(note), len(texts)
    for text in reversed(texts):
        pixels, characters = pixels - height([text]), characters - len(text) - 1
        if characters < 0 or (strict and pixels < 0):
            break
        first -= 1
    unsent = [told[place] for place in places[:first] if place >= scene.paged]
    earlier = ["\n".join(page) for page in paged(unsent, PAGE) if page]
    return FittedStory(earlier, "\n".join(filter(None, [note if first else "", *texts[first:]])))


def summed_up(scene: Scene, pixels: int) -> dict[int, Line]:
    """The story's lines by their places, with as few summaries as make it fit, or all there are."""
    heights = [height([_words(scene, line)]) for line in scene.lines]
    over = sum(heights) - pixels
    chosen: list[Summary] = []
    for summary in scene.summaries:
        saved = sum(heights[n] for n in summary.places) - height([_words(scene, summary.line)])
        is_half_sent = summary.places[0] < scene.paged <= summary.places[-1]
        if over > 0 and saved > 0 and not is_half_sent:
            chosen.append(summary)
            over -= saved
    return shortened(scene.lines, chosen)


def _words(scene: Scene, line: Line) -> str:
    return clipped(said(line.text, scene.table.names), PAGE)
