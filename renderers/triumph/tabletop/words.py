"""The board as text, and the words that it shares with the picture."""

from collections.abc import Sequence

from games.core.seats import Seat, who, with_names
from games.core.words import counted
from games.triumph.tabletop.moves import summaries
from games.triumph.tabletop.view import PlayerView, View
from games.triumph.tabletop.words import STAKES
from renderers.triumph.words import ENEMY, NEUTRAL

KILLS_SHOWN = 3


def position(view: View, names: Sequence[str]) -> str:
    lines = [with_names(f"{summaries.headline(view)}. {advice(view)}", names)]
    for each in view.players:
        facts = [side(view, each.seat), paychest(each), army(view, each)]
        facts += [counted(each.hand_size, "card"), turn(view, each.seat)]
        lines.append(f"{names[each.seat]}: {', '.join(filter(None, facts))}.")
    for slayer, deed, bounty in latest_kills(view):
        lines.append(with_names(f"{who(slayer)} {deed}: +{bounty}.", names))
    return "\n".join([*lines, f"{stakes(view)}."])


def title(view: View) -> str:
    if view.active is not None and view.waiting:
        return f"Round {view.round} of {view.rounds} · {view.phase.title}"
    return summaries.headline(view) if view.waiting else "Battle ended"


def rounds(view: View) -> str:
    if view.active is not None and view.waiting:
        return ""
    return f"Round {view.round} of {view.rounds}" if view.round else counted(view.rounds, "round")


def whose_turn(view: View) -> str:
    if view.active is None or not view.waiting:
        return ""
    against = "" if view.enemy is None else f", against {who(view.enemy)}"
    return f"{who(view.active)}’s turn{against}"


def latest_kills(view: View) -> list[tuple[Seat, str, int]]:
    """The newest first: each slayer, what they did, and the bounty."""
    kills = [(fall.slayer, view.units[fall.unit]) for fall in reversed(view.falls.values())]
    return [
        (slayer, f"destroyed {unit.title}", view.bounty(unit))
        for slayer, unit in kills[:KILLS_SHOWN]
    ]


def paychest(player: PlayerView) -> str:
    return f"owes {-player.paychest}" if player.paychest < 0 else f"Paychest {player.paychest}"


def advice(view: View) -> str:
    if not view.waiting:
        return "The game is over."
    if view.round:
        return summaries.what_is_allowed(view)
    return "Paste your army list, or use /tabletop roster"


def stakes(view: View) -> str:
    return f"{view.scenario.full_name}: {STAKES[view.scenario]}"


def side(view: View, seat: int) -> str:
    if not view.waiting:
        return "Winner" if seat in view.winners else ""
    if seat == view.active:
        return "To play"
    if seat in view.stopped_for:
        return "New card"
    return "" if view.enemy is None else ENEMY if seat == view.enemy else NEUTRAL


def army(view: View, player: PlayerView) -> str:
    roster = view.roster(player.seat)
    if not roster:
        return "No roster"
    if not view.round:
        return f"{counted(len(roster), 'unit')} · {sum(unit.points for unit in roster)} points"
    if player.slain:
        return f"Slew {player.slain} this phase"
    standing = sum(unit.number not in view.falls for unit in roster)
    return f"{standing} of {counted(len(roster), 'unit')} left"


def turn(view: View, seat: int) -> str:
    if view.active in (None, seat):
        return ""
    return "turn to come" if seat in view.turn_cards else "turn done"
