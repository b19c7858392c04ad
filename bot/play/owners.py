"""Whose an upload is: the whole table's, one seat's, or that of each player whom it names."""

from dataclasses import replace

from bot.model.player import Player
from bot.model.table import Table
from bot.play import referees
from bot.play.names import seat_named
from bot.spreadsheets.cells import cited, some_cited
from bot.spreadsheets.reading import Reading
from games.core.fuzzy import best_matches, words_in
from games.core.materials import OWNER, Material, Row
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat
from games.core.words import listed


def recipient(
    table: Table, player: Player, material: Material, whose: str | None, guest: str | None = None
) -> Seat:
    """The one seat that an upload is for, or REFEREE if a referee names none."""
    table.check_running()
    if material.for_referee and not player.referee:
        raise Refused(f"Only this table's referee can upload the {material.key} file.")
    if material.for_referee and (whose or guest):
        option = "guest" if guest else "player"
        raise Refused(f"The {material.key} file is for the whole table, so leave out {option}.")
    if whose and guest:
        raise Refused("Give either player or guest, not both.")
    if guest:
        return referees.seat_meant(table, player, "upload", guest)
    if not whose:
        return REFEREE if player.referee else player.seat
    seat = seat_named(table, list(range(table.seating.size)), whose)
    if seat != player.seat and not player.referee:
        raise Refused(f"Only this table's referee can load someone else's {material.key}.")
    return seat


def shared_out(
    table: Table, player: Player, reading: Reading, seat: Seat
) -> tuple[dict[Seat, list[Row]], Reading]:
    """Divide an upload's rows among the seats, and return them with the reading of the rows used.

    Only when `seat` is REFEREE can more than one seat get rows.
    """
    names, seats = table.names, _seats_named(table, reading)
    if not seats:
        seat = player.seat if seat == REFEREE else seat
        if seat == REFEREE:
            raise Refused(
                f"Whose {reading.material.key} is it? Add player, or give the file a Player column."
            )
        return {seat: reading.rows}, reading
    used = {name: owner for name, owner in seats.items() if seat in (REFEREE, owner)}
    if not used:
        raise Refused(f"This list has nothing for {names[seat]}, only for {some_cited(seats)}.")
    shares: dict[Seat, list[Row]] = {}
    for row in reading.rows:
        if row[OWNER.name] in used:
            shares.setdefault(used[row[OWNER.name]], []).append(row)
    remarks = [
        f"{cited(name)} is read as {names[owner]}."
        for name, owner in used.items()
        if words_in(name) != words_in(names[owner])
    ]
    if others := [name for name in seats if name not in used]:
        remarks.append(f"Only {names[seat]}’s rows are used, not those of {some_cited(others)}.")
    # One player's rows need no name, and without it anyone can load them another day.
    unnamed = {OWNER.name: ""} if len(shares) == 1 else {}
    rows: list[Row] = [{**row, **unnamed} for share in shares.values() for row in share]
    return shares, replace(reading, rows=rows, remarks=[*remarks, *reading.remarks])


def _seats_named(table: Table, reading: Reading) -> dict[str, Seat]:
    seats: dict[str, Seat] = {}
    for name, row in reading.owners.items():
        seat = _seat_of(table, name, row)
        for other in seats:
            if seats[other] == seat and words_in(other) != words_in(name):
                raise Refused(
                    f"Row {row}: {cited(name)} and {cited(other)} could both be "
                    f"{table.names[seat]}. Write each player’s name as it is at this table."
                )
        seats[name] = seat
    return seats


def _seat_of(table: Table, name: str, row: int) -> Seat:
    names, seats = table.names, range(table.seating.size)
    exact = [seat for seat in seats if names[seat].casefold() == name.casefold()]
    meant = exact or best_matches(name, seats, lambda seat: [names[seat]])
    if not meant:
        raise Refused(
            f"Row {row}: {cited(name)} is not at this table. "
            f"Write {listed(names, 'or')}, or delete those rows."
        )
    if len(meant) > 1:
        either = listed((names[seat] for seat in meant), "or")
        raise Refused(f"Row {row}: {cited(name)} could be {either}. Write the whole name.")
    return meant[0]
