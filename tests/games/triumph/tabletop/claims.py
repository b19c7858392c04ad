"""Each phrase of the tabletop's previews and confirmations, held against the rules."""

import re
from collections import Counter
from itertools import islice

from games.core.chance import Chance
from games.core.events import Points
from games.core.seats import REFEREE
from games.triumph.printed.data import KILLS, LAURELS
from games.triumph.printed.events import EnemyChosen, Played, Rewarded
from games.triumph.tabletop.actions import Adjust, Laurel, Play
from games.triumph.tabletop.books import slain
from games.triumph.tabletop.events import ReadOut
from games.triumph.tabletop.record import Feat
from tests.games.promises import Claim
from tests.games.triumph.kit import of_kind
from tests.games.walking import attempt


def results(promise):
    """Some of the moves that the choice leads to, each with its outcome and its gains by seat."""
    for action in islice(promise.actions(), 3):
        (outcome,) = promise.outcomes(action, worlds=1)
        chests = zip(outcome.before.printed.paychests, outcome.after.printed.paychests, strict=True)
        yield action, outcome, {seat: b - a for seat, (a, b) in enumerate(chests) if a != b}


def card_text(promise, cost, text):
    card = promise.view.deck[promise.choice.value]
    assert (cost or 0, text) == (card.cost, f"{card.when}: {card.effect}")
    if promise.step.chosen("move") == "play":
        (outcome,) = promise.outcomes(Play(card.name), worlds=1)
        assert of_kind(outcome.events, Played)[0].cost == (cost or 0)
        assert of_kind(outcome.events, ReadOut)[0].tell() == f"It reads: “{text}”"


def bank(promise, way):
    for action, _, gains in results(promise):
        assert gains == {action.player: action.amount}
        assert (action.amount > 0) == (way == "From")


def falls(state):
    return {fall.unit: fall for fall in state.falls}


def paid_for_kills(outcome):
    gains = (gain for event in outcome.events for gain in event.scored())
    return {gain.seat: gain.amount for gain in gains if gain.cause == KILLS}


def bounty_of(promise, unit):
    return promise.view.bounty(promise.view.units[unit])


def stands_again(promise):
    for action, outcome, _ in results(promise):
        slayer = falls(outcome.before)[action.unit].slayer
        assert action.unit not in falls(outcome.after)
        assert paid_for_kills(outcome).get(slayer, 0) == -bounty_of(promise, action.unit)


def pays_late(promise):
    for action, outcome, _ in results(promise):
        fall = falls(outcome.after)[action.unit]
        assert paid_for_kills(outcome).get(action.slayer, 0) == bounty_of(promise, action.unit)
        assert action.moment == (fall.moment if fall.for_bonus else None)


def keeps_player_and_phase(promise):
    for action, outcome, _ in results(promise):
        old, new = falls(outcome.before)[action.recorded], falls(outcome.after)[action.unit]
        assert (old.slayer, old.moment, old.for_bonus) == (new.slayer, new.moment, new.for_bonus)
        assert action.recorded not in falls(outcome.after)


def bounty_moves(promise):
    for action, outcome, _ in results(promise):
        assert paid_for_kills(outcome).get(action.slayer, 0) == bounty_of(promise, action.unit)


def counts_there(promise):
    for action, outcome, _ in results(promise):
        if action.moment:
            before, after = (
                slain(state, action.moment) for state in (outcome.before, outcome.after)
            )
            gained = after[action.slayer] - before[action.slayer]
            assert gained == promise.view.units[action.unit].points


def laurel_goes(promise):
    for action, outcome, _ in results(promise):
        assert Points(action.earner, -50, LAURELS) in outcome.events[0].scored()


def another_one(promise, earner):
    ((action, _, gains),) = results(promise)
    now = promise.view.now
    if isinstance(action, Laurel):
        assert Feat(now, int(earner)) in promise.view.feats
        assert gains == {action.earner: 50}
    else:
        name = promise.view.units[action.unit].name
        earlier = [fall for fall in promise.view.falls.values() if fall.moment == now]
        assert (int(earner), name) in {(f.slayer, promise.view.units[f.unit].name) for f in earlier}


def struck_off(promise):
    for action, outcome, gains in results(promise):
        assert action.unit not in outcome.after.units
        assert not gains


def same_turn(promise):
    for _, outcome, _ in results(promise):
        assert outcome.after.printed.active == outcome.before.printed.active
        assert not of_kind(outcome.events, EnemyChosen)
        assert outcome.after.printed.deck == outcome.before.printed.deck


def prizes(promise, name, listing):
    told = Counter({int(s): int(n or 1) for s, n in re.findall(r"\{@(\d)\}(?: ×(\d+))?", listing)})
    ((_, outcome, _),) = results(promise)
    paid = [each for each in of_kind(outcome.events, Rewarded) if each.reason.startswith(name)]
    each = 100 if name == "Territory" else 500
    assert {one.seats[0]: one.amount for one in paid} == {s: n * each for s, n in told.items()}


def ends(promise, number=None):
    ((_, outcome, _),) = results(promise)
    assert number in (None, outcome.before.printed.round)
    assert outcome.after.printed.winners
    assert attempt(promise.setup.game, outcome.after, REFEREE, Adjust(0, 50), Chance(b"")).refusal


def nothing_more(promise):
    assert promise.step.chosen("move") == "discard"
    ((_, outcome, _),) = results(promise)
    assert len(outcome.after.printed.players[promise.seat].hand) == 5


CLAIMS = (
    Claim(r"^(?:Costs (\d+)\. )?((?:Your|A) [^:]+: .+)$", card_text),
    Claim(r"(From|To) the bank", bank),
    Claim(r"The unit stands again, and all that it paid goes back", stands_again),
    Claim(r"It pays as if it had been recorded in its phase", pays_late),
    Claim(r"The kill keeps its player and its phase", keeps_player_and_phase),
    Claim(r"Its bounty goes to them", bounty_moves),
    Claim(r"It counts toward that phase’s bonus", counts_there),
    Claim(r"Its 50 go back", laurel_goes),
    Claim(r"^\{@(\d)\} has already been paid for .+ in this phase\. .+\?", another_one),
    Claim(r"It leaves its roster, and nobody is paid", struck_off),
    Claim(r"Within this turn, with no new rolls", same_turn),
    Claim(r"^(The Artefact|Territory|The Tower): ([^.]+)", prizes),
    Claim(r"End the game now, in round (\d)|Nothing can be corrected after the count", ends),
    Claim(r"That is all that you can choose", nothing_more),
)
