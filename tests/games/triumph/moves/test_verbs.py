import pytest

from games.core.match import Match
from games.core.refusal import Refused
from games.triumph.actions import Cast, EndTurn, Move, Prepare, Shoot, ShootAll
from games.triumph.data import MARCH, OMEN
from games.triumph.game import TRIUMPH
from games.triumph.moves.advancing import advance
from games.triumph.printed.pieces import Held
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle


def skirmish():
    battle = Battle("Archers G4, Wizard G3, Guards F4, Riders A1", "Guards G7", "Spearmen A2")
    return battle.holding(AJAX, MARCH, OMEN)


def test_arming_is_behind_more_in_your_turn_and_in_sight_while_you_wait():
    battle = skirmish().holding(PARIS, OMEN)
    assert [battle.offered(seat=seat)["arm"].seldom for seat in (AJAX, PARIS)] == [True, False]


def test_phases_with_nothing_to_do_are_not_offered():
    assert list(Battle("Guards A1", "Guards M7").offered()) == [
        "quick",
        "advance",
        "move",
        "enemy",
        "done",
    ]


@pytest.mark.parametrize(
    ("verb", "options", "action"),
    [
        ("move", {"unit": "archers", "to": "h4"}, Move("G4", "H4")),
        ("advance", {"goal": "hector"}, advance(skirmish().view(), HECTOR)),
        ("advance", {"goal": "centre"}, advance(skirmish().view(), "G7")),
        ("shoot", {"unit": "all hector"}, ShootAll(HECTOR, (Shoot("G4", "G7"),))),
        ("shoot", {"unit": "g4", "target": "hector guards"}, Shoot("G4", "G7")),
        ("cast", {"target": "ward guards"}, Cast("F4")),
        (
            "arm",
            {"card": "omen", "order": "paris"},
            Prepare(Held(OMEN), Held(OMEN, True, PARIS, kept=True)),
        ),
    ],
)
def test_moves_are_typed_with_names_or_hexes(verb, options, action):
    assert skirmish().typed(verb, **options) == action


@pytest.mark.parametrize(
    ("verb", "options", "rule"),
    [
        ("move", {"unit": "archers", "to": "G6"}, "takes a charge"),
        ("charge", {"unit": "guards", "target": "spearmen"}, '12"'),
        ("play", {"card": "omen"}, "plays itself"),
        ("shoot", {"seat": PARIS}, "turn"),
    ],
)
def test_typing_what_is_forbidden_names_the_rule(verb, options, rule):
    with pytest.raises(Refused, match=rule):
        skirmish().typed(verb, **options)


@pytest.mark.parametrize("rounds", [3, 5])
def test_default_moves_end_the_game_with_one_visit_a_turn(rounds):
    match, turns = Match(TRIUMPH, 4, b"idle", {"rounds": str(rounds)}), 0
    while match.waiting:
        action = TRIUMPH.default(match.view(match.waiting[0]))
        match.play(match.waiting[0], action)
        turns += isinstance(action, EndTurn)
    assert turns == 4 * rounds
    assert match.handoffs <= turns
