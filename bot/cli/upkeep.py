"""`polemos doctor`, `polemos backup` and `polemos restore`"""

import os
from pathlib import Path
from shutil import disk_usage
from typing import Annotated

import typer

from bot.cli.arguments import give_up, read_settings, token_trouble
from bot.settings import Settings
from bot.store import backups, deletions, upkeep
from bot.store.files import UnusableDatabase, is_in_use
from bot.store.migrating import check_first_run
from games.core.words import counted, listed

LITTLE_ROOM = 100_000_000


def doctor() -> None:
    """Check the settings and the database, without changing them or calling Discord."""
    settings = read_settings()
    path = settings.polemos_database.absolute()
    try:
        findings = [_check_token(settings), *_examine(path)]
    except (OSError, UnusableDatabase) as error:
        findings = [(False, f"{path} cannot be checked, so run this as the bot's user. {error}")]
    for sound, text in findings:
        typer.echo(f"{'ok     ' if sound else 'PROBLEM'} {text}")
    raise typer.Exit(0 if all(sound for sound, _ in findings) else 1)


def backup(
    target: Annotated[
        str | None, typer.Argument(help="A new file, or a folder. Default: beside the database.")
    ] = None,
) -> None:
    """Copy the database. Safe while the bot runs."""
    database = read_settings().polemos_database
    file = Path(target).expanduser() if target else database.parent
    try:
        if file.is_dir() or (target or "").endswith(("/", os.sep)):
            file.mkdir(mode=0o700, parents=True, exist_ok=True)
            file = backups.beside(file / database.name, "backup")
        backups.back_up(database, file)
    except OSError as error:
        give_up(f"The folder {file} cannot be made: {error.strerror}.")
    except UnusableDatabase as error:
        give_up(str(error))
    typer.echo(f"Saved {file}")


def restore(file: Annotated[Path, typer.Argument(help="A file from `polemos backup`.")]) -> None:
    """Put a backup in the database's place, keeping what was there. Stop the bot first."""
    database = read_settings().polemos_database
    try:
        kept = upkeep.restore(file, database)
    except UnusableDatabase as error:
        give_up(str(error))
    typer.echo(f"Restored {database}" + (f"\nWhat was there is now {kept}" if kept else ""))
    typer.echo("When the bot starts, each running game gets a new key and stops being rated.")
    if deletions.file_beside(database).exists():
        typer.echo("What people have deleted since this backup is then deleted again.")
    else:
        typer.echo(deletions.without_record(database))


def _check_token(settings: Settings) -> tuple[bool, str]:
    if not settings.token and is_in_use(settings.polemos_database):
        return True, "DISCORD_TOKEN is not set here, but a bot that has one is running."
    trouble = token_trouble(settings)
    return not trouble, trouble or "DISCORD_TOKEN is set."


def _examine(path: Path) -> list[tuple[bool, str]]:
    folder = next(parent for parent in path.parents if parent.exists())
    free = disk_usage(folder).free
    writable = folder.is_dir() and os.access(folder, os.W_OK)
    findings = [
        (writable, f"The folder {folder} {'can' if writable else 'cannot'} be written to."),
        (free > LITTLE_ROOM, f"Its disk has {free // 10**6:,} MB free."),
    ]
    try:
        if not path.exists():
            check_first_run(path)
            advice = "If you had games, they are in another file: see POLEMOS_DATABASE."
            return [*findings, (True, f"The first run makes a new database, {path}. {advice}")]
        health = upkeep.examine(path)
    except UnusableDatabase as error:
        return [*findings, (False, str(error))]
    upgrade = " The next run backs it up and upgrades it." if health.outdated else ""
    findings += [
        (True, f"The database {path} is sound, in format {health.format}.{upgrade}"),
        (
            True,
            f"{counted(health.running, 'game')} running, {counted(health.owed, 'message')} owed.",
        ),
    ]
    if os.name == "posix" and path.stat().st_mode & 0o077:
        findings.append((False, f"Other users can read every hand. Run: chmod 600 {path}"))
    if health.unloadable:
        games = listed(f"#{table_id}" for table_id in health.unloadable)
        findings.append(
            (False, f"Games {games} cannot be loaded. Use /admin rollback or /admin end.")
        )
    return findings
