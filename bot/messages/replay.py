"""One position of a replay, with the buttons that step through it."""

from bot.messages.blocks import Button, Buttons, Message, title_link
from bot.messages.board import board_picture, standing
from bot.messages.ids import Press, Verb
from bot.messages.text import clipped, latest, said
from bot.tables.replay import Frame
from games.core.seats import who

HANDS_ROOM = 2400


def replay(frame: Frame) -> Message:
    scene, last = frame.scene, frame.places - 1
    table = scene.table
    goals = {
        "‹‹ 10": frame.place - 10,
        "‹ Back": frame.place - 1,
        "Next ›": frame.place + 1,
        "10 ››": frame.place + 10,
        "First": 0,
        "Last": last,
    }
    steps = [
        Button(label, Press(Verb.REPLAY, table.id, place, label))
        for label, goal in goals.items()
        if (place := max(0, min(goal, last))) != frame.place
    ]
    hands = [
        clipped(said(f"{who(seat)} · {hand}", table.names), HANDS_ROOM // table.seats)
        for seat, hand in enumerate(frame.hands)
    ]
    keepsakes = [
        Button("Animation", Press(Verb.ANIMATE, table.id)),
        Button("Export", Press(Verb.RECORD, table.id)),
    ]
    return [
        f"{title_link(table)} · Replay, {frame.place + 1} of {frame.places}",
        latest(scene.lines, table.names, 1000),
        board_picture(scene),
        standing(scene) if frame.place == last else "",
        "\n".join(hands),
        Buttons(steps),
        Buttons(keepsakes if frame.hands else []),
    ]
