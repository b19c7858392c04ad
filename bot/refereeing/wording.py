"""Moves that wait for one more thing from their maker: their own words, or a yes to a file."""

from msgspec import json, structs

from bot.tables.player import Player
from bot.tables.sitting import Sitting
from games.core.referees import Worded
from games.core.refusal import Refused

LONGEST_NOTE = 300
MOST_NOTES = 2000


def hold(player: Player, action: object) -> None:
    player.ask_anew()
    player.pending = json.encode(action).decode()


def with_words(sitting: Sitting, player: Player, action: Worded, typed: str) -> Worded:
    table, text = sitting.table, " ".join(typed.split())
    if not 0 < len(text) <= LONGEST_NOTE:
        raise Refused(f"Write between 1 and {LONGEST_NOTE} characters.")
    if len(table.notes) >= MOST_NOTES:
        raise Refused(f"This game has {MOST_NOTES} notes, the most that it can hold.")
    number = len(table.notes) + 1
    note = {"table_id": table.id, "number": number, "author": player.user_id, "text": text}
    sitting.tx.insert("notes", note)
    table.notes[number] = text
    return structs.replace(action, note=number)
