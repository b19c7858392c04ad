"""The questions of a move, an advance and an obstacle. Only a legal answer gets a preview."""

from games.core.ask import Ask, Choice
from games.phalanx.actions import Action, Advance, Move, Obstruct
from games.phalanx.data import CARDS, Card, Square
from games.phalanx.geometry import SQUARES, routes
from games.phalanx.moves import choices, previews
from games.phalanx.pieces import Row
from games.phalanx.rules.legality import why_idle
from games.phalanx.rules.marching import rows, why_not_advance, why_not_move
from games.phalanx.rules.obstacles import liftable, sites, why_not_obstruct
from games.phalanx.view import View
from games.phalanx.words import span


def ask_move(view: View, ask: Ask) -> Action:
    field, seat = view.field, view.me

    def describe_card(card: Card) -> Choice:
        return choices.for_card(card, "" if why_idle(view, card) else previews.of_card(view, card))

    def options(unit: Square) -> list[Move]:
        stops = (to for to in routes(card, unit) if not why_not_move(field, seat, card, unit, to))
        return [Move(card, unit, to) for to in stops]

    # A badge and not a preview, so that a whole army still fits on buttons.
    def describe_unit(unit: Square) -> Choice:
        stops = options(unit)
        only = f" → {stops[0].to}" if len(stops) == 1 else ""
        return Choice(unit, f"{unit}{only} {previews.badge(view, stops)}".strip())

    def why_not_unit(unit: Square) -> str | None:
        return None if options(unit) else f"The unit on {unit} has nowhere to go with {card}."

    def which_unit() -> str:
        only_moves = [stops[0] for stops in map(options, units) if len(stops) == 1]
        return f"Which unit?{previews.of_units(view, only_moves)}"

    def describe_stop(to: Square) -> Choice:
        move = Move(card, unit, to)
        return Choice(to, to, "" if why_not_stop(to) else previews.of_manoeuvre(view, move))

    def why_not_stop(to: Square) -> str | None:
        return why_not_move(field, seat, card, unit, to)

    card = ask.one("card", "Which card?", CARDS, describe_card, lambda c: why_idle(view, c))
    units = sorted(field.armies[seat])
    prompt = ask.words(which_unit)
    unit = ask.one("unit", prompt, units, describe_unit, why_not_unit, obvious=True)
    stops = tuple(routes(card, unit))
    to = ask.one("to", "Where to?", stops, describe_stop, why_not_stop, obvious=True)
    return Move(card, unit, to)


def ask_advance(view: View, ask: Ask) -> Action:
    def describe(row: Row) -> Choice:
        preview = "" if why_not(row) else previews.of_manoeuvre(view, Advance(row))
        return choices.for_row(row, preview)

    def why_not(row: Row) -> str | None:
        return why_not_advance(view.field, view.me, row)

    options = rows(view.field, view.me)
    row = ask.one("units", "Which units advance?", options, describe, why_not, obvious=True)
    label = f"Advance {span(row)}"

    def prompt() -> str:
        outcome = previews.of_manoeuvre(view, Advance(row))
        return f"{label}, as pictured?" + (f" {outcome}." if outcome else "")

    ask.review(prompt, label)
    return Advance(row)


def ask_obstacle(view: View, ask: Ask) -> Action:
    def why_not_lift(square: Square) -> str | None:
        return None if any(sites(view.field, square)) else "That obstacle has nowhere to go."

    def why_not_site(to: Square) -> str | None:
        return why_not_obstruct(view.field, lifted, to)

    lifted = None
    if movable := [square for square in liftable(view.field) if square]:
        prompt = "All the obstacles are down. Which one moves?"
        lifted = ask.one("from", prompt, movable, choices.for_square, why_not_lift)
    to = ask.one("to", "Where does the obstacle go?", SQUARES, choices.for_square, why_not_site)
    return Obstruct(to, lifted)
