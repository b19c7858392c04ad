"""`polemos check`"""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.arguments import give_up
from bot.spreadsheets.grid import LARGEST, check_file
from bot.spreadsheets.kinds import every_kind, kind_named
from bot.spreadsheets.reading import read
from games.core.refusal import Refused
from games.core.words import listed


def check(
    kind: Annotated[str, typer.Argument(help=f"One of {listed(every_kind(), 'or')}.")],
    file: Annotated[
        Path, typer.Argument(help="An army list as text, a CSV file or an .xlsx workbook.")
    ],
) -> None:
    """Show how /upload would read a file, or what is wrong with it."""
    try:
        material = kind_named(kind).material
    except Refused as refusal:
        give_up(str(refusal), code=2)
    try:
        check_file(file.name, file.stat().st_size)
        with file.open("rb") as opened:
            reading = read(opened.read(LARGEST + 1), material)
    except OSError as error:
        give_up(f"{file} cannot be read: {error.strerror}.")
    except Refused as refusal:
        give_up(str(refusal))
    typer.echo(reading.text)
    for remark in reading.remarks:
        typer.echo(remark, err=True)
