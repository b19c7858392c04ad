"""What a move would do, in a few words."""

from games.core.ask import LONGEST_PREVIEW
from games.core.seats import Seat, who
from games.core.words import counted, listed
from games.deu import words
from games.deu.actions import Orders, Sight
from games.deu.data import ARTILLERY, FLANKERS, HAND_SIZE, RESERVE_CARDS, SCOUTED_CARDS, UNITS, Card
from games.deu.moves import stakes
from games.deu.pieces import Battle, Fight, Outcome, Play
from games.deu.rules.combat import clash, clashes, damage_of
from games.deu.rules.orders import battle_of
from games.deu.view import View

_MOST_SPECIAL_FORCES = 3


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


def of_reserves(view: View) -> str:
    return f"Draw {counted(min(RESERVE_CARDS, view.me.drawable), 'more card')}"


def of_holding(view: View) -> str:
    kinds = {"flank": FLANKERS, "fire Artillery": ARTILLERY}
    still = [deed for deed, cards in kinds.items() if any(card in cards for card in view.me.hand)]
    return f"You can still {listed(still)}" if still else ""


def casualties_by(view: View, orders: Orders) -> int:
    """If nobody blocks or plays Tactics."""
    lead = view.enemy.encirclement + len(orders.flankers)
    return damage_of(battle_of(view.attacker, orders.attackers, lead)) + bool(orders.artillery)


def of_orders(view: View, orders: Orders) -> str:
    """All the casualties that they can cause, if any."""
    fired = bool(orders.artillery)
    if not orders.attackers:
        return "Artillery causes 1 casualty. " if fired else ""
    total = words.casualties(casualties_by(view, orders))
    by_artillery = ", 1 by Artillery" if fired else ""
    return f"With no blocks or Tactics: {total}{by_artillery}. "


def proviso(view: View) -> str:
    """For the end of a prompt whose previews give a battle's results."""
    return " Enemy Tactics may change the results." if view.enemy.hand_size else ""


def special_forces(view: View) -> str:
    """For the prompt for blocks, since the picture gives an unblocked attacker's usual Force."""
    held = [card for card in dict.fromkeys(view.me.hand) if card in UNITS]
    warnings = []
    for attacker in dict.fromkeys(fight.attacker for fight in view.field.fights):
        if beaten := [card for card in held if words.special_force(attacker, card)]:
            warnings.append(f" {words.stronger_against(attacker, beaten)}.")
    if len(warnings) > _MOST_SPECIAL_FORCES:
        return " Several attackers have more Force against your units, as the choices show."
    return "".join(warnings)


def of_block(block: Fight, encircling: bool) -> str:
    saved = words.casualties(clash(Fight(block.attacker), encircling=encircling).damage)
    fought = clash(block)
    special = block.blocker and words.special_force(block.attacker, block.blocker)
    why = f" (attacker has {special})" if special and fought.outcome is not Outcome.EVADED else ""
    return f"{words.of_clash(fought)}{why}. Stops {saved}"


def of_play(battle: Battle, play: Play, seat: Seat) -> str:
    """The results that it changes or, if those are too long to list, the whole battle's toll."""
    after = battle.playing([play])
    old, new = map(words.of_clash, clashes(battle)), map(words.of_clash, clashes(after))
    changes = "; ".join(now for was, now in zip(old, new, strict=True) if was != now)
    warning = "Helps the enemy. " if stakes.gain(battle, play, seat) < 0 else ""
    if len(warning + changes) > LONGEST_PREVIEW:
        return warning + toll(after)
    return warning + (changes or "changes no result")


def of_passing(view: View) -> str:
    last = view.goes or not view.enemy.hand_size
    if not last:
        return "Settles the fights, if the enemy passes too"
    fatal = ", and you lose the game" if stakes.is_fatal(view, view.field) else ""
    return f"The fights are settled{fatal}"


def defeat(view: View, battle: Battle) -> str:
    """For the end of a prompt that gives a battle's toll."""
    return " That would lose you the game." if stakes.is_fatal(view, battle) else ""


def toll(battle: Battle) -> str:
    """What the battle costs both sides as it stands."""
    fought = clashes(battle)
    attackers = sum(clash.attacker_dies for clash in fought)
    blockers = sum(clash.blocker_dies for clash in fought)
    parts = [
        f"{counted(attackers, 'attacker')} destroyed" if attackers else "",
        f"{counted(blockers, 'blocker')} destroyed" if blockers else "",
        words.casualties(damage_of(battle)),
    ]
    return ", ".join(filter(None, parts))
