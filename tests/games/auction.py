"""A tiny game that keeps the conformance suite honest about what Iliad does not do.

All seats bid sealed coins at once, and may change a bid out of turn. The highest bidder then
makes two moves in a row.
"""

from msgspec import Struct

from games.core.ask import AtRandom, Choice
from games.core.events import Event
from games.core.game import Game, Result, SeatView
from games.core.refusal import refuse_if
from games.core.rulebook import Rulebook
from games.core.scores import Scoring
from games.core.seats import who
from games.core.verbs import Verb, Verbs
from tests.games.subjects import Subject

COINS = (1, 2, 4)
ROUNDS = 3


class State(Struct):
    bids: list[tuple[int, ...] | None]
    leader: int = 0
    cheers: int = 0
    round: int = 0


class View(SeatView, frozen=True):
    bid: tuple[int, ...] | None
    cheers: int


class Bid(Struct, frozen=True, tag=True):
    coins: tuple[int, ...]


class Cheer(Struct, frozen=True, tag=True):
    pass


class Said(Event, frozen=True):
    text: str
    to: tuple[int, ...] | None = None

    def tell(self):
        return self.text

    def audience(self):
        return self.to


class Opened(Said, frozen=True):
    pass


def waiting(state):
    if state.cheers:
        return (state.leader,)
    unsealed = tuple(seat for seat, bid in enumerate(state.bids) if bid is None)
    return unsealed if state.round < ROUNDS else ()


def view(state, seat):
    return View(seat, waiting(state), None if seat is None else state.bids[seat], state.cheers)


def why_not(view, verb):
    if verb == "bid":
        return "Bidding is closed." if view.cheers else None
    return None if view.cheers and view.seat in view.waiting else "You have nothing to cheer."


def apply(state, seat, action, _chance):
    refuse_if(why_not(view(state, seat), "bid" if isinstance(action, Bid) else "cheer"))
    if isinstance(action, Cheer):
        state.cheers -= 1
        yield Said(f"{who(seat)} cheers.")
        return
    state.bids[seat] = action.coins
    yield Said(f"{who(seat)} seals a bid.")
    yield Said(f"It is {sum(action.coins)}.", (seat,))
    if None not in state.bids:
        totals = [sum(bid) for bid in state.bids]
        state.bids = [None] * len(totals)
        state.leader, state.cheers, state.round = totals.index(max(totals)), 2, state.round + 1
        yield Opened(f"The bids were {totals}.")


def ask_bid(_view, ask):
    return Bid(ask.some("coins", "Which coins?", COINS, lambda n: Choice(str(n), str(n))))


VERBS = Verbs(
    [Verb("bid", "Bid", ask_bid), Verb("cheer", "Cheer", lambda _view, _ask: Cheer())],
    why_not=lambda view, verb: why_not(view, verb.key),
)

AUCTION = Game(
    key="auction",
    title="Auction",
    blurb="Sealed bids.",
    seats=range(3, 4),
    rulebook=Rulebook("", (), ()),
    version=1,
    upgrades={},
    state_type=State,
    action_type=Bid | Cheer,
    start=lambda seats, _options, _chance: (State([None] * seats), []),
    apply=apply,
    waiting=waiting,
    result=lambda state: None if waiting(state) else Result((state.leader,), "Sold."),
    view=view,
    verbs=VERBS,
    default=lambda view: Cheer() if view.cheers else Bid(()),
    computers={"easy": lambda view, chance: VERBS.compose(view, AtRandom(chance))},
    goal=lambda _view: "Win the most lots.",
    scoring=Scoring("lots", lambda _view: ()),
    headline=lambda view: "Cheering" if view.cheers else "Bidding",
    hand=lambda view: "" if view.bid is None else f"Bid: {view.bid}",
    out_of_turn=True,
)


def redeal(state, seat, chance):
    for bidder, bid in enumerate(state.bids):
        if bidder != seat and bid is not None:
            state.bids[bidder] = tuple(chance.shuffled(COINS)[: chance.below(len(COINS) + 1)])


def check_conserved(state):
    assert all(len(set(bid) & set(COINS)) == len(bid) for bid in state.bids if bid)


SUBJECT = Subject(redeal=redeal, check_conserved=check_conserved, reveals=(Opened,))
