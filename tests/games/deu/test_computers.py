import re

import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.core.seats import with_names
from games.deu.actions import Block, Lose, Rally, Respond
from games.deu.cards import Card
from games.deu.combat import Fight
from games.deu.game import DEU
from games.deu.guessing import guess
from games.deu.verbs import VERBS, describe, why_not
from tests.games.deu.kit import NAMES, War, army, cards
from tests.games.deu.subject import check_conserved


def move(war, level="strong"):
    return DEU.think(level, war.view(war.up), Chance(b"seed"))


def hint(war, action):
    return with_names(DEU.coach.explain(war.view(war.up), action), NAMES)


def positions(decks):
    match = Match(DEU, 2, b"positions", {"decks": decks})
    while match.waiting:
        yield match
        match.play_next(["random", "random"])


@pytest.mark.parametrize("decks", ["dealt", "mirrored"])
def test_a_guess_has_the_whole_deck_and_gives_the_same_view(decks):
    for match in positions(decks):
        for seat in (0, 1):
            state = guess(match.view(seat), Chance(b"guess", match.moves))
            assert DEU.view(state, seat) == match.view(seat)
            check_conserved(state)


def test_a_hint_for_any_move_starts_with_a_button_on_offer():
    for match in positions("dealt"):
        view = match.view(match.waiting[0])
        action = DEU.think("random", view, Chance(b"any", match.moves))
        offered = [describe(view, verb).label for verb in VERBS if not why_not(view, verb)]
        assert re.split("[:.]", DEU.coach.explain(view, action))[0] in offered


def test_a_hint_says_what_a_block_changes():
    war = War("Horde, Shields", "Bowmen").do("attack", units="horde").do("continue")
    assert move(war) == Block((Fight(Card.HORDE, Card.BOWMEN),))
    assert hint(war, move(war)) == (
        "Block: Bowmen vs Horde. "
        "The battle stands at 1 attacker destroyed, 0 casualties, instead of 3 casualties."
    )


def test_strong_gives_up_poor_cards_and_keeps_good_ones():
    war = War("Horde", "Shields, Reserves").do("attack-and-pass", units="horde")
    assert move(war.do("continue").do("block").do("pass")) == Lose(cards("Shields"))


@pytest.mark.parametrize("level", ["strong", "easy"])
def test_computers_do_not_rally_a_rally(level):
    war = War(army("Rally", casualties="Rally, Hoplite Phalanx"))
    assert move(war, level) == Rally(Card.HOPLITE_PHALANX)


@pytest.mark.parametrize("level", ["strong", "easy"])
@pytest.mark.parametrize("others", [4, 5])
def test_computers_do_not_spend_their_fifth_card_on_difficult_terrain(level, others):
    war = War("Horde", army("Difficult Terrain", "Shields," * others)).do("hold")
    assert move(war, level) == Respond(difficult_terrain=others == 5)


def test_strong_beats_easy():
    levels = [["strong", "easy"], ["easy", "strong"]]
    results = [Match(DEU, 2, bytes([n])).play_out(levels[n % 2]) for n in range(60)]
    assert sum(result.winners == (n % 2,) for n, result in enumerate(results)) >= 39
