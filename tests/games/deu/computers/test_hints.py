import re

from games.core.ask import VERB
from games.core.chance import Chance
from games.core.seats import with_names
from games.core.steps import walk_typed
from games.deu.actions import Block, Draw
from games.deu.data import Card
from games.deu.game import DEU
from games.deu.pieces import Fight
from tests.games.deu.kit import NAMES, War, choice, opening, positions


def hint(war, action):
    return with_names(DEU.coach.explain(war.view(war.up), action), NAMES)


def test_a_hint_for_any_move_starts_with_a_button_on_offer():
    for match in positions("dealt"):
        view = match.view(match.waiting[0])
        action = DEU.think("random", view, Chance(b"any", match.moves))
        offered = [c.label for c in walk_typed(DEU, view, {}, NAMES, stop_at=VERB).choices]
        assert re.split("[:.]", DEU.coach.explain(view, action))[0] in offered


def test_a_hint_says_what_a_block_changes():
    war = War("Horde, Shields", "Bowmen").do("attack", units="horde").do("continue")
    assert choice(war) == Block((Fight(Card.HORDE, Card.BOWMEN),))
    assert hint(war, choice(war)) == (
        "Block: Bowmen vs Horde. "
        "The battle stands at 1 attacker destroyed, 0 casualties, instead of 3 casualties."
    )


def test_a_hint_to_drop_a_card_says_why():
    war = opening("Horde, Shields")
    assert "Shields can help only blockers" in hint(war, Draw((Card.SHIELDS,)))
