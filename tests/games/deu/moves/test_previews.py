from games.deu.game import DEU
from tests.games.deu.kit import War, army, engaged


def test_each_block_previews_its_result_and_is_reviewed():
    war = War("Legionaires", "Bowmen, Nomads").do("attack", units="all").do("continue")
    assert [choice.preview for choice in war.step().choices] == [
        "Bowmen win 7–3, stopping 3 casualties",
        "Nomads evade, stopping 3 casualties",
        "",
    ]
    assert "1 attacker destroyed, 0 casualties" in war.step("bowmen-vs-legionaires").prompt


def test_a_tactics_preview_counts_the_cards_already_chosen():
    war = engaged("Psiloi, Bloodlust, Bloodlust", "Javelineers", "javelineers")
    step = war.step("tactics", "bloodlust-attacker-1")
    assert step.choices[0].preview == "Psiloi win 9–3"


def test_difficult_terrain_warns_an_army_of_five_that_it_would_lose():
    war = War("", army("Difficult Terrain", "Horde, Psiloi, Shields, Shields")).do("hold")
    assert "You lose the game" in war.step().choices[-1].preview
    assert DEU.result(war.do("terrain").state).winners == (0,)
