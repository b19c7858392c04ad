"""The questions that record a kill or a laurel."""

from functools import partial

from games.core.ask import Ask
from games.core.seats import who
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop import actions
from games.triumph.tabletop.actions import Action
from games.triumph.tabletop.moves.choices import ask_unit, for_player, like_units
from games.triumph.tabletop.record import Feat
from games.triumph.tabletop.rules import kills, phases
from games.triumph.tabletop.view import View


def why_no_kill(view: View) -> str | None:
    if any(not kills.why_not_victim(view, unit) for unit in view.units.values()):
        return None
    return phases.why_no_turn(view) or "No unit on a roster is yours to destroy just now."


def kill(view: View, ask: Ask) -> Action:
    fled = view.phase is Phase.BATTLESHOCK
    prompt = "Which unit has fled to the last model?" if fled else "Which unit is destroyed?"
    unit = ask_unit(view, ask, prompt, partial(kills.why_not_victim, view))
    likely = kills.likely_slayers(view, unit.owner)
    if view.seat is not None and not view.keeps_score:
        likely = [view.seat]
    slayer = ask.one(
        "by",
        "Who hurt it last?",
        likely,
        for_player,
        lambda seat: kills.why_not_kill(view, actions.Kill(unit.number, seat)),
        obvious=True,
        asides=[seat for seat in view.seats if seat not in likely],
    )
    falls = (view.falls.get(like.number) for like in like_units(view, unit))
    if earlier := [fall for fall in falls if fall and fall.moment == view.now]:
        done = f"{who(earlier[-1].slayer)} has already been paid for {unit.title} in this phase."
        ask.confirm(f"{done} Has another unit of that name fallen too?", "Yes, another one")
    return actions.Kill(unit.number, slayer)


def laurel(view: View, ask: Ask) -> Action:
    why_not = partial(kills.why_not_for, view)
    earner = ask.one("player", "Who has earned it?", view.seats, for_player, why_not, obvious=True)
    if Feat(view.now, earner) in view.feats:
        done = f"{who(earner)} has already been paid for a laurel in this phase."
        ask.confirm(f"{done} Is this another one?", "Yes, another one")
    return actions.Laurel(earner)
