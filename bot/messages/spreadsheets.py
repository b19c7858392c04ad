"""A template, the reading of an upload, and a table's books."""

from collections.abc import Mapping, Sequence

from bot.messages.blocks import Button, Buttons, Download, Field, Form, Message, Picks, main_button
from bot.messages.components import LONGEST_FIELD
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import paged, plain, said
from bot.model.ids import UserId
from bot.model.player import Player
from bot.model.table import Table
from bot.play.scene import Scene
from bot.play.spreadsheets import Proposal
from bot.spreadsheets import writing
from bot.spreadsheets.cells import wanted
from bot.spreadsheets.grid import LARGEST
from games.core.ask import Choice
from games.core.materials import Column, Material

ROOM = 3200
"""Characters for a file's rows and remarks. The rest of Discord's 4,000 is for the other lines."""


def template(material: Material) -> Message:
    uploader = "The referee" if material.for_referee else "Each player"
    return [
        "\n".join([f"### {material.title}", *map(_explained, material.columns)]),
        Download(f"{material.key}.csv", writing.template(material)),
        f"Change the rows and save as CSV or .xlsx, with up to {material.most_rows} rows and "
        f"{LARGEST // 1000} kB. {uploader} then sends it with `/upload kind:{material.key}`.",
    ]


def paste_button(scene: Scene) -> list[Button]:
    table = scene.table
    return [
        main_button("Paste a list", Press(Route.PASTE, table.id, value=material.key))
        for material in table.game.materials
        if table.waiting and material.is_asked_for(scene.view)
    ]


def paste_form(table: Table, player: Player, material: Material) -> Form:
    """The form for a pasted list. A referee also says whose it is."""
    hint = (
        f"Export it as text in your app. If it is over {LONGEST_FIELD:,} characters, use /upload."
    )
    fields: list[Field | Picks] = [
        Field("list", "Paste the whole list", "", LONGEST_FIELD, required=True, hint=hint)
    ]
    if player.referee:
        seats = [Choice(str(seat), table.names[seat]) for seat in range(table.seating.size)]
        whose = Picks("seat", "Whose army is it?", seats, (str(player.acting),), only_one=True)
        fields.insert(0, whose)
    return Form(material.title, Press(Route.PASTED, table.id, value=material.key), fields)


def proposal(proposed: Proposal, user_id: UserId, footnote: str) -> Message:
    table, reading = proposed.table, proposed.reading
    player = table.seating.player(user_id)
    headings, *rows = map(plain, reading.lines)
    outcome = "\n".join(said(line, table.names) for line in proposed.outcome)
    remarks = "\n".join(paged((f"- {plain(r)}" for r in reading.remarks), ROOM // 2)[0])
    shown = paged(rows, ROOM - len(outcome) - len(remarks) - len(footnote))[0]
    message: Message = [
        f"{title_link(table)} · {reading.title}",
        outcome,
        "\n".join([f"**{headings}**", *shown]),
    ]
    if len(shown) < len(rows):
        whole = Download(f"{reading.material.key}-as-read.txt", reading.text.encode("utf-8-sig"))
        message += [f"…and {len(rows) - len(shown)} more. This file has them all.", whole]
    use = main_button("Use it", Press(Route.FINISH, table.id, player.prompt))
    cancel = Button("Cancel", Press(Route.BACK, table.id, player.prompt))
    return [
        *message,
        f"{remarks}\n" if remarks else "",  # An empty line ends the list of remarks.
        "👉 This is what I read. Nothing changes until you use it.",
        f"-# {footnote}",
        Buttons([use, cancel]),
    ]


def books(table: Table, sheets: Mapping[str, Sequence[Sequence[writing.Cell]]]) -> Message:
    files = [
        Download(f"{table.game_key}-{table.id}-{name}.csv", writing.csv_file(rows))
        for name, rows in sheets.items()
    ]
    return [title_link(table), *files, "-# This holds what you may know, your own secrets too."]


def _explained(column: Column) -> str:
    text = f"- `{column.name}`: {plain(wanted(column))}."
    if column.default is None:
        return text
    if column.default == "":
        return f"{text} It may be left empty."
    return f"{text} Left empty, it is {column.default}."
