"""The pictures as text, and the words that both share."""

from collections.abc import Iterable

from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.triumph.data import ARMIES, ROSTER, Kind, Weapon
from games.triumph.rules.battleshock import WARLORD_RANGE
from games.triumph.rules.spells import BOLT, RANGE, WARD
from games.triumph.view import PlayerView, View
from renderers.triumph.cards import CardText

ENEMY = "Enemy"
NEUTRAL = "Neutral"

_POWERS = {
    Kind.WARLORD: {"Leader": f'Spares one unit within {WARLORD_RANGE}" from Battleshock'},
    Kind.WIZARD: {
        "Bolt": f'{RANGE}" · cast on {BOLT}+ · 1–3 wounds with no save',
        "Ward": f'{RANGE}" · cast on {WARD}+ · +1 to a friend’s saves',
    },
}


def position(view: View) -> str:
    lines = [f"{title(view)}. {rounds(view)}."]
    if not view.round:
        lines += [f"{who(p.seat)}: {ARMIES[p.army].name}." for p in view.players if p.army]
        lines += [f"{army.name}: {listed(army.units)}." for army in ARMIES.values()]
        return "\n".join(lines)
    lines += [_player(view, player) for player in view.players]
    held = tallied(map(who, holders(view))) if holders(view) else "nobody"
    lines.append(f"{view.board.scenario.full_name}: held by {held}.")
    return "\n".join([*lines, f"Woods: {' '.join(view.board.terrain.woods)}."])


def title(view: View) -> str:
    if view.winners:
        return "Major victory" if len(view.winners) == 1 else "Minor victories"
    if not view.waiting:
        return "Battle ended"
    return f"{view.phase.title} phase" if view.round else "Pick an army"


def rounds(view: View) -> str:
    return f"Round {view.round} of {view.rounds}" if view.round else counted(view.rounds, "round")


def side(view: View, seat: Seat) -> str:
    if not view.waiting:
        return "Winner" if seat in view.winners else ""
    if not view.round:
        return "To pick" if seat in view.waiting else ""
    return {view.active: "To play", view.enemy: ENEMY}.get(seat, NEUTRAL)


def turn(view: View, player: PlayerView) -> str:
    if not view.waiting or player.seat == view.active:
        return ""
    return "to come" if player.seat in view.turn_cards else "played"


def holders(view: View) -> list[Seat]:
    """A seat for each objective that it holds."""
    seats = map(view.board.holder, view.board.terrain.objectives)
    return sorted(seat for seat in seats if seat is not None)


def conditions(view: View, player: PlayerView) -> dict[Kind, str]:
    """How each of a player's units is faring."""
    notes = {
        kind: "Destroyed" if kind in player.returned else "Destroyed, can return"
        for kind in player.fallen
    }
    for unit in view.board.army(player.seat):
        notes[unit.kind] = (
            f"{unit.hex} · {unit.strength} of {unit.profile.full_strength} wounds left"
        )
    return notes


def stats(kind: Kind) -> dict[str, str]:
    profile = ROSTER[kind]
    return {
        "Models": str(profile.models),
        "Wounds": str(profile.wounds),
        "Move": f'{profile.move}"',
        "Save": f"{profile.save}+",
        "Bravery": str(profile.bravery),
    }


def arms(kind: Kind) -> dict[str, str]:
    weapons = filter(None, (ROSTER[kind].missile, ROSTER[kind].melee))
    return {weapon.name: _weapon(weapon) for weapon in weapons} | _POWERS.get(kind, {})


def entry(kind: Kind, note: str) -> str:
    numbers = ", ".join(f"{name} {value}" for name, value in stats(kind).items())
    weapons = " ".join(f"{name}: {effect}." for name, effect in arms(kind).items())
    name = f"{kind} ({note})" if note else kind
    return f"{name}: {ROSTER[kind].points} points, {numbers}. {weapons}"


def cards(texts: Iterable[CardText]) -> str:
    return "\n".join(f"{each.name} ({each.when}): {each.effect}" for each in texts)


def _weapon(weapon: Weapon) -> str:
    rend = f" · Rend −{weapon.rend}" if weapon.rend else ""
    rolls = f"hit {weapon.hit}+ · wound {weapon.wound}+{rend} · Damage {weapon.damage}"
    return f'{weapon.range}" · {counted(weapon.attacks, "attack")} · {rolls}'


def _player(view: View, player: PlayerView) -> str:
    facts = [
        side(view, player.seat).lower(),
        f"Paychest {player.paychest}",
        counted(player.hand_size, "card"),
    ]
    units = ", ".join(f"{u.kind} {u.hex} ({u.strength})" for u in view.board.army(player.seat))
    return f"{who(player.seat)}, {', '.join(filter(None, facts))}: {units or 'no units'}."
