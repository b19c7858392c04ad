"""What the thread is told. It is made from the spectators' scene, and so holds no secret."""

from collections.abc import Sequence

from bot.messages.blocks import Button, Buttons, Lead, Message
from bot.messages.board import (
    board_picture,
    dice_button,
    ending_buttons,
    final_scores,
    play_button,
    status_line,
)
from bot.messages.ids import Press, Route
from bot.messages.ratings import all_ratings
from bot.messages.seats import seat_buttons
from bot.messages.story import Paged, story
from bot.model.ids import UserId
from bot.model.table import Table
from bot.play.scene import Scene
from games.core.chance import fingerprint
from games.core.words import clipped

PRESS_PLAY = "-# Press Play: only you will see your hand."
STORY, STORY_TEXT = 400, 2500
"""The pixels beyond which a post's story is summed up, and the characters that it has room for."""


def thread_name(table: Table) -> str:
    return clipped(f"{table.title}: {', '.join(table.names)}", 100)


def post(scene: Scene, pings: Sequence[UserId] = (), *, first: bool = False) -> Paged:
    table = scene.table
    scores, ratings = final_scores(scene), all_ratings(table, scene.rerating)
    told = story(scene, STORY, STORY_TEXT - len(scores) - len(ratings), strict=False)
    message: Message = [
        call(table, pings, over=not scene.view.waiting) if pings else "",
        told.latest,
        board_picture(scene),
        status_line(scene),
        ratings,
        scores,
    ]
    if first:
        message.append(key_line(table))
    if not scene.view.waiting:
        keys = ", and then ".join(key.hex() for key in table.keys.values())
        log = Button("Log", Press(Route.LOG, table.id))
        message += [f"-# The key was {keys}", Buttons([*ending_buttons(table), log])]
    else:
        buttons = [*play_button(table).buttons, *dice_button(scene), *seat_buttons(table)]
        message += [PRESS_PLAY if pings else "", Buttons(buttons)]
    return Paged(told.earlier, message)


def welcome(user_ids: Sequence[UserId]) -> str:
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return f"-# Welcome to the table, {mentions}" if user_ids else ""


def key_line(table: Table) -> str:
    return f"-# Dice and draws come from a key with SHA-256 {fingerprint(table.keys[0])}"


def call(table: Table, user_ids: Sequence[UserId], *, over: bool) -> Lead:
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return Lead(
        f"{mentions} {table.title} is over" if over else f"{mentions} your turn in {table.title}"
    )
