"""The questions of a correction. The bot asks for its reason last."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import structs

from games.core.ask import Ask, Choice
from games.core.seats import Seat, who
from games.core.words import signed
from games.triumph.printed.data import Token
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import (
    Adjust,
    Amend,
    Correction,
    LateKill,
    Revive,
    SetPhase,
    StrikeOff,
    WrongLaurel,
)
from games.triumph.tabletop.moves.choices import ask_moment, ask_player, ask_unit, for_moment
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.record import Moment
from games.triumph.tabletop.rules import corrections, kills, phases
from games.triumph.tabletop.view import View

_AMOUNTS = range(Token.BRASS, 21 * Token.BRASS, Token.BRASS)


def _adjust(sign: int, view: View, ask: Ask) -> Correction:
    player = ask_player(view, ask, "player", "Whose Paychest?")
    amount = ask.one(
        "amount",
        f"How much? {who(player)} has {signed(view.players[player].paychest)}.",
        _AMOUNTS,
        lambda amount: Choice(str(amount), str(amount)),
    )
    return Adjust(player, sign * amount)


def _ask_fallen(view: View, ask: Ask, prompt: str) -> Unit:
    return ask_unit(view, ask, prompt, lambda u: corrections.why_not_revive(view, Revive(u.number)))


def _revive(view: View, ask: Ask) -> Correction:
    return Revive(_ask_fallen(view, ask, "Which unit still stands?").number)


def _late_kill(view: View, ask: Ask) -> Correction:
    unit = ask_unit(view, ask, "Which unit?", lambda u: kills.why_not_alive(view, u.number))
    why_not = partial(kills.why_not_slayer, view, unit)
    slayer = ask_player(view, ask, "player", "Who destroyed it?", why_not)
    return LateKill(unit.number, slayer, ask_moment(view, ask))


def _other_unit(view: View, ask: Ask) -> Correction:
    def amended(recorded: Unit, unit: Unit) -> Amend:
        fall = view.falls[recorded.number]
        return structs.replace(corrections.as_recorded(fall), unit=unit.number)

    def why_not(recorded: Unit, unit: Unit) -> str | None:
        return corrections.why_not_amend(view, amended(recorded, unit))

    prompt = "Which unit was recorded by mistake?"
    recorded = ask_unit(view, ask, prompt, lambda unit: _why_no_other_unit(view, unit))
    prompt = "Which unit was really destroyed?"
    return amended(recorded, ask_unit(view, ask, prompt, partial(why_not, recorded), "instead"))


def _why_no_other_unit(view: View, recorded: Unit) -> str | None:
    if reason := corrections.why_not_revive(view, Revive(recorded.number)):
        return reason
    slayer = view.falls[recorded.number].slayer
    if any(unit.owner != slayer for unit in view.units.values() if unit.number not in view.falls):
        return None
    return f"No other unit is left for {who(slayer)} to have destroyed."


def _other_slayer(view: View, ask: Ask) -> Correction:
    kill = corrections.as_recorded(view.falls[_ask_fallen(view, ask, "Which kill?").number])

    def why_not(slayer: Seat) -> str | None:
        return corrections.why_not_amend(view, structs.replace(kill, slayer=slayer))

    prompt = f"It went to {who(kill.slayer)}. Who really destroyed it?"
    return structs.replace(kill, slayer=ask_player(view, ask, "player", prompt, why_not))


def _other_phase(view: View, ask: Ask) -> Correction:
    kill = corrections.as_recorded(view.falls[_ask_fallen(view, ask, "Which kill?").number])

    def why_not(moment: Moment | None) -> str | None:
        return corrections.why_not_amend(view, structs.replace(kill, moment=moment))

    return structs.replace(kill, moment=ask_moment(view, ask, why_not))


def _wrong_laurel(view: View, ask: Ask) -> Correction:
    def why_not(earner: Seat) -> str | None:
        has_one = any(feat.earner == earner for feat in view.feats)
        return None if has_one else "That player has no laurel."

    earner = ask_player(view, ask, "player", "Whose laurel?", why_not)
    moments = sorted({feat.moment for feat in view.feats if feat.earner == earner}, reverse=True)
    describe = partial(for_moment, view, moments)
    moment = ask.one("phase", "When was it recorded?", moments, describe, obvious=True)
    return WrongLaurel(earner, moment)


def _strike_off(view: View, ask: Ask) -> Correction:
    unit = ask_unit(view, ask, "Which unit?", lambda u: kills.why_not_alive(view, u.number))
    return StrikeOff(unit.number)


def _set_phase(view: View, ask: Ask) -> Correction:
    phase = ask.one("phase", "Which phase is it?", [*Phase], lambda p: Choice(p.title, p.title))
    if phase is Phase.BATTLESHOCK:
        return SetPhase(phase, None)

    def why_not(enemy: Seat) -> str | None:
        return corrections.why_not_set_phase(view, SetPhase(phase, enemy))

    return SetPhase(phase, ask_player(view, ask, "player", "Who is its enemy?", why_not))


def _why_none_destroyed(view: View) -> str | None:
    return None if view.falls else "No kill is recorded."


def _why_none_alive(view: View) -> str | None:
    return "No unit is standing." if len(view.falls) == len(view.units) else None


def _why_none_to_swap(view: View) -> str | None:
    reasons = [_why_no_other_unit(view, view.units[number]) for number in view.falls]
    return _why_none_destroyed(view) or (reasons[0] if all(reasons) else None)


def _why_none_to_move(view: View) -> str | None:
    return _why_none_destroyed(view) or (None if view.moments() else "No phase is on record.")


class _Kind(NamedTuple):
    choice: Choice
    questions: Callable[[View, Ask], Correction]
    why_not: Callable[[View], str | None] = lambda _view: None


_KINDS = (
    _Kind(
        Choice("wrong", "Wrong kill", "The unit stands again, and all that it paid goes back"),
        _revive,
        _why_none_destroyed,
    ),
    _Kind(
        Choice("missed", "Missed kill", "It pays as if it had been recorded in its phase"),
        _late_kill,
        _why_none_alive,
    ),
    _Kind(
        Choice("swap", "It was another unit", "The kill keeps its player and its phase"),
        _other_unit,
        _why_none_to_swap,
    ),
    _Kind(
        Choice("credit", "It was another player’s kill", "Its bounty goes to them"),
        _other_slayer,
        _why_none_destroyed,
    ),
    _Kind(
        Choice("move", "The kill was in another phase", "It counts toward that phase’s bonus"),
        _other_phase,
        _why_none_to_move,
    ),
    _Kind(
        Choice("laurel", "Wrong laurel", "Its 50 go back"),
        _wrong_laurel,
        lambda view: None if view.feats else "No laurel is recorded.",
    ),
    _Kind(
        Choice("phase", "Phase or enemy", "Within this turn, with no new rolls"),
        _set_phase,
        phases.why_no_turn,
    ),
    _Kind(Choice("give", "Give coins", "From the bank"), partial(_adjust, 1)),
    _Kind(Choice("take", "Take coins", "To the bank"), partial(_adjust, -1)),
    _Kind(
        Choice("strike", "Strike off a unit", "It leaves its roster, and nobody is paid"),
        _strike_off,
        _why_none_alive,
    ),
)


def correct(view: View, ask: Ask) -> Correction:
    kind = ask.one(
        "what",
        "What needs correcting?",
        _KINDS,
        lambda each: each.choice,
        lambda each: each.why_not(view),
    )
    return kind.questions(view, ask)
