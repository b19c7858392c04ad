"""The questions that need neither a unit nor a card: an army, an enemy, a stance, a turn's end."""

from games.core.ask import Ask, Choice
from games.core.seats import Seat
from games.core.words import listed
from games.triumph.actions import Action, ChangeEnemy, EndTurn, Muster, TakeStance
from games.triumph.data import ARMIES
from games.triumph.moves import choices, previews
from games.triumph.pieces import Stance
from games.triumph.rules import phases
from games.triumph.rules.flow import why_not
from games.triumph.view import View
from games.triumph.words import STANCES, as_order


def muster(view: View, ask: Ask) -> Action:
    def describe(key: str) -> Choice:
        return Choice(key, ARMIES[key].name, listed(ARMIES[key].units))

    return Muster(
        ask.one("army", "Which army? All are worth the same.", [*ARMIES], describe, terse=True)
    )


def why_no_change(view: View) -> str | None:
    reasons = (phases.why_not_change(view, ChangeEnemy(seat)) for seat in view.rivals)
    return "Your enemy is settled for the rest of this turn." if all(reasons) else None


def change_enemy(view: View, ask: Ask) -> Action:
    ends = f" This ends the {view.phase.title} phase." if view.enemy_fixed else ""
    enemy = ask.one(
        "player",
        f"Who is your enemy from now on?{ends}",
        view.rivals,
        lambda seat: choices.for_seat(seat, ""),
        lambda seat: why_not(view, ChangeEnemy(seat)),
    )
    return ChangeEnemy(enemy)


def take_stance(view: View, ask: Ask) -> Action:
    stance = ask.one(
        "order",
        f"When a rival fights you, your units now {as_order(view.stance)}. What instead?",
        [*Stance],
        lambda stance: Choice(stance.value, STANCES[stance]),
        lambda stance: why_not(view, TakeStance(stance)),
    )
    return TakeStance(stance)


def end_turn(view: View, ask: Ask) -> Action:
    lawful = phases.combat_enemies(view)

    def why_not_enemy(seat: Seat) -> str | None:
        if seat in lawful:
            return None
        return why_not(view, EndTurn(seat)) or "You are in contact with nobody."

    enemy = ask.one(
        "enemy",
        f"You are in contact with several players. Whom do you fight?{previews.PROVISO}",
        view.rivals,
        lambda seat: choices.for_seat(seat, previews.of_combat(view, seat)),
        why_not_enemy,
        obvious=True,
    )
    return EndTurn(enemy)
