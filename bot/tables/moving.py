"""A person's move, from its first answer to the action."""

from collections.abc import Mapping
from typing import Any

from msgspec import json

from bot.refereeing import hats, wording
from bot.tables.player import Player, Queued, UserId
from bot.tables.practice import learn
from bot.tables.queueing import set_queueing
from bot.tables.scene import asked_view, open_step
from bot.tables.sitting import Sitting
from games.core.ask import VERB
from games.core.referees import Worded
from games.core.refusal import Refused
from games.core.steps import Step, walk, walk_typed

STALE = "That question was already answered, or is out of date. Here is the game now."

# Options of a typed move that answer none of the game's questions.
QUEUE = "queue"
GUEST = "guest"
WORDS = ("reason", "text")


async def pick(sitting: Sitting, user_id: UserId, prompt: int, value: str) -> None:
    player, view, step = _answering(sitting, user_id, prompt)
    if all(choice.value != value for choice in step.choices):
        raise Refused("That is not one of your choices now.")
    learn(sitting.table, player, step)
    await _advance(sitting, player, walk(sitting.table.rules, view, [*step.picks, value]))


async def back(sitting: Sitting, user_id: UserId, prompt: int) -> None:
    player = sitting.table.player(user_id)
    if player.pending and prompt == player.prompt:
        player.ask_anew()
        return
    _, _, step = _answering(sitting, user_id, prompt)
    player.ask_anew(list(step.picks[:-1]))


async def finish(sitting: Sitting, user_id: UserId, prompt: int, words: str) -> None:
    """Make the move that was waiting for its words, or for a yes."""
    player = sitting.table.player(user_id)
    if prompt != player.prompt or not player.pending:
        raise Refused(STALE)
    await _advance(sitting, player, sitting.table.rules.load_action(player.pending), words)


async def command(sitting: Sitting, user_id: UserId, typed: Mapping[str, str]) -> None:
    table = sitting.table
    table.check_running()
    player = table.player(user_id)
    if table.rules.referee:
        hats.wear(table, player, hats.hat_for(table, player, typed[VERB], typed.get(GUEST)))
    player.queueing = QUEUE in typed and player.seat not in table.waiting
    view = asked_view(table.rules, player, sitting.view(player.acting))
    words = next((typed[name] for name in WORDS if name in typed), "")
    await _advance(
        sitting, player, walk_typed(table.rules, view, answers(typed), table.names), words
    )


def answers(typed: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in typed.items() if name not in (QUEUE, GUEST, *WORDS)}


async def queue(sitting: Sitting, user_id: UserId, on: bool) -> None:
    player = sitting.table.player(user_id)
    set_queueing(sitting, player, on)
    # Refuses if the player has no next move in sight.
    asked_view(sitting.table.rules, player, sitting.view(player.acting))


def _answering(sitting: Sitting, user_id: UserId, prompt: int) -> tuple[Player, Any, Step]:
    game, player = sitting.table.rules, sitting.table.player(user_id)
    if prompt != player.prompt:
        raise Refused(STALE)
    sitting.table.check_running()
    view = asked_view(game, player, sitting.view(player.acting))
    return player, view, open_step(game, view, player.draft)


async def _advance(sitting: Sitting, player: Player, reached: object, words: str = "") -> None:
    queueing = sitting.table.rules.queueing
    if isinstance(reached, Step):
        player.ask_anew(list(reached.picks))
    elif player.queueing and queueing:
        player.queued = Queued(json.encode(reached).decode(), queueing.describe(reached))
        player.queueing = False
        player.ask_anew()
    elif isinstance(reached, Worded) and words:
        await sitting.move_in_person(player, wording.with_words(sitting, player, reached, words))
    elif isinstance(reached, Worded):
        wording.hold(player, reached)
    else:
        await sitting.move_in_person(player, reached)
