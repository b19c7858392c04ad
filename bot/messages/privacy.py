"""What is stored about a person, and the warning before it is deleted."""

from collections.abc import Mapping, Sized

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Message
from bot.messages.ids import Press, Route
from games.core.words import counted


def stored(records: Mapping[str, Sized]) -> Message:
    count = {kind: len(rows) for kind, rows in records.items()}
    lines = [
        "### What I store about you",
        f"- Your Discord id, DM channel and settings: {'yes' if count['settings'] else 'no'}",
        f"- Your name and seat in {counted(count['seats'], 'game')}, "
        f"and your name in {counted(count['leagues'], 'league')}",
        f"- {counted(count['offers'], 'offer')} that you wrote, with their promises",
        f"- {counted(count['whispers'], 'whisper')} that you wrote, and that you were sent "
        f"{count['whispers_received']}",
        f"- {counted(count['notes'], 'note')} that you wrote at refereed tables",
        f"- {counted(count['uploads'], 'roster or deck', 'rosters or decks')} that you brought, "
        f"and {counted(count['guests'], 'guest')} that you named",
        f"- {counted(count['saved'], 'file')} that you saved in servers, with your name",
        f"- {counted(count['moderation'], 'act')} of moderation by you or about you",
        f"- {counted(count['bans'], 'ban')}",
        f"- {counted(count['blocks'], 'block')} and {counted(count['mutes'], 'mute')} that you set",
        f"- {counted(count['invitations'], 'invitation')} from or to you in the last day",
        f"- {counted(count['searches'], 'search', 'searches')} for a game, with your name",
        f"- {counted(count['reviews'], 'review')} of your games",
        f"- The days of {counted(count['puzzles_solved'], 'puzzle')} that you solved",
        "Games' logs hold seats and moves, never names. Whoever runs this bot can read all of it.",
    ]
    delete = Button("Delete…", Press(Route.ERASE), ButtonStyle.danger)
    return ["\n".join(lines), Buttons([Button("Export", Press(Route.EXPORT_DATA)), delete])]


def erasure_warning() -> Message:
    delete = Button("Delete my data", Press(Route.ERASE, value="confirmed"), ButtonStyle.danger)
    return [
        "Delete everything about you? You leave all your games, which go on with an anonymous "
        "computer in your seat. Your whispers and saved files are erased, and the words of your "
        "rosters and decks are blanked, at every table that has loaded them. This cannot be "
        "undone. Your rivals' results stay, and so do messages already posted on Discord, and any "
        "ban, block or mute of you. A whisper that someone has reported stays for up to 30 days.",
        Buttons([delete, Button("Keep it", Press(Route.PRIVACY))]),
    ]


def erased(*, scrubbed: bool) -> Message:
    later = (
        "Something else is reading the database, probably a backup. The last traces on its disk "
        "are wiped within a minute of that ending."
    )
    return [
        "Your data has been deleted.",
        "" if scrubbed else later,
        "-# Backups that hold it go as they are rotated out, usually in a week. "
        "Restoring one does not bring it back.",
    ]
