"""Bringing a file's reading to a table, where it waits for a yes."""

from msgspec import json

from bot.refereeing import hats, wording
from bot.tables.player import Player, UserId
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from games.core.chance import Chance
from games.core.materials import Material
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat


def loader(table: Table, player: Player, material: Material, guest: str | None) -> Seat:
    """The seat that this person would load it as."""
    table.check_running()
    if material.for_referee:
        if not player.referee:
            raise Refused(f"Only this table's referee can upload the {material.key} file.")
        if guest:
            raise Refused(f"The {material.key} file is for the whole table, so leave out guest.")
        return REFEREE
    seat = hats.hat_for(table, player, "upload", guest)
    if seat == REFEREE:
        raise Refused(f"Each player uploads their own {material.key}. For a guest's, add guest.")
    return seat


def propose(sitting: Sitting, user_id: UserId, seat: Seat, action: object) -> None:
    table = sitting.table
    table.check_running()
    player = table.player(user_id)
    hats.wear(table, player, seat)
    # A rehearsal, with dice that are not the table's, so that any refusal comes before the yes.
    copy = table.rules.load(json.encode(sitting.state()))
    table.rules.play(copy, seat, action, Chance(b"rehearsal"))
    wording.hold(player, action)
