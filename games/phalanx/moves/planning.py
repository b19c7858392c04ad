"""Planning turns, each a play and its draw, and replies to a capture."""

from collections.abc import Sequence
from functools import reduce

from msgspec import structs

from games.core.ask import Ask, Choice
from games.core.chance import Chance
from games.core.events import Event
from games.core.plans import FULL, MOST_MOVES, Plan, Planned
from games.core.refusal import Refused, refuse_if
from games.core.seats import who
from games.core.verbs import Verb, Verbs
from games.core.words import listed
from games.phalanx.actions import Action, Advance, Draw, Move, Obstruct
from games.phalanx.data import CITY_STATES, Card, Square
from games.phalanx.events import Manoeuvred, Picked
from games.phalanx.moves import choices
from games.phalanx.moves.verbs import VERBS
from games.phalanx.pieces import rival
from games.phalanx.rules.flow import apply
from games.phalanx.rules.imagining import imagined
from games.phalanx.rules.legality import why_not, why_not_pick
from games.phalanx.rules.manoeuvres import manoeuvres
from games.phalanx.rules.threats import Threat, threats
from games.phalanx.view import View, view
from games.phalanx.words import span

MOST_REPLIES = 3


def foresee(seen: View, plan: Plan[Action]) -> View:
    seen = structs.replace(seen, waiting=(seen.me,), drawing=False, may_defer=False, offer=None)
    for planned in plan:
        # A rival may have made one illegal, which stops the plan only when its turn comes.
        if not (planned.when or seen.ending or _why_not(seen, planned)):
            seen = reduce(following, planned.actions, seen)
    return seen


def following(seen: View, action: Action) -> View:
    """A card from the deck stays unknown, so the hand or the face-up row is a card short."""
    if isinstance(action, Draw):
        row, drawn = list(seen.face_up), (action.card,) if action.card else ()
        for card in drawn:
            row.remove(card)
        return structs.replace(seen, hand=seen.hand + drawn, face_up=tuple(row), drawing=False)
    state = imagined(seen)
    apply(state, seen.me, action, Chance(b""))
    return structs.replace(view(state, seen.me), waiting=(seen.me,))


def verbs(plan: Plan[Action]) -> Verbs[View, Planned[Action]]:
    replies = [planned.when for planned in plan if planned.when]

    def why_not_now(seen: View, verb: Verb[View, Planned[Action]]) -> str | None:
        # A move that was planned to win has no draw, even if it would no longer win.
        if seen.ending or seen.drawing:
            return "Your plan is meant to end the game."
        if verb.key == "reply":
            return f"A plan holds {MOST_REPLIES} replies." if len(replies) == MOST_REPLIES else None
        return FULL if len(plan) - len(replies) == MOST_MOVES else None

    def open_to_reply(seen: View) -> list[Square]:
        return [square for square in answerable(seen) if square not in replies]

    reply: Verb[View, Planned[Action]] = Verb(
        "reply",
        "If they capture…",
        lambda seen, ask: _ask_reply(seen, ask, open_to_reply(seen)),
        lambda seen: None if open_to_reply(seen) else "You could not take back on any square.",
    )
    usual = [_with_its_draw(v) for v in VERBS.all if v.key in ("move", "advance", "obstacle")]
    return Verbs(
        [*usual, reply],
        prompt="What next?",
        why_not=why_not_now,
        why_none="There is nothing more that you can plan with the cards that you know.",
    )


def kept(plan: Plan[Action], before: View, now: View, events: Sequence[Event]) -> Plan[Action]:
    if now.ending:
        return ()
    for event in events:
        if isinstance(event, Manoeuvred) and event.seat != now.me:
            new = _dangers(plan, _answered(plan, now)) - _dangers(plan, foresee(before, ()))
            _stop_for(new, now)
        if isinstance(event, Picked) and event.seat != now.me:
            # A capture with no reply is older than the plan, or it would have stopped it.
            dangers = _dangers(
                plan, _answered(plan, now) if _reply_to(plan, now) else foresee(now, ())
            )
            _stop_for({threat for threat in dangers if threat.card == event.card}, now)
    return plan


