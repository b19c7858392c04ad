"""What a move would do, in a few words."""

from games.core.seats import who
from games.core.words import counted
from games.deu import words
from games.deu.actions import Sight
from games.deu.data import HAND_SIZE, SCOUTED_CARDS, UNITS, Card
from games.deu.pieces import Battle, Fight, Play
from games.deu.rules.combat import clash, clashes, damage_of
from games.deu.view import View

_LONGEST = 100


def of_drawing(view: View) -> str:
    count = HAND_SIZE - view.me.hand_size
    return f"Keep your hand and draw {counted(count, 'card')}" if count > 0 else "On to orders"


def of_scouting(view: View, sight: Sight) -> str:
    if sight is Sight.ENEMY_HAND:
        return f"See {who(view.enemy.seat)}’s {counted(view.enemy.hand_size, 'card')}"
    player = view.me if sight is Sight.OWN_PILE else view.enemy
    return f"See the next {counted(min(SCOUTED_CARDS, player.draw_size), 'card')}"


def of_difficult_terrain(view: View) -> str:
    if view.me.surviving <= HAND_SIZE:
        return "You lose the game: without this card you cannot fill a hand"
    return words.EFFECTS[Card.DIFFICULT_TERRAIN]


def of_block(block: Fight, encircling: bool) -> str:
    saved = words.casualties(UNITS[block.attacker].damage + encircling)
    return f"{words.of_clash(clash(block))}, stopping {saved}"


def of_play(battle: Battle, play: Play) -> str:
    """The results that it changes or, if those are too long to list, the whole battle's toll."""
    after = battle.playing([play])
    old, new = map(words.of_clash, clashes(battle)), map(words.of_clash, clashes(after))
    changes = "; ".join(now for was, now in zip(old, new, strict=True) if was != now)
    return toll(after) if len(changes) > _LONGEST else changes or "changes no result"


def of_passing(view: View) -> str:
    return "The fights are settled" if view.goes else "The defender has a go"


def toll(battle: Battle) -> str:
    """What the battle costs both sides as it stands."""
    fought = clashes(battle)
    attackers = sum(clash.attacker_dies for clash in fought)
    blockers = sum(clash.blocker_dies for clash in fought)
    parts = [
        f"{counted(attackers, 'attacker')} destroyed" * bool(attackers),
        f"{counted(blockers, 'blocker')} destroyed" * bool(blockers),
        words.casualties(damage_of(battle)),
    ]
    return ", ".join(filter(None, parts))
