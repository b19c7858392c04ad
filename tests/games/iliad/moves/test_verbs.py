from games.core.ask import CONFIRM, REVIEW, VERB
from games.core.steps import Step, walk
from games.iliad.actions import Pass, Take
from games.iliad.data import HELEN
from games.iliad.game import ILIAD
from tests.games.iliad.kit import gorgon, thanatos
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


def every_move(view, picks=()):
    reached = walk(ILIAD, view, picks)
    if not isinstance(reached, Step):
        return [reached]
    asks_little = reached.name in (VERB, CONFIRM, REVIEW)
    assert asks_little or all(choice.preview for choice in reached.choices)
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


def test_the_default_move_passes_or_takes_the_highest_card():
    siege = thanatos(seats=4, offer="helen city1")
    assert ILIAD.default(siege.view("ajax")) == Pass()
    siege.all_pass()
    assert ILIAD.default(siege.view("ajax")) == Take(HELEN)
