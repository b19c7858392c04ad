from tests.games.herald.kit import AJAX, Race, asked


def test_the_exact_odds_are_shown_before_tyche_is_spent():
    race = Race(3).give(AJAX, cards=["Venture", "Piracy"], Tyche=1)
    previews = [choice.preview for choice in asked(race, "play", card="venture").choices]
    assert previews == ["3 dice: 90.3%", "4 dice: 89.2%"]
    attack = asked(race, "play", card="piracy", target="hector")
    assert attack.choices[0].preview.startswith("3 dice: 36.6% against 3")
    assert asked(race, "defend").choices[0].preview.startswith("3 dice stop 63.4% of 3")
