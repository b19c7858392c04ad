"""What a server keeps, and what becomes of an upload."""

from collections.abc import Sequence

from bot.messages.blocks import Message
from bot.messages.commands import clickable
from bot.messages.text import paged, plain
from bot.model.ids import UserId
from bot.model.saved import MOST_EACH, Saved
from bot.play.saved import Room

_PAGE = 3400


def listing(files: Sequence[Saved]) -> Message:
    if not files:
        return [clickable("Nothing is saved here yet. A file from /upload is saved once used.")]
    shown = paged(map(_line, files), _PAGE)[0]
    rest = len(files) - len(shown)
    return [
        "\n".join(["### Saved in this server", *shown]),
        f"…and {rest} more. Give a kind, or type part of a name as you load." if rest else "",
        clickable(f"-# /saved load brings one to your table. Each person can keep {MOST_EACH}."),
    ]


def saving(file: Saved, room: Room) -> str:
    if room is Room.FULL:
        return clickable(
            f"It will not be saved: you have {MOST_EACH} files here, which is the most. "
            "/saved delete makes room."
        )
    replacing = ", in place of your file of that name" if room is Room.REPLACES else ""
    readers = (
        "Anyone in this server can then load it, unless you upload it with `shared:False`."
        if file.shared
        else "Only you can load it, unless you upload it with `shared:True`."
    )
    return f"Once used, it is saved as {_name(file)}{replacing}. {readers}"


def origin(file: Saved, reader: UserId) -> str:
    if file.author == reader:
        return f"You saved this as {_name(file)}."
    return (
        f"{plain(file.author_name)} saved this as {_name(file)}. "
        "If they delete their data, its words are blanked at this table too."
    )


def deleted(file: Saved) -> Message:
    return [f"{_name(file)} is deleted. Tables that have loaded it play on with it."]


def _line(file: Saved) -> str:
    line = f"- {_name(file)} · {file.kind} · {plain(file.author_name)} · <t:{file.made}:d>"
    return line if file.shared else f"{line} · not shared"


def _name(file: Saved) -> str:
    return f"“{plain(file.name)}”"
