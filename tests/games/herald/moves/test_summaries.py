from games.herald.game import HERALD
from tests.games.herald.kit import AJAX, PARIS, Race


def test_the_hand_says_what_each_goal_needs_what_is_missing_and_who_harvests_it():
    race = Race(3).hunger(Wine=4).give(AJAX, "Banquet", "Gold", Wine=1, Grain=1, Gold=1)
    race.state.players[PARIS].homes = ["Wine"]
    assert HERALD.hand(race.view(AJAX)).splitlines()[1:] == [
        "Gold goal (+1): needs 1 Gold; in store",
        "Banquet goal (+2): needs 4 Wine and 1 Grain; missing 3 Wine",
        "Harvested by: Wine – {@2}",
    ]


def test_wonders_does_not_read_as_met():
    assert "needs the most works" in HERALD.hand(Race(5).give(AJAX, "Wonders").view(AJAX))
