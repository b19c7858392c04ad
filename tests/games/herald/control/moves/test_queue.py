from games.core.seats import REFEREE, with_names
from games.core.steps import walk
from games.core.taps import taps
from games.herald.control.actions import Answer, Play, Propose
from games.herald.control.game import CONTROL
from games.herald.data import FACTIONS
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame, piracy


def test_cards_plans_and_rolls_stand_in_one_queue_at_the_head_of_controls_panel():
    game = piracy().do(ARISTOCRATS, Propose()).give(DEMOCRATS, cards=["Hermes", "Eavesdrop"])
    game.do(DEMOCRATS, Play("Hermes")).do(DEMOCRATS, Play("Eavesdrop"), (1, 2, 3))
    step = walk(CONTROL, view := game.view(REFEREE))
    assert step.prompt == "In your queue: 2 to carry out, 1 plan and 1 roll."
    first = taps(CONTROL, view, step)[:4]
    assert [(with_names(tap.choice.label, FACTIONS), tap.commits) for tap in first] == [
        ("Apply Democrats’ Hermes", True),
        ("Tick off Democrats’ Eavesdrop", True),
        ("Plan 2: Aristocrats", False),
        ("Roll 1: Amazons’ Piracy on Democrats", False),
    ]
    game.type(REFEREE, "queue", item="plan 2", ruling="reject")
    game.type(REFEREE, "queue", item="roll 1", dice=[1] * 6)
    assert (game.state.plans, game.state.contests) == ({}, {})


def test_control_is_alerted_to_what_joins_its_queue_and_a_faction_to_its_roll():
    assert piracy().alerted == [REFEREE, DEMOCRATS]
    assert piracy().do(DEMOCRATS, Answer(1, 0), (6, 6, 6, 1, 1, 1)).alerted == [REFEREE]
    assert piracy().do(DEMOCRATS, Answer(1, 0), (1, 1, 1, 6, 6, 6)).alerted == []
    game = Megagame().give(AMAZONS, cards=["Hermes"])
    assert game.do(AMAZONS, Play("Hermes")).alerted == [REFEREE]
    assert game.do(AMAZONS, Propose()).alerted == [REFEREE]
    game.type(REFEREE, "rule", plan="1", ruling="dice", against="democrats")
    assert game.alerted == [AMAZONS, DEMOCRATS]


def test_a_rounds_routine_alerts_nobody():
    game = Megagame().give(AMAZONS, goals=["Gold"], Gold=1)
    for seat, verb, typed in [
        (AMAZONS, "deliver", {"goal": "gold"}),
        (REFEREE, "harvest", {"faction": "all", "what": "2 wine"}),
        (REFEREE, "close", {}),
        (REFEREE, "award", {"merit": "amazons"}),
        (REFEREE, "upkeep", {"act": "same", "confirm": "yes"}),
        (AMAZONS, "buy", {"what": "1", "pay": "talents"}),
        (REFEREE, "open", {}),
    ]:
        assert game.type(seat, verb, **typed).alerted == []
