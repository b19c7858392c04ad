import pytest

from games.core.ask import CONFIRM
from games.core.chance import Chance
from games.core.steps import Step, walk
from games.iliad.actions import Attack, Attacker, Deploy, Target
from games.iliad.cards import ARMY_DECK, TROOPS, Card
from games.iliad.choices import for_place
from games.iliad.game import ILIAD
from games.iliad.pieces import Horse, Phalanx
from games.iliad.state import LastMove
from tests.games.iliad.kit import gorgon, piece, refused, thanatos
from tests.games.iliad.subject import SUBJECT
from tests.games.positions import Setup, spread
from tests.games.walking import attempt


def test_only_possible_verbs_are_offered():
    assert list(thanatos().offered("ajax")) == ["Deploy", "Pass"]
    assert list(thanatos(ajax="archers", hector="1").offered("ajax")) == [
        "Deploy",
        "Attack",
        "Pass",
    ]
    assert gorgon(hands={"ajax": "horse"}).reach("ajax").name == CONFIRM


@pytest.mark.parametrize("typed", ["hoplite 3", "Hoplites 3", "3", "h3", "H 3", "hoplits 3"])
def test_a_card_is_found_however_it_is_typed(typed):
    siege = thanatos(hands={"ajax": "4 3 harrow horse"})
    assert siege.reach("ajax", "deploy", card=typed) == Deploy(Card.HOPLITES_3)


@pytest.mark.parametrize(
    ("typed", "onto"),
    [("4-2", "4-2"), ("4", "4"), ("h4", "4"), ("elephant", "elephant(4)"), ("horse", "horse(2)")],
)
def test_a_place_is_found_however_it_is_typed(typed, onto):
    siege = thanatos(ajax="4 4-2 4-2-1 elephant(4) elephant(3,3) horse(2)", hands={"ajax": "1"})
    assert siege.reach("ajax", "deploy", card="1", to=typed) == Deploy(Card.HOPLITES_1, piece(onto))


@pytest.mark.parametrize(
    "typed", ["hector 4", "hec h4", "hector front", "top", "4", "hector hoplite 4"]
)
def test_a_target_is_found_however_it_is_typed(typed):
    siege = thanatos(ajax="elephant(archers)", hector="4-2-1 3", nestor="2 archers")
    action = siege.reach("ajax", "attack", attacker="archer", target=typed)
    assert action.target == Target(1, piece("4-2-1"), front=True)


def test_a_word_that_fits_two_attackers_is_asked_about():
    siege = thanatos(ajax="chariot", hector="4", hands={"ajax": "chariot"})
    with refused("Chariot in your army or Chariot from hand"):
        siege.attack("ajax", "chariot", target="hector 4")


def test_identical_pieces_are_one_choice_and_each_shows_its_result():
    siege = thanatos(ajax="4 4 elephant elephant horse", hector="4-3", hands={"ajax": "2 2"})
    assert siege.offered("ajax", "deploy", card="2") == {
        "Hoplites 4": "4-2 = 12, army 16, you lead",
        "Elephant (empty)": "Elephant (2) = 4, army 12, 2 behind Hector",
        "Horse (empty)": "Hidden for now, army 16 when the Horse opens",
        "New phalanx": "Alone = 2, army 10, 4 behind Hector",
    }


def test_a_card_shows_the_result_of_its_only_or_best_place():
    siege = thanatos(ajax="4-2", hector="4-3 1", hands={"ajax": "3 1 harrow"})
    assert siege.offered("ajax", "deploy") == {
        "Hoplites 3": "Alone = 3, army 15, level with Hector",
        "Hoplites 1": "Best of 2 places: 4-2-1 = 21, you lead",
        "Harrow": "Keeps Chariots away from your army",
    }


def test_targets_of_all_rivals_are_one_question():
    siege = thanatos(ajax="elephant(4,archers)", hector="4-2-1", nestor="archers archers")
    assert siege.offered("ajax", "attack", attacker="archers") == {
        "Hector: 4 of 4-2-1": "Leaves 2-1, Hector falls to 6, you lead",
        "Hector: 1 of 4-2-1": "Leaves 4-2, Hector falls to 12, 4 behind Hector",
        "Nestor: Archers": "Nestor falls to 1, 13 behind Hector",
    }


def test_passing_asks_first_and_says_what_it_means():
    assert "Hero 3 for an army of 15" in thanatos(ajax="4 horse(2)").reach("ajax", "pass").prompt
    assert "your army is discarded" in gorgon().reach("ajax", "pass").prompt


def test_a_victory_card_shows_the_god_that_it_would_win():
    siege = thanatos(seats=4, offer="city3 trireme1", won={"hector": "city3"})
    siege.all_pass()
    assert siege.offered("ajax") == {
        "City 3": "3 points, making 3",
        "Trireme 1": "1 point, and ahead for Poseidon, who is worth 2",
    }


def test_the_view_marks_the_last_move():
    siege = thanatos(ajax="4-3", hector="archers", hands={"ajax": "1"})
    siege.deploy("ajax", "1", to="4-3")
    assert siege.view(None).last_move == LastMove(0, "deploy", Card.HOPLITES_1, piece("4-3-1"))
    siege.attack("hector", "archers", target="ajax")
    attack = LastMove(1, "attack", Card.ARCHERS, piece("4-3"), 0, Card.HOPLITES_1)
    assert siege.view(None).last_move == attack


def test_the_fullest_horse_still_fits_a_button():
    crammed = Horse(tuple(card for card in ARMY_DECK.elements() if card in TROOPS))
    choice = for_place(Card.ARCHERS, crammed, "")
    assert len(choice.value) <= 50
    assert len(choice.label) <= 80


@pytest.mark.parametrize(
    "action",
    [
        Deploy(Card.HOPLITES_1, Phalanx(())),
        Deploy(Card.HOPLITES_1, Phalanx((9,))),
        Deploy(Card.HOPLITES_1, Horse(hidden=1)),
        Attack(Attacker(Card.ARCHERS), Target(1, Phalanx(()))),
        Attack(Attacker(Card.ARCHERS), Target(1, Card.HOPLITES_4)),
        Attack(Attacker(Card.ARCHERS, from_hand=True), Target(1, piece("4"))),
        Attack(Attacker(Card.CHARIOT, piece("elephant(archers)")), Target(1, piece("4"))),
        Attack(Attacker(Card.ARCHERS, piece("elephant(archers)")), Target(1, piece("4"), True)),
    ],
)
def test_a_malformed_action_is_refused(action):
    ajax = "archers chariot elephant(archers) horse(2)"
    siege = thanatos(ajax=ajax, hector="4", hands={"ajax": "1 archers"})
    tried = attempt(ILIAD, siege.state, 0, action, Chance(b"malformed"))
    assert tried.refusal
    assert tried.state == siege.state


def every_move(view, picks=()):
    reached = walk(ILIAD, view, picks)
    if not isinstance(reached, Step):
        return [reached]
    assert reached.name == CONFIRM or all(choice.preview for choice in reached.choices)
    return [m for c in reached.choices for m in every_move(view, (*reached.picks, c.value))]


def test_the_rules_accept_exactly_the_moves_that_are_offered_with_a_preview():
    setup = Setup(ILIAD, SUBJECT, 3, {})
    seen = list(dict.fromkeys(move.action for move in setup.moves))
    for move in spread(setup.moves, 40):
        offered = every_move(ILIAD.view(move.state, move.seat))
        assert len(set(offered)) == len(offered)
        for action in seen + offered:
            refusal = attempt(ILIAD, move.state, move.seat, action, move.chance()).refusal
            assert (refusal is None) == (action in offered), action
