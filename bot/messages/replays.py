"""A replay's positions, its animation and its export."""

from bot.messages.blocks import Animation, Button, Buttons, Download, Menu, Message, main_button
from bot.messages.board import board_picture, review_button, status_line
from bot.messages.ids import Press, Route
from bot.messages.links import linked, title_link
from bot.messages.screen import SCREEN, height
from bot.messages.text import latest, plain, said
from bot.model.ids import UserId
from bot.model.table import Table
from bot.play.replays import Frame, Highlights, why_not_to_post
from games.core.ask import Choice
from games.core.seats import Seat, who
from games.core.words import clipped
from renderers.kit.animation import animated
from renderers.renderer import Picture

HAND_ROOM = 2200
APART = "apart"
"""The value of a Replay button that leaves its own message as it is."""


def replay(frame: Frame, seat: Seat) -> Message:
    """One position. If all the hands would not fit a phone, it has that of `seat`, and a menu."""
    scene, table = frame.scene, frame.scene.table
    seat = seat if 0 <= seat < len(frame.hands) else 0
    position: Message = [
        f"{title_link(table)} · Replay, {frame.place + 1} of {frame.places}",
        latest(scene.lines, table.names, 1000),
        board_picture(scene),
        _earlier_rules("This position was", frame.rule_changes),
        status_line(scene) if frame.place == frame.places - 1 else "",
    ]
    hands = [said(f"{who(n)} · {hand}", table.names) for n, hand in enumerate(frame.hands)]
    controls = _controls(frame, seat)
    whole = [*position, *hands, *controls]
    if not hands or height(whole) <= SCREEN:
        return whole
    choices = [Choice(str(n), f"Hand: {name}") for n, name in enumerate(table.names)]
    menu = Menu("Whose hand?", Press(Route.REPLAY, table.id, frame.place), choices, (str(seat),))
    return [*position, clipped(hands[seat], HAND_ROOM), menu, *controls]


def _controls(frame: Frame, seat: Seat) -> list[Buttons]:
    """A step's value is its label, which keeps the ids apart, and the seat whose hand is shown."""
    table, last = frame.scene.table, frame.places - 1

    def step(label: str, goal: int) -> Button:
        """One that would lead nowhere is greyed out, so that the others keep their places."""
        place = max(0, min(goal, last))
        press = Press(Route.REPLAY, table.id, place, f"{label}:{seat}")
        return Button(label, press, disabled=place == frame.place)

    downloads = [
        Button("Animation", Press(Route.ANIMATE, table.id)),
        Button("Export", Press(Route.EXPORT_GAME, table.id)),
        *review_button(table),
    ]
    leaps = {"First": 0, "‹‹ 10": frame.place - 10, "10 ››": frame.place + 10, "Last": last}
    way_back = main_button("To the game", Press(Route.PLAY, table.id))
    return [
        Buttons([step("‹ Back", frame.place - 1), step("Next ›", frame.place + 1), way_back]),
        Buttons([step(label, goal) for label, goal in leaps.items()]),
        Buttons(downloads if frame.hands else []),
    ]


def own_animation(highlights: Highlights, reader: UserId) -> Message:
    table = highlights.scenes[-1].table
    post = Button("Post to the thread", Press(Route.POST_ANIMATION, table.id))
    buttons = [] if why_not_to_post(table, reader) else [post]
    return _with_way_back(table, _animation(highlights), *buttons)


def posted_animation(highlights: Highlights) -> Message:
    table = highlights.scenes[-1].table
    replay_it = Buttons([_replay_button(table)])
    return [f"**{table.title}**, from start to end", *_animation(highlights), replay_it]


def animation_on_its_way(table: Table) -> Message:
    return _with_way_back(table, [f"The animation is on its way to {linked('the thread', table)}."])


def export(table: Table, content: bytes) -> Message:
    file = Download(f"{table.game_key}-{table.id}.json", content)
    return _with_way_back(table, [file, "-# `polemos verify FILE` checks its dice."])


def _animation(highlights: Highlights) -> Message:
    boards = (board_picture(scene) for scene in highlights.scenes)
    gif = animated([board.png for board in boards if isinstance(board, Picture)])
    moving = Animation(gif, f"{highlights.scenes[-1].table.title}, from start to end")
    return [moving, _earlier_rules("The first moves were", highlights.rule_changes)]


def _with_way_back(table: Table, blocks: Message, *others: Button) -> Message:
    return [title_link(table), *blocks, Buttons([_replay_button(table), *others])]


def _replay_button(table: Table) -> Button:
    return Button("Replay", Press(Route.REPLAY, table.id))


def _earlier_rules(subject: str, changes: list[str]) -> str:
    if not changes:
        return ""
    since = plain(clipped(" ".join(changes), 200))
    return f"-# 📜 {subject} played under earlier rules, but pictures count by today's. {since}"
