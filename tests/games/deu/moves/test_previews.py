from games.deu.game import DEU
from tests.games.deu.kit import War, army, engaged


def test_each_block_previews_its_result_and_is_reviewed():
    war = War("Legionaires", "Bowmen, Nomads").do("attack", units="all").do("continue")
    assert [choice.preview for choice in war.step().choices] == [
        "Bowmen win 7–3. Stops 3 casualties",
        "Nomads evade. Stops 3 casualties",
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


def test_an_attacks_total_casualties_are_shown_before_it_is_sealed_and_when_it_opens():
    war = War("Horde, Bowmen, Nomads, Onagers", "Shields, Shields")
    review = war.step("attack", "horde", "bowmen", "done", "nomads", "onagers")
    assert review.prompt.startswith("With no blocks or Tactics: 7 casualties, 1 by Artillery.")
    war.do("attack", units="horde, bowmen", flank="nomads", artillery="none").do("continue")
    assert war.heard(None)[-1].endswith("Bowmen, Horde: 6 casualties if unblocked.")


def test_reserves_promise_only_the_cards_that_there_are():
    war = War(army("Reserves, Rally, Shields, Shields", "Horde"))
    assert previews(war)["reserves"] == "Draw 1 more card"


def test_no_attack_offers_only_the_support_that_is_held():
    assert previews(War("Horde"))["hold"] == ""
    assert previews(War("Nomads"))["hold"] == "You can still flank"


def test_a_pass_settles_the_fights_at_once_against_an_empty_hand():
    war = War("Horde, Rally", "Bowmen").do("attack", units="all").do("continue")
    assert previews(war.do("block", blocks="bowmen vs horde"))["pass"] == "The fights are settled"


def previews(war):
    return {choice.value: choice.preview for choice in war.step().choices}
