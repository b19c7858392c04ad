"""How cards, blocks and Tactics are offered, each with what would come of it."""

from functools import cache

from games.core.ask import Choice
from games.core.seats import who
from games.core.words import counted, listed
from games.deu import words
from games.deu.actions import Sight
from games.deu.cards import UNITS, Card
from games.deu.combat import Battle, Fight, Play, clash
from games.deu.drawing import SCOUTED_CARDS
from games.deu.view import View

_PREVIEW = 100


def slug(text: str) -> str:
    return text.lower().replace(" ", "-")


@cache
def for_card(card: Card) -> Choice:
    return Choice(slug(card), str(card), words.of_card(card))


@cache
def by_name(card: Card) -> Choice:
    """Without a preview, so that a whole hand fits on buttons."""
    return Choice(slug(card), str(card))


@cache
def for_attacker(card: Card) -> Choice:
    """The numbers are on the button itself, where the choice is made."""
    if not (unit := UNITS.get(card)):
        return by_name(card)
    strength = f"Force {unit.force}, Damage {unit.damage}"
    preview = f"{strength}. Force {unit.special} against {listed(unit.beats)}"
    return Choice(slug(card), f"{card} {unit.force}/{unit.damage}", preview, (str(card),))


def for_sight(view: View, sight: Sight) -> Choice:
    if sight is Sight.ENEMY_HAND:
        preview = f"See {who(view.enemy.seat)}’s {counted(view.enemy.hand_size, 'card')}"
    else:
        camp = view.me if sight is Sight.OWN_PILE else view.enemy
        preview = f"See the next {counted(min(SCOUTED_CARDS, camp.draw_size), 'card')}"
    aliases = {Sight.OWN_PILE: ("my deck", "mine"), Sight.ENEMY_PILE: ("enemy deck", "their deck")}
    label = sight[0].upper() + sight[1:]
    return Choice(slug(sight), label, preview, aliases.get(sight, ("their hand",)))


def block_value(block: Fight) -> str:
    return slug(f"{block.blocker} vs {block.attacker}")


@cache
def for_block(block: Fight, encircling: bool) -> Choice:
    blocker, attacker = block.blocker, block.attacker
    saved = words.casualties(UNITS[attacker].damage + encircling)
    return Choice(
        block_value(block),
        f"{blocker} vs {attacker}",
        f"{words.of_clash(clash(block))}, stopping {saved}",
        (f"{blocker} {attacker}", f"{blocker} blocks {attacker}"),
    )


def for_play(battle: Battle, play: Play) -> Choice:
    before, after = battle.clashes(), battle.playing([play]).clashes()
    told = zip(map(words.of_clash, before), map(words.of_clash, after), strict=True)
    preview = "; ".join(new for old, new in told if old != new) or "changes no result"
    if len(preview) > _PREVIEW:
        preview = words.toll(battle.playing([play]))
    role = "blocker" if play.on_blocker else "attacker"
    value = play.card if play.fight is None else f"{play.card} {role} {play.fight}"
    return Choice(slug(value), str(words.of_play(battle, play)), preview)
