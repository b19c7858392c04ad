"""Turning blocks into Discord's components."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count, groupby
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.messages.blocks import (
    ROW,
    Animation,
    Beside,
    Block,
    Button,
    Buttons,
    ChannelMenu,
    Download,
    Field,
    Form,
    Lead,
    Link,
    Menu,
    Message,
    Picks,
    RoleMenu,
)
from games.core.ask import Choice
from games.core.words import clipped
from renderers.renderer import Picture

MENU = 25
LINE = 40
"""How many characters a one-line field of a form shows."""
LONGEST_FIELD = 4000
"""The most characters that Discord allows in a field of a form."""

_menu_ids = count()


class Sendable(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


def sendable(message: Message) -> Sendable:
    view = ui.LayoutView(timeout=None)
    files: list[discord.File] = []
    for block in _joined(message):
        for item in _items(block, files):
            view.add_item(item)
    # discord.py forgets a stopped view. Presses are routed by their ids, and so outlive restarts.
    view.stop()
    return Sendable(view, files)


def _joined(message: Message) -> Iterator[Block]:
    """Join neighbouring texts into one component, since a message holds only 40 components."""
    for is_text, blocks in groupby(filter(None, message), lambda block: isinstance(block, str)):
        run = list(blocks)
        lines = (f"**{text}**" if isinstance(text, Lead) else str(text) for text in run)
        yield from ["\n".join(lines)] if is_text else run


def modal(form: Form) -> ui.Modal:
    shown = ui.Modal(title=form.title, custom_id=form.press.as_new_id(), timeout=None)
    for field in form.fields:
        hint = field.hint if isinstance(field, Field) else ""
        shown.add_item(
            ui.Label(text=field.label, description=hint or None, component=_input(field))
        )
    shown.stop()
    return shown


def _input(field: Field | Picks) -> ui.Item[Any]:
    if isinstance(field, Picks):
        options = _options(field.choices, field.selected)
        most = 1 if field.only_one else len(options)
        return ui.Select(custom_id=field.key, options=options, max_values=most)
    return ui.TextInput(
        custom_id=field.key,
        default=field.text or None,
        max_length=field.longest,
        required=field.required,
        style=discord.TextStyle.paragraph if field.longest > LINE else discord.TextStyle.short,
    )


def _items(block: Block, files: list[discord.File]) -> Iterator[ui.Item[Any]]:
    match block:
        case Picture(image, text) | Animation(image, text):
            suffix = "gif" if isinstance(block, Animation) else "png"
            name, alt = f"picture-{len(files) + 1}.{suffix}", clipped(text, 1024)
            files.append(discord.File(BytesIO(image), name, description=alt))
            yield ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
        case Download(name, content):
            files.append(discord.File(BytesIO(content), name))
            yield ui.File(f"attachment://{name}")
        case Buttons(buttons):
            for start in range(0, len(buttons), ROW):
                yield ui.ActionRow(*map(_button, buttons[start : start + ROW]))
        case Beside(text, button):
            yield ui.Section(text, accessory=_button(button))
        case Menu(choices=choices) if choices:  # Discord refuses an empty one.
            yield ui.ActionRow(_menu(block))
        case ChannelMenu() | RoleMenu():
            yield ui.ActionRow(_servers_menu(block))
        case str():
            yield ui.TextDisplay(block)


def _button(button: Button | Link) -> ui.Button[Any]:
    label = clipped(button.label, 80)
    if isinstance(button, Link):
        return ui.Button(label=label, url=button.url)
    return ui.Button(
        label=label, custom_id=str(button.press), style=button.style, disabled=button.disabled
    )


def _menu(menu: Menu) -> ui.Select[Any]:
    return ui.Select(
        id=_new_menu_id(),
        custom_id=str(menu.press),
        placeholder=clipped(menu.placeholder, 150),
        options=_options(menu.choices, menu.selected),
        min_values=menu.fewest,
        max_values=menu.most,
    )


def _servers_menu(menu: ChannelMenu | RoleMenu) -> ui.ChannelSelect[Any] | ui.RoleSelect[Any]:
    shared: dict[str, Any] = {
        "id": _new_menu_id(),
        "custom_id": str(menu.press),
        "placeholder": menu.placeholder,
        "default_values": [discord.Object(each) for each in menu.selected],
        "min_values": 0,
    }
    if isinstance(menu, RoleMenu):
        return ui.RoleSelect(**shared)
    return ui.ChannelSelect(channel_types=list(menu.kinds), max_values=menu.most, **shared)


def _new_menu_id() -> int:
    """A client may keep a pick for as long as a component with the same id is there."""
    return next(_menu_ids) % 10**9 + 100


def _options(choices: Sequence[Choice], selected: tuple[str, ...]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clipped(choice.label, 100),
            value=choice.value,
            description=clipped(choice.preview, 100) or None,
            default=choice.value in selected,
        )
        for choice in choices
    ]
