import pytest

from games.core.match import Match
from games.deu.actions import Lose, Rally, Respond
from games.deu.data import Card
from games.deu.game import DEU
from tests.games.deu.kit import War, army, cards, choice


def test_strong_gives_up_poor_cards_and_keeps_good_ones():
    war = War("Horde", "Shields, Reserves").do("attack-and-pass", units="horde")
    assert choice(war.do("continue").do("block").do("pass")) == Lose(cards("Shields"))


@pytest.mark.parametrize("level", ["strong", "easy"])
def test_computers_do_not_rally_a_rally(level):
    war = War(army("Rally", casualties="Rally, Hoplite Phalanx"))
    assert choice(war, level) == Rally(Card.HOPLITE_PHALANX)


@pytest.mark.parametrize("level", ["strong", "easy"])
@pytest.mark.parametrize("others", [4, 5])
def test_computers_do_not_spend_their_fifth_card_on_difficult_terrain(level, others):
    war = War("Horde", army("Difficult Terrain", "Shields," * others)).do("hold")
    assert choice(war, level) == Respond(difficult_terrain=others == 5)


@pytest.mark.thorough
def test_strong_beats_easy():
    levels = [["strong", "easy"], ["easy", "strong"]]
    results = [Match(DEU, 2, bytes([n])).play_out(levels[n % 2]) for n in range(60)]
    assert sum(result.winners == (n % 2,) for n, result in enumerate(results)) >= 39
