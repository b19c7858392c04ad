"""`polemos verify`"""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from bot.cli.arguments import give_up
from games.core import record as records
from games.core.log import Kind
from games.core.record import FORMAT, Record
from games.core.refusal import Refused
from games.core.seats import with_names
from games.core.words import counted
from games.registry import EVERY

LARGEST = 20_000_000
MOST_ENTRIES = 50_000

LIMITS = """This shows that every draw and roll came from a key fixed before the first move.
It does not show that nobody knew them: whoever runs the bot can read the key and every hand.
Nor are moves signed, so compare them with the thread if you doubt who made this file."""


def verify(
    file: Annotated[Path, typer.Argument(help="A game's export, from /replay.")],
    posted: Annotated[
        str, typer.Option("--hash", help="The SHA-256 in the game's first post.")
    ] = "",
) -> None:
    """Play an exported game again, and check its dice against its key."""
    record = _read(file)
    game = EVERY[record.game]
    if posted and posted.strip().lower() != record.key_sha256:
        give_up("FAILED. The key in this file is not the one whose SHA-256 was posted.")
    try:
        played_out = records.verify(game, record)
    except Refused as refusal:
        place = with_names(str(refusal), [f"Seat {seat + 1}" for seat in range(game.seats[-1])])
        if record.edition != records.edition(game):
            give_up(
                f"CANNOT TELL. This game was played under other rules of {game.title} than this "
                f"release has, so check it with the release of its day.\n{place}"
            )
        give_up(f"FAILED. {place}")
    kinds = [entry.kind for entry in record.log]
    typer.echo(
        f"OK. {counted(kinds.count(Kind.MOVE), 'move')} of {game.title} play again as recorded."
    )
    if not played_out:
        typer.echo(
            "It was stopped early, by a resignation or a moderator, which no replay can check."
        )
    if rollbacks := kinds.count(Kind.ROLLBACK):
        typer.echo(
            f"A moderator rolled it back {counted(rollbacks, 'time')}, which gives new dice."
        )
    if not posted:
        typer.echo(f"Check that the game's first post gives the SHA-256 {record.key_sha256}")
    typer.echo(LIMITS)


def _read(file: Path) -> Record:
    try:
        if file.stat().st_size > LARGEST:
            give_up(f"{file} is over {LARGEST // 10**6} MB, which no export is.")
        record = msgspec.json.decode(file.read_text(encoding="utf-8-sig"), type=Record)
    except OSError as error:
        give_up(f"{file} cannot be read: {error.strerror}.")
    except (UnicodeDecodeError, msgspec.DecodeError) as error:
        give_up(f"{file} is not a game's export, which is JSON in UTF-8: {error}")
    if record.format != FORMAT or record.game not in EVERY:
        give_up(f"{file} is from a release with another format or other games. Upgrade Polemos.")
    if len(record.log) > MOST_ENTRIES:
        give_up(f"{file} has over {MOST_ENTRIES:,} entries, which no game has.")
    return record
