"""Starting a race, making a move in it, and its result."""

from collections.abc import Iterable, Iterator

from games.core.chance import Chance
from games.core.deals import Exchange
from games.core.events import Event
from games.core.game import Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat, who
from games.core.words import listed, signed
from games.herald import data
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal, Vote
from games.herald.events import NewHome, Readied, Sealed, Voted
from games.herald.printed.data import COLOSSUS, MEGAPROJECT, SLAVES
from games.herald.printed.rules import works
from games.herald.printed.rules.cards import buy_cards
from games.herald.printed.rules.deals import exchange
from games.herald.printed.rules.dice import is_mutual
from games.herald.printed.rules.goals import draw_extra_goal
from games.herald.printed.rules.rounds import new_economy
from games.herald.rounds import begin_round, resolve
from games.herald.sealing import refitted, why_not_orders
from games.herald.state import Player, State, waiting
from games.herald.view import View, view


def start(seats: int, options: Options, chance: Chance) -> tuple[State, Iterable[Event]]:
    catalogue = data.catalogue(slaves=options["slaves"] == "on")
    stasis = data.STARTING_STASIS[seats]
    economy = new_economy(
        catalogue, data.FACTIONS[:seats], data.INCOME, data.STARTING_STORES, stasis
    )
    economy.mutual_thirteen = is_mutual(options)
    # Dealing round and round one order of the commodities spreads them evenly.
    ring = chance.shuffled(catalogue.commodities) * data.HOMES
    homes = chance.shuffled(ring[data.HOMES * seat :][: data.HOMES] for seat in range(seats))
    players = [Player(sorted(goods, key=catalogue.commodities.index)) for goods in homes]
    state = State(economy=economy, players=players, first=chance.below(seats))
    return state, begin_round(state, chance)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Iterator[Event]:
    economy, player = state.economy, state.players[seat]
    held = [list(faction.goals) for faction in economy.factions]
    match action:
        case Seal():
            yield from _seal(state, seat, action)
        case Buy(payment):
            faction = economy.factions[seat]
            before = len(faction.cards)
            yield from buy_cards(economy, seat, payment, chance)
            player.cards_at_most += len(faction.cards) - before
        case DrawGoal():
            yield draw_extra_goal(economy, seat, chance)
            _refit(state, seat, held[seat])
        case Place():
            yield from _place(state, seat, action)
        case Vote(outlaw):
            refuse_if(why_not_vote(view(state, seat), outlaw))
            player.abolitionist = outlaw
            yield Voted(seat, outlaw)
        case Exchange():
            yield from exchange(economy, seat, action)
            for side in (seat, action.maker):
                _refit(state, side, held[side])
            return
    player.moved = True
    if not waiting(state):
        yield from resolve(state, chance)


def result(state: State) -> Result | None:
    if not state.winners:
        return None
    best = state.score(state.winners[0])
    level = sum(state.score(seat) == best for seat in range(len(state.players)))
    wins = "wins" if len(state.winners) == 1 else "share the win"
    tiebreak = ", on income" if level > len(state.winners) else ""
    summary = f"{listed(map(who, state.winners))} {wins} with {signed(best)} Arête{tiebreak}."
    return Result(state.winners, summary)


def why_no_vote(seen: View) -> str | None:
    if SLAVES not in seen.tracks or seen.outlawed:
        return "There is no slavery to outlaw."
    return None if seen.voting else f"The votes are in rounds {listed(data.VOTING_ROUNDS)}."


def why_not_vote(seen: View, outlaw: bool) -> str | None:
    if outlaw == seen.me.abolitionist:
        stands = "You have voted so already." if outlaw else "Not voting keeps slavery already."
        return why_no_vote(seen) or stands
    return why_no_vote(seen)


def why_not_home(seen: View, good: str) -> str | None:
    if good not in seen.tracks:
        return "A Megaproject adds a commodity."
    # With all eight at home, a Megaproject still counts as a work.
    homes = {*seen.me.homes, *seen.me.new_homes}
    return f"You harvest {good} already." if good in homes and homes != set(seen.tracks) else None


def _seal(state: State, seat: Seat, seal: Seal) -> Iterator[Event]:
    refuse_if(why_not_orders(view(state, seat), seal.orders))
    player = state.players[seat]
    player.orders = seal.orders
    yield Sealed(seat, seal.orders)
    if seal.ready and not player.ready:
        player.ready = True
        yield Readied(seat)


def _place(state: State, seat: Seat, placing: Place) -> Iterator[Event]:
    if placing.work == MEGAPROJECT:
        refuse_if(why_not_home(view(state, seat), placing.home))
    yield works.place(state.economy, seat, placing.work)
    if placing.work == COLOSSUS:
        state.economy.factions[seat].arete += data.COLOSSUS_ARETE
    else:
        state.players[seat].new_homes.append(placing.home)
        yield NewHome(seat, placing.home)


def _refit(state: State, seat: Seat, had: list[str]) -> None:
    player = state.players[seat]
    if player.orders is not None:
        player.orders = refitted(player.orders, state.economy.factions[seat], had)
