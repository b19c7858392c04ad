import pytest
from msgspec import structs

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control import data
from games.herald.control.actions import Apply, CarryOut, LoadCards, Open, Play, Upkeep
from games.herald.control.pieces import Attempt, Success
from games.herald.control.state import Phase
from games.herald.data import FAVOURS, HERMES
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame

EFFECTS = {
    "Levy": "{@0} Units +1",
    "Eavesdrop": "Control answers one question about the map.",
    "Offering": "{@0} Tyche +2",
    "Smugglers": "{@0} Grain +6",
    "Venture": "{@0} Talents +8",
    "Public Games": "{@0} Arête +1",
    "Piracy": "{@0} Wine +6, {@2} Wine −6",
    "Arson": "{@2} Wine −4",
    "Audit": "{@0} Talents +5, {@2} Talents −5",
    "Scandal": "It changes nothing",
    "Curse": "{@2} Doom +1",
    "Mutiny": "{@2} Units −2",
    "Demeter": "{@0} Grain +3",
    "Hermes": "{@0} Talents +8",
    "Athena": "{@0} Heroes +1",
    "Apollo": "{@0} Doom −1, Stasis −1",
}


def succeeded(name):
    """The Amazons' card has worked with a double, against the Democrats if it is aimed."""
    game = Megagame(act=3).give(AMAZONS, goals=["Grain"]).give(DEMOCRATS, Wine=9, Talents=5)
    game.economy.stasis, game.factions[AMAZONS].doom, game.factions[DEMOCRATS].units = 4, 1, 3
    target = DEMOCRATS if game.economy.catalogue.card(name).aimed else None
    game.state.successes.append(Success(Attempt(AMAZONS, target, name), alike=2))
    return game


@pytest.mark.parametrize("name", [card.name for card in (*data.CARDS, *FAVOURS)])
def test_control_is_shown_what_each_stock_card_will_do(name):
    assert [each.preview for each in succeeded(name).asked(REFEREE, "queue").choices] == [
        EFFECTS[name]
    ]


def test_a_confirmed_card_is_applied_once_and_both_sides_are_told():
    game = succeeded("Piracy")
    confirmed = game.asked(REFEREE, "queue", item="piracy")
    game.do(REFEREE, confirmed)
    assert [faction.stores["Wine"] for faction in game.factions] == [6, 0, 3]
    assert game.alerted == [AMAZONS, DEMOCRATS]
    game.give(DEMOCRATS, Wine=9)
    with pytest.raises(Refused, match="No card"):
        game.do(REFEREE, confirmed)


def test_an_effect_that_is_no_longer_the_one_shown_is_refused():
    game = succeeded("Piracy")
    shown = game.asked(REFEREE, "queue", item="piracy")
    with pytest.raises(Refused, match="No card with that effect"):
        game.give(DEMOCRATS, Wine=2).do(REFEREE, shown)


@pytest.mark.parametrize(
    ("name", "target", "room"),
    [
        ("Arson", "A card takes 4 Wine from the Democrats.", ""),
        (
            "Curse",
            "Control grants the Democrats 1 Doom. A card did that to the Democrats. "
            "The room is not told so.",
            "Control grants the Democrats 1 Doom.",
        ),
    ],
)
def test_a_secret_cards_effect_names_neither_the_card_nor_its_player(name, target, room):
    game = succeeded(name).type(REFEREE, "queue", item=name)
    assert (game.heard(DEMOCRATS), game.heard(ARISTOCRATS)) == (target, room)


def test_apollo_lowers_stasis_for_all_to_see():
    game = succeeded("Apollo").type(REFEREE, "queue", item="apollo")
    assert (game.economy.stasis, game.factions[AMAZONS].doom) == (3, 0)
    assert "Stasis to 3" in game.heard(None)


def test_control_can_decline_an_effect():
    game = succeeded("Piracy").type(REFEREE, "done", card="piracy")
    assert (game.factions[DEMOCRATS].stores["Wine"], game.state.successes) == (9, [])


@pytest.mark.parametrize(
    ("changes", "move"),
    [({"copies": 1}, Apply), ({"text": "Gain a ship."}, CarryOut), ({"name": "Zeus"}, CarryOut)],
)
def test_an_uploaded_card_is_applied_only_if_it_has_a_stock_cards_name_and_text(changes, move):
    card = structs.replace(HERMES, **changes)
    game = Megagame(phase=Phase.SETUP).do(REFEREE, LoadCards((card,), ()))
    game.do(REFEREE, Upkeep(1)).do(REFEREE, Open()).give(AMAZONS, cards=[card.name])
    assert type(game.do(AMAZONS, Play(card.name)).asked(REFEREE, "queue", item=card.name)) is move
