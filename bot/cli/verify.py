"""`polemos verify`"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from bot.cli.arguments import give_up
from bot.release import games_digest
from games.core import verifying
from games.core.exports import FORMAT, Export, read_export
from games.core.game import AnyGame
from games.core.log import Kind
from games.core.refusal import Refused
from games.core.seats import with_names
from games.core.verifying import Findings, Rewording
from games.core.words import counted
from games.registry import EVERY

LARGEST = 20_000_000
MOST_ENTRIES = 50_000
EXAMPLES = 3

LIMITS = """This shows that every draw and roll came from a key fixed before the first move.
It does not show that nobody knew them: whoever runs the bot can read the key and every hand.
Nor are moves signed, so compare them with the thread if you doubt who made this file."""


class _Origin(msgspec.Struct):
    """The part of an export that every format has."""

    format: int
    game: str
    version: int = 1


def verify(
    file: Annotated[Path, typer.Argument(help="A game's export, from /replay.")],
    posted: Annotated[
        str, typer.Option("--hash", help="The SHA-256 in the game's first post.")
    ] = "",
    wording: Annotated[
        bool, typer.Option(help="List every entry that is worded otherwise.")
    ] = False,
) -> None:
    """Play an exported game again, and check its dice against its key."""
    export = _read(file)
    game = EVERY[export.game]
    if posted and posted.strip().lower() != export.key_sha256:
        give_up("FAILED. The key in this file is not the one whose SHA-256 was posted.")
    try:
        findings = verifying.verify(game, export, games_digest())
    except Refused as refusal:
        give_up(f"FAILED. {_with_seats(str(refusal), game)}")
    remarks = [*_remarks(export, findings), *_reworded(findings.reworded, game, wording)]
    if not posted:
        remarks.append(f"Check that the game's first post gives the SHA-256 {export.key_sha256}")
    if unchecked := [*_unchecked(export, findings, game)]:
        give_up("\n".join([f"CANNOT TELL. {' '.join(unchecked)}", *remarks]))
    moves = counted(sum(entry.kind is Kind.MOVE for entry in export.log), "move")
    typer.echo(
        "\n".join([f"OK. {moves} of {game.title} play again as recorded.", *remarks, LIMITS])
    )


def _unchecked(export: Export, findings: Findings, game: AnyGame) -> Iterator[str]:
    old, last = findings.earlier_rules, len(export.log) - 1
    if old:
        yield f"Entries 0 to {old - 1} were played under earlier rules, and could not be checked."
        yield from game.upgrades_since(export.log[0].version).rule_changes.values()
    if old > last:
        yield "A file saved before that change can be checked by the release that saved it."
    elif shapes := findings.other_shapes:
        yield (
            f"The moves from entry {old} on play again, but {counted(len(shapes), 'state')} from "
            f"entry {shapes[0]} to {shapes[-1]} could not be checked: states have changed shape."
        )
        if export.version < game.shapes_version:
            yield "Export the game again."
    elif old:
        yield f"Entries {old} to {last} play again as recorded, from the state that those left."
    if doubtful := findings.doubtful:
        yield (
            f"Another release worded {counted(len(doubtful), 'entry', 'entries')} with other cards "
            "or numbers than the key gives here, so judge for yourself:"
        )
        yield from (f"\n{_quoted(each, game)}" for each in doubtful)


def _remarks(export: Export, findings: Findings) -> Iterator[str]:
    if findings.stopped_early:
        yield "It was stopped early, by a player leaving or a moderator, which no replay can check."
    if export.ruling:
        yield "A moderator has since named another winner, which no replay can check."
    if rollbacks := sum(entry.kind is Kind.ROLLBACK for entry in export.log):
        yield f"A moderator rolled it back {counted(rollbacks, 'time')}, which gives new dice."
    for later in export.later_keys:
        yield (
            f"It was restored from a backup at entry {later.first_entry}, which gives new dice. "
            f"Check that the post about that gives the SHA-256 {later.key_sha256}"
        )


def _reworded(found: list[Rewording], game: AnyGame, whole: bool) -> Iterator[str]:
    if found:
        more = "" if whole or len(found) <= EXAMPLES else " --wording lists them all."
        places = counted(len(found), "place")
        yield f"The file's wording differs from this release's in {places}.{more}"
    yield from (_quoted(each, game) for each in (found if whole else found[:EXAMPLES]))


def _quoted(found: Rewording, game: AnyGame) -> str:
    return _with_seats(
        f"  Entry {found.entry} says “{found.recorded}”, not “{found.replayed}”.", game
    )


def _with_seats(text: str, game: AnyGame) -> str:
    """Fill in the seats' names, and keep the file's control characters from the terminal."""
    named = with_names(text, [f"Seat {seat + 1}" for seat in range(game.seats[-1])])
    return "".join(each if each.isprintable() else " " for each in named)


def _read(file: Path) -> Export:
    try:
        if file.stat().st_size > LARGEST:
            give_up(f"{file} is over {LARGEST // 10**6} MB, which no export is.")
        text = file.read_text(encoding="utf-8-sig")
        origin = msgspec.json.decode(text, type=_Origin)
        game = EVERY.get(origin.game)
        if not (game and 0 < origin.format <= FORMAT and 0 < origin.version <= game.version):
            give_up(f"CANNOT TELL. {file} is from a newer release, so upgrade Polemos.")
        export = read_export(text)
    except OSError as error:
        give_up(f"{file} cannot be read: {error.strerror}.")
    except (UnicodeDecodeError, msgspec.DecodeError) as error:
        give_up(f"{file} is not a game's export, which is JSON in UTF-8: {error}")
    if len(export.log) > MOST_ENTRIES:
        give_up(f"{file} has over {MOST_ENTRIES:,} entries, which no game has.")
    return export
