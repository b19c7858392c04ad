"""The course of a siege: turns, passing, who wins it, and the Victory cards."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, clockwise
from games.iliad.data import Victory
from games.iliad.events import GorgonDecided, HorsesOpened, Passed, ThanatosDecided, Took
from games.iliad.rules.attacking import attackers_of, why_no_attack
from games.iliad.rules.awards import end_siege
from games.iliad.rules.dealing import begin_siege
from games.iliad.rules.horses import emptied, hidden_troops
from games.iliad.state import State
from games.iliad.view import view


def end_turn(state: State) -> None:
    following = clockwise(state.turn + 1, len(state.players))
    state.turn = next((seat for seat in following if not state.players[seat].passed), state.turn)


def withdraw(state: State, *, forced: bool = False) -> Event:
    """Pass. Under Thanatos the army stays, and can still be attacked."""
    player = state.players[state.turn]
    player.passed = True
    if state.oracle.gorgon:
        state.disband(player)
    else:
        player.hero = state.heroes.pop(0)
    return Passed(state.turn, player.hero, forced)


def take(state: State, card: Victory) -> Event:
    seat = state.pickers.pop(0)
    state.on_offer.remove(card)
    state.players[seat].won += (card,)
    if state.pickers:
        state.turn = state.pickers[0]
    return Took(seat, card)


def carry_on(state: State, chance: Chance) -> Iterator[Event]:
    """Do all that needs no decision, until someone has one to make or the game is over."""
    while not state.winners:
        if state.pickers:
            if len(set(state.on_offer)) > 1:
                return
            yield take(state, state.on_offer[0])
        elif state.victor is not None:
            yield from end_siege(state, state.victor)
            if not state.winners:
                state.turn = state.victor
                yield from begin_siege(state, chance)
        elif state.oracle.gorgon and _is_ahead(state):
            yield _decide_gorgon(state)
        elif all(player.passed for player in state.players):
            yield from _open_horses(state)
            yield _decide_thanatos(state)
        elif _has_no_move(state):
            yield withdraw(state, forced=True)
            end_turn(state)
        else:
            return


def _has_no_move(state: State) -> bool:
    """Only an empty hand counts: skipping a useless one would tell the table what it holds."""
    player = state.players[state.turn]
    if player.hand:
        return False
    return not attackers_of(player.army, ()) or bool(why_no_attack(view(state, state.turn)))


def _is_ahead(state: State) -> bool:
    """The player who is up has more Army Points than each rival still in, if there is any."""
    player = state.players[state.turn]
    rivals = (rival for rival in state.players if rival is not player and not rival.passed)
    return all(player.army.points > rival.army.points for rival in rivals)


def _decide_gorgon(state: State) -> Event:
    _start_picking(state, [state.turn])
    alone = sum(not player.passed for player in state.players) == 1
    return GorgonDecided(state.turn, state.players[state.turn].army.points, alone)


def _open_horses(state: State) -> Iterator[Event]:
    for seat, player in enumerate(state.players):
        if troops := hidden_troops(player.army):
            before = player.army.points
            player.army = emptied(player.army)
            yield HorsesOpened(seat, tuple(troops), player.army.points - before)


def _decide_thanatos(state: State) -> Event:
    """The higher Hero wins a tie, for last place as for any other."""
    points = [state.army_points(player) for player in state.players]
    ranking = sorted(
        range(len(points)), key=lambda seat: (points[seat], state.players[seat].hero), reverse=True
    )
    state.players[ranking[-1]].penalties += (state.oracle.penalty,)
    _start_picking(state, ranking)
    return ThanatosDecided(tuple((seat, points[seat]) for seat in ranking), state.oracle)


def _start_picking(state: State, ranking: list[Seat]) -> None:
    state.victor = state.turn = ranking[0]
    state.pickers = ranking[: len(state.on_offer)]
