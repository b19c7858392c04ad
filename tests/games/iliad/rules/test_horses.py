from collections import Counter
from functools import cache

import pytest

from games.core.chance import Chance
from games.iliad.data import ARMY_DECK, TROOPS
from games.iliad.pieces import Army, Horse
from games.iliad.rules.deploying import places
from games.iliad.rules.horses import emptied, hidden_troops
from tests.games.iliad.kit import army, thanatos


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("4-3 horse(2,1)", 40),
        ("elephant horse(archers,archers)", 4),
        ("horse(4,2) horse(3)", 27),
        ("4-1 horse(3)", 13),
        ("4 3 horse(1)", 13),
        ("elephant(1) horse(4,4,3)", 24),
    ],
)
def test_when_all_have_passed_horses_empty_in_the_way_that_scores_most(pieces, points):
    siege = thanatos(ajax=pieces, options={"heroes": "tiebreak"})
    siege.passes("ajax", "hector")
    assert siege["ajax"].army == army(pieces)
    siege.passes("nestor")
    assert f"Army Points: Ajax {points}," in siege.heard_by(None)


@cache
def best_of_every_order_and_place(deployed, troops):
    return max(
        (
            best_of_every_order_and_place(
                deployed.deploying(card, onto), troops[:n] + troops[n + 1 :]
            )
            for n, card in enumerate(troops)
            for onto in places(deployed, card)
        ),
        default=deployed.points,
    )


def test_emptying_scores_as_much_as_brute_force():
    chance = Chance(b"horses")
    pieces = ["4", "3", "2", "4-3", "4-2", "3-2", "4-3-2", "4-1", "elephant", "elephant(2)"]
    troops = ["4", "3", "2", "2", "1", "1", "archers"]
    for _ in range(150):
        deployed = " ".join(chance.choice(pieces) for _ in range(chance.below(5)))
        hidden = ",".join(chance.choice(troops) for _ in range(chance.die(5)))
        whole = army(f"{deployed} horse({hidden})")
        best = best_of_every_order_and_place(army(deployed), tuple(hidden_troops(whole)))
        assert emptied(whole).points == best, whole


def test_a_horse_with_every_troop_in_the_game_empties():
    troops = tuple(card for card in ARMY_DECK.elements() if card in TROOPS)
    crammed = Army((*army("elephant elephant").pieces, Horse(troops)))
    out = emptied(crammed)
    assert Counter(out.cards) == Counter(crammed.cards)
    assert not hidden_troops(out)
    # Seven full phalanxes, then the spare 2 and 1 and twelve Archers share four seats.
    assert out.points == 7 * 40 + 6 + 4 * 2 + 8
