"""The questions that skip to a later phase, with the same enemy or a new one."""

from games.core.ask import Ask, Choice
from games.core.seats import Seat, who
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Action, Skip
from games.triumph.tabletop.moves.choices import stamped
from games.triumph.tabletop.rules.skipping import why_no_skip, why_not_skip
from games.triumph.tabletop.view import View

_CONTACT = 'In Combat it must be a player within 3", if any is.'


def skip(view: View, ask: Ask) -> Action:
    """The furthest comes first, so that each button keeps its place as the phases pass."""

    def describe(to: Phase | None) -> Choice:
        if to is None:
            return Choice(stamped(view, "end"), "End turn")
        label = _against(to, view.declared[to]) if to in view.declared else to.title
        return Choice(stamped(view, to.title), label)

    prompt = "How far? It stops on the way if a neutral draws a card."
    ends = [None, *reversed(Phase)]
    return Skip(ask.one("to", prompt, ends, describe, lambda to: why_not_skip(view, Skip(to))))


def why_no_new_enemy(view: View) -> str | None:
    if reason := why_no_skip(view):
        return reason
    return None if view.phase < Phase.COMBAT else "No later phase of this turn has an enemy."


def new_enemy(view: View, ask: Ask) -> Action:
    """On a panel, one button answers both questions."""
    phase = ask.one(
        "phase",
        f"Who is the enemy, and from which phase? {_CONTACT}",
        [*Phase],
        lambda phase: Choice(stamped(view, phase.title), phase.title, opens=True),
        lambda phase: why_not_skip(view, Skip(phase, view.enemy)),
    )

    def describe(seat: Seat) -> Choice:
        return Choice(stamped(view, f"seat-{seat}"), _against(phase, seat), aliases=(who(seat),))

    def why_not(seat: Seat) -> str | None:
        if seat == view.enemy and not view.declared:
            return f"{who(seat)} is the enemy already."
        return why_not_skip(view, Skip(phase, seat))

    prompt = f"Who is the enemy in the {phase.title} phase?"
    return Skip(phase, ask.one("enemy", prompt, view.seats, describe, why_not))


def _against(phase: Phase, enemy: Seat) -> str:
    return f"{phase.title}: {who(enemy)}"
