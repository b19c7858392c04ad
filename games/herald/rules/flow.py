"""Starting a race, making a move in it, and its result."""

from collections.abc import Iterable, Iterator

from games.core.chance import Chance
from games.core.deals import Exchange
from games.core.events import Event
from games.core.game import LENGTH, QUICK, Options, Result
from games.core.seats import Seat
from games.core.words import signed, winning
from games.herald import data
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal, Vote
from games.herald.printed.events import DrewCards
from games.herald.printed.rules.cards import buy_cards
from games.herald.printed.rules.dice import is_mutual
from games.herald.printed.rules.goals import draw_extra_goal
from games.herald.printed.rules.rounds import new_economy
from games.herald.rules.deals import exchange
from games.herald.rules.orders import seal, update_orders
from games.herald.rules.rounds import begin_round, resolve
from games.herald.rules.voting import vote
from games.herald.rules.works import place
from games.herald.state import Player, State, waiting
from games.herald.words import DOES, as_drawn


def start(seats: int, options: Options, chance: Chance) -> tuple[State, Iterable[Event]]:
    catalogue = data.catalogue(slaves=options["slaves"] == "on")
    names, mutual = data.FACTIONS[:seats], is_mutual(options)
    economy = new_economy(catalogue, names, data.INCOME, data.STARTING_STORES, mutual=mutual)
    # Dealing round and round one order of the commodities spreads them evenly.
    ring = chance.shuffled(catalogue.commodities) * data.HOMES
    homes = chance.shuffled(ring[data.HOMES * seat :][: data.HOMES] for seat in range(seats))
    players = [Player(sorted(goods, key=catalogue.commodities.index)) for goods in homes]
    quick = options[LENGTH] == QUICK
    state = State(economy=economy, players=players, first=chance.below(seats), quick=quick)
    economy.stasis = state.pace.starting_stasis[seats]
    return state, begin_round(state, chance)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> Iterator[Event]:
    economy, player = state.economy, state.players[seat]
    match action:
        case Seal():
            yield from seal(state, seat, action)
        case Buy(payment):
            bought, drawn = buy_cards(economy, seat, payment, chance)
            player.cards_at_most += bought.count
            cards = map(economy.catalogue.card, drawn.cards)
            yield from (bought, DrewCards(seat, tuple(as_drawn(c, DOES[c.name]) for c in cards)))
        case DrawGoal():
            had = list(economy.factions[seat].goals)
            yield draw_extra_goal(economy, seat, chance)
            update_orders(state, seat, had)
        case Place():
            yield from place(state, seat, action)
        case Vote(outlaw):
            yield vote(state, seat, outlaw)
        case Exchange():
            yield from exchange(state, seat, action)
            return
    player.moved = True
    if not waiting(state):
        yield from resolve(state, chance)


def result(state: State) -> Result | None:
    if not state.winners:
        return None
    best = state.score(state.winners[0])
    level = sum(state.score(seat) == best for seat in range(len(state.players)))
    tiebreak = ", on income" if level > len(state.winners) else ""
    summary = f"{winning(state.winners)} with {signed(best)} Arête{tiebreak}."
    return Result(state.winners, summary)
