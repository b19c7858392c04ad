from games.deu.data import CODES
from games.deu.game import DEU


def test_the_misprints_are_those_of_the_printed_sheets():
    (rule,) = (rule for rule in DEU.rulebook.rules() if rule.title == "Misprints")
    assert rule.text.startswith("One Treacherous Terrain and one Break Morale ")


def test_a_lesson_spells_out_every_code_in_the_pictures():
    assert all(f"{code} {kind}" in DEU.coach.lessons["kinds"] for kind, code in CODES.items())


def test_a_cards_rule_says_what_it_does_and_not_which_card_it_is_like():
    rules = {rule.title: rule.text for rule in DEU.rulebook.rules()}
    assert "evades" in rules["Break Morale"]
    assert "3 more Force" in rules["Outflank"]
