from games.core.taps import taps
from games.deu.game import DEU
from tests.games.deu.kit import War, army, engaged, host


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


def test_sealing_only_some_of_the_units_gives_their_total():
    war = War("Horde, Bowmen, Nomads, Onagers", "Shields")
    assert green(war, "attack", "horde") == ["Seal: 3 casualties if unblocked"]


def test_blocking_with_only_some_of_the_units_gives_the_toll_first():
    war = War("Horde, Psiloi", "Bowmen, Nomads").do("attack", units="all").do("continue")
    assert green(war, "bowmen-vs-horde") == []
    assert war.step("bowmen-vs-horde", "done").prompt == (
        "1 block. Before Tactics: 1 attacker destroyed, 1 casualty."
    )


def test_a_block_says_why_the_attacker_is_stronger_than_its_number():
    war = War("Warriors", "Legionaires").do("attack", units="all").do("continue")
    assert previews(war)["legionaires-vs-warriors"] == (
        "Legionaires win 8–6 (attacker has 6 v Heavy Infantry). Stops 3 casualties"
    )


def test_a_defender_is_warned_of_a_battle_that_would_lose_the_game():
    war = War("Horde, Rally", army("Bowmen, Shields", "Horde, Psiloi, Rally, Rally, Rally"))
    war.do("attack", units="all").do("continue")
    assert "3 casualties. That would lose you the game." in war.step().prompt
    assert "lose you" not in war.step("bowmen-vs-horde").prompt
    war.do("block", blocks="none").do("pass")
    assert previews(war)["pass"] == "The fights are settled, and you lose the game"


def test_a_defenders_own_tactics_come_first_and_those_that_help_the_enemy_say_so():
    war = engaged("Psiloi, Horde", "Javelineers, Overrun, Bloodlust", "javelineers vs psiloi")
    offered = war.do("pass").step("tactics").choices
    assert offered[0].label == "Bloodlust on blocking Javelineers (1)"
    assert offered[-1].preview == "Helps the enemy. Horde causes 5 casualties"


def test_tactics_that_can_only_help_the_enemy_are_not_on_the_first_step():
    war = engaged("Horde", "Overrun, Bloodlust").do("pass")
    assert green(war) == ["Pass"]
    assert len(taps(DEU, war.view(1), war.step())) == 2


def test_a_harmless_card_does_not_bring_the_enemys_plays_to_the_first_step():
    war = engaged("Hoplite Phalanx", "Bloodlust, Defensible Terrain").do("pass")
    assert first_taps(war) == ["Play Tactics", "Pass"]
    assert war.step("tactics").choices[-1].label == "Bloodlust on attacking Hoplite Phalanx (1)"


def test_tactics_that_are_all_ones_own_are_on_the_first_step():
    war = engaged("Horde, Overrun", "Shields")
    assert first_taps(war) == ["Overrun on attacking Horde (1)", "Pass"]


def test_the_prompt_for_blocks_gives_the_special_forces_that_the_hand_would_meet():
    war = War("Warriors, Peltasts", "Legionaires, Horde").do("attack", units="all").do("continue")
    assert war.step().prompt.endswith(
        "5 casualties. Warriors attack with Force 6 against your Legionaires."
    )
    assert "Several attackers have more Force" in host().step().prompt


def first_taps(war):
    return [tap.choice.label for tap in taps(DEU, war.view(war.up), war.step())]


def green(war, *picks):
    offered = taps(DEU, war.view(war.up), war.step(*picks))
    return [tap.choice.label for tap in offered if tap.commits]


def previews(war):
    return {choice.value: choice.preview for choice in war.step().choices}
