import pytest

from games.core.match import Match
from games.core.refusal import Refused
from games.herald.actions import Vote
from games.herald.computers.evaluation import Prospects
from games.herald.control.game import CONTROL
from games.herald.game import HERALD
from games.herald.moves.previews import of_work
from games.herald.pieces import Delivery, Errand, Site
from tests.games.herald.kit import AJAX, Race


def quick(round=1, seats=3):
    return Race(round, seats, length="quick")


def test_each_act_is_one_round_and_the_third_ends_the_game():
    match, seen = Match(HERALD, 3, b"quick", {"length": "quick"}), []
    assert "round 1 of 3" in match.opening[0].tell()
    assert "after 3 rounds" in HERALD.goal(match.view(None))
    while match.waiting:
        view = match.view(match.waiting[0])
        seen.append((HERALD.headline(view), view.harvest, view.mine.deck_size))
        match.play(view.seat, HERALD.default(view))
    assert seen[::3] == [
        ("Act I, round 1 of 3", 3, 6),
        ("Act II, round 2 of 3", 6, 9),
        ("Act III, round 3 of 3", 9, 12),
    ]


@pytest.mark.parametrize(("seats", "stasis"), [(3, 8), (4, 10), (5, 11), (6, 12), (8, 12)])
def test_stasis_starts_nearer_a_battle_and_returns_there_after_one(seats, stasis):
    race = quick(2, seats)
    assert race.economy.stasis == stasis
    race.economy.stasis = 13
    assert race.resolve().battles[0].stasis == stasis


@pytest.mark.parametrize(("length", "after"), [("full", 11), ("quick", 12)])
def test_stasis_does_not_drop_when_every_track_is_happy(length, after):
    race = Race(seats=8, length=length)
    race.give(AJAX, **dict.fromkeys(race.economy.tracks, 1))
    race.seal(AJAX, *(Delivery(good, feed=True) for good in race.economy.tracks))
    assert race.resolve().stasis.after == after


@pytest.mark.parametrize(("round", "battles"), [(2, 0), (3, 1)])
def test_a_battle_follows_the_third_round(round, battles):
    assert len(quick(round).resolve().battles) == battles


def test_the_votes_are_in_rounds_1_and_2():
    assert [quick(round).view(None).voting for round in (1, 2)] == [True, True]
    with pytest.raises(Refused, match="rounds 1 and 2"):
        quick(3).play(AJAX, Vote(outlaw=True))


def test_no_work_is_built_in_the_third_round():
    build = [Errand(Site.WORKSHOP, "Colossus")]
    quick(2).seal(AJAX, errands=build)
    with pytest.raises(Refused, match="last round"):
        quick(3).seal(AJAX, errands=build)
    assert of_work(quick(3).view(AJAX), "Megaproject") == "Counts only as a work"


def test_strong_counts_only_the_harvests_that_a_megaproject_has_time_for():
    def worth(round):
        view = quick(round).give(AJAX, Megaproject=1).view(AJAX)
        return Prospects(view).of_keeping(view.mine.stores)

    assert worth(1) > worth(2) > worth(3) == 0


def test_control_has_no_length():
    assert list(CONTROL.settings({})) == ["slaves", "thirteen"]
