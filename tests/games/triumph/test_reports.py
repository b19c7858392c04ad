"""What a reader of the thread or the panel must not miss."""

from games.core.seats import with_names
from games.triumph.actions import ShootAll
from games.triumph.data import AMBUSH, CALTROPS, CROSS, JACKAL, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.printed.events import Overflowed
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, NAMES, PARIS, Battle, of_kind


def told(events):
    return [with_names(event.tell(), NAMES) for event in events]


def test_a_volley_says_who_shot():
    battle = Battle("Archers G4, Catapult G3", "Guards G7").at(Phase.SHOOTING)
    line = "Shooting: Ajax’s Archers and Catapult → Hector’s Guards unhurt."
    assert told(battle.do(ShootAll(HECTOR))) == [line]


def test_the_start_of_a_turn_is_marked():
    assert told(Battle().end())[-1] == "▶ Hector’s turn."


def test_an_unchosen_discard_stays_under_its_owners_hand_until_their_turn_is_over():
    battle = Battle().holding(HECTOR, SPY, AMBUSH, CALTROPS, CROSS, JACKAL).holding(AJAX, OMEN)
    (lost,) = of_kind(battle.deal(AJAX, HECTOR, give={OMEN: 1}), Overflowed)
    assert (told([lost]), lost.audience()) == (
        ["🗑️ Hector’s hand is full, and loses Spy."],
        (HECTOR,),
    )
    battle.end()
    assert TRIUMPH.hand(battle.view(HECTOR)).endswith("since your last turn: Spy")
    assert "Spy" not in TRIUMPH.hand(battle.view(PARIS))
    battle.layer.turn_cards = [PARIS]
    battle.end()
    assert "Spy" not in TRIUMPH.hand(battle.view(HECTOR))
