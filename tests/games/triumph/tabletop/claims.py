"""Each phrase of the tabletop's previews and confirmations, held against the rules."""

import re
from collections import Counter
from itertools import islice

from games.core.chance import Chance
from games.core.seats import REFEREE
from games.triumph.printed.events import EnemyChosen, Played, Rewarded
from games.triumph.printed.rules.paychests import bounty
from games.triumph.tabletop.actions import Adjust, Play
from games.triumph.tabletop.events import ReadOut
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


def stands_again(promise):
    for action, outcome, gains in results(promise):
        fall = outcome.before.units[action.unit].fall
        assert outcome.after.units[action.unit].fall is None
        purse = outcome.before.printed.paychests[fall.slayer]
        assert -gains.get(fall.slayer, 0) in {min(fall.bounty + n, purse) for n in (0, 50)}


def bounty_alone(promise):
    for action, outcome, gains in results(promise):
        printed = outcome.after.printed
        due = bounty(outcome.before.units[action.unit].points, printed.round_down)
        assert gains == ({action.slayer: due} if due else {})
        assert [p.slain for p in printed.players] == [
            p.slain for p in outcome.before.printed.players
        ]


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
    Claim(r"The unit stands again\. Bounty and bonus go back, if unspent", stands_again),
    Claim(r"From an earlier phase: a bounty, but no bonus", bounty_alone),
    Claim(r"It leaves its roster, and nobody is paid", struck_off),
    Claim(r"Within this turn, with no new rolls", same_turn),
    Claim(r"^(The Artefact|Territory|The Tower): ([^.]+)", prizes),
    Claim(r"End the game now, in round (\d)|Nothing can be corrected after the count", ends),
    Claim(r"That is all that you can choose", nothing_more),
)
