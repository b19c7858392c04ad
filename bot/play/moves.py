"""A person's move, from its first answer to the action."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any
from zlib import crc32

from msgspec import json

from bot.model.ids import UserId
from bot.model.player import NeedsWords, Player, Uploaded
from bot.model.table import Table
from bot.play import plans, referees, spreadsheets
from bot.play.asking import asked, open_step
from bot.play.change import Change
from bot.play.late_taps import why_too_late
from bot.play.practice import learn
from bot.play.scene import present
from bot.play.turns import move_in_person
from bot.play.venue import venue_of
from bot.store.database import Transaction
from games.core.ask import VERB, Choice
from games.core.game import AnyGame
from games.core.plans import Planned
from games.core.referees import Worded
from games.core.refusal import Refused
from games.core.steps import Step, walk, walk_typed
from games.core.suggestions import suggest
from games.core.taps import DIGEST_MARK, taps

STALE = "That question was already answered, or is out of date. Here is the game now."
CHANGED = "No move was made: the game has changed, and so has what that does. Read it again."

# Options of a typed move that answer none of the game's questions.
QUEUE = "queue"
GUEST = "guest"
WORDS = ("reason", "text")


class PlanIntent(StrEnum):
    """What a plan's button asks for. The values are in posted buttons, so they must not change."""

    ADD = "add"
    ANEW = "on"
    DONE = "done"
    DROP = ""


async def pick(change: Change, user_id: UserId, prompt: int, value: str) -> None:
    prompt = _caught_up(change, change.player(user_id), prompt, value)
    player, game, view, step = _answering(change, user_id, prompt)
    picks = _picks_of(game, view, step, value)
    if picks is None:
        why = await why_too_late(change, player, value)
        raise Refused(why or "That is not one of your choices now.")
    learn(change.table, player, view, step)
    answers = [*step.picks, *picks]
    await _advance(change, player, walk(game, view, answers))
    if player.held:
        player.picks = answers  # So that the panel can show which move waits for their words.


async def back(change: Change, user_id: UserId, prompt: int) -> None:
    player = change.player(user_id)
    if player.held and prompt == player.prompt:
        player.ask_anew(player.picks)
        return
    *_, step = _answering(change, user_id, prompt)
    player.ask_anew(list(step.before))


async def finish(change: Change, user_id: UserId, prompt: int, words: str) -> None:
    """Make the move that was waiting for its maker's words or confirmation."""
    player = change.player(user_id)
    if prompt != player.prompt or not player.held:
        raise Refused(STALE)
    if isinstance(player.held, Uploaded):
        await spreadsheets.record_use(change, user_id, player.held)
    await _advance(change, player, change.table.game.load_action(player.held.action), words)


async def command(change: Change, user_id: UserId, typed: Mapping[str, str]) -> None:
    table = change.table
    table.check_running()
    player = _typing(table, user_id, typed)
    game, view = asked(table.game, player, change.view(player.acting))
    words = next((typed[name] for name in WORDS if name in typed), "")
    reached = walk_typed(game, view, _answers(typed), table.names)
    await _advance(change, player, reached, words)
    player.planning &= isinstance(reached, Step)


async def suggestions(
    tx: Transaction, table: Table, user_id: UserId, typed: Mapping[str, str], option: str
) -> list[Choice]:
    """The legal values of one option of a half-typed move."""
    player = _typing(table, user_id, typed)
    game, view = asked(table.game, player, (await present(tx, table, user_id)).view)
    return suggest(game, view, _answers(typed), option, table.names)


async def plan(change: Change, user_id: UserId, intent: PlanIntent, seen: int | None) -> None:
    """`seen` is the `plan_digest` that a button carries. A typed command has none."""
    player = change.player(user_id)
    drops_it = player.plan and intent in (PlanIntent.ANEW, PlanIntent.DROP)
    if drops_it and seen not in (None, plan_digest(player)):
        raise Refused("Nothing was dropped: that button was for another plan than this one.")
    if intent in (PlanIntent.ADD, PlanIntent.ANEW):
        plans.begin_planning(change, player, anew=intent is PlanIntent.ANEW)
    else:
        plans.end_planning(player, drop=intent is PlanIntent.DROP)


def plan_digest(player: Player) -> int:
    return crc32(player.plan.encode())


def _caught_up(change: Change, player: Player, prompt: int, value: str) -> int:
    """The prompt to treat a button as having.

    In a room panels soon go stale, so there an old button still works if it only opens a question.
    """
    game = change.table.game
    if venue_of(change.table).face_to_face and prompt < player.prompt and change.table.waiting:
        view = change.view(player.acting)
        first_taps = taps(game, view, open_step(game, view, []))
        if any(tap.value == value and not tap.commits for tap in first_taps):
            player.ask_anew()
            return player.prompt
    return prompt


def _picks_of(game: AnyGame, view: Any, step: Step, value: str) -> tuple[str, ...] | None:
    """The answers that a button gives, or None if they are not on offer.

    It may be from a release that grouped answers otherwise. It then still works, as long as it
    can make no other move than the one that it showed.
    """
    if any(choice.value == value and not choice.worked_out for choice in step.choices):
        return (value,)
    for tap in taps(game, view, step):
        if tap.value == value or (tap.picks[-1] == value and not tap.commits):
            return tap.picks
        if tap.digest and tap.value.partition(DIGEST_MARK)[0] == value.partition(DIGEST_MARK)[0]:
            raise Refused(CHANGED)
    first, _, rest = value.partition("|")
    if rest and any(choice.value == first for choice in step.choices):
        following = walk(game, view, [*step.picks, first])
        if isinstance(following, Step) and (later := _picks_of(game, view, following, rest)):
            return (first, *later)
    return None


def _typing(table: Table, user_id: UserId, typed: Mapping[str, str]) -> Player:
    """The player who types a command, set to act for the seat and the turn that it means."""
    player = table.seating.player(user_id)
    referees.act_as(
        table, player, referees.seat_meant(table, player, typed[VERB], typed.get(GUEST))
    )
    if QUEUE in typed and table.puzzle:
        raise Refused("Moves cannot be planned in a puzzle.")
    player.planning = QUEUE in typed and player.seat not in table.waiting
    if player.planning:  # It is their next move, and so starts the plan afresh.
        player.plan = ""
    return player


def _answers(typed: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in typed.items() if name not in (QUEUE, GUEST, *WORDS)}


def _answering(change: Change, user_id: UserId, prompt: int) -> tuple[Player, AnyGame, Any, Step]:
    player = change.player(user_id)
    if prompt != player.prompt:
        raise Refused(STALE)
    change.table.check_running()
    game, view = asked(change.table.game, player, change.view(player.acting))
    return player, game, view, open_step(game, view, player.picks)


async def _advance(change: Change, player: Player, reached: object, words: str = "") -> None:
    if isinstance(reached, Step):
        player.ask_anew(list(reached.picks))
    elif isinstance(reached, Planned):
        plans.add(change, player, reached)
    elif isinstance(reached, Worded) and words:
        worded = await referees.with_words(change, player, reached, words)
        await move_in_person(change, player, worded)
    elif isinstance(reached, Worded) and reached.needs_words:
        player.hold(NeedsWords(json.encode(reached).decode()))
    else:
        await move_in_person(change, player, reached)