def due(plan: Plan[Action], seen: View) -> Planned[Action] | None:
    if seen.offer == rival(seen.me):
        raise Refused(f"{who(seen.offer)} offers a draw.")
    planned = _reply_to(plan, seen) or next((each for each in plan if not each.when), None)
    if planned is None:
        raise Refused("It has no more moves.")
    if reason := _why_not(seen, planned):
        raise Refused(f"Next was: {describe(planned)}. {reason}")
    return planned


def describe(planned: Planned[Action]) -> str:
    parts = [f"if they capture on {planned.when}"] if planned.when else []
    for action in planned.actions:
        match action:
            case Move(card, unit, to):
                parts.append(f"{unit} to {to} with {card}")
            case Advance(units):
                parts.append(f"advance {span(units)}")
            case Obstruct(to):
                parts.append(f"block {to}")
            case Draw(card):
                parts.append(f"draw {card or 'from the deck'}")
    return ", ".join(parts)


def answerable(seen: View) -> list[Square]:
    """Where a unit is threatened, and the hand could take back before the game was lost."""
    units = seen.field.armies[seen.me]
    if len(units) - 1 <= seen.beaten_at:
        return []
    squares = {threat.square for threat in threats(seen.field, seen.me, units)}
    return [square for square in sorted(squares) if recaptures(seen, square)]


def recaptures(seen: View, square: Square) -> list[Move]:
    """The moves that would take back on a square, if an enemy had captured there."""
    field = seen.field.after_march(rival(seen.me), (), (square,))
    options = manoeuvres(field, seen.me, seen.hand)
    return [move for move in options if isinstance(move, Move) and move.to == square]


def _lost(seen: View) -> tuple[Square, ...]:
    return seen.last_move.captured if seen.last_move and seen.last_move.seat != seen.me else ()


def _reply_to(plan: Plan[Action], seen: View) -> Planned[Action] | None:
    return next((each for each in plan if (each.when,) == _lost(seen)), None)


def _answered(plan: Plan[Action], now: View) -> View:
    """The position once the plan has taken back, if the rival has just captured."""
    seen = foresee(now, ())
    if not _lost(now):
        return seen
    if (reply := _reply_to(plan, now)) is None:
        raise Refused(f"It holds no reply to the capture on {listed(_lost(now))}.")
    refuse_if(_why_not(seen, reply))
    return reduce(following, reply.actions, seen)


def _dangers(plan: Plan[Action], seen: View) -> set[Threat]:
    """The threats as the field stands, and to each unit where the plan would put it."""
    found = threats(seen.field, seen.me)
    for planned in plan:
        units, seen = seen.field.armies[seen.me], foresee(seen, (planned,))
        found |= threats(seen.field, seen.me, seen.field.armies[seen.me] - units)
    return found


def _stop_for(new: set[Threat], seen: View) -> None:
    if squares := sorted({threat.square for threat in new}):
        places = ("your city-state" if s == CITY_STATES[seen.me] else s for s in squares)
        raise Refused(f"There is a new threat to {listed(places)}.")


def _why_not(seen: View, planned: Planned[Action]) -> str | None:
    play, *draws = planned.actions
    wanted = next((draw.card for draw in draws if isinstance(draw, Draw)), None)
    return why_not(seen, play) or why_not_pick(seen, wanted)


def _with_its_draw(verb: Verb[View, Action]) -> Verb[View, Planned[Action]]:
    def questions(seen: View, ask: Ask) -> Planned[Action]:
        play = verb.questions(seen, ask)
        then = following(seen, play)
        draws = then.drawing and not then.winners
        return Planned((play, _ask_draw(seen, ask)) if draws else (play,))

    return Verb(verb.key, verb.label, questions, verb.why_not, opens=verb.opens)


def _ask_draw(seen: View, ask: Ask) -> Action:
    def describe(card: Card | None) -> Choice:
        return choices.for_card(card) if card else choices.THE_DECK

    prompt = "Then draw what? A later move cannot count on a card from the deck."
    return Draw(ask.one("draw", prompt, [None, *dict.fromkeys(seen.face_up)], describe))


def _ask_reply(seen: View, ask: Ask, squares: Sequence[Square]) -> Planned[Action]:
    def describe(move: Move) -> Choice:
        return Choice(f"{move.unit}-{move.card}", f"{move.unit} with {move.card}")

    square = ask.one("square", "If they capture where?", squares, choices.for_square)
    move = ask.one("with", f"Take back on {square} with what?", recaptures(seen, square), describe)
    return Planned((move, _ask_draw(seen, ask)), square)
