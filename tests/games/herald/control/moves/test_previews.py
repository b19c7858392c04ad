from games.core.seats import REFEREE
from games.herald.printed.pieces import Track
from tests.games.herald.control.kit import AMAZONS, DEMOCRATS, Megagame, piracy


def test_the_odds_are_shown_before_anyone_spends():
    game = Megagame(act=2).give(AMAZONS, cards=["Venture", "Piracy"], Tyche=1)
    unopposed = game.asked(AMAZONS, "play", card="venture").choices
    assert [each.preview[:13] for each in unopposed] == ["3 dice: 90.3%", "4 dice: 89.2%"]
    opposed = game.asked(AMAZONS, "play", card="piracy", target="democrats").choices
    assert "36.6% against 0" in opposed[0].preview
    assert "63.4% against 0" in piracy().asked(DEMOCRATS, "roll").choices[0].preview


def test_the_preview_changes_nothing_and_says_what_the_upkeep_then_does():
    game = Megagame(act=2).give(AMAZONS, goals=["Banquet"], Wine=1, Grain=1)
    game.economy.tracks["Gold"], game.economy.stasis = Track(13), 7
    game.type(AMAZONS, "deliver", goal="banquet").type(REFEREE, "close")
    preview = game.asked(REFEREE, "upkeep", act="next").prompt
    for fact in ("{@0} 20 → 22", "{@1} 20 → 18", "Gold 13 → 9", "7 → 13", "battle follows"):
        assert fact in preview
    game.type(REFEREE, "upkeep", act="next", confirm="yes")
    assert [faction.stores["Talents"] for faction in game.factions] == [22, 18, 18]
    assert (game.economy.tracks["Gold"], game.economy.stasis) == (Track(9), 13)
