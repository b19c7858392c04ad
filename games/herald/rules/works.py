"""Placing a Colossus, which scores, or a Megaproject, which adds a home commodity."""

from collections.abc import Iterator

from games.core.events import Event
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.herald import data
from games.herald.actions import Place
from games.herald.events import COLOSSI, ColossusPlaced, NewHome
from games.herald.printed.data import COLOSSUS, MEGAPROJECT
from games.herald.printed.rules import works
from games.herald.state import State
from games.herald.view import View, view


def why_not_home(seen: View, good: str) -> str | None:
    if good not in seen.tracks:
        return "A Megaproject adds a commodity."
    # With all eight at home, a Megaproject still counts as a work.
    homes = {*seen.me.homes, *seen.me.new_homes}
    return f"You harvest {good} already." if good in homes and homes != set(seen.tracks) else None


def place(state: State, seat: Seat, placing: Place) -> Iterator[Event]:
    if placing.work == MEGAPROJECT:
        refuse_if(why_not_home(view(state, seat), placing.home))
    placed = works.place(state.economy, seat, placing.work)
    if placing.work == COLOSSUS:
        yield ColossusPlaced(placed, state.award(seat, data.COLOSSUS_ARETE, COLOSSI))
    else:
        state.players[seat].new_homes.append(placing.home)
        yield placed
        yield NewHome(seat, placing.home)
