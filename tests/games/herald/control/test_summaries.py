"""What a faction is shown of the others' doings, and of what cards do."""

from msgspec import structs

from games.core.deals import Exchange, Terms
from games.core.seats import REFEREE
from games.herald.control import data
from games.herald.control.actions import Apply, Buy, Deliver, Place, Play
from games.herald.control.game import CONTROL
from games.herald.control.rules.effects import effect_of
from games.herald.control.state import Phase
from games.herald.control.words import what_it_does
from games.herald.data import FAVOURS, PIRACY
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame, piracy
from tests.games.herald.kit import PLAIN, THIRTEEN, Loaded
from tests.games.herald.printed.stories import summed_up


def made(game, seat, action, dice=()):
    return CONTROL.play(game.state, seat, action, Loaded(*dice))


def test_another_faction_s_doings_are_one_line():
    game = Megagame().give(AMAZONS, goals=["Wine", "Gold"], Wine=1, Gold=1, Colossus=1)
    actions = Deliver("Wine"), Deliver("Gold"), Place("Colossus")
    moves = [made(game, AMAZONS, action) for action in actions]
    (line,) = summed_up(DEMOCRATS, *moves)
    assert "2 goals" in line
    assert "1 Colossus" in line
    assert len(summed_up(AMAZONS, *moves)) == 3


def test_a_deal_stays_whole_for_control_and_its_terms_stay_secret():
    game = Megagame().give(AMAZONS, Wine=1)
    deal = made(game, DEMOCRATS, Exchange(AMAZONS, Terms({"Wine": 1})))
    assert summed_up(REFEREE, deal) == [
        "The {@0} and the {@2} strike a deal.",
        "The {@0} give the {@2} 1 Wine, for nothing.",
    ]
    assert "Wine" not in " ".join(summed_up(ARISTOCRATS, deal))


def cursing(player):
    game = Megagame(act=3, seats=4).give(player, cards=["Curse"], Talents=4)
    game.do(player, Play("Curse", DEMOCRATS), PLAIN)
    (success,) = game.state.successes
    return made(game, REFEREE, Apply(success, effect_of(game.economy, success)))


def test_a_faction_is_shown_the_effect_of_its_secret_card_and_no_other_learns_whose_it_was():
    assert summed_up(AMAZONS, cursing(AMAZONS))[-1] == "Control grants the {@2} 1 Doom."
    for reader in (DEMOCRATS, 3, None):
        assert summed_up(reader, cursing(AMAZONS)) == summed_up(reader, cursing(ARISTOCRATS))


def test_a_rival_s_card_says_what_it_does():
    assert piracy().heard(ARISTOCRATS).startswith("Piracy (steals goods) by the Amazons")
    game = Megagame(act=2).give(AMAZONS, cards=["Arson"], Talents=2)
    game.do(AMAZONS, Play("Arson", DEMOCRATS), THIRTEEN)
    assert game.heard(DEMOCRATS).startswith("Arson (burns goods) by the Amazons")


def test_a_drawn_card_says_what_it_does_and_costs():
    game = Megagame(phase=Phase.DIPLOMACY).give(AMAZONS, Talents=1)
    game.factions[AMAZONS].deck = ["Levy"]
    heard = game.do(AMAZONS, Buy({"Talents": 1})).heard(AMAZONS)
    assert heard.endswith("draw 1 card: Levy (gains a unit, costs 4 Talents).")


def test_every_stock_card_has_its_few_words_and_an_uploaded_one_its_own_text():
    assert all(len(what_it_does(card)) <= 25 for card in (*data.CARDS, *FAVOURS))
    assert what_it_does(structs.replace(PIRACY, text="Sink a ship.")) == "Sink a ship."
