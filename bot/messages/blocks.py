"""The parts that a message is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeAlias, TypeVar

from discord import ButtonStyle, ChannelType

from bot.messages.ids import Press
from games.core.ask import Choice
from renderers.renderer import Picture

T = TypeVar("T")

MOST_TEXT = 4000
ROW = 5
_LEAD_MARKUP = len("****")
"""What makes a `Lead` bold, when it is shown as a component."""


class Lead(str):
    """A first line that can be a push notification: it has no markup, name or secret."""


@dataclass(frozen=True)
class Button:
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Buttons:
    """Wrapped into as many rows as they need."""

    buttons: Sequence[Button | Link]


@dataclass(frozen=True)
class Beside:
    """Text with a button at its side."""

    text: str
    button: Button | Link


@dataclass(frozen=True)
class Menu:
    placeholder: str
    press: Press
    choices: Sequence[Choice]
    selected: tuple[str, ...] = ()
    fewest: int = 1
    most: int = 1


@dataclass(frozen=True)
class ChannelMenu:
    """Discord fills it with the server's channels. It can be left empty."""

    placeholder: str
    press: Press
    kinds: Sequence[ChannelType]
    selected: Sequence[int]
    most: int = 1


@dataclass(frozen=True)
class RoleMenu:
    """Discord fills it with the server's roles. It can be left empty."""

    placeholder: str
    press: Press
    selected: Sequence[int]


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    text: str
    longest: int
    required: bool = False
    hint: str = ""
    """Shown under the label."""


@dataclass(frozen=True)
class Picks:
    """A form's menu, of which one or more are chosen."""

    key: str
    label: str
    choices: Sequence[Choice]
    selected: tuple[str, ...]
    only_one: bool = False


@dataclass(frozen=True)
class Form:
    """Fields to type in, shown over the chat. It is no part of a message."""

    title: str
    press: Press
    fields: Sequence[Field | Picks]


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes


@dataclass(frozen=True)
class Animation:
    gif: bytes
    text: str


Block: TypeAlias = (
    str | Picture | Animation | Download | Buttons | Beside | Menu | ChannelMenu | RoleMenu
)
Message: TypeAlias = list[Block]


def main_button(label: str, press: Press) -> Button:
    return Button(label, press, ButtonStyle.primary)


def one_page(items: Sequence[T], size: int, page: int) -> tuple[Sequence[T], int, int]:
    """The items on a page, its number, and the number of pages. Past the end, it is the last."""
    pages = max(ceil(len(items) / size), 1)
    page = min(page, pages - 1)
    return items[page * size : (page + 1) * size], page, pages


def page_buttons(page: int, pages: int, press: Callable[[int], Press]) -> list[Button]:
    previous = [Button("‹ Previous", press(page - 1))] if page > 0 else []
    following = [Button("Next ›", press(page + 1))] if page + 1 < pages else []
    return previous + following


def room_left(message: Message) -> int:
    """How many more characters Discord allows, counting a line break after each text."""
    texts = [b.text if isinstance(b, Beside) else b for b in message if isinstance(b, str | Beside)]
    leads = sum(isinstance(text, Lead) for text in texts)
    return MOST_TEXT - sum(len(text) + 1 for text in texts) - _LEAD_MARKUP * leads
